//! The size of the dice game.

use crate::dice::Rules;
use crate::ffi::boundary::*;

/// Which dice game is played: the places in a column and the faces of the die.
pub struct noughts_dice_rules;

impl Handle for noughts_dice_rules {
    type Value = Rules;
}

/// The real game: three rows and six faces.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_rules_standard(
    rules: New<noughts_dice_rules>,
    error: ErrorOut,
) -> noughts_result {
    rules.answer(error, || Ok(Rules::STANDARD))
}

/// The real game or a smaller one.
///
/// Errors: INVALID_ARGUMENT unless there are 1 to 3 rows and 2 to 6 faces.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_rules_new(
    rows: u32,
    faces: u32,
    rules: New<noughts_dice_rules>,
    error: ErrorOut,
) -> noughts_result {
    rules.answer(error, || {
        Ok(Rules::new(
            narrow("number of rows", rows)?,
            narrow("number of faces", faces)?,
        )?)
    })
}

/// Reads `ROWS,FACES`.
///
/// Errors: PARSE; INVALID_ARGUMENT if a number is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_rules_parse(
    text: Text,
    rules: New<noughts_dice_rules>,
    error: ErrorOut,
) -> noughts_result {
    rules.answer(error, || text.parse::<Rules>())
}

/// Copies rules.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_rules_clone(
    rules: Ref<noughts_dice_rules>,
    copy: New<noughts_dice_rules>,
    error: ErrorOut,
) -> noughts_result {
    copy.answer(error, || rules.copy())
}

/// Frees rules.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_rules_free(rules: Owned<noughts_dice_rules>) -> noughts_result {
    rules.free()
}

/// Whether `a` and `b` are the same in every way.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_rules_equal(
    a: Ref<noughts_dice_rules>,
    b: Ref<noughts_dice_rules>,
    equal: Out<bool>,
    error: ErrorOut,
) -> noughts_result {
    equal.answer(error, || Ok(a.get()? == b.get()?))
}

/// Writes `ROWS,FACES`.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_rules_to_text(
    rules: Ref<noughts_dice_rules>,
    buffer: Buffer<c_char>,
    capacity: Capacity,
    length: OptionalOut<usize>,
    error: ErrorOut,
) -> noughts_result {
    buffer.answer_text(capacity, length, error, || rules.get())
}

/// How many dice a column holds.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_rules_rows(
    rules: Ref<noughts_dice_rules>,
    rows: Out<u32>,
    error: ErrorOut,
) -> noughts_result {
    rows.answer(error, || Ok(rules.get()?.rows()))
}

/// The highest face of the die. The lowest is 1.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_rules_faces(
    rules: Ref<noughts_dice_rules>,
    faces: Out<u32>,
    error: ErrorOut,
) -> noughts_result {
    faces.answer(error, || Ok(rules.get()?.faces()))
}
