use super::evaluator::Values;
use super::{Advisor, Error, Evaluator, Move, Player, Position};
use crate::{Level, Rng};

/// An opponent of a chosen [`Level`].
///
/// Every level judges with the same strong evaluator, but the lower ones see each column's value
/// through more noise. So they often miss a small difference and seldom a large one.
/// A seed gives the same moves on every processor.
///
/// ```
/// use noughts::dice::{Game, Graded, Player, Rules};
/// use noughts::{Level, Rng};
///
/// let mut game = Game::with_seed(Rules::STANDARD, 7);
/// let mv = Graded::new(Level::Easy).choose(game.position(), &mut Rng::new(1))?;
/// game.play(mv)?;
/// # Ok::<(), noughts::dice::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Graded<E = Advisor> {
    level: Level,
    evaluator: E,
}

impl Graded {
    /// A player on the built-in [`Advisor`].
    pub fn new(level: Level) -> Self {
        Self::with_evaluator(level, Advisor::new())
    }
}

impl<E: Evaluator> Graded<E> {
    /// A player on `evaluator`, which may be a reference or an `Arc`.
    pub const fn with_evaluator(level: Level, evaluator: E) -> Self {
        Self { level, evaluator }
    }

    /// How well it plays.
    pub const fn level(&self) -> Level {
        self.level
    }
}

impl<E: Evaluator> Player for Graded<E> {
    fn choose(&mut self, position: &Position, rng: &mut Rng) -> Result<Move, Error> {
        let mut values = Values::of(&self.evaluator, position)?;
        if let Some(deviation) = noise_deviation(self.level) {
            for value in &mut values.0 {
                *value += deviation * bell_noise(rng);
            }
        }
        Ok(values.pick_best(rng))
    }
}

/// The standard deviation of the noise on each value. With the advisor, these put the levels about
/// evenly between random and perfect play.
const fn noise_deviation(level: Level) -> Option<f64> {
    match level {
        Level::Beginner => Some(0.26),
        Level::Easy => Some(0.13),
        Level::Medium => Some(0.066),
        Level::Hard => Some(0.032),
        Level::Perfect => None,
    }
}

/// Nearly normal, with mean 0 and deviation 1. A sum of random bytes needs no `ln` or `cos`, whose
/// last digits differ between platforms.
fn bell_noise(rng: &mut Rng) -> f64 {
    const MEAN: f64 = 8.0 * 127.5;
    /// The square root of 8 × (256² − 1) / 12.
    const DEVIATION: f64 = 209.0215;
    let sum: u32 = rng.next_u64().to_le_bytes().map(u32::from).iter().sum();
    (f64::from(sum) - MEAN) / DEVIATION
}
