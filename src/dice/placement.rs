use super::{Move, Position, Side};

/// What one move did: all that an app needs to animate it.
///
/// Rows count from 0 in the order that the dice of a column were placed.
///
/// ```
/// use noughts::dice::{Game, Move, Position, Side};
///
/// let mut game = Game::from("1,-,-/255,-,- 1 5".parse::<Position>()?);
/// let placement = game.play(Move::Left)?;
/// assert_eq!((placement.die(), placement.row()), (5, 1));
/// assert!(placement.removed_rows().eq([1, 2]));
/// assert_eq!(placement.after().score(Side::Two), 2);
/// # Ok::<(), noughts::dice::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    pub(super) before: Position,
    pub(super) column: Move,
    pub(super) die: u8,
    /// The opponent's facing column before the move.
    pub(super) facing: Stack,
}

impl Placement {
    /// Who moved.
    pub fn side(&self) -> Side {
        self.before.side_to_move()
    }

    /// The face that was placed.
    pub fn die(&self) -> u8 {
        self.die
    }

    /// The column that the die went to.
    pub fn column(&self) -> Move {
        self.column
    }

    /// The row that the die went to.
    pub fn row(&self) -> usize {
        self.before.mover.column(self.column).len()
    }

    /// The rows of the opponent's facing column that lost a die, as they were before gaps closed.
    pub fn removed_rows(&self) -> impl Iterator<Item = usize> + use<> {
        let Self { facing, die, .. } = *self;
        (0..facing.len).filter(move |&row| facing.faces[row] == die)
    }

    /// The total of `side` after the move.
    pub fn score(&self, side: Side) -> u32 {
        self.after().score(side)
    }

    /// The position in which the move was made, with its die.
    pub fn before(&self) -> &Position {
        &self.before
    }

    /// The position after the move, before the next roll.
    pub fn after(&self) -> Position {
        self.before.place(self.column, self.die)
    }
}

/// The dice of a column, in the order that they were placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Stack {
    /// Zero from `len` on.
    faces: [u8; 3],
    len: usize,
}

impl Stack {
    pub(super) fn faces(&self) -> &[u8] {
        &self.faces[..self.len]
    }

    pub(super) fn push(&mut self, face: u8) {
        self.faces[self.len] = face;
        self.len += 1;
    }

    pub(super) fn pop(&mut self) {
        self.len -= 1;
        self.faces[self.len] = 0;
    }

    pub(super) fn without(&self, face: u8) -> Self {
        let faces = self.faces().iter().copied();
        faces.filter(|&kept| kept != face).collect()
    }
}

impl FromIterator<u8> for Stack {
    fn from_iter<I: IntoIterator<Item = u8>>(faces: I) -> Self {
        let mut stack = Self::default();
        faces.into_iter().for_each(|face| stack.push(face));
        stack
    }
}
