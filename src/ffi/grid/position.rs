//! Positions of grid games.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::*;
use crate::ffi::boundary::*;
use crate::grid::Position;

/// One moment of a grid game: its rules, the marks, the side to move and the destroys left.
pub struct noughts_grid_position;

impl Handle for noughts_grid_position {
    type Value = Position;
}

/// The empty board, with X to move.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_position_new(
    rules: Ref<noughts_grid_rules>,
    position: New<noughts_grid_position>,
    error: ErrorOut,
) -> noughts_result {
    position.answer(error, || rules.copy().map(Position::new))
}

/// The empty board, with `starter` to move.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_position_with_starter(
    rules: Ref<noughts_grid_rules>,
    starter: Raw<noughts_grid_side>,
    position: New<noughts_grid_position>,
    error: ErrorOut,
) -> noughts_result {
    position.answer(error, || {
        Ok(Position::with_starter(rules.copy()?, starter.get()?))
    })
}

/// Reads a position such as `X.O/.X./... O`, also as people type it, or `start`.
///
/// Errors: PARSE, UNREACHABLE.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_position_parse(
    rules: Ref<noughts_grid_rules>,
    text: Text,
    position: New<noughts_grid_position>,
    error: ErrorOut,
) -> noughts_result {
    position.answer(error, || Ok(Position::parse(rules.copy()?, text.get()?)?))
}

/// Copies a position.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_position_clone(
    position: Ref<noughts_grid_position>,
    copy: New<noughts_grid_position>,
    error: ErrorOut,
) -> noughts_result {
    copy.answer(error, || position.copy())
}

/// Frees a position.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_position_free(
    position: Owned<noughts_grid_position>,
) -> noughts_result {
    position.free()
}

/// Whether `a` and `b` are the same in every way.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_position_equal(
    a: Ref<noughts_grid_position>,
    b: Ref<noughts_grid_position>,
    equal: Out<bool>,
    error: ErrorOut,
) -> noughts_result {
    equal.answer(error, || Ok(a.get()? == b.get()?))
}

/// A number that equal positions share, for hash tables. It may change in a later release.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_position_hash(
    position: Ref<noughts_grid_position>,
    hash: Out<u64>,
    error: ErrorOut,
) -> noughts_result {
    hash.answer(error, || Ok(FxBuildHasher.hash_one(position.get()?)))
}

/// Writes the position in its notation, on one line.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_position_to_text(
    position: Ref<noughts_grid_position>,
    buffer: Buffer<c_char>,
    capacity: Capacity,
    length: OptionalOut<usize>,
    error: ErrorOut,
) -> noughts_result {
    buffer.answer_text(capacity, length, error, || position.get())
}

/// Draws the board as lines of text, with column letters and row numbers.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_position_diagram(
    position: Ref<noughts_grid_position>,
    buffer: Buffer<c_char>,
    capacity: Capacity,
    length: OptionalOut<usize>,
    error: ErrorOut,
) -> noughts_result {
    buffer.answer_text(capacity, length, error, || Ok(position.get()?.diagram()))
}

/// The rules in force.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_position_rules(
    position: Ref<noughts_grid_position>,
    rules: New<noughts_grid_rules>,
    error: ErrorOut,
) -> noughts_result {
    rules.answer(error, || Ok(position.get()?.rules()))
}

/// Whose turn it is. In a finished game, the side that did not move last.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_position_side_to_move(
    position: Ref<noughts_grid_position>,
    side: Out<noughts_grid_side>,
    error: ErrorOut,
) -> noughts_result {
    side.answer(error, || Ok(position.get()?.side_to_move()))
}

/// How many destroys `side` can still use.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_position_destroys_left(
    position: Ref<noughts_grid_position>,
    side: Raw<noughts_grid_side>,
    destroys: Out<u32>,
    error: ErrorOut,
) -> noughts_result {
    destroys.answer(error, || Ok(position.get()?.destroys_left(side.get()?)))
}

/// What stands on `square`: NOUGHTS_GRID_MARK_NONE if it is empty or off this board.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_position_mark_at(
    position: Ref<noughts_grid_position>,
    square: noughts_grid_square,
    mark: Out<noughts_grid_mark>,
    error: ErrorOut,
) -> noughts_result {
    mark.answer(error, || Ok(position.get()?.mark_at(square.get()?)))
}

/// The squares that hold `mark`, in reading order.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_position_squares_with(
    position: Ref<noughts_grid_position>,
    mark: Raw<noughts_grid_mark>,
    squares: Buffer<noughts_grid_square>,
    capacity: Capacity,
    count: Out<usize>,
    error: ErrorOut,
) -> noughts_result {
    squares.answer_list(capacity, count, error, || {
        Ok(position.get()?.squares_with(mark.get()?))
    })
}

/// The squares that hold no mark, in reading order.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_position_empty_squares(
    position: Ref<noughts_grid_position>,
    squares: Buffer<noughts_grid_square>,
    capacity: Capacity,
    count: Out<usize>,
    error: ErrorOut,
) -> noughts_result {
    squares.answer_list(capacity, count, error, || {
        Ok(position.get()?.empty_squares())
    })
}

/// The empty squares where `mark` would complete a line. Under `misere` that line loses.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_position_completing_squares(
    position: Ref<noughts_grid_position>,
    mark: Raw<noughts_grid_mark>,
    squares: Buffer<noughts_grid_square>,
    capacity: Capacity,
    count: Out<usize>,
    error: ErrorOut,
) -> noughts_result {
    squares.answer_list(capacity, count, error, || {
        Ok(position.get()?.completing_squares(mark.get()?))
    })
}

/// Every legal move, at most NOUGHTS_GRID_MAX_MOVES. There are none once the game is over.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_position_legal_moves(
    position: Ref<noughts_grid_position>,
    moves: Buffer<noughts_grid_move>,
    capacity: Capacity,
    count: Out<usize>,
    error: ErrorOut,
) -> noughts_result {
    moves.answer_list(capacity, count, error, || Ok(position.get()?.legal_moves()))
}

/// Whether the rules allow `mv` now.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_position_is_legal(
    position: Ref<noughts_grid_position>,
    mv: noughts_grid_move,
    is_legal: Out<bool>,
    error: ErrorOut,
) -> noughts_result {
    is_legal.answer(error, || Ok(position.get()?.is_legal(mv.get()?)))
}

/// Makes a move.
///
/// Errors: ILLEGAL_MOVE, GAME_OVER.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_position_play(
    position: Mut<noughts_grid_position>,
    mv: noughts_grid_move,
    error: ErrorOut,
) -> noughts_result {
    call(error, || Ok(position.get()?.play(mv.get()?)?))
}
