use std::num::NonZeroU8;

use super::board::Board;
use super::{Column, Error, Move, Moves, Outcome, Rules, Side, Unreachable};
use crate::Rng;

/// One moment of a game: the dice on both boards, the mover, and the mover's die once it is rolled.
///
/// A turn has two steps. Before the roll [`die`](Self::die) is `None` and no move is legal;
/// [`roll`](Self::roll) or [`set_die`](Self::set_die) gives the mover a die, and
/// [`play`](Self::play) places it.
///
/// The text form `12,-,666/3,44,- 1 5` gives player 1's columns, player 2's, the mover, and the
/// die, which is left out before the roll.
///
/// ```
/// use noughts::dice::{Move, Position, Side};
///
/// let mut position: Position = "12,-,666/3,44,- 1".parse()?;
/// position.set_die(4)?;
/// position.play(Move::Middle)?;
/// assert_eq!(position.to_string(), "12,4,666/3,-,- 2");
/// assert_eq!(position.score(Side::One), 61);
/// # Ok::<(), noughts::dice::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// Never full.
    pub(super) mover: Board,
    pub(super) opponent: Board,
    rules: Rules,
    side_to_move: Side,
    /// `None` in a finished game.
    die: Option<NonZeroU8>,
}

impl Position {
    /// Empty boards, with player 1 to roll.
    #[inline]
    pub const fn new(rules: Rules) -> Self {
        Self::with_starter(rules, Side::One)
    }

    /// Empty boards, with `starter` to roll.
    #[inline]
    pub const fn with_starter(rules: Rules, starter: Side) -> Self {
        Self {
            mover: Board::empty(rules),
            opponent: Board::empty(rules),
            rules,
            side_to_move: starter,
            die: None,
        }
    }

    /// A position before the roll, from the faces in player 1's columns and in player 2's.
    ///
    /// ```
    /// use noughts::dice::{Position, Rules, Side};
    ///
    /// let columns: [[&[u8]; 3]; 2] = [[&[2, 1], &[], &[6]], [&[3], &[4, 4], &[]]];
    /// let position = Position::from_columns(Rules::STANDARD, columns, Side::Two)?;
    /// assert_eq!(position.to_string(), "12,-,6/3,44,- 2");
    /// # Ok::<(), noughts::dice::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the die has no such face, a column is overfull, facing columns share a face, or the
    /// mover's board is full.
    pub fn from_columns(
        rules: Rules,
        columns: [[&[u8]; 3]; 2],
        side_to_move: Side,
    ) -> Result<Self, Error> {
        let board = |side: Side| fill_board(rules, side, columns[side.index()]);
        let position = Self {
            mover: board(side_to_move)?,
            opponent: board(!side_to_move)?,
            ..Self::with_starter(rules, side_to_move)
        };
        for column in Move::ALL {
            let facing = position.opponent.column(column);
            let mut own = position.mover.column(column).dice();
            if let Some(face) = own.find(|&face| facing.count(face) > 0) {
                return Err(Unreachable::SharedFace { column, face }.into());
            }
        }
        if position.mover.is_full() {
            return Err(Unreachable::MoverFull(side_to_move).into());
        }
        Ok(position)
    }

    /// The rules in force.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Whose turn it is. In a finished game, the opponent of whoever moved last.
    #[inline]
    pub const fn side_to_move(&self) -> Side {
        self.side_to_move
    }

    /// The face of the mover's die, or `None` before the roll and in a finished game.
    #[inline]
    pub fn die(&self) -> Option<u8> {
        self.die.map(NonZeroU8::get)
    }

    /// The dice in one of `side`'s columns.
    #[inline]
    pub fn column(&self, side: Side, column: Move) -> Column {
        self.board(side).column(column)
    }

    /// The total of `side`'s three columns.
    #[inline]
    pub fn score(&self, side: Side) -> u32 {
        self.board(side).score()
    }

    /// Whether the game has ended.
    #[inline]
    pub const fn is_over(&self) -> bool {
        self.opponent.is_full()
    }

    /// How the game ended, or `None` while it goes on.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| Outcome {
            scores: [self.score(Side::One), self.score(Side::Two)],
        })
    }

    /// The mover's columns that have room. There are none before the roll or in a finished game.
    #[inline]
    pub const fn legal_moves(&self) -> Moves {
        match self.die {
            Some(_) => self.mover.open_columns(),
            None => Moves::NONE,
        }
    }

    /// Whether the mover can put the die in this column now.
    #[inline]
    pub const fn is_legal(&self, mv: Move) -> bool {
        self.die.is_some() && self.mover.has_room(mv)
    }

    /// Rolls the mover's die and gives its face.
    ///
    /// # Errors
    /// If the game is over or the die has been rolled. Nothing is then drawn from `rng`.
    #[inline]
    pub fn roll(&mut self, rng: &mut Rng) -> Result<u8, Error> {
        self.check_unrolled()?;
        let face = self.rules.roll(rng);
        self.die = NonZeroU8::new(face);
        Ok(face)
    }

    /// Gives the mover a die that was rolled elsewhere.
    ///
    /// # Errors
    /// If the game is over, the die has been rolled, or it has no such face.
    #[inline]
    pub fn set_die(&mut self, face: u8) -> Result<(), Error> {
        self.check_unrolled()?;
        self.rules.check_face(face)?;
        self.die = NonZeroU8::new(face);
        Ok(())
    }

    /// The same position before the roll.
    #[inline]
    #[must_use]
    pub const fn without_die(&self) -> Self {
        Self { die: None, ..*self }
    }

    /// Places the mover's die. It is then the opponent's turn, before the roll.
    ///
    /// # Errors
    /// If the game is over, the die has not been rolled, or the column is full. Nothing changes.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), Error> {
        let face = self.rolled_die()?;
        if !self.mover.has_room(mv) {
            return Err(Error::ColumnFull(mv));
        }
        *self = self.place(mv, face);
        Ok(())
    }

    /// This unfinished position with a die that is known to have this face.
    #[inline]
    pub(crate) fn with_die(&self, face: u8) -> Self {
        debug_assert!(self.rules.check_face(face).is_ok() && !self.is_over());
        Self {
            die: NonZeroU8::new(face),
            ..*self
        }
    }

    /// The position after the mover puts `face` in a column that is known to have room.
    #[inline]
    pub(crate) fn place(&self, mv: Move, face: u8) -> Self {
        debug_assert!(self.mover.has_room(mv) && !self.is_over());
        Self {
            mover: self.opponent.without(mv, face),
            opponent: self.mover.with(mv, face),
            rules: self.rules,
            side_to_move: !self.side_to_move,
            die: None,
        }
    }

    /// How far putting `face` in a column moves the lead in points toward the mover.
    #[inline]
    pub(super) fn gain(&self, mv: Move, face: u8) -> i32 {
        let gains = self.mover.column(mv).gains(self.opponent.column(mv));
        gains[usize::from(face - 1)].into()
    }

    /// The mover's die, or why there is nothing to decide.
    #[inline]
    pub(crate) fn rolled_die(&self) -> Result<u8, Error> {
        match self.die() {
            Some(face) => Ok(face),
            None if self.is_over() => Err(Error::GameOver),
            None => Err(Error::NotRolled),
        }
    }

    #[inline]
    fn check_unrolled(&self) -> Result<(), Error> {
        match self.die() {
            Some(face) => Err(Error::AlreadyRolled(face)),
            None if self.is_over() => Err(Error::GameOver),
            None => Ok(()),
        }
    }

    #[inline]
    fn board(&self, side: Side) -> Board {
        if side == self.side_to_move {
            self.mover
        } else {
            self.opponent
        }
    }
}

/// The start of the real game.
impl Default for Position {
    fn default() -> Self {
        Self::new(Rules::STANDARD)
    }
}

fn fill_board(rules: Rules, side: Side, columns: [&[u8]; 3]) -> Result<Board, Error> {
    let mut board = Board::empty(rules);
    for (column, dice) in Move::ALL.into_iter().zip(columns) {
        for &face in dice {
            rules.check_face(face)?;
            if !board.has_room(column) {
                let rows = rules.rows();
                return Err(Unreachable::Overfull { side, column, rows }.into());
            }
            board = board.with(column, face);
        }
    }
    Ok(board)
}
