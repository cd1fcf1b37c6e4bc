use std::collections::BTreeSet;

use noughts::GameState;
use noughts::grid::{Error, Game, IllegalMove, Mark, Move, Position, Side, Square};
use proptest::prelude::*;

use crate::support::{grid, seeded};

fn position(rules: &str, text: &str) -> Position {
    Position::parse(rules.parse().unwrap(), text).unwrap()
}

fn sequences(position: &Position, depth: u32) -> u64 {
    match depth {
        0 => 1,
        _ => position
            .moves()
            .map(|mv| sequences(&position.after(mv), depth - 1))
            .sum(),
    }
}

#[test]
fn move_sequences_by_depth() {
    let counts = |rules, deepest| -> Vec<u64> {
        (1..=deepest)
            .map(|depth| sequences(&position(rules, "start"), depth))
            .collect()
    };
    assert_eq!(
        counts("3,3,3", 9),
        [9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872]
    );
    // 16 ways to make a line, in 6 orders each, end the game at the third move.
    assert_eq!(
        counts("3,3,3+wild", 4),
        [18, 18 * 16, 18 * 16 * 14, (18 * 16 * 14 - 96) * 12]
    );
    // After O places, X has 7 squares and a destroy; after O destroys, 9 squares.
    assert_eq!(counts("3,3,3+destroy", 3), [9, 9 * 9, 9 * (8 * 8 + 9)]);
}

#[test]
fn illegal_moves_name_the_rule_and_change_nothing() {
    for (rules, text, mv, expected) in [
        ("3,3,3", "XXX/OO./... O", "c2", IllegalMove::GameOver),
        (
            "3,3,3+destroy",
            "XOX/XOO/OXX O",
            "xa1",
            IllegalMove::GameOver,
        ),
        ("3,3,3", "start", "d1", IllegalMove::OffBoard),
        ("8,8,5", "start", "p16", IllegalMove::OffBoard),
        ("3,3,3", "X../.../... O", "a1", IllegalMove::Taken),
        ("3,3,3", "start", "a1=X", IllegalMove::NotWild),
        ("3,3,3+wild", "start", "a1", IllegalMove::MarkNeeded),
        ("3,3,3", "X../.../... O", "xa1", IllegalMove::NoDestroy),
        (
            "3,3,3+destroy",
            "X../.../... O 1 0",
            "xa1",
            IllegalMove::NoDestroy,
        ),
        ("3,3,3+destroy", "X../.../... O", "xb1", IllegalMove::Empty),
        (
            "3,3,3+destroy",
            "XO./.../... X",
            "xa1",
            IllegalMove::OwnMark,
        ),
    ] {
        let before = Game::from(position(rules, text));
        let mut game = before.clone();
        let error = game.play(mv.parse().unwrap()).unwrap_err();
        assert!(
            matches!(error, Error::IllegalMove { cause, .. } if cause == expected),
            "{error}"
        );
        assert_eq!(game, before);
    }
}

#[test]
fn outcomes_give_the_winner_and_the_whole_line() {
    for (rules, text, outcome) in [
        ("3,3,3", "XOO/XOX/XXO O", "X wins (line a1-a3)"),
        ("3,3,3+misere", "XOO/XOX/XXO O", "O wins (line a1-a3)"),
        ("3,3,3+wild", "OOO/.../... O", "X wins (line a1-c1)"),
        ("3,3,3+wild+misere", "OOO/.../... O", "O wins (line a1-c1)"),
        ("6,2,3", ".XXXXX/OO.OO. O", "X wins (line b1-f1)"),
        ("3,3,3+destroy", "XOX/XOO/OXX O 1 1", "draw"),
    ] {
        assert_eq!(
            position(rules, text).outcome().unwrap().to_string(),
            outcome
        );
    }
    assert_eq!(position("4,3,3", "..XX/X.../OO.. O").outcome(), None);
}

/// Walks the board square by square.
fn plainly_has_line(position: &Position) -> bool {
    let length = usize::from(position.rules().line_length());
    position.rules().squares().any(|first| {
        [(1, 0), (0, 1), (1, 1), (-1, 1)]
            .into_iter()
            .any(|(columns, rows)| {
                let run = std::iter::successors(Some(first), |square| square.offset(columns, rows))
                    .map_while(|square| position.mark_at(square))
                    .take_while(|&mark| Some(mark) == position.mark_at(first));
                run.count() >= length
            })
    })
}

fn plainly_allows(position: &Position, mv: Move) -> bool {
    let (rules, mover) = (position.rules(), position.side_to_move());
    let content = position.mark_at(mv.square());
    rules.contains(mv.square())
        && match (mv, content) {
            (Move::Place(_), None) => !rules.is_wild(),
            (Move::PlaceMark(..), None) => rules.is_wild(),
            (Move::Destroy(_), Some(mark)) => {
                position.destroys_left(mover) > 0 && (rules.destroys_own() || mark.side() != mover)
            }
            _ => false,
        }
}

fn every_conceivable_move() -> impl Iterator<Item = Move> {
    (0..=255).flat_map(|index| {
        let square = Square::new(index % 16, index / 16).unwrap();
        let [cross, nought] = Mark::ALL.map(|mark| Move::PlaceMark(square, mark));
        [Move::Place(square), cross, nought, Move::Destroy(square)]
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn legal_moves_and_the_end_follow_the_plain_rules(position in grid::position(grid::rules(64))) {
        let is_over = plainly_has_line(&position) || position.empty_squares().is_empty();
        let expected: BTreeSet<Move> = every_conceivable_move()
            .filter(|&mv| !is_over && plainly_allows(&position, mv))
            .collect();
        prop_assert_eq!(position.is_over(), is_over);
        prop_assert_eq!(position.legal_moves().len(), expected.len());
        prop_assert_eq!(&position.legal_moves().collect::<BTreeSet<_>>(), &expected);
        for mv in every_conceivable_move() {
            prop_assert_eq!({ position }.play(mv).is_ok(), expected.contains(&mv));
        }
    }

    #[test]
    fn skipping_moves_equals_stepping_over_them(position in grid::position(grid::rules(64))) {
        let all: Vec<Move> = position.legal_moves().collect();
        for skipped in 0..all.len() + 2 {
            let mut moves = position.legal_moves();
            prop_assert_eq!(moves.nth(skipped), all.get(skipped).copied());
            prop_assert!(moves.eq(all.iter().copied().skip(skipped + 1)));
        }
    }

    #[test]
    fn a_move_changes_one_square_and_the_turn(game in grid::finished_game(grid::rules(64))) {
        for (before, mv) in game.turns() {
            let (after, mover) = (before.after(mv), before.side_to_move());
            let placed = match mv {
                Move::Place(_) => Some(mover.mark()),
                Move::PlaceMark(_, mark) => Some(mark),
                _ => None,
            };
            for square in game.rules().squares() {
                let expected = if square == mv.square() { placed } else { before.mark_at(square) };
                prop_assert_eq!(after.mark_at(square), expected);
            }
            for side in Side::ALL {
                let spent = u8::from(side == mover && placed.is_none());
                prop_assert_eq!(after.destroys_left(side), before.destroys_left(side) - spent);
            }
            prop_assert_eq!(after.side_to_move(), !mover);
        }
    }

    #[test]
    fn the_line_holds_the_last_move(game in grid::finished_game(grid::rules(64))) {
        let line = game.outcome().unwrap().line();
        prop_assert_eq!(line.is_some(), plainly_has_line(game.position()));
        if let Some(line) = line {
            let (end, last) = (game.position(), game.history().last().unwrap().square());
            prop_assert!(line.squares().any(|square| square == last));
            prop_assert!(line.squares().all(|square| end.mark_at(square) == end.mark_at(last)));
            prop_assert!(line.squares().count() >= game.rules().line_length().into());
        }
    }

    #[test]
    fn undo_retraces_every_position(finished in grid::finished_game(grid::rules(64))) {
        let mut game = Game::from(*finished.start());
        let mut snapshots = Vec::new();
        for &mv in finished.history() {
            snapshots.push((game.clone(), mv));
            game.play(mv).unwrap();
        }
        for (snapshot, mv) in snapshots.into_iter().rev() {
            prop_assert_eq!(game.undo(), Some(mv));
            prop_assert_eq!(&game, &snapshot);
        }
        prop_assert_eq!(game.undo(), None);
    }
}
