use std::fmt;

use super::board::Board;
use super::{Mark, Move, Position, Rules, Square};

/// A way to flip or turn a board.
///
/// ```
/// use noughts::grid::{Position, Rules, Symmetry};
///
/// let position = Position::parse(Rules::TIC_TAC_TOE, "XO./.../... X")?;
/// let turned = position.transformed(Symmetry::TurnRight).expect("the board is square");
/// assert_eq!(turned.to_string(), "..X/..O/... X");
/// assert_eq!(turned.canonical_form().0, position.canonical_form().0);
/// # Ok::<(), noughts::grid::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Symmetry {
    /// Changes nothing.
    Identity,
    /// Half a turn.
    TurnHalf,
    /// Swaps left and right.
    FlipLeftRight,
    /// Swaps top and bottom.
    FlipTopBottom,
    /// A quarter turn clockwise.
    TurnRight,
    /// A quarter turn anticlockwise.
    TurnLeft,
    /// Flips over the diagonal that starts at the top left.
    FlipDiagonal,
    /// Flips over the diagonal that starts at the top right.
    FlipAntidiagonal,
}

impl Symmetry {
    /// All eight. The last four need a square board.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::TurnHalf,
        Self::FlipLeftRight,
        Self::FlipTopBottom,
        Self::TurnRight,
        Self::TurnLeft,
        Self::FlipDiagonal,
        Self::FlipAntidiagonal,
    ];

    /// The symmetry that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        match self {
            Self::TurnRight => Self::TurnLeft,
            Self::TurnLeft => Self::TurnRight,
            its_own_inverse => its_own_inverse,
        }
    }

    /// Where `square` lands, or `None` if the square or this symmetry does not fit the board.
    pub fn map_square(self, rules: Rules, square: Square) -> Option<Square> {
        (rules.contains(square) && rules.symmetries().contains(&self))
            .then(|| self.image(rules.board, square))
    }

    /// What `mv` becomes, or `None` if its square or this symmetry does not fit the board.
    pub fn map_move(self, rules: Rules, mv: Move) -> Option<Move> {
        self.map_square(rules, mv.square())
            .map(|square| mv.on(square))
    }

    /// [`Symmetry::map_square`] for a square and a symmetry that are known to fit.
    #[inline]
    pub(crate) const fn image(self, board: Board, square: Square) -> Square {
        let (left, top) = (square.column(), square.row());
        let (right, bottom) = (board.width - 1 - left, board.height - 1 - top);
        let (column, row) = match self {
            Self::Identity => (left, top),
            Self::TurnHalf => (right, bottom),
            Self::FlipLeftRight => (right, top),
            Self::FlipTopBottom => (left, bottom),
            Self::TurnRight => (bottom, left),
            Self::TurnLeft => (top, right),
            Self::FlipDiagonal => (top, left),
            Self::FlipAntidiagonal => (bottom, right),
        };
        Square::at(column, row)
    }

    /// [`Symmetry::image`] of every square in a bitboard.
    #[inline]
    pub(crate) fn image_bits(self, board: Board, bits: u64) -> u64 {
        board.squares(bits).fold(0, |image, square| {
            image | board.bit(self.image(board, square))
        })
    }
}

/// What to do with the board, in words.
impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Identity => "leave it as it is",
            Self::TurnHalf => "turn it half way round",
            Self::FlipLeftRight => "flip it left to right",
            Self::FlipTopBottom => "flip it top to bottom",
            Self::TurnRight => "turn it a quarter clockwise",
            Self::TurnLeft => "turn it a quarter anticlockwise",
            Self::FlipDiagonal => "turn it a quarter clockwise, then flip it left to right",
            Self::FlipAntidiagonal => "turn it a quarter anticlockwise, then flip it left to right",
        })
    }
}

impl Position {
    /// This position flipped or turned, or `None` if the symmetry needs a square board.
    pub fn transformed(&self, symmetry: Symmetry) -> Option<Self> {
        self.rules()
            .symmetries()
            .contains(&symmetry)
            .then(|| self.image(symmetry))
    }

    /// The orientation that comes first in reading order, with blank before O before X, and the
    /// first symmetry in [`Symmetry::ALL`] that leads to it.
    pub fn canonical_form(&self) -> (Self, Symmetry) {
        let mut first = (*self, Symmetry::Identity);
        for &symmetry in &self.rules().symmetries()[1..] {
            let image = self.image(symmetry);
            if image.reading_key() < first.0.reading_key() {
                first = (image, symmetry);
            }
        }
        first
    }

    fn image(&self, symmetry: Symmetry) -> Self {
        self.map_marks(|marks| symmetry.image_bits(self.rules().board, marks))
    }

    /// Orders boards as they are read, with blank before O before X.
    pub(crate) fn reading_key(&self) -> ReadingKey {
        ReadingKey {
            x: self.bits(Mark::X),
            o: self.bits(Mark::O),
        }
    }
}

/// See [`Position::reading_key`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct ReadingKey {
    x: u64,
    o: u64,
}

impl Ord for ReadingKey {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        let differences = (self.x ^ other.x) | (self.o ^ other.o);
        let first = differences & differences.wrapping_neg();
        (self.x & first, self.o & first).cmp(&(other.x & first, other.o & first))
    }
}

impl PartialOrd for ReadingKey {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}
