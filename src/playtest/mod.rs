//! Reports on what a set of rules does to the game.
//!
//! A [`Playtest`] gives the whole report on built-in rules. [`census`] and [`self_play`] accept any
//! [`GameState`](crate::GameState), as does the [plain search](crate::solver::plain).
//!
//! ```
//! use noughts::playtest::Playtest;
//!
//! let rules = ["3,3,3".parse()?, "3,3,3+wild".parse()?];
//! let reports = Playtest::new().with_games(20).compare(rules)?;
//! assert_eq!(reports[0].value.to_string(), "draw");
//! assert_eq!(reports[1].value.to_string(), "win in 7");
//! assert_eq!(reports[0].census.and_then(|census| census.games), Some(255_168));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod census;
mod error;
mod openings;
mod report;
mod results;
mod self_play;
mod series;
mod skill;

pub use census::{Census, census};
pub use error::Error;
pub use openings::{Opening, Proof};
pub use report::{Pairing, Playtest, Report};
pub use results::Results;
pub use self_play::self_play;
pub use series::{OnlyMoves, Series, TacticUse};
pub use skill::Skill;
