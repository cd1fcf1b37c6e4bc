//! Sides and marks.

use crate::ffi::boundary::*;
use crate::grid::{Mark, Side};

/// One of the two players. NONE is only an output: the winner of a draw.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum noughts_grid_side {
    None = 0,
    X = 1,
    O = 2,
}

mirror!(noughts_grid_side = Side: X, O; or None);

/// Reads `X` or `O`, in any letter case.
///
/// Errors: PARSE.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_side_parse(
    text: Text,
    side: Out<noughts_grid_side>,
    error: ErrorOut,
) -> noughts_result {
    side.answer(error, || text.parse::<Side>())
}

/// Writes `X` or `O`.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_side_to_text(
    side: Raw<noughts_grid_side>,
    buffer: Buffer<c_char>,
    capacity: Capacity,
    length: OptionalOut<usize>,
    error: ErrorOut,
) -> noughts_result {
    buffer.answer_text(capacity, length, error, || side.get())
}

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

/// Reads `X` or `O`, in any letter case.
///
/// Errors: PARSE.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_mark_parse(
    text: Text,
    mark: Out<noughts_grid_mark>,
    error: ErrorOut,
) -> noughts_result {
    mark.answer(error, || text.parse::<Mark>())
}

/// Writes `X` or `O`.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_mark_to_text(
    mark: Raw<noughts_grid_mark>,
    buffer: Buffer<c_char>,
    capacity: Capacity,
    length: OptionalOut<usize>,
    error: ErrorOut,
) -> noughts_result {
    buffer.answer_text(capacity, length, error, || mark.get())
}
