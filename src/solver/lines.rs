//! The lines that one player can still complete, which is all that matters of a position.

use crate::grid::board::{Board, bit_numbers};
use crate::grid::{Position, Side};

/// Whether at least two bits are set.
#[inline]
pub(super) const fn several(bits: u64) -> bool {
    bits & bits.wrapping_sub(1) != 0
}

/// The lowest set bit.
#[inline]
pub(super) const fn lowest(bits: u64) -> u64 {
    bits & bits.wrapping_neg()
}

/// A line that holds none of the opponent's marks, or under `wild` marks of one kind only.
#[derive(Clone, Copy)]
pub(super) struct Line {
    /// Its empty squares.
    pub(super) gaps: u64,
    pub(super) squares: u64,
    /// How many squares are empty.
    pub(super) needs: u32,
}

/// One player's live lines. Those along one row, column or diagonal stand together and in order.
#[derive(Clone)]
pub(super) struct Lines(Vec<Line>);

impl Lines {
    /// The lines of an empty board.
    pub(super) fn new(board: Board) -> Self {
        let mut lines: Vec<u64> = board.lines().collect();
        lines.sort_by_key(|&line| {
            let first = line.trailing_zeros();
            let step = (line ^ lowest(line)).trailing_zeros() - first;
            (step, first % step, first)
        });
        let line = |squares| Line {
            gaps: squares,
            squares,
            needs: board.line_length.into(),
        };
        Self(lines.into_iter().map(line).collect())
    }

    #[inline]
    pub(super) fn as_slice(&self) -> &[Line] {
        &self.0
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The lines that pass `test`. It has no branch on the result, which would be hard to predict.
    #[inline]
    fn only(&self, test: impl Fn(&Line) -> bool) -> Self {
        let mut lines = self.0.clone();
        let mut kept = 0;
        for line in &self.0 {
            lines[kept] = *line;
            kept += usize::from(test(line));
        }
        lines.truncate(kept);
        Self(lines)
    }

    /// What is left once the opponent has marked `squares`.
    pub(super) fn blocked(&self, squares: u64) -> Self {
        self.only(|line| line.gaps & squares == 0)
    }

    /// The lines that so many moves could complete.
    pub(super) fn within(&self, moves: u32) -> Self {
        self.only(|line| line.needs <= moves)
    }

    /// [`Lines::within`] in place.
    pub(super) fn keep_within(&mut self, moves: u32) {
        self.0.retain(|line| line.needs <= moves);
    }

    /// What is left once the owner has marked `square`.
    ///
    /// A line whose gaps include all those of a neighbour is dropped. That is sound because it
    /// cannot be completed before the neighbour, and is blocked whenever the neighbour is.
    pub(super) fn marked(&self, square: u64) -> Self {
        let mut lines: Vec<Line> = Vec::with_capacity(self.0.len());
        for line in &self.0 {
            let gaps = line.gaps & !square;
            if lines.last().is_some_and(|last| last.gaps & !gaps == 0) {
                continue;
            }
            while lines.last().is_some_and(|last| gaps & !last.gaps == 0) {
                lines.pop();
            }
            lines.push(Line {
                gaps,
                squares: line.squares,
                needs: line.needs - u32::from(gaps != line.gaps),
            });
        }
        Self(lines)
    }

    /// What is left once the owner has marked `own` and the opponent `others`.
    pub(super) fn after(&self, own: u64, others: u64) -> Self {
        bit_numbers(own).fold(self.blocked(others), |lines, at| lines.marked(1 << at))
    }

    /// What is left to `side` in `position`.
    pub(super) fn of_side(&self, position: &Position, side: Side) -> Self {
        self.after(position.bits(side.mark()), position.bits((!side).mark()))
    }

    /// Under `wild`, what is left once `square` is marked, where `others` hold the other mark.
    pub(super) fn marked_wild(&self, square: u64, others: u64) -> Self {
        let mut lines = self.only(|line| line.gaps & square == 0 || line.squares & others == 0);
        for line in &mut lines.0 {
            line.needs -= u32::from(line.gaps & square != 0);
            line.gaps &= !square;
        }
        lines
    }

    /// Under `wild`, what is left once `x` and `o` are marked.
    pub(super) fn unmixed(&self, x: u64, o: u64) -> Self {
        let mut lines = self.only(|line| line.squares & x == 0 || line.squares & o == 0);
        for line in &mut lines.0 {
            line.gaps &= !(x | o);
            line.needs = line.gaps.count_ones();
        }
        lines
    }

    /// The empty squares of all lines.
    pub(super) fn gaps(&self) -> u64 {
        self.0.iter().fold(0, |all, line| all | line.gaps)
    }

    /// The squares of all lines, empty or not. With the gaps they serve as a table key: any other
    /// line within them is live too, so it was dropped as making no difference.
    pub(super) fn squares(&self) -> u64 {
        self.0.iter().fold(0, |all, line| all | line.squares)
    }

    /// The empty squares of the lines that need exactly so many marks.
    #[inline]
    pub(super) fn gaps_needing(&self, needs: u32) -> u64 {
        let gaps = |line: &Line| if line.needs == needs { line.gaps } else { 0 };
        self.0.iter().map(gaps).fold(0, |all, gaps| all | gaps)
    }

    /// The empty squares in more than one line, and those in more than two.
    pub(super) fn crossings(&self) -> (u64, u64) {
        let (mut once, mut twice, mut thrice) = (0, 0, 0);
        for line in &self.0 {
            thrice |= twice & line.gaps;
            twice |= once & line.gaps;
            once |= line.gaps;
        }
        (twice, thrice)
    }

    /// Three squares, one of which would make winning squares of the other two.
    pub(super) fn fork(&self) -> Option<u64> {
        let short = || self.0.iter().filter(|line| line.needs == 2);
        let mut seen = 0;
        short().find_map(|line| {
            let meets = seen & line.gaps != 0;
            seen |= line.gaps;
            let crosses = |other: &&Line| other.gaps != line.gaps && other.gaps & line.gaps != 0;
            let other = meets.then(|| short().find(crosses))??;
            Some(line.gaps | other.gaps)
        })
    }
}
