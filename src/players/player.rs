use std::fmt;

use super::Error;
use crate::grid::Position;
use crate::{GameState, Rng};

/// Something that chooses moves: in grid games by default, or in any [`GameState`].
///
/// A player takes all its chances from the [`Rng`] that it is handed, so a seed replays a game.
/// `&mut P` and `Box<P>` are players too, and [`from_fn`] makes one of a closure.
///
/// ```
/// use noughts::Rng;
/// use noughts::grid::{Move, Position};
/// use noughts::players::{Error, Player};
///
/// /// Fills the board as one reads a page.
/// struct Reader;
///
/// impl Player for Reader {
///     fn choose(&mut self, position: &Position, _: &mut Rng) -> Result<Move, Error> {
///         position.legal_moves().next().ok_or(Error::GameOver)
///     }
/// }
///
/// let mv = Reader.choose(&Position::default(), &mut Rng::new(0))?;
/// assert_eq!(mv.to_string(), "a1");
/// # Ok::<(), Error>(())
/// ```
pub trait Player<S: GameState = Position> {
    /// Chooses a legal move for the side to move.
    ///
    /// # Errors
    /// [`Error::GameOver`] in a finished game, or whatever else keeps the player from moving.
    fn choose(&mut self, position: &S, rng: &mut Rng) -> Result<S::Move, Error>;
}

impl<S: GameState, P: Player<S> + ?Sized> Player<S> for &mut P {
    #[inline]
    fn choose(&mut self, position: &S, rng: &mut Rng) -> Result<S::Move, Error> {
        (**self).choose(position, rng)
    }
}

impl<S: GameState, P: Player<S> + ?Sized> Player<S> for Box<P> {
    #[inline]
    fn choose(&mut self, position: &S, rng: &mut Rng) -> Result<S::Move, Error> {
        (**self).choose(position, rng)
    }
}

/// Makes a player of a closure.
///
/// ```
/// use noughts::Rng;
/// use noughts::grid::Position;
/// use noughts::players::{self, Error, Player};
///
/// let mut last_square = players::from_fn(|position: &Position, _| {
///     position.legal_moves().last().ok_or(Error::GameOver)
/// });
/// let mv = last_square.choose(&Position::default(), &mut Rng::new(0))?;
/// assert_eq!(mv.to_string(), "c3");
/// # Ok::<(), Error>(())
/// ```
pub fn from_fn<S, F>(choose: F) -> FromFn<F>
where
    S: GameState,
    F: FnMut(&S, &mut Rng) -> Result<S::Move, Error>,
{
    FromFn(choose)
}

/// The player that [`from_fn`] makes.
#[derive(Clone)]
pub struct FromFn<F>(F);

impl<S, F> Player<S> for FromFn<F>
where
    S: GameState,
    F: FnMut(&S, &mut Rng) -> Result<S::Move, Error>,
{
    #[inline]
    fn choose(&mut self, position: &S, rng: &mut Rng) -> Result<S::Move, Error> {
        (self.0)(position, rng)
    }
}

impl<F> fmt::Debug for FromFn<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FromFn").finish_non_exhaustive()
    }
}
