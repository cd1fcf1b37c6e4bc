//! The record of a grid game.
#![no_main]

use libfuzzer_sys::fuzz_target;
use noughts::grid::Game;
use noughts_fuzz::round_trip;

fuzz_target!(|data: &[u8]| {
    let Some(mut game) = round_trip::<Game>(&String::from_utf8_lossy(data)) else {
        return;
    };
    let start = *game.start();
    while let Some(mv) = game.undo() {
        assert!(game.position().is_legal(mv));
    }
    assert_eq!(*game.position(), start);
});
