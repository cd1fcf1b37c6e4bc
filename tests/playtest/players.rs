use std::collections::{BTreeMap, HashSet};

use noughts::grid::{Position, Rules, Side};
use noughts::players::{self, Error, Graded, Perfect, Player, Random, RuleOfThumb};
use noughts::solver::{self, Limits, Solver, Stop, plain};
use noughts::{GameState, Level, Rng};

use crate::{mv, position};

/// The moves that a player makes in 1,200 tries, after checking that each is as likely as the next.
fn even_choices(mut player: impl Player, position: &Position) -> String {
    let (mut rng, mut counts) = (Rng::new(1), BTreeMap::new());
    for _ in 0..1_200 {
        *counts
            .entry(player.choose(position, &mut rng).unwrap())
            .or_insert(0.0) += 1.0;
    }
    let expected = 1_200.0 / counts.len() as f64;
    let is_even = |count: &f64| (count - expected).abs() < 4.0 * expected.sqrt();
    assert!(counts.values().all(is_even), "{counts:?}");
    let moves: Vec<_> = counts.keys().map(ToString::to_string).collect();
    moves.join(" ")
}

#[test]
fn random_picks_evenly_among_all_moves() {
    let position = position("3,3,3+destroy", "XOX/.O./X.O X 1 1");
    assert_eq!(even_choices(Random, &position), "a2 c2 b3 xb1 xb2 xc3");
}

#[test]
fn rule_of_thumb_wins_else_avoids_losing_at_once() {
    for (rules, text, expected) in [
        ("3,3,3", "XX./OO./... X", "c1"),
        ("3,3,3", "XX./XO./.OO X", "c1 a3"),
        ("3,3,3", "XX./.O./... O", "c1"),
        ("3,3,3", "X.X/.O./X.O O", "b1 a2 c2 b3"),
        ("3,3,3+destroy", "XX./.O./... O 1 1", "c1 xa1 xb1"),
        ("3,3,3+misere", "XX./OO./... X", "c2 a3 b3 c3"),
        ("3,1,3+wild", "X.. O", "b1=O c1=O"),
    ] {
        let position = position(rules, text);
        assert_eq!(even_choices(RuleOfThumb, &position), expected, "{text}");
    }
}

#[test]
fn perfect_players_pick_evenly_among_the_best_moves() {
    for (text, expected) in [(".../.X./... O", "a1 c1 a3 c3"), ("O../..X/.X. O", "c1 a3")] {
        let position = position("3,3,3", text);
        assert_eq!(even_choices(Perfect::new(), &position), expected);
        assert_eq!(even_choices(plain::Solver::new(), &position), expected);
    }
}

/// Follows every move of the opponent, and each that the player makes in `tries` tries.
fn assert_never_loses(mut player: impl Player, tries: usize) {
    let mut rng = Rng::new(2);
    for (side, starter) in Side::ALL
        .into_iter()
        .flat_map(|side| Side::ALL.map(|it| (side, it)))
    {
        let mut pending = vec![Position::with_starter(Rules::TIC_TAC_TOE, starter)];
        let mut seen = HashSet::new();
        while let Some(position) = pending.pop() {
            let moves: Vec<_> = if let Some(outcome) = position.outcome() {
                assert_ne!(outcome.winner(), Some(!side), "{position}");
                continue;
            } else if position.side_to_move() == side {
                (0..tries)
                    .map(|_| player.choose(&position, &mut rng).unwrap())
                    .collect()
            } else {
                position.legal_moves().collect()
            };
            let next = moves.into_iter().map(|mv| position.after(mv));
            pending.extend(next.filter(|&next| seen.insert(next)));
        }
        assert!(seen.len() > 200, "only {} positions", seen.len());
    }
}

#[test]
fn the_perfect_player_loses_no_game_of_tic_tac_toe() {
    // So many tries leave no tie unfollowed: one of nine is missed once in 10¹⁰ times.
    assert_never_loses(Perfect::new(), 200);
}

#[test]
fn nor_does_the_perfect_level() {
    assert_never_loses(Graded::new(Level::Perfect), 3);
}

#[test]
fn a_stopped_perfect_player_does_not_guess() {
    let (huge, mut rng) = (position("8,8,5", "start"), Rng::new(1));
    let stopped = |stop| Err(Error::Solver(solver::Error::Unknown(stop)));
    let limits = Limits::new().with_nodes(100);
    assert_eq!(
        Perfect::with_limits(limits).choose(&huge, &mut rng),
        stopped(Stop::Nodes)
    );
    assert_eq!(
        plain::Solver::with_limits(limits).choose(&huge, &mut rng),
        stopped(Stop::Nodes)
    );

    let solver = Solver::new();
    solver.cancel_token().cancel();
    assert_eq!(
        Perfect::from(solver).choose(&huge, &mut rng),
        stopped(Stop::Cancelled)
    );
    assert_eq!(rng, Rng::new(1));
}

#[test]
fn no_player_moves_in_a_finished_game() {
    let mut players: Vec<Box<dyn Player>> = vec![
        Box::new(Random),
        Box::new(RuleOfThumb),
        Box::new(Perfect::new()),
        Box::new(plain::Solver::new()),
    ];
    players.extend(Level::ALL.map(|level| Box::new(Graded::new(level)) as _));
    for text in ["XXX/OO./... O", "XOX/XOO/OXX O"] {
        for player in &mut players {
            let mut rng = Rng::new(1);
            let choice = player.choose(&position("3,3,3", text), &mut rng);
            assert_eq!((choice, rng), (Err(Error::GameOver), Rng::new(1)));
        }
    }
}

#[test]
fn a_closure_can_keep_state_and_fail_in_its_own_words() {
    let mut script = ["b2", "?"].into_iter();
    let mut player = players::from_fn(|_: &Position, _| {
        Ok(script
            .next()
            .ok_or(Error::failed("out of moves"))?
            .parse()?)
    });
    let mut choose = || player.choose(&Position::default(), &mut Rng::new(1));
    assert_eq!(choose(), Ok(mv("b2")));
    assert!(matches!(choose(), Err(Error::Grid(_))));
    assert_eq!(
        choose().unwrap_err().to_string(),
        "the player failed: out of moves"
    );
}
