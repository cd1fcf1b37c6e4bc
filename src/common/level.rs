use std::fmt;
use std::str::FromStr;

use super::text::{excerpt, trim};

/// How well a computer opponent plays, in the grid games and the dice game alike.
///
/// ```
/// use noughts::Level;
///
/// assert_eq!("Easy".parse(), Ok(Level::Easy));
/// assert_eq!("5".parse(), Ok(Level::Perfect));
/// assert!(Level::Beginner < Level::Hard);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Has just learned the rules.
    Beginner,
    /// Usually sees what is in plain sight.
    Easy,
    /// Looks a little ahead.
    Medium,
    /// Seldom errs.
    Hard,
    /// Full strength: makes no mistake on purpose.
    Perfect,
}

impl Level {
    /// Every level, from weakest to strongest.
    pub const ALL: [Self; 5] = [
        Self::Beginner,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Perfect,
    ];

    const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a level's name in any letter case, or its number from 1 to 5.
impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, ParseLevelError> {
        let text = trim(text);
        (1..)
            .zip(Self::ALL)
            .find(|&(number, level)| {
                text.eq_ignore_ascii_case(level.name()) || text.parse::<u8>() == Ok(number)
            })
            .map(|(_, level)| level)
            .ok_or_else(|| ParseLevelError(excerpt(text)))
    }
}

/// The text names no [`Level`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown level `{0}`: expected beginner, easy, medium, hard, perfect, or 1 to 5")]
pub struct ParseLevelError(String);
