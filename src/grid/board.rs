//! The shape of a board, and line finding on bitboards.
//!
//! Bit `row * width + column` stands for a square, with no padding between rows:
//!
//! ```text
//!     a  b  c  d
//! 1   0  1  2  3      east: +1            south: +width
//! 2   4  5  6  7      south-east: +width + 1
//! 3   8  9 10 11      south-west: +width - 1
//! ```

use super::{Line, Square, Squares};

/// Precision of the reciprocal that stands in for division by the width.
const RECIPROCAL_BITS: u32 = 12;

/// A board's size and line length, with the masks that follow from them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    /// The squares with room for a line to their east.
    east_starts: u64,
    width_reciprocal: u16,
    pub(crate) width: u8,
    pub(crate) height: u8,
    pub(crate) line_length: u8,
}

/// One of the four ways that a line can run.
#[derive(Clone, Copy)]
pub(crate) struct Direction {
    /// The distance in bits from one square of a line to the next.
    pub(crate) step: u32,
    /// Where a line can start without wrapping round a side. Lines that would run off the bottom
    /// need no mask, as no mark stands there.
    pub(crate) starts: u64,
    columns_and_rows: (i8, i8),
}

impl Board {
    /// The caller has checked the sizes.
    pub(super) const fn new(width: u8, height: u8, line_length: u8) -> Self {
        let in_one_row = (1 << (width + 1).saturating_sub(line_length)) - 1;
        let mut east_starts = 0;
        let mut row = 0;
        while row < height {
            east_starts |= in_one_row << (row * width);
            row += 1;
        }
        Self {
            east_starts,
            width_reciprocal: (1_u16 << RECIPROCAL_BITS).div_ceil(width as u16),
            width,
            height,
            line_length,
        }
    }

    #[inline]
    pub(crate) const fn area(self) -> u32 {
        self.width as u32 * self.height as u32
    }

    /// Every square.
    #[inline]
    pub(crate) const fn all(self) -> u64 {
        u64::MAX >> (64 - self.area())
    }

    #[inline]
    pub(crate) const fn contains(self, square: Square) -> bool {
        square.column() < self.width && square.row() < self.height
    }

    /// The bit number of a square that is on the board.
    #[inline]
    pub(crate) const fn index(self, square: Square) -> u32 {
        square.row() as u32 * self.width as u32 + square.column() as u32
    }

    /// The bit of a square that is on the board.
    #[inline]
    pub(crate) const fn bit(self, square: Square) -> u64 {
        1 << self.index(square)
    }

    /// The square with this bit number.
    #[inline]
    pub(crate) const fn square(self, index: u32) -> Square {
        let row = (index * self.width_reciprocal as u32) >> RECIPROCAL_BITS;
        Square::at((index - row * self.width as u32) as u8, row as u8)
    }

    #[inline]
    pub(crate) const fn squares(self, bits: u64) -> Squares {
        Squares::new(self, bits)
    }

    #[inline]
    pub(crate) fn directions(self) -> [Direction; 4] {
        let width = u32::from(self.width);
        let west_starts = self.east_starts << (self.line_length - 1);
        [
            (1, self.east_starts, (1, 0)),
            (width, u64::MAX, (0, 1)),
            (width + 1, self.east_starts, (1, 1)),
            (width - 1, west_starts, (-1, 1)),
        ]
        .map(|(step, starts, columns_and_rows)| Direction {
            step,
            starts,
            columns_and_rows,
        })
    }

    /// For each direction, the first square of every line that lies wholly within `marks`.
    #[inline]
    fn line_starts(self, marks: u64) -> [u64; 4] {
        let directions = self.directions();
        let mut runs = [marks; 4];
        for _ in 1..self.line_length {
            for (run, direction) in runs.iter_mut().zip(&directions) {
                *run &= *run >> direction.step;
            }
        }
        std::array::from_fn(|index| runs[index] & directions[index].starts)
    }

    #[inline]
    pub(crate) fn has_line(self, marks: u64) -> bool {
        self.line_starts(marks)
            .into_iter()
            .fold(0, |any, starts| any | starts)
            != 0
    }

    /// One line among `marks`, at its full length.
    pub(crate) fn find_line(self, marks: u64) -> Option<Line> {
        let (starts, direction) = (self.line_starts(marks).into_iter())
            .zip(self.directions())
            .find(|&(starts, _)| starts != 0)?;
        let first = self.square(starts.trailing_zeros());
        let (columns, rows) = direction.columns_and_rows;
        let last = std::iter::successors(Some(first), |square| square.offset(columns, rows))
            .take_while(|&square| self.contains(square) && marks & self.bit(square) != 0)
            .last()?;
        Some(Line::new(first, last))
    }

    /// The squares of `empty` where one more mark would complete a line of `marks`.
    #[inline]
    pub(crate) fn winning_squares(self, marks: u64, empty: u64) -> u64 {
        let mut winning = 0;
        for Direction { step, starts, .. } in self.directions() {
            // By their first square: the stretches that so far are all marked, and that have one gap.
            let (mut full, mut one_gap) = (starts, 0);
            let (mut marks_ahead, mut empty_ahead) = (marks, empty);
            for _ in 0..self.line_length {
                one_gap = (one_gap & marks_ahead) | (full & empty_ahead);
                full &= marks_ahead;
                marks_ahead >>= step;
                empty_ahead >>= step;
            }
            for _ in 0..self.line_length {
                winning |= one_gap;
                one_gap <<= step;
            }
        }
        winning & empty
    }

    /// Every place where a line fits, as a mask.
    pub(crate) fn lines(self) -> impl Iterator<Item = u64> {
        (self.line_starts(self.all()).into_iter())
            .zip(self.directions())
            .flat_map(move |(starts, direction)| {
                bit_numbers(starts).map(move |first| {
                    (0..u32::from(self.line_length)).fold(0, |line, along| {
                        line | 1 << (first + along * direction.step)
                    })
                })
            })
    }
}

/// The numbers of the set bits, lowest first.
#[inline]
pub(crate) fn bit_numbers(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || pop_lowest(&mut bits))
}

/// Clears the lowest set bit, and gives its number.
#[inline]
pub(crate) fn pop_lowest(bits: &mut u64) -> Option<u32> {
    (*bits != 0).then(|| {
        let lowest = bits.trailing_zeros();
        *bits &= *bits - 1;
        lowest
    })
}

/// The number of the set bit that has `below` set bits under it; there must be one.
///
/// It has no branch, because a processor cannot foresee how far a random choice will go.
#[inline]
pub(crate) fn nth_bit(bits: u64, below: u32) -> u32 {
    const EACH_BYTE: u64 = u64::MAX / 0xff;
    const TOP_BITS: u64 = EACH_BYTE << 7;
    // How many of eight running totals, one to a byte, are at most `limit`.
    let totals_up_to = |totals: u64, limit: u64| {
        let flags = (((limit * EACH_BYTE) | TOP_BITS) - totals) & TOP_BITS;
        (flags >> 7).wrapping_mul(EACH_BYTE) >> 56
    };
    let pairs = bits - ((bits >> 1) & (0x55 * EACH_BYTE));
    let nibbles = (pairs & (0x33 * EACH_BYTE)) + ((pairs >> 2) & (0x33 * EACH_BYTE));
    let by_byte = ((nibbles + (nibbles >> 4)) & (0x0f * EACH_BYTE)).wrapping_mul(EACH_BYTE);
    let start = 8 * totals_up_to(by_byte, below.into());

    // The same again within that byte, whose bits are spread out one to a byte.
    let spread = (((bits >> start) & 0xff) * EACH_BYTE) & 0x8040_2010_0804_0201;
    let by_bit = (((spread + 0x7f * EACH_BYTE) & TOP_BITS) >> 7).wrapping_mul(EACH_BYTE);
    let left = u64::from(below) - (((by_byte << 8) >> start) & 0xff);
    (start + totals_up_to(by_bit, left)) as u32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    fn every_board() -> impl Iterator<Item = Board> {
        (1..=16_u8).flat_map(|width| {
            (1..=16.min(64 / width)).flat_map(move |height| {
                (2..=width.max(height)).map(move |length| Board::new(width, height, length))
            })
        })
    }

    /// Walks from every square in every direction.
    fn plain_lines(board: Board) -> Vec<u64> {
        let (width, height) = (i32::from(board.width), i32::from(board.height));
        let mut lines = Vec::new();
        for (right, down) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
            for first in 0..width * height {
                let bits = (0..i32::from(board.line_length)).map(|along| {
                    let (x, y) = (first % width + along * right, first / width + along * down);
                    ((0..width).contains(&x) && y < height).then(|| 1_u64 << (y * width + x))
                });
                lines.extend(bits.sum::<Option<u64>>());
            }
        }
        lines
    }

    #[test]
    fn the_nth_bit_is_the_one_that_counting_reaches() {
        let mut rng = Rng::new(1);
        let sparse =
            (0..3000).map(|round| (0..=round % 4).fold(!0, |bits, _| bits & rng.next_u64()));
        for bits in sparse
            .flat_map(|bits| [bits, !bits])
            .chain([1, 1 << 63, !0])
        {
            assert!(
                (0..bits.count_ones())
                    .map(|below| nth_bit(bits, below))
                    .eq(bit_numbers(bits))
            );
        }
    }

    #[test]
    fn squares_and_bit_numbers_agree_on_every_board() {
        for board in every_board() {
            for index in 0..board.area() {
                let square = board.square(index);
                assert!(board.contains(square));
                assert_eq!(board.index(square), index);
            }
        }
    }

    #[test]
    fn shifts_find_what_walking_finds_on_every_board() {
        let mut rng = Rng::new(1);
        for board in every_board() {
            let lines = plain_lines(board);
            assert_eq!(board.lines().collect::<Vec<_>>(), lines);
            for round in 0..30 {
                let marks = (0..=round % 3).fold(0, |bits, _| bits | rng.next_u64()) & board.all();
                let empty = (rng.next_u64() | rng.next_u64()) & board.all() & !marks;
                let gaps = || lines.iter().map(|line| line & !marks);
                let winning = gaps()
                    .filter(|gap| gap.count_ones() == 1)
                    .fold(0, |a, b| a | b);
                assert_eq!(board.has_line(marks), gaps().any(|gap| gap == 0));
                assert_eq!(board.winning_squares(marks, empty), winning & empty);
            }
        }
    }
}
