use std::fmt;

use crate::solver::plain::{self, BrokenGame};
use crate::{grid, solver};

/// Why a player gave no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There is no move to choose.
    #[error("there is no move to choose: the game is over")]
    GameOver,
    /// A player of your own gave up; see [`Error::failed`].
    #[error("the player failed: {0}")]
    Failed(String),
    /// A player's move was illegal, or could not be read.
    #[error(transparent)]
    Grid(#[from] grid::Error),
    /// A player that never guesses was stopped before it had a proof.
    #[error(transparent)]
    Solver(#[from] solver::Error),
    /// A designer's own game does not keep the promises of [`GameState`](crate::GameState).
    #[error(transparent)]
    BrokenGame(#[from] BrokenGame),
}

impl From<plain::Error> for Error {
    fn from(error: plain::Error) -> Self {
        match error {
            plain::Error::Unknown(stop) => Self::Solver(stop.into()),
            plain::Error::BrokenGame(cause) => Self::BrokenGame(cause),
        }
    }
}

impl Error {
    /// The error for a player of your own that cannot go on, with its own message.
    pub fn failed(message: impl fmt::Display) -> Self {
        Self::Failed(message.to_string())
    }
}
