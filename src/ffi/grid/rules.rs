//! The rules of grid games.

use super::noughts_grid_square;
use crate::ffi::boundary::*;
use crate::grid::Rules;

/// Which grid game is played: the board, the length of a line, and the options.
pub struct noughts_grid_rules;

impl Handle for noughts_grid_rules {
    type Value = Rules;
}

/// Plain tic-tac-toe: `3,3,3`.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_rules_tic_tac_toe(
    rules: New<noughts_grid_rules>,
    error: ErrorOut,
) -> noughts_result {
    rules.answer(error, || Ok(Rules::TIC_TAC_TOE))
}

/// The game in which `line_length` marks in a row win, with no options.
///
/// Errors: INVALID_ARGUMENT if the board is too large, or no such line fits it.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_rules_new(
    width: u32,
    height: u32,
    line_length: u32,
    rules: New<noughts_grid_rules>,
    error: ErrorOut,
) -> noughts_result {
    rules.answer(error, || Ok(Rules::checked(width, height, line_length)?))
}

/// Reads `W,H,K[+wild][+misere][+destroy[=N]][+own]`. `3,3,3` is tic-tac-toe.
///
/// Errors: PARSE; INVALID_ARGUMENT if a number is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_rules_parse(
    text: Text,
    rules: New<noughts_grid_rules>,
    error: ErrorOut,
) -> noughts_result {
    rules.answer(error, || text.parse::<Rules>())
}

/// Copies rules.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_rules_clone(
    rules: Ref<noughts_grid_rules>,
    copy: New<noughts_grid_rules>,
    error: ErrorOut,
) -> noughts_result {
    copy.answer(error, || rules.copy())
}

/// Frees rules.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_rules_free(rules: Owned<noughts_grid_rules>) -> noughts_result {
    rules.free()
}

/// Whether `a` and `b` are the same in every way.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_rules_equal(
    a: Ref<noughts_grid_rules>,
    b: Ref<noughts_grid_rules>,
    equal: Out<bool>,
    error: ErrorOut,
) -> noughts_result {
    equal.answer(error, || Ok(a.get()? == b.get()?))
}

/// Writes the rules in their notation.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_rules_to_text(
    rules: Ref<noughts_grid_rules>,
    buffer: Buffer<c_char>,
    capacity: Capacity,
    length: OptionalOut<usize>,
    error: ErrorOut,
) -> noughts_result {
    buffer.answer_text(capacity, length, error, || rules.get())
}

/// Lets the mover place either mark each turn.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_rules_add_wild(
    rules: Mut<noughts_grid_rules>,
    error: ErrorOut,
) -> noughts_result {
    call(error, || rules.update(|rules| Ok(rules.with_wild())))
}

/// Makes whoever completes a line lose.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_rules_add_misere(
    rules: Mut<noughts_grid_rules>,
    error: ErrorOut,
) -> noughts_result {
    call(error, || rules.update(|rules| Ok(rules.with_misere())))
}

/// Lets each player, `count` times a game, spend a turn removing one of the opponent's marks.
///
/// Errors: INVALID_ARGUMENT unless `count` is from 1 to 3.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_rules_add_destroy(
    rules: Mut<noughts_grid_rules>,
    count: u32,
    error: ErrorOut,
) -> noughts_result {
    call(error, || {
        rules.update(|rules| Ok(rules.with_destroy(narrow("count", count)?)?))
    })
}

/// Like noughts_grid_rules_add_destroy, but a player's own marks may be removed too.
///
/// Errors: INVALID_ARGUMENT unless `count` is from 1 to 3.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_rules_add_destroy_own(
    rules: Mut<noughts_grid_rules>,
    count: u32,
    error: ErrorOut,
) -> noughts_result {
    call(error, || {
        rules.update(|rules| Ok(rules.with_destroy_own(narrow("count", count)?)?))
    })
}

/// The number of columns.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_rules_width(
    rules: Ref<noughts_grid_rules>,
    width: Out<u32>,
    error: ErrorOut,
) -> noughts_result {
    width.answer(error, || Ok(rules.get()?.width()))
}

/// The number of rows.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_rules_height(
    rules: Ref<noughts_grid_rules>,
    height: Out<u32>,
    error: ErrorOut,
) -> noughts_result {
    height.answer(error, || Ok(rules.get()?.height()))
}

/// How many marks in a row make a line.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_rules_line_length(
    rules: Ref<noughts_grid_rules>,
    line_length: Out<u32>,
    error: ErrorOut,
) -> noughts_result {
    line_length.answer(error, || Ok(rules.get()?.line_length()))
}

/// Whether the mover chooses which mark to place.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_rules_is_wild(
    rules: Ref<noughts_grid_rules>,
    is_wild: Out<bool>,
    error: ErrorOut,
) -> noughts_result {
    is_wild.answer(error, || Ok(rules.get()?.is_wild()))
}

/// Whether completing a line loses.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_rules_is_misere(
    rules: Ref<noughts_grid_rules>,
    is_misere: Out<bool>,
    error: ErrorOut,
) -> noughts_result {
    is_misere.answer(error, || Ok(rules.get()?.is_misere()))
}

/// How many destroys each player starts with.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_rules_destroys(
    rules: Ref<noughts_grid_rules>,
    destroys: Out<u32>,
    error: ErrorOut,
) -> noughts_result {
    destroys.answer(error, || Ok(rules.get()?.destroys()))
}

/// Whether a destroy may remove one's own mark.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_rules_destroys_own(
    rules: Ref<noughts_grid_rules>,
    destroys_own: Out<bool>,
    error: ErrorOut,
) -> noughts_result {
    destroys_own.answer(error, || Ok(rules.get()?.destroys_own()))
}

/// Every square of the board, in reading order.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_rules_squares(
    rules: Ref<noughts_grid_rules>,
    squares: Buffer<noughts_grid_square>,
    capacity: Capacity,
    count: Out<usize>,
    error: ErrorOut,
) -> noughts_result {
    squares.answer_list(capacity, count, error, || Ok(rules.get()?.squares()))
}

/// Whether `square` is on the board.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_rules_contains(
    rules: Ref<noughts_grid_rules>,
    square: noughts_grid_square,
    contains: Out<bool>,
    error: ErrorOut,
) -> noughts_result {
    contains.answer(error, || Ok(rules.get()?.contains(square.get()?)))
}
