use std::hint::select_unpredictable;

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
    pub(super) const LOTS: u32 = 6;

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
        self.0 & FULL << shift(column) == 0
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
        // Moves bits 14, 30 and 46 to the top three.
        const GATHER: u64 = 1 << 47 | 1 << 32 | 1 << 17;
        let open = !self.0 & (FULL * EACH_COLUMN);
        Moves::from_mask((open.wrapping_mul(GATHER) >> 61) as u32)
    }

    /// The first column with room in one of the six orders of the columns, so that an even `lot`
    /// below [`Board::LOTS`] picks evenly. The lot can be drawn before the board is known, which
    /// keeps the draw off the path from one move to the next.
    #[inline]
    pub(super) fn column_by_lot(self, lot: u32) -> Move {
        use Move::{Left, Middle, Right};
        const ORDERS: [[Move; 3]; Board::LOTS as usize] = [
            [Left, Middle, Right],
            [Left, Right, Middle],
            [Middle, Left, Right],
            [Middle, Right, Left],
            [Right, Left, Middle],
            [Right, Middle, Left],
        ];
        let [first, second, third] = ORDERS[lot as usize];
        let fallback = select_unpredictable(self.has_room(second), second, third);
        select_unpredictable(self.has_room(first), first, fallback)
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
        // All three removals are worked out first, so that little has to wait for the column.
        let counts = self.0 >> (2 * (face - 1)) & (3 * EACH_COLUMN);
        Self(self.0 - ((counts * one_die(face)) & 0xffff << shift(column)))
    }
}

const fn shift(column: Move) -> usize {
    16 * column.index()
}

/// What a die adds to the left column.
const fn one_die(face: u8) -> u64 {
    FILL | 1 << (2 * (face - 1))
}
