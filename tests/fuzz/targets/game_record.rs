//! The record of a grid game or of a dice game.
#![no_main]

use libfuzzer_sys::fuzz_target;
use noughts::{dice, grid};
use noughts_fuzz::round_trip;

fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    if let Some(game) = round_trip(&text) {
        check_grid(game);
    }
    if let Some(game) = round_trip(&text) {
        check_dice(&game);
    }
});

fn check_grid(mut game: grid::Game) {
    let start = *game.start();
    while let Some(mv) = game.undo() {
        assert!(game.position().is_legal(mv));
    }
    assert_eq!(*game.position(), start);
}

/// Undo never rerolls, so the same moves lead to the same game.
fn check_dice(game: &dice::Game) {
    let mut replayed = game.clone();
    while replayed.undo().is_some() {}
    for &mv in game.history() {
        replayed.play(mv).unwrap();
    }
    assert_eq!(replayed.position(), game.position());
}
