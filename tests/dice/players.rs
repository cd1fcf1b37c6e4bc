use noughts::dice::{
    Arena, Error, Evaluator, Expectimax, Game, Graded, Greedy, Move, Perfect, Player, Position,
    Random, Rules,
};
use noughts::{Level, Rng};
use proptest::prelude::*;

use crate::plain::{self, Plain, position};
use crate::support::seeded;

/// Gives the same answer in every position.
struct Fixed([Option<f64>; 3]);

impl Evaluator for Fixed {
    fn column_values(&self, _: &Position) -> Result<[Option<f64>; 3], Error> {
        Ok(self.0)
    }
}

fn every_player() -> Vec<Box<dyn Player>> {
    let search = Expectimax::new(2).unwrap();
    let mut players: Vec<Box<dyn Player>> = vec![
        Box::new(Random),
        Box::new(Greedy),
        Box::new(search),
        Box::new(Perfect::new(search)),
    ];
    players.extend(Level::ALL.map(|level| Box::new(Graded::new(level)) as Box<dyn Player>));
    players
}

/// How often `player` picks each column in 3,000 tries.
fn picks(mut player: impl Player, position: &Position) -> [u32; 3] {
    let mut rng = Rng::new(1);
    let mut counts = [0; 3];
    for _ in 0..3000 {
        counts[player.choose(position, &mut rng).unwrap().index()] += 1;
    }
    counts
}

#[test]
fn players_need_a_die() {
    for mut player in every_player() {
        let mut choose = |text| player.choose(&position(text), &mut Rng::new(1));
        assert_eq!(choose("1,-,-/-,-,- 2"), Err(Error::NotRolled));
        assert_eq!(choose("123,123,123/-,-,- 2"), Err(Error::GameOver));
    }
}

#[test]
fn equal_columns_are_picked_evenly() {
    let start = position("-,-,-/-,-,- 1 4");
    for player in every_player() {
        let counts = picks(player, &start);
        assert!(
            counts.iter().all(|count| (890..1110).contains(count)),
            "{counts:?}"
        );
    }
}

#[test]
fn a_depth_that_would_hang_is_refused() {
    for depth in [0, Expectimax::MAX_DEPTH + 1, u32::MAX] {
        assert_eq!(Expectimax::new(depth), Err(Error::Depth(depth)));
    }
}

#[test]
fn ranking_gives_values_and_costs_best_first() {
    let evaluator = Fixed([Some(0.25), Some(0.75), Some(0.25)]);
    let ranked = |text| -> Vec<(Move, f64, f64)> {
        let choices = evaluator.rank(&position(text)).unwrap();
        choices
            .iter()
            .map(|choice| (choice.mv, choice.value, choice.cost))
            .collect()
    };
    assert_eq!(
        ranked("-,-,-/-,-,- 1 1"),
        [
            (Move::Middle, 0.75, 0.0),
            (Move::Left, 0.25, 0.5),
            (Move::Right, 0.25, 0.5)
        ]
    );
    assert_eq!(
        ranked("-,123,-/4,-,- 1 1"),
        [(Move::Left, 0.25, 0.0), (Move::Right, 0.25, 0.0)]
    );
}

#[test]
fn an_evaluator_that_leaves_out_a_value_is_an_error() {
    for missing in [None, Some(f64::NAN), Some(f64::INFINITY)] {
        let evaluator = Fixed([Some(0.5), missing, Some(0.5)]);
        let result = evaluator.best_move(&position("-,-,-/-,-,- 1 1"));
        assert_eq!(result, Err(Error::NoValue(Move::Middle)));
    }
}

#[test]
fn higher_levels_miss_a_gap_less_often() {
    let evaluator = Fixed([Some(0.50), Some(0.53), None]);
    let start = position("-,-,123/4,-,- 1 1");
    let misses =
        Level::ALL.map(|level| picks(Graded::with_evaluator(level, &evaluator), &start)[0]);
    assert!(misses.is_sorted_by(|a, b| a > b), "{misses:?}");
    assert_eq!(misses[4], 0);
}

#[test]
#[ignore = "slow: plays 16,000 games on the advisor"]
fn each_level_beats_the_one_below() {
    let arena = Arena::new(Rules::STANDARD).with_games(4000);
    for pair in Level::ALL.windows(2) {
        let duel = arena
            .duel(&mut Graded::new(pair[1]), &mut Graded::new(pair[0]))
            .unwrap();
        assert!(duel.score.low > 0.5, "{pair:?}: {duel:?}");
    }
}

#[test]
fn seeded_games_of_a_level_are_pinned() {
    let mut player = Graded::with_evaluator(Level::Easy, Expectimax::new(2).unwrap());
    let (mut game, mut rng) = (Game::with_seed(Rules::STANDARD, 7), Rng::new(1));
    while let Ok(mv) = player.choose(game.position(), &mut rng) {
        game.play(mv).unwrap();
    }
    let moves: String = game.history().iter().map(Move::to_string).collect();
    assert_eq!(moves, "33113332122221133123");
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_player_moves_legally(position in plain::decision(), seed: u64) {
        for mut player in every_player() {
            let mv = player.choose(&position, &mut Rng::new(seed)).unwrap();
            assert!(position.legal_moves().any(|legal| legal == mv));
        }
    }

    #[test]
    fn greedy_takes_the_largest_lead(position in plain::decision(), seed: u64) {
        let model = Plain::of(&position);
        let lead = |column| -model.after(column, position.die().unwrap()).lead();
        let chosen = Greedy.choose(&position, &mut Rng::new(seed)).unwrap();
        assert!(model.open_columns().into_iter().all(|other| lead(other) <= lead(chosen.index())));
    }

    #[test]
    fn expectimax_equals_the_plain_search(position in plain::decision(), depth in 1..=4u32) {
        let model = Plain::of(&position);
        let values = Expectimax::new(depth).unwrap().column_values(&position).unwrap();
        for (column, value) in values.into_iter().enumerate() {
            assert_eq!(value.is_some(), model.open_columns().contains(&column));
            if let Some(value) = value {
                let after = model.after(column, position.die().unwrap());
                assert!((value - (1.0 - after.expectimax(depth - 1))).abs() < 1e-12);
            }
        }
    }

    #[test]
    fn the_value_before_the_roll_is_the_mean_of_the_best_columns(game in plain::game()) {
        let position = game.position().without_die();
        let value = Expectimax::new(2).unwrap().value(&position).unwrap();
        assert!((value - Plain::of(&position).expectimax(2)).abs() < 1e-12);
    }
}
