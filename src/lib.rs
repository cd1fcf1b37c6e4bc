//! Play, solve and teach the tic-tac-toe family.

mod common;
pub mod dice;
#[cfg(feature = "capi")]
mod ffi;
pub mod grid;
pub mod menace;
pub mod players;
pub mod playtest;
#[cfg(feature = "serde")]
mod serde_text;
pub mod solver;

pub use common::{
    Estimate, GameState, Level, ParseLevelError, RecordError, Rng, Seat, Tally, Verdict,
};
