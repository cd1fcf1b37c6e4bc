//! A saved MENACE. The seeds have no checksum line, so that their mutations can be accepted.
#![no_main]

use libfuzzer_sys::{Corpus, fuzz_target};
use noughts::grid::Rules;
use noughts::menace::{Machine, Opponent};
use noughts_fuzz::round_trip;

fuzz_target!(|data: &[u8]| -> Corpus {
    let text = String::from_utf8_lossy(data);
    if text.split(['\n', '\r']).any(names_a_large_board) {
        return Corpus::Reject;
    }
    if let Some(mut machine) = round_trip::<Machine>(&text) {
        // Whatever was accepted must be fit to use, and to save again.
        machine.odds(Opponent::Random);
        machine.train(Opponent::Random, 30);
        machine.history().sheets_csv();
        assert_eq!(machine.to_string().parse::<Machine>().unwrap(), machine);
    }
    Corpus::Keep
});

/// Laying out thousands of boxes would take all the time, and it reads no input.
fn names_a_large_board(line: &str) -> bool {
    let value = line.trim().split_once(char::is_whitespace);
    (value.and_then(|(_, value)| value.parse::<Rules>().ok()))
        .is_some_and(|rules| rules.squares().len() > if rules.destroys() > 0 { 4 } else { 6 })
}
