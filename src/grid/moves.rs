use std::fmt;
use std::iter::FusedIterator;
use std::str::FromStr;

use super::board::{Board, nth_bit, pop_lowest};
use super::error::read_notation;
use super::{Error, Mark, Square};

/// What a player does on a turn.
///
/// ```
/// use noughts::grid::{Mark, Move, Square};
///
/// let centre: Square = "b2".parse()?;
/// assert_eq!("b2".parse(), Ok(Move::Place(centre)));
/// assert_eq!("b2=O".parse(), Ok(Move::PlaceMark(centre, Mark::O)));
/// assert_eq!("xb2".parse(), Ok(Move::Destroy(centre)));
/// # Ok::<(), noughts::grid::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[repr(align(4))] // Copied as one word; three loose bytes stall the processor.
pub enum Move {
    /// Puts the mover's own mark on an empty square.
    Place(Square),
    /// Under `wild`, puts the chosen mark on an empty square.
    PlaceMark(Square, Mark),
    /// Under `destroy`, removes a mark.
    Destroy(Square),
}

impl Move {
    /// The square that changes.
    #[inline]
    pub const fn square(self) -> Square {
        match self {
            Self::Place(square) | Self::PlaceMark(square, _) | Self::Destroy(square) => square,
        }
    }

    /// The same kind of move on another square.
    #[inline]
    pub(crate) const fn on(self, square: Square) -> Self {
        match self {
            Self::Place(_) => Self::Place(square),
            Self::PlaceMark(_, mark) => Self::PlaceMark(square, mark),
            Self::Destroy(_) => Self::Destroy(square),
        }
    }

    fn parse(text: &str) -> Result<Self, String> {
        if let Some((square, mark)) = text.split_once('=') {
            Ok(Self::PlaceMark(
                Square::parse(square.trim())?,
                Mark::parse(mark.trim())?,
            ))
        } else if let Some(square) = text.strip_prefix(['x', 'X']) {
            Square::parse(square.trim()).map(Self::Destroy)
        } else {
            Square::parse(text).map(Self::Place)
        }
    }
}

impl From<Square> for Move {
    fn from(square: Square) -> Self {
        Self::Place(square)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(square) => square.fmt(f),
            Self::PlaceMark(square, mark) => f.pad(&format!("{square}={mark}")),
            Self::Destroy(square) => f.pad(&format!("x{square}")),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        read_notation("move", text, Self::parse)
    }
}

/// A set of moves, which never allocates.
///
/// It iterates over placements in reading order (under `wild`, those of X and then those of O),
/// and then over destroys.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Moves {
    board: Board,
    wild: bool,
    /// The squares of each kind of move, in the order of `Moves::kind`.
    sets: [u64; 3],
}

impl Moves {
    /// `sets` holds the squares to place on (under `wild`, an X), to place an O on under `wild`,
    /// and to destroy.
    #[inline]
    pub(crate) const fn new(board: Board, wild: bool, sets: [u64; 3]) -> Self {
        Self { board, wild, sets }
    }

    /// Which of the sets a move belongs in, if the rules have such moves.
    #[inline]
    const fn kind(&self, mv: Move) -> Option<usize> {
        match (mv, self.wild) {
            (Move::Place(_), false) | (Move::PlaceMark(_, Mark::X), true) => Some(0),
            (Move::PlaceMark(_, Mark::O), true) => Some(1),
            (Move::Destroy(_), _) => Some(2),
            _ => None,
        }
    }

    /// Whether no move is left.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.sets[0] | self.sets[1] | self.sets[2] == 0
    }

    /// Whether `mv` is among those left.
    #[inline]
    pub fn contains(&self, mv: Move) -> bool {
        self.kind(mv)
            .is_some_and(|kind| self.board.squares(self.sets[kind]).contains(mv.square()))
    }

    /// The moves that pass `test`, still as a set.
    ///
    /// ```
    /// use noughts::grid::Position;
    ///
    /// let top_row = Position::default().legal_moves().only(|mv| mv.square().row() == 0);
    /// assert_eq!(top_row.to_string(), "a1 b1 c1");
    /// ```
    #[inline]
    #[must_use]
    pub fn only(self, mut test: impl FnMut(Move) -> bool) -> Self {
        let mut kept = Self {
            sets: [0; 3],
            ..self
        };
        for mv in self.filter(|&mv| test(mv)) {
            if let Some(kind) = kept.kind(mv) {
                kept.sets[kind] |= kept.board.bit(mv.square());
            }
        }
        kept
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let [places, wild_noughts, destroys] = &mut self.sets;
        if let Some(index) = pop_lowest(places) {
            let square = self.board.square(index);
            Some(if self.wild {
                Move::PlaceMark(square, Mark::X)
            } else {
                Move::Place(square)
            })
        } else if let Some(index) = pop_lowest(wild_noughts) {
            Some(Move::PlaceMark(self.board.square(index), Mark::O))
        } else {
            pop_lowest(destroys).map(|index| Move::Destroy(self.board.square(index)))
        }
    }

    #[inline]
    fn nth(&mut self, mut skipped: usize) -> Option<Move> {
        for set in &mut self.sets {
            let count = set.count_ones() as usize;
            if skipped < count {
                *set &= u64::MAX << nth_bit(*set, skipped as u32);
                break;
            }
            (*set, skipped) = (0, skipped - count);
        }
        self.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        // Counting bits is slow on baseline x86-64, and most rules fill only the first set.
        let count = match self.sets {
            [places, 0, 0] => places.count_ones(),
            sets => sets.map(u64::count_ones).iter().sum(),
        } as usize;
        (count, Some(count))
    }

    #[inline]
    fn count(self) -> usize {
        self.len()
    }
}

impl ExactSizeIterator for Moves {}

impl FusedIterator for Moves {}

/// The moves, with a space between each two.
impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(
            &self
                .clone()
                .map(|mv| mv.to_string())
                .collect::<Vec<_>>()
                .join(" "),
        )
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.clone()).finish()
    }
}
