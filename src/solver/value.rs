use std::fmt;
use std::ops::Neg;

use crate::Verdict;
use crate::grid::{Move, Moves};

/// What a position is worth to one player when the winner hurries and the loser delays.
///
/// Values order from worst to best: quick losses, slow losses, the draw, slow wins, quick wins.
///
/// ```
/// use noughts::Verdict;
/// use noughts::solver::Value;
///
/// let value = Value::win_in(3);
/// assert_eq!((value.verdict(), value.plies()), (Verdict::Win, Some(3)));
/// assert!(value > Value::win_in(5));
/// assert!(Value::loss_in(6) > Value::loss_in(2));
/// assert_eq!(-value, Value::loss_in(3));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(i64);

/// A win in no plies. Every ply takes one off, which leaves even the longest win above zero.
const WON: i64 = 1 << u32::BITS;

impl Value {
    /// Neither player can force a win.
    pub const DRAW: Self = Self(0);

    /// A win after this many moves of both sides.
    pub const fn win_in(plies: u32) -> Self {
        Self(WON - plies as i64)
    }

    /// A loss after this many moves of both sides.
    pub const fn loss_in(plies: u32) -> Self {
        Self(plies as i64 - WON)
    }

    /// Win, draw or loss.
    pub const fn verdict(self) -> Verdict {
        match self.0 {
            ..0 => Verdict::Loss,
            0 => Verdict::Draw,
            1.. => Verdict::Win,
        }
    }

    /// The moves of both sides to the end of the game. A draw has none.
    pub const fn plies(self) -> Option<u32> {
        match self.0 {
            0 => None,
            score => Some((WON - score.abs()) as u32),
        }
    }

    /// The value of a game that has ended so.
    pub(crate) const fn finished(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Loss => Self::loss_in(0),
            Verdict::Draw => Self::DRAW,
            Verdict::Win => Self::win_in(0),
        }
    }

    /// The same player's value one ply earlier in the game.
    pub(crate) const fn delayed(self) -> Self {
        Self(self.0 - self.0.signum())
    }
}

/// The same value from the opponent's point of view.
impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// `win in 5`, `draw` or `loss in 2`, counting plies.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.plies() {
            Some(plies) => f.pad(&format!("{} in {plies}", self.verdict())),
            None => self.verdict().fmt(f),
        }
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A position's value, and every move that keeps it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    pub(super) value: Value,
    pub(super) best_moves: Moves,
}

impl Solution {
    /// The value for the side to move.
    #[inline]
    pub const fn value(&self) -> Value {
        self.value
    }

    /// All moves that keep both the verdict and the plies; none if the game is over.
    #[inline]
    pub fn best_moves(&self) -> Moves {
        self.best_moves.clone()
    }

    /// The first of the best moves, unless the game is over.
    #[inline]
    pub fn best_move(&self) -> Option<Move> {
        self.best_moves().next()
    }
}
