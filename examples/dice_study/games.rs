//! The games that figures are taken from, and means over them.

use anyhow::Result;
use noughts::Rng;
use noughts::dice::{Game, Move, Player, Position, Side};

use crate::Study;

impl Study {
    /// Shows `visit` each of `games` finished games of `player` against itself.
    pub fn self_play(
        &self,
        mut player: impl Player,
        games: u64,
        mut visit: impl FnMut(&Game) -> Result<()>,
    ) -> Result<()> {
        let mut rng = Rng::new(self.seed);
        for _ in 0..games {
            let mut game = Game::with_seed(self.table.rules(), rng.next_u64());
            while !game.is_over() {
                game.play(player.choose(game.position(), &mut rng)?)?;
            }
            visit(&game)?;
        }
        Ok(())
    }

    pub fn perfect_play(&self, visit: impl FnMut(&Game) -> Result<()>) -> Result<()> {
        self.self_play(self.table.clone(), self.games, visit)
    }

    pub fn faces(&self) -> impl Iterator<Item = u8> + use<> {
        1..=self.table.rules().faces()
    }
}

/// Each position of a game in which a move was made, with its die.
pub fn turns(game: &Game) -> impl Iterator<Item = &Position> {
    game.placements().iter().map(|placement| placement.before())
}

pub fn dice(position: &Position, side: Side) -> usize {
    Move::ALL
        .iter()
        .map(|&mv| position.column(side, mv).len())
        .sum()
}

#[derive(Clone, Copy, Default)]
pub struct Mean {
    pub count: u64,
    sum: f64,
}

impl Mean {
    pub fn add(&mut self, sample: impl Into<f64>) {
        self.count += 1;
        self.sum += sample.into();
    }

    /// The mean times `scale` to one decimal, or `-` if there were no samples.
    pub fn show(self, scale: f64) -> String {
        match self.count {
            0 => "-".into(),
            count => format!("{:.1}", scale * self.sum / count as f64),
        }
    }

    pub fn percent(self) -> String {
        self.show(100.0)
    }
}
