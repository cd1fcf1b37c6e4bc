//! Computer opponents for grid games, and the [`Player`] trait for writing your own.
//!
//! ```
//! use noughts::Rng;
//! use noughts::grid::Game;
//! use noughts::players::{Player, RuleOfThumb};
//!
//! let (mut game, mut rng) = (Game::tic_tac_toe(), Rng::new(7));
//! while !game.is_over() {
//!     game.play(RuleOfThumb.choose(game.position(), &mut rng)?)?;
//! }
//! # Ok::<(), noughts::players::Error>(())
//! ```

mod error;
mod perfect;
mod player;
mod simple;

pub use error::Error;
pub use perfect::Perfect;
pub use player::{FromFn, Player, from_fn};
pub use simple::{Random, RuleOfThumb};
