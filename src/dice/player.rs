use std::fmt;

use super::board::Board;
use super::evaluator::Values;
use super::{Error, Evaluator, Move, Position};
use crate::Rng;

/// Chooses a column for a rolled die.
///
/// `&mut P` and `Box<P>` are players too, and [`from_fn`] makes one of a closure.
///
/// ```
/// use noughts::Rng;
/// use noughts::dice::{Error, Move, Player, Position};
///
/// /// Fills its columns from the left.
/// struct Tidy;
///
/// impl Player for Tidy {
///     fn choose(&mut self, position: &Position, _: &mut Rng) -> Result<Move, Error> {
///         position.legal_moves().next().ok_or(Error::NotRolled)
///     }
/// }
///
/// let position = "123,-,-/-,4,- 1 5".parse()?;
/// assert_eq!(Tidy.choose(&position, &mut Rng::new(1))?, Move::Middle);
/// # Ok::<(), Error>(())
/// ```
pub trait Player {
    /// Gives a legal move. Draw any randomness from `rng`, so that a seed replays the game.
    ///
    /// # Errors
    /// If the game is over or the die has not been rolled. A player that fails for reasons of its
    /// own gives [`Error::failed`].
    fn choose(&mut self, position: &Position, rng: &mut Rng) -> Result<Move, Error>;
}

impl<P: Player + ?Sized> Player for &mut P {
    #[inline]
    fn choose(&mut self, position: &Position, rng: &mut Rng) -> Result<Move, Error> {
        (**self).choose(position, rng)
    }
}

impl<P: Player + ?Sized> Player for Box<P> {
    #[inline]
    fn choose(&mut self, position: &Position, rng: &mut Rng) -> Result<Move, Error> {
        (**self).choose(position, rng)
    }
}

/// Makes a player of a closure.
///
/// ```
/// use noughts::dice::{self, Arena, Error, Random, Rules};
///
/// let mut tidy = dice::from_fn(|position, _| position.legal_moves().next().ok_or(Error::GameOver));
/// let duel = Arena::new(Rules::STANDARD).duel(&mut tidy, &mut Random)?;
/// println!("{:.3}", duel.score.value);
/// # Ok::<(), Error>(())
/// ```
pub const fn from_fn<F>(choose: F) -> FromFn<F>
where
    F: FnMut(&Position, &mut Rng) -> Result<Move, Error>,
{
    FromFn(choose)
}

/// The player that [`from_fn`] makes.
#[derive(Clone)]
pub struct FromFn<F>(F);

impl<F> Player for FromFn<F>
where
    F: FnMut(&Position, &mut Rng) -> Result<Move, Error>,
{
    #[inline]
    fn choose(&mut self, position: &Position, rng: &mut Rng) -> Result<Move, Error> {
        (self.0)(position, rng)
    }
}

impl<F> fmt::Debug for FromFn<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FromFn").finish_non_exhaustive()
    }
}

/// Picks evenly among the columns that have room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Random;

impl Player for Random {
    #[inline]
    fn choose(&mut self, position: &Position, rng: &mut Rng) -> Result<Move, Error> {
        position.rolled_die()?;
        Ok(position.mover.column_by_lot(rng.below(Board::LOTS)))
    }
}

/// Makes its lead in points as large as one move can, and picks evenly among equals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Greedy;

impl Player for Greedy {
    fn choose(&mut self, position: &Position, rng: &mut Rng) -> Result<Move, Error> {
        let face = position.rolled_die()?;
        let mut gains = [f64::NEG_INFINITY; 3];
        for mv in position.legal_moves() {
            gains[mv.index()] = position.gain(mv, face).into();
        }
        Ok(Values(gains).pick_best(rng))
    }
}

/// Always plays a column that its evaluator values highest, and picks evenly among equals.
///
/// It is as perfect as its evaluator: on the exact table, nothing beats it in the long run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Perfect<E>(E);

impl<E: Evaluator> Perfect<E> {
    /// A player on `evaluator`, which may be a reference or an `Arc`.
    pub const fn new(evaluator: E) -> Self {
        Self(evaluator)
    }
}

impl<E: Evaluator> Player for Perfect<E> {
    fn choose(&mut self, position: &Position, rng: &mut Rng) -> Result<Move, Error> {
        Ok(Values::of(&self.0, position)?.pick_best(rng))
    }
}
