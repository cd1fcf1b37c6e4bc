use super::{Column, Move, Moves, Rules};

/// One player's three columns, in 16 bits each, with the left one lowest.
///
/// ```text
///  15 | 14 13 12 | 11 10 | 9 8 | 7 6 | 5 4 | 3 2 | 1 0
///   - |   fill   |  6s   | 5s  | 4s  | 3s  | 2s  | 1s
/// ```
///
/// `fill` is 4 less the free places, so that under any rules bit 14 says that a column is full.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Board(u64);

const EACH_COLUMN: u64 = 0x0001_0001_0001;
const FILL: u64 = 1 << Column::BITS;
const FULL: u64 = 4 * FILL;

impl Board {
    #[inline]
    pub(super) const fn empty(rules: Rules) -> Self {
        Self((4 - rules.rows() as u64) * FILL * EACH_COLUMN)
    }

    #[inline]
    pub(super) const fn column(self, column: Move) -> Column {
        Column((self.0 >> shift(column) & (FILL - 1)) as u16)
    }

    #[inline]
    pub(super) const fn has_room(self, column: Move) -> bool {
        self.0 >> shift(column) & FULL == 0
    }

    #[inline]
    pub(super) const fn is_full(self) -> bool {
        !self.0 & (FULL * EACH_COLUMN) == 0
    }

    #[inline]
    pub(super) const fn free_places(self) -> u64 {
        // Multiplying adds up the three fills in the right column's place.
        let fills = self.0 >> Column::BITS & (7 * EACH_COLUMN);
        12 - (fills.wrapping_mul(EACH_COLUMN) >> 32 & 0xf)
    }

    #[inline]
    pub(super) const fn open_columns(self) -> Moves {
        Moves::from_mask(self.open_mask())
    }

    /// A bit for each column that has room, with the left one lowest.
    #[inline]
    pub(super) const fn open_mask(self) -> u32 {
        // Moves bits 14, 30 and 46 to the top three.
        const GATHER: u64 = 1 << 47 | 1 << 32 | 1 << 17;
        let open = !self.0 & (FULL * EACH_COLUMN);
        (open.wrapping_mul(GATHER) >> 61) as u32
    }

    #[inline]
    pub(super) fn score(self) -> u32 {
        let [left, middle, right] = Move::ALL;
        self.column(left).score() + self.column(middle).score() + self.column(right).score()
    }

    /// Adds a die to a column that has room.
    #[inline]
    pub(super) const fn with(self, column: Move, face: u8) -> Self {
        Self(self.0 + (one_die(face) << shift(column)))
    }

    /// Removes every die of one face from a column.
    #[inline]
    pub(super) const fn without(self, column: Move, face: u8) -> Self {
        let count = self.0 >> (2 * (face - 1)) & 3 << shift(column);
        Self(self.0 - count * one_die(face))
    }
}

const fn shift(column: Move) -> usize {
    16 * column.index()
}

/// What a die adds to the left column.
const fn one_die(face: u8) -> u64 {
    FILL | 1 << (2 * (face - 1))
}
