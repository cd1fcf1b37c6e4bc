use super::evaluator::column_values_by;
use super::{Error, Evaluator, Move, Perfect, Player, Position};
use crate::Rng;

/// Looks a fixed number of moves ahead over every roll, and judges what it finds there by the
/// lead in points. It plays under any rules, and is both a [`Player`] and an [`Evaluator`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Expectimax {
    depth: u32,
}

impl Expectimax {
    /// The deepest search. Each further move costs up to 18 times as much.
    pub const MAX_DEPTH: u32 = 6;

    /// A search of `depth` moves, counting the one to be chosen.
    ///
    /// # Errors
    /// If `depth` is not from 1 to [`Expectimax::MAX_DEPTH`].
    pub fn new(depth: u32) -> Result<Self, Error> {
        match depth {
            1..=Self::MAX_DEPTH => Ok(Self { depth }),
            _ => Err(Error::Depth(depth)),
        }
    }

    /// How many moves it looks ahead.
    pub const fn depth(self) -> u32 {
        self.depth
    }
}

impl Evaluator for Expectimax {
    fn column_values(&self, position: &Position) -> Result<[Option<f64>; 3], Error> {
        column_values_by(position, |after| search(after, self.depth - 1))
    }
}

impl Player for Expectimax {
    fn choose(&mut self, position: &Position, rng: &mut Rng) -> Result<Move, Error> {
        Perfect::new(*self).choose(position, rng)
    }
}

fn search(position: &Position, depth: u32) -> f64 {
    if let Some(outcome) = position.outcome() {
        return outcome.value_for(position.side_to_move());
    }
    if depth == 0 {
        let lead = f64::from(position.mover.score()) - f64::from(position.opponent.score());
        return 0.5 + 0.5 * lead / (lead.abs() + 30.0);
    }
    let faces = position.rules().faces();
    let best = |face| {
        let moves = position.mover.open_columns();
        (moves.map(|mv| 1.0 - search(&position.place(mv, face), depth - 1))).fold(0.0, f64::max)
    };
    (1..=faces).map(best).sum::<f64>() / f64::from(faces)
}
