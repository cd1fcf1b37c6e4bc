//! Your own player. Change it, and rate it as `mine`.

use noughts::dice::{Error, Move, Player, Position};
use noughts::{Rng, Tally};

/// How many random games follow each column.
const PLAYOUTS: usize = 100;

/// Tries each column, finishes the game at random many times, and plays the one that did best.
pub struct Mine;

impl Player for Mine {
    fn choose(&mut self, position: &Position, rng: &mut Rng) -> Result<Move, Error> {
        let me = position.side_to_move();
        let mut best = None;
        for mv in position.legal_moves() {
            let mut after = *position;
            after.play(mv)?;
            let tally: Tally = (0..PLAYOUTS)
                .map(|_| after.random_playout(rng).verdict_for(me))
                .collect();
            best = best.max(Some((2 * tally.wins + tally.draws, mv)));
        }
        // A player fails with a message of its own, and the arena passes it on.
        best.map(|(_, mv)| mv)
            .ok_or_else(|| Error::failed("there is no column to choose"))
    }
}
