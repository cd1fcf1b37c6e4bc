//! The players that can be named on the command line.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use noughts::Rng;
use noughts::dice::{Advisor, Error, Expectimax, Graded, Greedy, Move, Player, Position, Random};

use crate::mine::Mine;

/// A named player, with a stopwatch on its decisions.
pub struct Entrant {
    pub name: String,
    player: Box<dyn Player>,
    decisions: u64,
    thinking: Duration,
}

impl Entrant {
    pub fn new(name: &str) -> Result<Self> {
        let name = name.trim().to_lowercase();
        Ok(Self {
            player: player_named(&name)?,
            name,
            decisions: 0,
            thinking: Duration::ZERO,
        })
    }

    pub fn microseconds_per_decision(&self) -> f64 {
        self.thinking.as_secs_f64() * 1e6 / self.decisions.max(1) as f64
    }
}

/// To enter another player of your own, give it a line here.
fn player_named(name: &str) -> Result<Box<dyn Player>> {
    if let Some(depth) = name.strip_prefix("expectimax") {
        let depth = (depth.parse().ok()).context("expectimax needs a depth, as in expectimax3")?;
        return Ok(Box::new(Expectimax::new(depth)?));
    }
    Ok(match name {
        "mine" => Box::new(Mine),
        "random" => Box::new(Random),
        "greedy" => Box::new(Greedy),
        "advisor" => Box::new(Advisor::new()),
        level => Box::new(Graded::new(level.parse().ok().with_context(|| {
            format!("unknown player {name:?}: --help lists the names")
        })?)),
    })
}

impl Player for Entrant {
    fn choose(&mut self, position: &Position, rng: &mut Rng) -> Result<Move, Error> {
        let start = Instant::now();
        let mv = self.player.choose(position, rng);
        self.thinking += start.elapsed();
        self.decisions += 1;
        mv
    }
}
