//! A spreadsheet of games that were played on real matchboxes.
#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use noughts::menace::{Machine, Preset};
use noughts_fuzz::accepted;

static FRESH: LazyLock<Machine> = LazyLock::new(|| Machine::new(Preset::Terminator, 1).unwrap());

fuzz_target!(|data: &[u8]| {
    let mut machine = FRESH.clone();
    match accepted(machine.replay(data)) {
        Some(tally) => {
            assert!(tally.games() > 0);
            assert_eq!(machine.history().tally(), tally);
        }
        None => assert_eq!(machine, *FRESH),
    }
});
