use noughts::grid::Game;
use proptest::prelude::*;

use crate::support::{grid, seeded};

const VERSION_1: &str = include_str!("fixtures/game-v1.txt");

#[test]
fn a_version_1_record_opens_whole() {
    let game: Game = VERSION_1.parse().unwrap();
    assert_eq!(game.start().to_string(), "X.../..../.... O 2 1");
    assert_eq!(game.position().to_string(), "..../.OOO/X... X 1 1");
    assert_eq!(game.outcome().unwrap().to_string(), "X wins (line b2-d2)");
    assert_eq!(game.to_string(), VERSION_1);
}

#[test]
fn a_record_survives_an_editor() {
    let edited = VERSION_1.to_uppercase().replace(' ', " \t");
    for line_break in ["\r\n", "\r", " \n\n"] {
        let text = format!("\u{feff}{}", edited.replace('\n', line_break));
        assert_eq!(text.parse(), Ok(VERSION_1.parse::<Game>().unwrap()));
    }
}

#[test]
fn a_record_cut_anywhere_is_refused() {
    for length in 0..VERSION_1.trim_end().len() {
        assert!(VERSION_1[..length].parse::<Game>().is_err(), "{length}");
    }
}

#[test]
fn a_damaged_record_names_the_cause() {
    for (from, to, cause) in [
        ("grid-game", "dice-game", "like `noughts grid-game 1`"),
        ("game 1", "game 2", "format version 2"),
        ("4,3,3", "4,3,9", "line 2: the line length is 9"),
        ("start", "begin", "line 3: expected `start`, found `begin`"),
        (
            "c2=O",
            "b2=X",
            "line 4: move 3: illegal move b2=X: the square is taken",
        ),
        ("end\n", "end\nend\n", "line 5: expected nothing more"),
        ("end\n", "", "cut short"),
        ("xa1", &" ".repeat(70_000), "limit of 65536 bytes"),
    ] {
        let message = VERSION_1
            .replace(from, to)
            .parse::<Game>()
            .unwrap_err()
            .to_string();
        assert!(message.contains(cause), "{message}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn records_replay(mut game in grid::finished_game(grid::rules(64)), undone in 0..4) {
        for _ in 0..undone {
            game.undo();
        }
        prop_assert_eq!(game.to_string().parse(), Ok(game));
    }
}
