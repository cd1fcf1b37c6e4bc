use std::collections::BTreeSet;

use noughts::GameState;
use noughts::grid::tactics::Tactic;
use noughts::grid::{Error, Mark, Move, Position, Rules, Square};
use proptest::prelude::*;

use crate::support::{grid, seeded};
use crate::{mv, position};

#[test]
fn moves_are_named_with_their_squares() {
    let destroy = "3,3,3+destroy+own";
    for (rules, text, played, expected) in [
        ("3,3,3", "start", "b2", ""),
        ("3,3,3", "XX./OO./... X", "c1", "win (a1 b1 c1)"),
        ("3,3,3", "XX./OO./... X", "c2", "block (c2)"),
        ("3,3,3", "X../.O./... X", "c1", "threat (b1)"),
        ("3,3,3", "XX./O.O/... X", "a3", ""),
        ("3,3,3", "XX./O.O/... X", "c3", "threat (b2), fork (c1 b2)"),
        (
            "3,3,3",
            ".XX/XOO/XOO X",
            "a1",
            "win (a1 b1 c1 a2 a3), block (a1)",
        ),
        (destroy, "XX./.O./... O 1 1", "xa1", "block (c1)"),
        (destroy, "XX./.O./... O 1 1", "xb2", ""),
        (
            destroy,
            "XOX/.O./... X 1 1",
            "xb1",
            "block (b3), threat (b1), discovered threat (b1)",
        ),
        (
            destroy,
            "XOX/.O./X.O X 1 1",
            "xb2",
            "block (b3), threat (b2), fork (a2 b2), discovered threat (b2), discovered fork (a2 b2)",
        ),
    ] {
        let tactics = position(rules, text).tactics(mv(played)).unwrap();
        assert_eq!(tactics.to_string(), expected, "{played} in {text}");
        assert_eq!(tactics.is_empty(), expected.is_empty());
    }
}

#[test]
fn illegal_moves_and_rules_without_tactics_are_refused() {
    let taken = position("3,3,3", "X../.../... O").tactics(mv("a1"));
    assert!(matches!(taken, Err(Error::IllegalMove { .. })));
    for (rules, played) in [("3,3,3+misere", "a1"), ("3,3,3+wild", "a1=X")] {
        assert_eq!(
            position(rules, "start").tactics(mv(played)),
            Err(Error::NoTactics)
        );
    }
}

type Set = BTreeSet<Square>;

/// The squares of the lines that `mark` has, or would have, through `square`; found by walking.
fn lines_through(position: &Position, mark: Mark, square: Square) -> Set {
    let run = |right: i8, down: i8| {
        std::iter::successors(square.offset(right, down), move |at| at.offset(right, down))
            .take_while(|&at| position.mark_at(at) == Some(mark))
    };
    [(1, 0), (0, 1), (1, 1), (1, -1)]
        .into_iter()
        .map(|(right, down)| run(right, down).chain(run(-right, -down)).chain([square]))
        .map(Set::from_iter)
        .filter(|line| line.len() >= position.rules().line_length().into())
        .flatten()
        .collect()
}

fn winning_squares(position: &Position, mark: Mark) -> Set {
    (position.empty_squares())
        .filter(|&square| !lines_through(position, mark, square).is_empty())
        .collect()
}

fn rules_with_tactics() -> impl Strategy<Value = Rules> {
    (grid::plain_rules(36), 0..=3_u8)
        .prop_map(|(rules, destroys)| rules.with_destroy_own(destroys).unwrap_or(rules))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn tactics_follow_their_definitions(before in grid::position(rules_with_tactics())) {
        let (own, theirs) = (before.side_to_move().mark(), (!before.side_to_move()).mark());
        for mv in before.legal_moves() {
            let after = before.after(mv);
            let when = |condition: bool, squares: &Set| if condition { squares.clone() } else { Set::new() };
            let is_destroy = matches!(mv, Move::Destroy(_));
            let winning = winning_squares(&after, own);
            let threat = &winning - &winning_squares(&before, own);
            let fork = when(!threat.is_empty() && winning.len() >= 2, &winning);
            let expected = [
                when(!is_destroy, &lines_through(&after, own, mv.square())),
                &winning_squares(&before, theirs) - &winning_squares(&after, theirs),
                threat.clone(),
                fork.clone(),
                when(is_destroy, &threat),
                when(is_destroy, &fork),
            ];
            let tactics = before.tactics(mv).unwrap();
            for (&tactic, squares) in Tactic::ALL.iter().zip(expected) {
                prop_assert_eq!(tactics.contains(tactic), !squares.is_empty());
                prop_assert_eq!(tactics.squares(tactic).collect::<Set>(), squares);
            }
            if tactics.contains(Tactic::DiscoveredFork) {
                prop_assert!(!winning_squares(&before, own).is_empty());
            }
        }
    }
}
