//! The built-in advisor against exact values that its fit never saw.

use std::collections::HashSet;
use std::sync::LazyLock;

use noughts::dice::{Advisor, AdvisorMethod, Evaluator, Move, Position, Rules, Side};
use proptest::prelude::*;

use crate::plain::{self, Plain, position};
use crate::support::{key, seeded};

/// Written by `fit_advisor --sample`, which keeps these positions out of the fit.
const SAMPLE: &str = include_str!("fixtures/exact-decisions.tsv");

type Values = [Option<f64>; 3];

struct Decision {
    position: Position,
    exact: Values,
    found: Values,
    /// The kind of play that led here, and the number of the game.
    game: Vec<String>,
}

impl Decision {
    fn new(row: &[String]) -> Self {
        let position = position(&row[0]);
        Self {
            position,
            exact: [1, 2, 3].map(|cell| row[cell].parse().ok()),
            found: Advisor::new().column_values(&position).unwrap(),
            game: row[4..].to_vec(),
        }
    }

    /// The most that the advisor can give up, whichever of its best columns it picks.
    fn loss(&self) -> f64 {
        let best = |values: Values| values.into_iter().flatten().fold(0.0, f64::max);
        (0..3)
            .filter(|&column| self.found[column] == Some(best(self.found)))
            .map(|column| best(self.exact) - self.exact[column].unwrap())
            .fold(0.0, f64::max)
    }

    fn dice(&self) -> usize {
        Plain::of(&self.position)
            .dice
            .iter()
            .flatten()
            .map(Vec::len)
            .sum()
    }
}

static DECISIONS: LazyLock<Vec<Decision>> = LazyLock::new(|| {
    let row = |line: &str| line.split('\t').map(String::from).collect::<Vec<_>>();
    SAMPLE
        .lines()
        .skip(1)
        .map(|line| Decision::new(&row(line)))
        .collect()
});

fn from_play(play: &str) -> impl Iterator<Item = &'static Decision> {
    DECISIONS
        .iter()
        .filter(move |decision| decision.game[0] == play)
}

fn mean_error<'a>(decisions: impl IntoIterator<Item = &'a Decision>) -> f64 {
    let mut errors = Vec::new();
    for Decision {
        exact,
        found,
        position,
        ..
    } in decisions
    {
        for (exact, found) in exact.iter().zip(found) {
            assert_eq!(exact.is_some(), found.is_some(), "{position}");
            errors.extend(
                exact
                    .zip(*found)
                    .map(|(exact, found)| (exact - found).abs()),
            );
        }
    }
    assert!(errors.len() > 100, "only {} values", errors.len());
    errors.iter().sum::<f64>() / errors.len() as f64
}

#[test]
fn it_scores_nearly_half_against_perfect_play() {
    let games: HashSet<_> = from_play("good").map(|decision| &decision.game).collect();
    // The sample has the decisions of both players.
    let loss = from_play("good").map(Decision::loss).sum::<f64>() / (2 * games.len()) as f64;
    assert!(0.5 - loss > 0.4995, "it gives up {loss} a game");
}

#[test]
fn its_values_are_close_in_every_phase_of_good_and_of_random_play() {
    for play in ["good", "random"] {
        let error = mean_error(from_play(play));
        assert!(error < 0.0025, "{play}: {error}");
        for dice in [3..6, 6..9, 9..12, 12..17] {
            let error =
                mean_error(from_play(play).filter(|decision| dice.contains(&decision.dice())));
            assert!(error < 0.004, "{play}, {dice:?} dice: {error}");
        }
    }
}

#[test]
fn its_values_are_close_to_the_endgames_of_a_separate_solver() {
    let decisions: Vec<_> = key("dice-endgames.tsv")
        .iter()
        .map(|row| Decision::new(row))
        .collect();
    let error = mean_error(&decisions);
    assert!(error < 0.004, "{error}");
}

/// Seeded games depend on every bit. Only a new fit or search may change this.
#[test]
fn its_values_are_the_same_on_every_processor() {
    let values = DECISIONS
        .iter()
        .flat_map(|decision| decision.found)
        .flatten();
    let bytes: Vec<u8> = values.flat_map(f64::to_le_bytes).collect();
    assert_eq!(crc32fast::hash(&bytes), 2_238_982_456);
}

#[test]
fn a_value_that_the_next_die_settles_is_exact() {
    // Column 2 makes it 25 to 23. Player 2's last die then loses with a 1, and draws with a 2.
    let values = Advisor::new().column_values(&position("66,-,-/123,234,35 1 1"));
    assert_eq!(values.unwrap()[1], Some(0.25));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn it_uses_the_method_that_it_names(position in plain::decision()) {
        let values = Advisor::new().column_values(&position).unwrap();
        assert!(values.iter().flatten().all(|value| (0.0..=1.0).contains(value)));
        match Advisor::new().method(position.rules()) {
            AdvisorMethod::Expectimax(search) => {
                assert_ne!(position.rules(), Rules::STANDARD);
                assert_eq!(search.column_values(&position), Ok(values));
            }
            method => assert_eq!((method, position.rules()), (AdvisorMethod::Network, Rules::STANDARD)),
        }
    }

    #[test]
    fn seats_and_the_order_of_columns_make_no_difference(
        position in plain::decision(),
        order in Just(Move::ALL).prop_shuffle(),
    ) {
        let dice = Plain::of(&position).dice;
        let columns = [Side::Two, Side::One].map(|side| order.map(|mv| &dice[side.index()][mv.index()][..]));
        let mut turned = Position::from_columns(position.rules(), columns, !position.side_to_move()).unwrap();
        turned.set_die(position.die().unwrap()).unwrap();
        let values = Advisor::new().column_values(&position).unwrap();
        let expected = order.map(|mv| values[mv.index()]);
        assert_eq!(Advisor::new().column_values(&turned), Ok(expected));
    }
}
