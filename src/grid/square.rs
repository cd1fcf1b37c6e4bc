use std::fmt;
use std::iter::FusedIterator;
use std::str::FromStr;

use super::board::{Board, pop_lowest};
use super::error::read_notation;
use super::{Error, Rules};

/// A square, named by a column letter and a row number. `a1` is the top-left one.
///
/// Squares order as they are read: row by row, from the left.
///
/// ```
/// use noughts::grid::Square;
///
/// let square: Square = "c1".parse()?;
/// assert_eq!((square.column(), square.row()), (2, 0));
/// assert_eq!(Square::new(2, 0), Some(square));
/// # Ok::<(), noughts::grid::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    row: u8,
    column: u8,
}

impl Square {
    /// The square in this column and row, both counted from 0, or `None` if no board has it.
    #[inline]
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < Rules::MAX_SIDE && row < Rules::MAX_SIDE {
            Some(Self::at(column, row))
        } else {
            None
        }
    }

    /// For a column and row known to be in range.
    #[inline]
    pub(crate) const fn at(column: u8, row: u8) -> Self {
        Self { row, column }
    }

    /// The column, from 0 at the left.
    #[inline]
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, from 0 at the top.
    #[inline]
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The square so many columns to the right and rows down, or `None` if no board has it.
    #[inline]
    pub fn offset(self, columns: i8, rows: i8) -> Option<Self> {
        Self::new(
            self.column.checked_add_signed(columns)?,
            self.row.checked_add_signed(rows)?,
        )
    }

    pub(super) fn column_letter(self) -> char {
        char::from(b'a' + self.column)
    }

    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let read = || {
            let (letter, number) = text.split_at_checked(1)?;
            let column = letter.as_bytes()[0]
                .to_ascii_lowercase()
                .checked_sub(b'a')?;
            let is_digits = number.bytes().all(|byte| byte.is_ascii_digit());
            let row = number.parse::<u8>().ok().filter(|_| is_digits)?;
            Self::new(column, row.checked_sub(1)?)
        };
        read().ok_or_else(|| {
            "a square is a column letter from a to p and a row number from 1 to 16, as in b2".into()
        })
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.column_letter(), self.row + 1))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Square {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        read_notation("square", text, Self::parse)
    }
}

/// A set of squares, which iterates in reading order and never allocates.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Squares {
    board: Board,
    bits: u64,
}

impl Squares {
    #[inline]
    pub(super) const fn new(board: Board, bits: u64) -> Self {
        Self { board, bits }
    }

    /// Whether no square is left.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.bits == 0
    }

    /// Whether `square` is among those left.
    #[inline]
    pub const fn contains(&self, square: Square) -> bool {
        self.board.contains(square) && self.bits & self.board.bit(square) != 0
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        pop_lowest(&mut self.bits).map(|index| self.board.square(index))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.bits.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Squares {}

impl FusedIterator for Squares {}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.clone()).finish()
    }
}
