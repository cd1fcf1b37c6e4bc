//! The built-in advisor.

use super::{Error, Evaluator, Expectimax, Move, Perfect, Player, Position, Rules};
use crate::Rng;

/// How far the advisor searches in the games that it was not fitted to.
const SMALL_GAME_DEPTH: u32 = 4;

/// The built-in opponent and adviser, which needs no file or feature. It is an [`Evaluator`] and a
/// [`Player`] under any rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advisor;

/// How an [`Advisor`] finds its values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AdvisorMethod {
    /// A short search over a network that was fitted to the exact table.
    Network,
    /// This search on the lead in points, whose values are rough.
    Expectimax(Expectimax),
}

impl Advisor {
    /// The advisor at full strength.
    pub const fn new() -> Self {
        Self
    }

    /// The method that it uses under `rules`.
    pub fn method(&self, _rules: Rules) -> AdvisorMethod {
        AdvisorMethod::Expectimax(small_game_search())
    }
}

fn small_game_search() -> Expectimax {
    Expectimax::new(SMALL_GAME_DEPTH).expect("the depth is in range")
}

impl Evaluator for Advisor {
    fn column_values(&self, position: &Position) -> Result<[Option<f64>; 3], Error> {
        small_game_search().column_values(position)
    }
}

impl Player for Advisor {
    fn choose(&mut self, position: &Position, rng: &mut Rng) -> Result<Move, Error> {
        Perfect::new(*self).choose(position, rng)
    }
}
