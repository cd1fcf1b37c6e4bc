//! Random games, for players that sample them.

use super::board::Board;
use super::{Outcome, Position};
use crate::Rng;

impl Position {
    /// Finishes the game with random rolls and moves, starting with the mover's die if there is
    /// one.
    ///
    /// The games follow the same distribution as those of two [`Random`](super::Random) players,
    /// but take fewer draws from `rng` and less time.
    ///
    /// ```
    /// use noughts::dice::{Position, Side};
    /// use noughts::{Rng, Tally};
    ///
    /// let position: Position = "666,55,4/1,2,- 1".parse()?;
    /// let mut rng = Rng::new(1);
    /// let tally: Tally = (0..1000)
    ///     .map(|_| position.random_playout(&mut rng).verdict_for(Side::One))
    ///     .collect();
    /// assert!(tally.wins > 700);
    /// # Ok::<(), noughts::dice::Error>(())
    /// ```
    pub fn random_playout(&self, rng: &mut Rng) -> Outcome {
        let mut position = *self;
        if let Some(face) = position.die() {
            position = position.place(position.mover.column_by_lot(rng.below(Board::LOTS)), face);
        }
        let draws = Board::LOTS * u32::from(self.rules().faces());
        loop {
            if let Some(outcome) = position.outcome() {
                return outcome;
            }
            // One draw gives both the roll and the column.
            let draw = rng.below(draws);
            let column = position.mover.column_by_lot(draw % Board::LOTS);
            position = position.place(column, (draw / Board::LOTS) as u8 + 1);
        }
    }
}
