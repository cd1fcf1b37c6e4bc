use std::hash::{Hash, Hasher};

use super::{Error, IllegalMove, Mark, Move, Moves, Outcome, Rules, Side, Square, Squares};
use crate::{GameState, Verdict};

/// One moment of a game: its rules, the marks, the side to move and the destroys left.
///
/// A position is always valid, and cheap to copy.
///
/// ```
/// use noughts::grid::{Position, Rules, Side};
///
/// let mut position = Position::new(Rules::TIC_TAC_TOE);
/// position.play("b2".parse()?)?;
/// assert_eq!(position.side_to_move(), Side::O);
/// assert_eq!(position.legal_moves().len(), 8);
/// assert!(position.play("b2".parse()?).is_err());
/// # Ok::<(), noughts::grid::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    rules: Rules,
    /// Indexed by `Mark`.
    marks: [u64; 2],
    /// Indexed by `Side`.
    destroys_left: [u8; 2],
    side_to_move: Side,
    /// Follows from `marks`; kept so that only a move pays for the search.
    has_line: bool,
}

impl Position {
    /// The empty board, with X to move.
    pub const fn new(rules: Rules) -> Self {
        Self::with_starter(rules, Side::X)
    }

    /// The empty board, with `starter` to move.
    pub const fn with_starter(rules: Rules, starter: Side) -> Self {
        Self {
            rules,
            marks: [0; 2],
            destroys_left: [rules.destroys(); 2],
            side_to_move: starter,
            has_line: false,
        }
    }

    /// Builds a position that the caller knows, or goes on to check, is reachable.
    /// Both arrays hold X's entry and then O's.
    pub(crate) fn from_parts(
        rules: Rules,
        marks: [u64; 2],
        side_to_move: Side,
        destroys_left: [u8; 2],
    ) -> Self {
        let has_line = marks.into_iter().any(|marks| rules.board.has_line(marks));
        Self {
            rules,
            marks,
            destroys_left,
            side_to_move,
            has_line,
        }
    }

    /// The same position with its marks rearranged in a way that keeps its lines.
    pub(super) fn map_marks(&self, rearrange: impl FnMut(u64) -> u64) -> Self {
        Self {
            marks: self.marks.map(rearrange),
            ..*self
        }
    }

    /// The rules in force.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Whose turn it is. In a finished game, the side that did not move last.
    #[inline]
    pub const fn side_to_move(&self) -> Side {
        self.side_to_move
    }

    /// How many destroys `side` can still use.
    #[inline]
    pub const fn destroys_left(&self, side: Side) -> u8 {
        self.destroys_left[side as usize]
    }

    /// What stands on `square`: `None` if it is empty or off the board.
    #[inline]
    pub fn mark_at(&self, square: Square) -> Option<Mark> {
        Mark::ALL
            .into_iter()
            .find(|&mark| self.squares_with(mark).contains(square))
    }

    /// The squares that hold `mark`.
    #[inline]
    pub const fn squares_with(&self, mark: Mark) -> Squares {
        self.rules.board.squares(self.bits(mark))
    }

    /// The squares that hold no mark.
    #[inline]
    pub const fn empty_squares(&self) -> Squares {
        self.rules.board.squares(self.empty_bits())
    }

    /// The empty squares where `mark` would complete a line. Under `misere` that line loses.
    ///
    /// ```
    /// use noughts::grid::{Mark, Position, Rules};
    ///
    /// let position = Position::parse(Rules::TIC_TAC_TOE, "X.X/.O./... O")?;
    /// assert!(position.completing_squares(Mark::X).eq(["b1".parse()?]));
    /// # Ok::<(), noughts::grid::Error>(())
    /// ```
    #[inline]
    pub fn completing_squares(&self, mark: Mark) -> Squares {
        let board = self.rules.board;
        board.squares(board.winning_squares(self.bits(mark), self.empty_bits()))
    }

    #[inline]
    pub(crate) const fn bits(&self, mark: Mark) -> u64 {
        self.marks[mark as usize]
    }

    #[inline]
    pub(crate) const fn empty_bits(&self) -> u64 {
        self.rules.board.all() & !(self.marks[0] | self.marks[1])
    }

    /// Whether a line stands or the board is full.
    #[inline]
    pub const fn is_over(&self) -> bool {
        self.has_line || self.empty_bits() == 0
    }

    /// How the game ended, or `None` while it goes on.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        let winner = match self.verdict()? {
            Verdict::Win => self.side_to_move,
            Verdict::Loss => !self.side_to_move,
            Verdict::Draw => return Some(Outcome(None)),
        };
        let line = self
            .marks
            .into_iter()
            .find_map(|marks| self.rules.board.find_line(marks));
        Some(Outcome(line.map(|line| (winner, line))))
    }

    /// Every legal move; none once the game is over.
    #[inline]
    pub fn legal_moves(&self) -> Moves {
        let wild = self.rules.is_wild();
        let sets = if self.is_over() {
            [0; 3]
        } else {
            let empty = self.empty_bits();
            [empty, if wild { empty } else { 0 }, self.destroyable_bits()]
        };
        Moves::new(self.rules.board, wild, sets)
    }

    #[inline]
    fn destroyable_bits(&self) -> u64 {
        if self.destroys_left(self.side_to_move) == 0 {
            0
        } else if self.rules.destroys_own() {
            self.marks[0] | self.marks[1]
        } else {
            self.bits((!self.side_to_move).mark())
        }
    }

    /// Whether the rules allow `mv` now.
    #[inline]
    pub fn is_legal(&self, mv: Move) -> bool {
        self.legal_moves().contains(mv)
    }

    /// Makes a move.
    ///
    /// # Errors
    /// If the move is illegal, in which case nothing changes.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), Error> {
        self.check(mv)?;
        *self = self.after_legal(mv);
        Ok(())
    }

    /// Refuses an illegal move, with the reason.
    #[inline]
    pub(crate) fn check(&self, mv: Move) -> Result<(), Error> {
        if self.is_legal(mv) {
            return Ok(());
        }
        let cause = self.why_illegal(mv);
        Err(Error::IllegalMove { mv, cause })
    }

    /// The position after a move that is known to be legal.
    #[inline]
    pub(crate) fn after_legal(&self, mv: Move) -> Self {
        let (board, mover) = (self.rules.board, self.side_to_move);
        let bit = board.bit(mv.square());
        let mut next = Self {
            side_to_move: !mover,
            ..*self
        };
        let mark = match mv {
            Move::Place(_) => mover.mark(),
            Move::PlaceMark(_, mark) => mark,
            Move::Destroy(_) => {
                next.marks = self.marks.map(|marks| marks & !bit);
                next.destroys_left[mover as usize] -= 1;
                return next;
            }
        };
        next.marks[mark as usize] |= bit;
        next.has_line = board.has_line(next.bits(mark));
        next
    }

    #[cold]
    fn why_illegal(&self, mv: Move) -> IllegalMove {
        let is_taken = self.mark_at(mv.square()).is_some();
        match mv {
            _ if self.is_over() => IllegalMove::GameOver,
            _ if !self.rules.contains(mv.square()) => IllegalMove::OffBoard,
            Move::Destroy(_) if self.destroys_left(self.side_to_move) == 0 => {
                IllegalMove::NoDestroy
            }
            Move::Destroy(_) if is_taken => IllegalMove::OwnMark,
            Move::Destroy(_) => IllegalMove::Empty,
            _ if is_taken => IllegalMove::Taken,
            Move::Place(_) => IllegalMove::MarkNeeded,
            Move::PlaceMark(..) => IllegalMove::NotWild,
        }
    }
}

/// The start of tic-tac-toe.
impl Default for Position {
    fn default() -> Self {
        Self::new(Rules::TIC_TAC_TOE)
    }
}

/// Leaves out the rules, which seldom differ within one map.
impl Hash for Position {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        let [x_destroys, o_destroys] = self.destroys_left;
        for marks in self.marks {
            // A hasher that only multiplies carries bits upward, and would waste the last rows.
            state.write_u64(marks ^ (marks >> 32));
        }
        state.write_u32(u32::from_le_bytes([
            x_destroys,
            o_destroys,
            self.side_to_move as u8,
            0,
        ]));
    }
}

impl GameState for Position {
    type Move = Move;

    #[inline]
    fn moves(&self) -> impl Iterator<Item = Move> {
        self.legal_moves()
    }

    /// An illegal move leaves the position as it was; [`Position::play`] says why.
    #[inline]
    fn after(&self, mv: Move) -> Self {
        if self.is_legal(mv) {
            self.after_legal(mv)
        } else {
            *self
        }
    }

    #[inline]
    fn verdict(&self) -> Option<Verdict> {
        // A line ends the game, so the side that is not to move made it.
        match (self.has_line, self.rules.is_misere()) {
            (true, false) => Some(Verdict::Loss),
            (true, true) => Some(Verdict::Win),
            (false, _) => (self.empty_bits() == 0).then_some(Verdict::Draw),
        }
    }

    fn canonical(&self) -> Self {
        self.canonical_form().0
    }
}
