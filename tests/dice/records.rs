use noughts::dice::{Error, Game, Move, Rules, Side};
use proptest::prelude::*;

use crate::plain::{self, finish, position};
use crate::support::seeded;

const OUTSIDE: &str = include_str!("fixtures/outside-v1.txt");
const SEEDED: &str = include_str!("fixtures/seeded-v1.txt");

#[test]
fn a_record_with_outside_rolls_replays_and_keeps_its_undone_roll() {
    let mut game: Game = OUTSIDE.parse().unwrap();
    assert_eq!(game.to_string(), OUTSIDE);
    assert_eq!(game.position().to_string(), "56,-,-/-,3,2 1 6");
    assert_eq!(game.dice(Side::One, Move::Left), [5, 6]);
    game.play(Move::Left).unwrap();
    assert_eq!(game.position().die(), Some(1));
}

#[test]
fn a_seed_gives_the_same_record_in_every_release() {
    let game = finish(Game::with_seed(Rules::STANDARD, 7));
    assert_eq!(game.to_string(), SEEDED);
    assert_eq!(SEEDED.parse(), Ok(game));
}

#[test]
fn a_record_is_read_as_people_save_it() {
    let saved = format!(
        "\u{feff}{}",
        OUTSIDE
            .to_uppercase()
            .replace(' ', "  ")
            .replace('\n', " \r\n\r\n")
    );
    assert_eq!(saved.parse::<Game>().unwrap().to_string(), OUTSIDE);
}

#[test]
fn a_record_without_its_seed_tells_no_future_roll() {
    let mut game = Game::with_seed(Rules::STANDARD, 123_456);
    game.play(Move::Left).unwrap();
    let record = game.without_seed().to_string();
    assert!(!record.contains("123456"));
    let mut public: Game = record.parse().unwrap();
    assert_eq!(public.position(), game.position());
    public.play(Move::Left).unwrap();
    assert!(public.needs_roll());
}

#[test]
fn damaged_records_name_their_line() {
    for (record, from, to, message) in [
        (OUTSIDE, "dice-game 1", "dice-game 2", "format version 2"),
        (
            OUTSIDE,
            "dice-game",
            "grid-game",
            "expected a first line like",
        ),
        (OUTSIDE, "3,6", "4,6", "line 2: a game has 1 to 3 rows"),
        (
            OUTSIDE,
            "- 2",
            "- 2 4",
            "line 4: roll 1: the start and the seed give 4, not 5",
        ),
        (
            OUTSIDE,
            "6 2 6",
            "6 7 6",
            "line 4: roll 5: a die shows 1 to 6, not 7",
        ),
        (
            OUTSIDE,
            " 2 6 1\n",
            "\n",
            "line 5: move 5: the die has not been rolled",
        ),
        (
            OUTSIDE,
            "1 3\n",
            "1 4\n",
            "line 5: move 5: cannot read the move `4`",
        ),
        (SEEDED, "seed 7", "seed -7", "line 4: a seed is a number"),
        (
            SEEDED,
            "rolls 2 5",
            "rolls 3 5",
            "roll 1: the start and the seed give 2, not 3",
        ),
        (
            SEEDED,
            "rolls 2 5",
            "rolls 2 6",
            "roll 2: the start and the seed give 5, not 6",
        ),
        (
            OUTSIDE,
            "-,-,-/",
            "123,123,123/",
            "line 4: roll 1: the game is over",
        ),
        (
            OUTSIDE,
            "rolls",
            &format!("rolls{}", " 1".repeat(Game::MAX_MOVES)),
            "roll 100002: the game has reached the limit",
        ),
        (
            SEEDED,
            "moves 1 1 1 1 1 1",
            "moves 1 1 1 1 1 1 1 1 1 1 1 1 1 1",
            "column 1 is full",
        ),
        (SEEDED, "\nend", " 1\nend", "the game is over"),
    ] {
        let error = record
            .replacen(from, to, 1)
            .parse::<Game>()
            .unwrap_err()
            .to_string();
        assert!(error.contains(message), "{to}: {error}");
    }
}

#[test]
fn a_cut_record_is_never_taken_for_a_whole_one() {
    for length in 0..SEEDED.trim_end().len() {
        assert!(SEEDED[..length].parse::<Game>().is_err(), "{length}");
    }
}

#[test]
fn the_longest_game_saves_and_loads() {
    // Each player removes the other's only die, for ever.
    let mut game = Game::new(Rules::STANDARD);
    for _ in 0..Game::MAX_MOVES {
        game.set_die(1).unwrap();
        game.play(Move::Left).unwrap();
    }
    game.set_die(1).unwrap();
    assert_eq!(game.play(Move::Left), Err(Error::TooManyMoves));
    assert!(game.to_string().parse() == Ok(game));
    let error = " "
        .repeat(Game::MAX_RECORD_BYTES + 1)
        .parse::<Game>()
        .unwrap_err();
    assert!(error.to_string().contains("longer than the limit"));
}

#[test]
fn a_seeded_game_can_start_with_any_die() {
    for face in 1..=6 {
        let game = Game::from_position_with_seed(position(&format!("1,-,-/-,-,- 2 {face}")), 7);
        assert_eq!(game.position().die(), Some(face));
        let loaded: Game = game.to_string().parse().unwrap();
        assert_eq!(finish(loaded), finish(game));
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_saved_game_goes_on_with_the_same_rolls(mut game in plain::game(), undos in 0..4) {
        for _ in 0..undos {
            game.undo();
        }
        assert_eq!(game.without_seed().to_string().parse(), Ok(game.without_seed()));
        let loaded: Game = game.to_string().parse().unwrap();
        assert_eq!(loaded, game);
        assert_eq!(finish(loaded), finish(game));
    }
}
