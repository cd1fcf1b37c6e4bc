//! Sides, squares, moves and outcomes, which pass by value.

use crate::ffi::boundary::*;
use crate::grid::{Line, Mark, Move, Outcome, Rules, Side, Square};

/// The most squares on a board. A later release may raise it.
pub const NOUGHTS_GRID_MAX_SQUARES: usize = 64;
/// The most squares along one side of a board. A later release may raise it.
pub const NOUGHTS_GRID_MAX_SIDE: u8 = 16;
/// The most legal moves in a position. A later release may raise it.
pub const NOUGHTS_GRID_MAX_MOVES: usize = 128;

const _: () = assert!(
    NOUGHTS_GRID_MAX_SQUARES == Rules::MAX_SQUARES as usize
        && NOUGHTS_GRID_MAX_SIDE == Rules::MAX_SIDE
        && NOUGHTS_GRID_MAX_MOVES == 2 * NOUGHTS_GRID_MAX_SQUARES
);

/// One of the two players. NONE is only an output: the winner of a draw.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum noughts_grid_side {
    None = 0,
    X = 1,
    O = 2,
}

mirror!(noughts_grid_side = Side: X, O; or None);

/// What stands on a square. It differs from a side because under `wild` either side places either
/// mark. NONE is only an output.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum noughts_grid_mark {
    None = 0,
    X = 1,
    O = 2,
}

mirror!(noughts_grid_mark = Mark: X, O; or None);

/// A square. Column 0 of row 0 is `a1`, at the top left.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct noughts_grid_square {
    pub column: u32,
    pub row: u32,
}

impl noughts_grid_square {
    #[inline]
    pub(in crate::ffi) fn get(self) -> Fallible<Square> {
        let Self { column, row } = self;
        let square = || Square::new(column.try_into().ok()?, row.try_into().ok()?);
        square().ok_or_else(|| {
            Failure::invalid(format_args!("no board has column {column} of row {row}"))
        })
    }
}

impl From<Square> for noughts_grid_square {
    fn from(square: Square) -> Self {
        Self {
            column: square.column().into(),
            row: square.row().into(),
        }
    }
}

/// Reads a square, such as `b2`.
///
/// Errors: PARSE.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_square_parse(
    text: Text,
    square: Out<noughts_grid_square>,
    error: ErrorOut,
) -> noughts_result {
    square.answer(error, || text.parse::<Square>())
}

/// Writes a square, such as `b2`.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_square_to_text(
    square: noughts_grid_square,
    buffer: Buffer<c_char>,
    capacity: Capacity,
    length: OptionalOut<usize>,
    error: ErrorOut,
) -> noughts_result {
    buffer.answer_text(capacity, length, error, || square.get())
}

/// What a move does to its square.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum noughts_grid_action {
    /// Places the mover's own mark: `b2`.
    Place = 0,
    /// Under `wild`, places an X: `b2=X`.
    PlaceX = 1,
    /// Under `wild`, places an O: `b2=O`.
    PlaceO = 2,
    /// Under `destroy`, removes a mark: `xb2`.
    Destroy = 3,
}

mirror!(noughts_grid_action: Place, PlaceX, PlaceO, Destroy);

/// What a player does on a turn.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct noughts_grid_move {
    pub column: u32,
    pub row: u32,
    pub action: Raw<noughts_grid_action>,
}

impl noughts_grid_move {
    pub(in crate::ffi) const INVALID: Self = Self {
        column: 0,
        row: 0,
        action: Raw::INVALID,
    };

    #[inline]
    pub(in crate::ffi) fn get(self) -> Fallible<Move> {
        let Self {
            column,
            row,
            action,
        } = self;
        let square = noughts_grid_square { column, row }.get()?;
        Ok(match action.get()? {
            noughts_grid_action::Place => Move::Place(square),
            noughts_grid_action::PlaceX => Move::PlaceMark(square, Mark::X),
            noughts_grid_action::PlaceO => Move::PlaceMark(square, Mark::O),
            noughts_grid_action::Destroy => Move::Destroy(square),
        })
    }
}

impl From<Move> for noughts_grid_move {
    #[inline]
    fn from(mv: Move) -> Self {
        let noughts_grid_square { column, row } = mv.square().into();
        let action = match mv {
            Move::Place(_) => noughts_grid_action::Place,
            Move::PlaceMark(_, Mark::X) => noughts_grid_action::PlaceX,
            Move::PlaceMark(_, Mark::O) => noughts_grid_action::PlaceO,
            Move::Destroy(_) => noughts_grid_action::Destroy,
        };
        Self {
            column,
            row,
            action: action.into(),
        }
    }
}

/// Reads a move, such as `b2`, `xb2` or `b2=O`.
///
/// Errors: PARSE.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_move_parse(
    text: Text,
    mv: Out<noughts_grid_move>,
    error: ErrorOut,
) -> noughts_result {
    mv.answer(error, || text.parse::<Move>())
}

/// Writes a move, such as `b2`, `xb2` or `b2=O`.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_move_to_text(
    mv: noughts_grid_move,
    buffer: Buffer<c_char>,
    capacity: Capacity,
    length: OptionalOut<usize>,
    error: ErrorOut,
) -> noughts_result {
    buffer.answer_text(capacity, length, error, || mv.get())
}

/// How a game ended.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct noughts_grid_outcome {
    /// NOUGHTS_GRID_SIDE_NONE for a draw.
    pub winner: noughts_grid_side,
    /// The ends of the line that ended the game, in reading order. Under `misere` the loser made
    /// it. In a draw they are zero.
    pub line_first: noughts_grid_square,
    pub line_last: noughts_grid_square,
}

impl From<Outcome> for noughts_grid_outcome {
    #[inline]
    fn from(outcome: Outcome) -> Self {
        let end = |end: fn(Line) -> Square| outcome.line().map_or(Square::at(0, 0), end).into();
        Self {
            winner: outcome.winner().into(),
            line_first: end(Line::first),
            line_last: end(Line::last),
        }
    }
}
