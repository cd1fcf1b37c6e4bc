use std::cmp::Ordering;
use std::fmt;

use super::Side;
use crate::Verdict;

/// How a game ended.
///
/// ```
/// use noughts::Verdict;
/// use noughts::dice::{Position, Side};
///
/// let position: Position = "123,123,123/66,55,- 2".parse()?;
/// let outcome = position.outcome().expect("player 1's board is full");
/// assert_eq!(outcome.to_string(), "player 2 wins 44-18");
/// assert_eq!(outcome.verdict_for(Side::One), Verdict::Loss);
/// # Ok::<(), noughts::dice::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    pub(super) scores: [u32; 2],
}

impl Outcome {
    /// The side with the higher total, or `None` for a draw.
    #[inline]
    pub fn winner(self) -> Option<Side> {
        match self.verdict_for(Side::One) {
            Verdict::Win => Some(Side::One),
            Verdict::Draw => None,
            Verdict::Loss => Some(Side::Two),
        }
    }

    /// The final total of `side`.
    #[inline]
    pub fn score(self, side: Side) -> u32 {
        self.scores[side.index()]
    }

    /// The result from `side`'s point of view.
    #[inline]
    pub fn verdict_for(self, side: Side) -> Verdict {
        match self.score(side).cmp(&self.score(!side)) {
            Ordering::Greater => Verdict::Win,
            Ordering::Equal => Verdict::Draw,
            Ordering::Less => Verdict::Loss,
        }
    }

    /// 1 if `side` won, ½ for a draw and 0 if it lost.
    #[inline]
    pub(crate) fn value_for(self, side: Side) -> f64 {
        match self.verdict_for(side) {
            Verdict::Win => 1.0,
            Verdict::Draw => 0.5,
            Verdict::Loss => 0.0,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [one, two] = self.scores;
        let (high, low) = (one.max(two), one.min(two));
        match self.winner() {
            Some(winner) => write!(f, "player {winner} wins {high}-{low}"),
            None => write!(f, "draw {high}-{low}"),
        }
    }
}
