//! The rules of either game, and the single words that settings are made of.
#![no_main]

use libfuzzer_sys::fuzz_target;
use noughts::{Level, dice, grid, menace, playtest};
use noughts_fuzz::round_trip;

fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    if let Some(rules) = round_trip::<grid::Rules>(&text) {
        assert!(!grid::Game::new(rules).position().legal_moves().is_empty());
    }
    if let Some(rules) = round_trip::<dice::Rules>(&text) {
        assert!(!dice::Game::with_seed(rules, 1).is_over());
    }
    // No word has a comma, and trying every name would take most of the time.
    if !text.contains(',') {
        round_trip::<Level>(&text);
        round_trip::<playtest::Skill>(&text);
        round_trip::<menace::Colour>(&text);
        round_trip::<menace::Preset>(&text);
    }
});
