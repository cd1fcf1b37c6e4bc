//! Positions of the dice game.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::*;
use crate::dice::Position;
use crate::ffi::boundary::*;
use crate::ffi::rng::noughts_rng;

/// One moment of a dice game: both boards, the mover, and the mover's die once it is rolled.
pub struct noughts_dice_position;

impl Handle for noughts_dice_position {
    type Value = Position;
}

/// Empty boards, with player 1 to roll.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_position_new(
    rules: Ref<noughts_dice_rules>,
    position: New<noughts_dice_position>,
    error: ErrorOut,
) -> noughts_result {
    position.answer(error, || rules.copy().map(Position::new))
}

/// Empty boards, with `starter` to roll.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_position_with_starter(
    rules: Ref<noughts_dice_rules>,
    starter: Raw<noughts_dice_side>,
    position: New<noughts_dice_position>,
    error: ErrorOut,
) -> noughts_result {
    position.answer(error, || {
        Ok(Position::with_starter(rules.copy()?, starter.get()?))
    })
}

/// A position before the roll. `places` holds player 1's three columns and then player 2's, each as
/// one face for every row, with 0 for an empty place: 18 numbers in the real game.
///
/// Errors: INVALID_ARGUMENT for another count, or a face that the die lacks; UNREACHABLE.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_position_from_columns(
    rules: Ref<noughts_dice_rules>,
    places: Array<u8>,
    place_count: Capacity,
    side_to_move: Raw<noughts_dice_side>,
    position: New<noughts_dice_position>,
    error: ErrorOut,
) -> noughts_result {
    position.answer(error, || {
        let (rules, places, mover) = (rules.copy()?, places.get(place_count)?, side_to_move.get()?);
        let rows = usize::from(rules.rows());
        if places.len() != 6 * rows {
            let message = format!("the boards have {} places, not {}", 6 * rows, places.len());
            return Err(Failure::invalid(message));
        }
        let dice = |column: &[u8]| Vec::from_iter(column.iter().copied().filter(|&face| face != 0));
        let columns = Vec::from_iter(places.chunks(rows).map(dice));
        let boards = [[0, 1, 2], [3, 4, 5]].map(|board| board.map(|index| &columns[index][..]));
        Ok(Position::from_columns(rules, boards, mover)?)
    })
}

/// Reads a position such as `12,-,666/3,44,- 1 5`: both boards, the mover and the die, if rolled.
///
/// Errors: PARSE, UNREACHABLE; INVALID_ARGUMENT for a face that the die lacks; GAME_OVER for a die
/// in a finished game.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_position_parse(
    rules: Ref<noughts_dice_rules>,
    text: Text,
    position: New<noughts_dice_position>,
    error: ErrorOut,
) -> noughts_result {
    position.answer(error, || Ok(Position::parse(rules.copy()?, text.get()?)?))
}

/// Copies a position.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_position_clone(
    position: Ref<noughts_dice_position>,
    copy: New<noughts_dice_position>,
    error: ErrorOut,
) -> noughts_result {
    copy.answer(error, || position.copy())
}

/// Frees a position.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_position_free(
    position: Owned<noughts_dice_position>,
) -> noughts_result {
    position.free()
}

/// Whether `a` and `b` are the same in every way.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_position_equal(
    a: Ref<noughts_dice_position>,
    b: Ref<noughts_dice_position>,
    equal: Out<bool>,
    error: ErrorOut,
) -> noughts_result {
    equal.answer(error, || Ok(a.get()? == b.get()?))
}

/// A number that equal positions share, for hash tables. It may change in a later release.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_position_hash(
    position: Ref<noughts_dice_position>,
    hash: Out<u64>,
    error: ErrorOut,
) -> noughts_result {
    hash.answer(error, || Ok(FxBuildHasher.hash_one(position.get()?)))
}

/// Writes the position in its notation.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_position_to_text(
    position: Ref<noughts_dice_position>,
    buffer: Buffer<c_char>,
    capacity: Capacity,
    length: OptionalOut<usize>,
    error: ErrorOut,
) -> noughts_result {
    buffer.answer_text(capacity, length, error, || position.get())
}

/// The rules in force.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_position_rules(
    position: Ref<noughts_dice_position>,
    rules: New<noughts_dice_rules>,
    error: ErrorOut,
) -> noughts_result {
    rules.answer(error, || Ok(position.get()?.rules()))
}

/// Whose turn it is. In a finished game, the side that did not move last.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_position_side_to_move(
    position: Ref<noughts_dice_position>,
    side: Out<noughts_dice_side>,
    error: ErrorOut,
) -> noughts_result {
    side.answer(error, || Ok(position.get()?.side_to_move()))
}

/// The face of the mover's die, or NOUGHTS_NONE before the roll and in a finished game.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_position_die(
    position: Ref<noughts_dice_position>,
    face: Out<u32>,
    error: ErrorOut,
) -> noughts_result {
    face.answer(error, || some(position.get()?.die()))
}

/// The faces in one of `side`'s columns, from low to high.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_position_column(
    position: Ref<noughts_dice_position>,
    side: Raw<noughts_dice_side>,
    column: Raw<noughts_dice_move>,
    faces: Buffer<u32>,
    capacity: Capacity,
    count: Out<usize>,
    error: ErrorOut,
) -> noughts_result {
    faces.answer_list(capacity, count, error, || {
        Ok(Vec::from_iter(
            position.get()?.column(side.get()?, column.get()?).dice(),
        ))
    })
}

/// The score of one of `side`'s columns: f * n * n for each face f that n dice show.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_position_column_score(
    position: Ref<noughts_dice_position>,
    side: Raw<noughts_dice_side>,
    column: Raw<noughts_dice_move>,
    score: Out<u32>,
    error: ErrorOut,
) -> noughts_result {
    score.answer(error, || {
        Ok(position.get()?.column(side.get()?, column.get()?).score())
    })
}

/// The total of `side`'s three columns.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_position_score(
    position: Ref<noughts_dice_position>,
    side: Raw<noughts_dice_side>,
    score: Out<u32>,
    error: ErrorOut,
) -> noughts_result {
    score.answer(error, || Ok(position.get()?.score(side.get()?)))
}

/// The mover's columns that have room. There are none before the roll or in a finished game.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_position_legal_moves(
    position: Ref<noughts_dice_position>,
    moves: Buffer<noughts_dice_move>,
    capacity: Capacity,
    count: Out<usize>,
    error: ErrorOut,
) -> noughts_result {
    moves.answer_list(capacity, count, error, || Ok(position.get()?.legal_moves()))
}

/// Whether the rules allow `mv` now.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_position_is_legal(
    position: Ref<noughts_dice_position>,
    mv: Raw<noughts_dice_move>,
    is_legal: Out<bool>,
    error: ErrorOut,
) -> noughts_result {
    is_legal.answer(error, || Ok(position.get()?.is_legal(mv.get()?)))
}

/// Rolls the mover's die, and gives its face.
///
/// Errors: GAME_OVER; WRONG_STATE if it has been rolled.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_position_roll(
    position: Mut<noughts_dice_position>,
    rng: Mut<noughts_rng>,
    face: OptionalOut<u32>,
    error: ErrorOut,
) -> noughts_result {
    face.answer(error, || Ok(position.get()?.roll(&mut *rng.get()?)?))
}

/// Gives the mover a die that was rolled elsewhere.
///
/// Errors: GAME_OVER; WRONG_STATE if it has been rolled; INVALID_ARGUMENT if it has no such face.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_position_set_die(
    position: Mut<noughts_dice_position>,
    face: u32,
    error: ErrorOut,
) -> noughts_result {
    call(error, || {
        Ok(position.get()?.set_die(narrow("face", face)?)?)
    })
}

/// The same position before the roll.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_position_without_die(
    position: Ref<noughts_dice_position>,
    unrolled: New<noughts_dice_position>,
    error: ErrorOut,
) -> noughts_result {
    unrolled.answer(error, || Ok(position.get()?.without_die()))
}

/// Places the mover's die. It is then the opponent's turn, before the roll.
///
/// Errors: ILLEGAL_MOVE, GAME_OVER; WRONG_STATE before the roll.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_position_play(
    position: Mut<noughts_dice_position>,
    mv: Raw<noughts_dice_move>,
    error: ErrorOut,
) -> noughts_result {
    call(error, || Ok(position.get()?.play(mv.get()?)?))
}

/// How the game ends if it is finished with random rolls and moves.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_position_random_playout(
    position: Ref<noughts_dice_position>,
    rng: Mut<noughts_rng>,
    outcome: Out<noughts_dice_outcome>,
    error: ErrorOut,
) -> noughts_result {
    outcome.answer(error, || {
        Ok(position.get()?.random_playout(&mut *rng.get()?))
    })
}
