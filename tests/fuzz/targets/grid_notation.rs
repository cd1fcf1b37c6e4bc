//! Grid rules, a position and a move, separated by semicolons.
#![no_main]

use libfuzzer_sys::fuzz_target;
use noughts::Level;
use noughts::grid::{Mark, Move, Position, Rules, Side, Square};
use noughts_fuzz::{accepted, round_trip, round_trip_with};

fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    let mut parts = text.splitn(3, ';');
    let [rules, position, word] = std::array::from_fn(|_| parts.next().unwrap_or_default());

    round_trip::<Square>(word);
    round_trip::<Side>(word);
    round_trip::<Mark>(word);
    round_trip::<Level>(word);
    let mv = round_trip::<Move>(word);
    let rules = round_trip::<Rules>(rules).unwrap_or_default();
    let Some(position) = round_trip_with(position, |text| Position::parse(rules, text)) else {
        return;
    };
    assert_eq!(position.legal_moves().is_empty(), position.is_over());
    assert_eq!(position.outcome().is_some(), position.is_over());
    if let Some(mv) = mv {
        check_move(position, mv);
    }
});

/// A legal move leads to a position that can be read, and any other changes nothing.
fn check_move(before: Position, mv: Move) {
    let mut after = before;
    let played = accepted(after.play(mv)).is_some();
    assert_eq!(played, before.legal_moves().contains(mv));
    if played {
        let text = after.to_string();
        assert_eq!(Position::parse(after.rules(), &text), Ok(after));
    } else {
        assert_eq!(after, before);
    }
}
