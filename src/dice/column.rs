use std::{fmt, iter};

/// The score of every [`Column`], by its bits.
static SCORES: [u8; 1 << Column::BITS] = {
    let mut scores = [0; 1 << Column::BITS];
    let mut counts = 0;
    while counts < scores.len() {
        let mut face = 1;
        while face <= 6 {
            let count = Column(counts as u16).count(face);
            scores[counts] += face * count * count;
            face += 1;
        }
        counts += 1;
    }
    scores
};

/// The dice in one column. Their order has no effect on play, so only a [`Game`](super::Game)
/// keeps it.
///
/// ```
/// use noughts::dice::{Move, Position, Side};
///
/// let position: Position = "414,-,-/-,2,- 1".parse()?;
/// let column = position.column(Side::One, Move::Left);
/// assert_eq!(column.to_string(), "144");
/// assert_eq!((column.count(4), column.score()), (2, 17));
/// # Ok::<(), noughts::dice::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Column(
    /// How many dice show each face, in two bits a face, with face 1 lowest.
    pub(super) u16,
);

impl Column {
    pub(super) const BITS: u32 = 12;

    /// How many dice show `face`.
    #[inline]
    pub const fn count(self, face: u8) -> u8 {
        match face {
            1..=6 => (self.0 >> (2 * (face - 1))) as u8 & 3,
            _ => 0,
        }
    }

    /// The number of dice.
    #[inline]
    pub const fn len(self) -> usize {
        (self.0.count_ones() + (self.0 & 0xaaa).count_ones()) as usize
    }

    /// Whether there are no dice.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The sum of f × n × n over each face f that n dice show.
    #[inline]
    pub fn score(self) -> u32 {
        SCORES[usize::from(self.0)].into()
    }

    /// How far a die of each face, put here, moves the lead: what it adds to this column, and what
    /// it takes from `facing`. The last two entries only round the array up to a vector.
    #[inline]
    pub(super) fn gains(self, facing: Self) -> [i16; 8] {
        // Multiplying by these brings a face's count to the top two bits, in all lanes at once.
        const TO_TOP: [u16; 8] = [1 << 14, 1 << 12, 1 << 10, 1 << 8, 1 << 6, 1 << 4, 0, 0];
        std::array::from_fn(|index| {
            let count = |column: Self| (column.0.wrapping_mul(TO_TOP[index]) >> 14) as i16;
            (index as i16 + 1) * (2 * count(self) + 1 + count(facing) * count(facing))
        })
    }

    /// The faces of the dice, from low to high.
    pub fn dice(self) -> impl Iterator<Item = u8> {
        (1..=6).flat_map(move |face| iter::repeat_n(face, self.count(face).into()))
    }
}

/// The faces from low to high, or `-` if there are none.
impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits: String = self.dice().map(|face| char::from(b'0' + face)).collect();
        f.pad(if self.is_empty() { "-" } else { &digits })
    }
}

impl fmt::Debug for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Column({self})")
    }
}
