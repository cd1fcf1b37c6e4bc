use noughts::Rng;
use noughts::dice::{Arena, Error, Greedy, Move, Perfect, Player, Position, Random, Rules, Side};

use crate::plain::Solved;

/// Plays the left column even when it is full.
pub struct Stubborn;

impl Player for Stubborn {
    fn choose(&mut self, _: &Position, _: &mut Rng) -> Result<Move, Error> {
        Ok(Move::Left)
    }
}

struct Broken;

impl Player for Broken {
    fn choose(&mut self, _: &Position, _: &mut Rng) -> Result<Move, Error> {
        Err(Error::failed("no battery"))
    }
}

/// Plays at random, and notes the dice that it gets in each seat.
#[derive(Default)]
struct Witness([Vec<u8>; 2]);

impl Player for Witness {
    fn choose(&mut self, position: &Position, rng: &mut Rng) -> Result<Move, Error> {
        self.0[position.side_to_move().index()].extend(position.die());
        Random.choose(position, rng)
    }
}

#[test]
fn each_seat_gets_the_same_rolls_whoever_sits_in_it() {
    let arena = Arena::new(Rules::STANDARD).with_games(2).with_seed(5);
    let (mut first, mut second) = (Witness::default(), Witness::default());
    arena.duel(&mut first, &mut Greedy).unwrap();
    arena.duel(&mut Random, &mut second).unwrap();
    for side in Side::ALL {
        assert_eq!(first.0[side.index()][..8], second.0[side.index()][..8]);
    }
    assert_ne!(first.0[0][..8], first.0[1][..8]);
}

#[test]
fn a_player_scores_exactly_half_against_itself() {
    let arena = Arena::new(Rules::STANDARD).with_games(199);
    let duel = arena.duel(&mut Greedy, &mut Greedy).unwrap();
    assert_eq!((duel.tally.games(), duel.score.value), (200, 0.5));
}

#[test]
fn swapping_the_players_swaps_the_result() {
    let arena = Arena::new(Rules::STANDARD).with_games(500);
    let duel = arena.duel(&mut Greedy, &mut Random).unwrap();
    assert_eq!(
        arena.duel(&mut Random, &mut Greedy).unwrap().tally,
        -duel.tally
    );
    assert_ne!(
        arena.with_seed(1).duel(&mut Greedy, &mut Random).unwrap(),
        duel
    );
}

#[test]
fn bad_players_and_counts_are_errors() {
    let arena = Arena::new(Rules::STANDARD);
    assert_eq!(
        arena.duel(&mut Random, &mut Stubborn),
        Err(Error::ColumnFull(Move::Left))
    );
    let error = arena.duel(&mut Broken, &mut Random).unwrap_err();
    assert_eq!(error.to_string(), "the player failed: no battery");
    let (small, solved) = (Arena::new(Rules::new(1, 2).unwrap()), Solved::new(2));
    assert_eq!(
        small.exact_loss(&mut Stubborn, &solved),
        Err(Error::ColumnFull(Move::Left))
    );
    for games in [0, u64::MAX] {
        let result = arena.with_games(games).duel(&mut Random, &mut Random);
        assert!(matches!(result, Err(Error::GameCount { .. })));
    }
}

#[test]
fn exact_loss_predicts_the_score_against_perfect_play() {
    let (rules, solved) = (Rules::new(1, 3).unwrap(), Solved::new(3));
    let arena = Arena::new(rules).with_games(40_000);
    let rating = arena.exact_loss(&mut Random, &solved).unwrap();
    let (predicted, played) = (rating.score, rating.duel.score);
    assert!(
        played.high < 0.5 && (predicted.value - played.value).abs() < 0.006,
        "{rating:?}"
    );
    assert!(predicted.high - predicted.low < played.high - played.low);
    let total_loss = rating.loss_per_game.value * 40_000.0;
    assert!((rating.loss_per_decision * rating.decisions as f64 - total_loss).abs() < 1e-6);

    let perfect = (arena.with_games(200))
        .exact_loss(&mut Perfect::new(&solved), &solved)
        .unwrap();
    assert_eq!(
        (perfect.score.low, perfect.best_decisions),
        (0.5, perfect.decisions)
    );
}

#[test]
fn one_pair_of_games_says_nothing() {
    let (arena, solved) = (
        Arena::new(Rules::new(1, 2).unwrap()).with_games(1),
        Solved::new(2),
    );
    let rating = arena
        .exact_loss(&mut Perfect::new(&solved), &solved)
        .unwrap();
    assert_eq!((rating.score.low, rating.score.high), (0.0, 0.5));
    assert_eq!((rating.duel.score.low, rating.duel.score.high), (0.0, 1.0));
}
