//! The record of a dice game, or its rules, a position and a move, separated by semicolons.
#![no_main]

use libfuzzer_sys::fuzz_target;
use noughts::dice::{Game, Move, Position, Rules, Side};
use noughts_fuzz::{accepted, round_trip, round_trip_with};

fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    if text.contains(';') {
        check_notation(&text);
    } else if let Some(game) = round_trip::<Game>(&text) {
        check_game(&game);
    }
});

fn check_notation(text: &str) {
    let mut parts = text.splitn(3, ';');
    let [rules, position, word] = std::array::from_fn(|_| parts.next().unwrap_or_default());

    round_trip::<Side>(word);
    let mv = round_trip::<Move>(word);
    let rules = round_trip::<Rules>(rules).unwrap_or_default();
    let before = round_trip_with(position, |text| Position::parse(rules, text));
    let (Some(before), Some(mv)) = (before, mv) else {
        return;
    };
    let mut after = before;
    match accepted(after.play(mv)) {
        Some(()) => assert_eq!(Position::parse(rules, &after.to_string()).unwrap(), after),
        None => assert_eq!(after, before),
    }
}

/// Undo never rerolls, so the same moves lead to the same game.
fn check_game(game: &Game) {
    let mut replayed = game.clone();
    while replayed.undo().is_some() {}
    for &mv in game.history() {
        replayed.play(mv).unwrap();
    }
    assert_eq!(replayed.position(), game.position());
}
