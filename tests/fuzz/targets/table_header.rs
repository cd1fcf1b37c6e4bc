//! The file of an exact dice table. The input's first byte chooses the rules to open it for.
#![no_main]

use std::io::Write;

use libfuzzer_sys::fuzz_target;
use noughts::dice::{Evaluator, Game, Rules, Table};
use noughts_fuzz::accepted;
use tempfile::NamedTempFile;

/// Where the header keeps the checksum of the bytes before.
const CHECKSUM: std::ops::Range<usize> = 60..64;

fuzz_target!(|data: &[u8]| {
    let Some((&choice, file)) = data.split_first() else {
        return;
    };
    let Ok(rules) = Rules::new(choice >> 3 & 3, choice & 7) else {
        return;
    };
    check(file, rules);

    // A mutation gets past the checksum only if that is made to fit.
    if file.len() >= CHECKSUM.end {
        let mut file = file.to_vec();
        let checksum = crc32fast::hash(&file[..CHECKSUM.start]);
        file[CHECKSUM].copy_from_slice(&checksum.to_le_bytes());
        check(&file, rules);
    }
});

fn check(file: &[u8], rules: Rules) {
    let mut saved = NamedTempFile::new().unwrap();
    saved.write_all(file).unwrap();
    if let Some(table) = accepted(Table::open(saved.path(), rules)) {
        assert_eq!(table.rules(), rules);
        assert!(table.error_bound().is_finite());
        accepted(table.verify());
        play_a_game(&table);
    }
}

/// Wrong values may make for bad moves, but for nothing worse.
fn play_a_game(table: &Table) {
    let mut game = Game::with_seed(table.rules(), 1);
    while !game.is_over() {
        assert!((0.0..=1.0).contains(&table.value(game.position()).unwrap()));
        game.play(table.best_move(game.position()).unwrap())
            .unwrap();
    }
}
