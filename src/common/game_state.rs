use std::fmt;
use std::hash::Hash;
use std::ops::Not;

use super::Verdict;

/// One of two players, by who moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Seat {
    /// The player who starts.
    First,
    /// The player who replies.
    Second,
}

impl Seat {
    /// Both seats, in playing order.
    pub const ALL: [Self; 2] = [Self::First, Self::Second];
}

/// The other seat.
impl Not for Seat {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::First => "first",
            Self::Second => "second",
        })
    }
}

/// A position in any two-player game without chance that always ends.
///
/// Implement it for a rule of your own, and the plain search, the position count and self-play
/// accept your game. [`grid::Position`](crate::grid::Position) implements it for the built-in
/// rules. Equal states must have the same future, so a state includes whose turn it is if that
/// matters.
///
/// ```
/// use noughts::{GameState, Verdict};
///
/// /// Take one or two sticks; whoever takes the last one wins.
/// #[derive(Clone, PartialEq, Eq, Hash)]
/// struct Sticks(u8);
///
/// impl GameState for Sticks {
///     type Move = u8;
///
///     fn moves(&self) -> impl Iterator<Item = u8> {
///         1..=self.0.min(2)
///     }
///
///     fn after(&self, taken: u8) -> Self {
///         Sticks(self.0 - taken)
///     }
///
///     fn verdict(&self) -> Option<Verdict> {
///         (self.0 == 0).then_some(Verdict::Loss)
///     }
/// }
///
/// assert_eq!(Sticks(2).after(2).verdict(), Some(Verdict::Loss));
/// ```
pub trait GameState: Clone + Eq + Hash {
    /// What a player does on a turn.
    type Move: Copy + Eq;

    /// The legal moves, always in the same order. An unfinished game has at least one.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// The state after a move that [`moves`](Self::moves) gave.
    fn after(&self, mv: Self::Move) -> Self;

    /// The result for the player to move if the game is over, and `None` until then.
    fn verdict(&self) -> Option<Verdict>;

    /// Whether the player who makes this move then moves again. By default, turns alternate.
    fn keeps_turn(&self, mv: Self::Move) -> bool {
        let _ = mv;
        false
    }

    /// The one state that stands for all that equal this one under the game's symmetries.
    /// By default there are no symmetries.
    fn canonical(&self) -> Self {
        self.clone()
    }
}
