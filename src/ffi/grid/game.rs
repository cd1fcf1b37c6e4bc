//! Grid games with their history.

use super::*;
use crate::ffi::boundary::*;
use crate::grid::{Game, Position};

/// A grid position with the moves that led to it.
pub struct noughts_grid_game;

impl Handle for noughts_grid_game {
    type Value = Viewed<Game>;
}

impl HasPosition for Game {
    type Position = Position;

    #[inline]
    fn current(&self) -> Position {
        *self.position()
    }
}

/// A game of plain tic-tac-toe, with X to move.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_game_tic_tac_toe(
    game: New<noughts_grid_game>,
    error: ErrorOut,
) -> noughts_result {
    game.answer(error, || Ok(Game::tic_tac_toe()))
}

/// A game from the empty board, with X to move.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_game_new(
    rules: Ref<noughts_grid_rules>,
    game: New<noughts_grid_game>,
    error: ErrorOut,
) -> noughts_result {
    game.answer(error, || rules.copy().map(Game::new))
}

/// A game that starts from any position.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_game_from_position(
    position: Ref<noughts_grid_position>,
    game: New<noughts_grid_game>,
    error: ErrorOut,
) -> noughts_result {
    game.answer(error, || position.copy().map(Game::from))
}

/// Replays a record that noughts_grid_game_to_text wrote.
///
/// Errors: PARSE; INVALID_ARGUMENT if its rules are out of range.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_game_parse(
    text: Text,
    game: New<noughts_grid_game>,
    error: ErrorOut,
) -> noughts_result {
    game.answer(error, || text.parse::<Game>())
}

/// Copies a game.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_game_clone(
    game: Ref<noughts_grid_game>,
    copy: New<noughts_grid_game>,
    error: ErrorOut,
) -> noughts_result {
    copy.answer(error, || game.copy())
}

/// Frees a game.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_game_free(game: Owned<noughts_grid_game>) -> noughts_result {
    game.free()
}

/// Whether `a` and `b` are the same in every way.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_game_equal(
    a: Ref<noughts_grid_game>,
    b: Ref<noughts_grid_game>,
    equal: Out<bool>,
    error: ErrorOut,
) -> noughts_result {
    equal.answer(error, || Ok(a.get()? == b.get()?))
}

/// Writes the game's record.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_game_to_text(
    game: Ref<noughts_grid_game>,
    buffer: Buffer<c_char>,
    capacity: Capacity,
    length: OptionalOut<usize>,
    error: ErrorOut,
) -> noughts_result {
    buffer.answer_text(capacity, length, error, || Ok(&**game.get()?))
}

/// The game's position, which follows every later move and undo.
///
/// Errors: gives NULL for a bad `game`, which the call that you pass it to then refuses.
/// Ownership: the game keeps it, and it lasts as long as the game. To read it is to read the game.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_game_position(
    game: Ref<noughts_grid_game>,
) -> Ref<noughts_grid_position> {
    game.get().map_or(Ref::NULL, Viewed::view)
}

/// The position after the first `moves` moves, or NOUGHTS_NONE if there were fewer. 0 is the start.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_game_position_after(
    game: Ref<noughts_grid_game>,
    moves: usize,
    position: New<noughts_grid_position>,
    error: ErrorOut,
) -> noughts_result {
    position.answer(error, || {
        let game = game.get()?;
        let earlier = game.turns().map(|(position, _)| position);
        some(earlier.chain([game.position()]).nth(moves).copied())
    })
}

/// The rules in force.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_game_rules(
    game: Ref<noughts_grid_game>,
    rules: New<noughts_grid_rules>,
    error: ErrorOut,
) -> noughts_result {
    rules.answer(error, || Ok(game.get()?.rules()))
}

/// The moves so far.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_game_history(
    game: Ref<noughts_grid_game>,
    moves: Buffer<noughts_grid_move>,
    capacity: Capacity,
    count: Out<usize>,
    error: ErrorOut,
) -> noughts_result {
    moves.answer_list(capacity, count, error, || {
        Ok(game.get()?.history().iter().copied())
    })
}

/// Whether the game has ended.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_game_is_over(
    game: Ref<noughts_grid_game>,
    is_over: Out<bool>,
    error: ErrorOut,
) -> noughts_result {
    is_over.answer(error, || Ok(game.get()?.is_over()))
}

/// How the game ended, or NOUGHTS_NONE while it goes on.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_game_outcome(
    game: Ref<noughts_grid_game>,
    outcome: Out<noughts_grid_outcome>,
    error: ErrorOut,
) -> noughts_result {
    outcome.answer(error, || some(game.get()?.outcome()))
}

/// Makes a move.
///
/// Errors: ILLEGAL_MOVE, GAME_OVER.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_game_play(
    game: Mut<noughts_grid_game>,
    mv: noughts_grid_move,
    error: ErrorOut,
) -> noughts_result {
    call(error, || {
        game.get()?.change(|game| Ok(game.play(mv.get()?)?))
    })
}

/// Reads a move such as `b2`, and makes it.
///
/// Errors: PARSE, ILLEGAL_MOVE, GAME_OVER.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_game_play_text(
    game: Mut<noughts_grid_game>,
    text: Text,
    error: ErrorOut,
) -> noughts_result {
    call(error, || {
        game.get()?.change(|game| Ok(game.play(text.parse()?)?))
    })
}

/// Takes back the last move and gives it, or NOUGHTS_NONE at the start.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_grid_game_undo(
    game: Mut<noughts_grid_game>,
    mv: OptionalOut<noughts_grid_move>,
    error: ErrorOut,
) -> noughts_result {
    mv.answer(error, || some(game.get()?.change(Game::undo)))
}
