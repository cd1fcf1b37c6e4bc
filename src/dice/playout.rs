//! Random games, for players that sample them.

use super::{Move, Outcome, Position};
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
        // Six lots share evenly among one, two or three columns, so a roll and a lot can be drawn
        // together, before it is known which columns have room.
        let draws = 6 * u32::from(self.rules().faces());
        let mut position = *self;
        if let Some(face) = position.die() {
            position = position.place(column_by_lot(&position, rng.below(6)), face);
        }
        loop {
            if let Some(outcome) = position.outcome() {
                return outcome;
            }
            let draw = rng.below(draws);
            position = position.place(column_by_lot(&position, draw % 6), (draw / 6) as u8 + 1);
        }
    }
}

#[inline]
fn column_by_lot(position: &Position, lot: u32) -> Move {
    use Move::{Left as L, Middle as M, Right as R};
    /// For each set of columns with room, the column that each lot picks.
    const COLUMNS: [[Move; 6]; 8] = [
        [L; 6],
        [L; 6],
        [M; 6],
        [L, M, L, M, L, M],
        [R; 6],
        [L, R, L, R, L, R],
        [M, R, M, R, M, R],
        [L, M, R, L, M, R],
    ];
    COLUMNS[position.mover.open_mask() as usize][lot as usize]
}
