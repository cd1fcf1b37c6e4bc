use std::io::Read;

use noughts::Rng;
use noughts::menace::{Error, Machine};
use noughts::players::Random;
use proptest::prelude::*;

use crate::{any_machine, counts, game_of, play_by_steps, support, terminator};

const WIN: &str = "b2 b1 a1 c1 c3";
const DRAW: &str = "a1 b1 c1 b2 a2 c2 b3 a3 c3";

#[test]
fn the_file_is_read_as_people_save_it() {
    let mut expected = terminator();
    for moves in [WIN, DRAW] {
        expected.learn(&game_of(moves)).unwrap();
    }
    let in_cells = |moves: &str, delimiter| moves.replace(' ', delimiter);
    let numbered: Vec<String> = (1..=9).map(|number| format!("Move {number}")).collect();
    let files = [
        format!("moves\n{WIN}\n{DRAW}"),
        format!("Moves,,\nmoves,result,mistake\n{WIN},Win!,move 1\n{DRAW},draw.,\n"),
        format!("Moves,\ngame,moves\n1,{WIN}\n2,{DRAW}\n"),
        format!("{WIN}\r{DRAW}\r"),
        format!("{}\n{}\n", in_cells(WIN, ";"), in_cells(DRAW, ",")),
        format!("\u{feff}Game;Moves;Result\r\n1;{WIN};Won\r\n;;\r\n\r\n2;{DRAW};TIE\r\n3;;\r\n")
            .to_uppercase(),
        format!("Our moves, class 5b\n\nresult\tmoves\nX\t{WIN}\nd\t{DRAW}\n"),
        format!("Moves\nsep=;\ngame;moves\n1;{WIN}\ngame;moves\n2;{DRAW}\n"),
        format!(
            "note,moves\n\"two\nlines, \"\"quoted\"\"\",\"{}\"\n,{}\n",
            in_cells(WIN, ", "),
            in_cells(DRAW, ",")
        ),
        format!(
            "{};result\n{};;;;;win\n{};draw\n",
            numbered.join(";"),
            in_cells(WIN, ";"),
            in_cells(DRAW, ";")
        ),
        format!("moves\n{WIN}\n{}\n", DRAW.trim_end_matches(" c3")),
    ];
    for file in files {
        let marked = format!("\u{feff}{}", file.trim_start_matches('\u{feff}'));
        let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [file.as_bytes(), &utf16] {
            let mut machine = terminator();
            let tally = machine
                .replay(bytes)
                .unwrap_or_else(|error| panic!("{file}: {error}"));
            assert_eq!(tally, expected.history().tally(), "{file}");
            assert_eq!(machine, expected, "{file}");
        }
    }
}

#[test]
fn a_bad_row_is_named_and_nothing_is_learned() {
    let cases = [
        ("b2 b2,,", "move 2: illegal move b2: the square is taken"),
        ("b2 z9,,", "move 2: cannot read the move `z9`"),
        ("b2 a1,,", "the game is not finished"),
        (
            &format!("{WIN} a3,,"),
            "move 6: illegal move a3: the game is over",
        ),
        (
            &format!("{WIN},loss,"),
            "the result says `loss`, but the moves make a win",
        ),
        (&format!("{WIN},O wins,"), "the result says `O wins`"),
        (
            &format!("{WIN},maybe,"),
            "the result `maybe` is not win, draw or loss",
        ),
        (",win,", "it has no moves"),
        (&format!("{WIN},,\"oops"), "a quotation mark is not closed"),
    ];
    for (row, cause) in cases {
        let file = format!(
            "Title\r\n\r\nmoves,result,note\r\n{WIN},,\"a\r\nb\"\r\n\r\n,,\r\n{row}\r\n{WIN},,\r\n"
        );
        let mut machine = terminator();
        let message = machine.replay(file.as_bytes()).unwrap_err().to_string();
        assert!(message.starts_with(&format!("row 7: {cause}")), "{message}");
        assert_eq!(machine, terminator());
    }
}

#[test]
fn a_file_without_usable_games_is_refused() {
    let loss = "a1 b2 a2 b1 c3 b3\n";
    let cases = [
        (String::new(), "the file holds no game"),
        ("game,moves\n".into(), "the file holds no game"),
        ("PK\u{3}\u{4}\0\0".into(), "the file is not text"),
        (format!("game,squares\n1,{WIN}"), "no header `moves`"),
        (
            format!("1,{WIN}\ngame,moves\n2,{WIN}"),
            "row 1: a game stands above the header",
        ),
        (
            "move 1,move 2,move 3\nb2,,b1,a1,c1,c3".into(),
            "row 2: move 2 is missing",
        ),
        (loss.repeat(5), "row 5: box 1 holds no red bead"),
    ];
    for (file, cause) in cases {
        let message = terminator()
            .replay(file.as_bytes())
            .unwrap_err()
            .to_string();
        assert!(message.contains(cause), "{message}");
    }
    let too_long = std::io::repeat(b'\n').take(Machine::MAX_GAMES_FILE_BYTES as u64 + 1);
    assert!(
        matches!(terminator().replay(too_long), Err(Error::GamesFile(cause)) if cause.contains("limit"))
    );
}

proptest! {
    #![proptest_config(support::seeded(60))]

    #[test]
    fn a_replayed_machine_matches_the_one_that_played(fresh in any_machine()) {
        let (mut real, mut digital, mut rng) = (fresh.clone(), fresh, Rng::new(0));
        let mut file = String::from("moves,result\n");
        while !real.is_dead() && real.history().tally().games() < 40 {
            let (game, lesson) = play_by_steps(&mut real, &mut Random, &mut rng);
            let moves: Vec<String> = game.history().iter().map(ToString::to_string).collect();
            file += &format!("{},{}\n", moves.join(" "), lesson.verdict);
        }
        digital.replay(file.as_bytes()).unwrap();
        prop_assert_eq!(counts(&digital), counts(&real));
        prop_assert_eq!(digital.history(), real.history());
    }
}
