//! Matches of the dice game.

use super::*;
use crate::dice::{Game, Match};
use crate::ffi::boundary::*;
use crate::ffi::common::noughts_tally;
use crate::ffi::rng::noughts_rng;

/// The score of a best-of-N match, in which the players take turns to start. A draw counts as a
/// game, so a match can end level.
pub struct noughts_dice_match;

impl Handle for noughts_dice_match {
    type Value = Match;
}

/// A match of at most `games` games, of which `starter` starts the first.
///
/// Errors: INVALID_ARGUMENT unless `games` is from 1 to 1001.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_match_best_of(
    rules: Ref<noughts_dice_rules>,
    games: u32,
    starter: Raw<noughts_dice_side>,
    contest: New<noughts_dice_match>,
    error: ErrorOut,
) -> noughts_result {
    contest.answer(error, || {
        Ok(Match::best_of(rules.copy()?, games)?.with_starter(starter.get()?))
    })
}

/// Copies a match.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_match_clone(
    contest: Ref<noughts_dice_match>,
    copy: New<noughts_dice_match>,
    error: ErrorOut,
) -> noughts_result {
    copy.answer(error, || contest.copy())
}

/// Frees a match.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_match_free(contest: Owned<noughts_dice_match>) -> noughts_result {
    contest.free()
}

/// Whether `a` and `b` are the same in every way.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_match_equal(
    a: Ref<noughts_dice_match>,
    b: Ref<noughts_dice_match>,
    equal: Out<bool>,
    error: ErrorOut,
) -> noughts_result {
    equal.answer(error, || Ok(a.get()? == b.get()?))
}

/// The most games that the match can take.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_match_max_games(
    contest: Ref<noughts_dice_match>,
    games: Out<u32>,
    error: ErrorOut,
) -> noughts_result {
    games.answer(error, || Ok(contest.get()?.max_games()))
}

/// The games so far, from `side`'s point of view.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_match_tally(
    contest: Ref<noughts_dice_match>,
    side: Raw<noughts_dice_side>,
    tally: Out<noughts_tally>,
    error: ErrorOut,
) -> noughts_result {
    tally.answer(error, || Ok(contest.get()?.tally(side.get()?)))
}

/// Whether the match has ended.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_match_is_over(
    contest: Ref<noughts_dice_match>,
    is_over: Out<bool>,
    error: ErrorOut,
) -> noughts_result {
    is_over.answer(error, || Ok(contest.get()?.is_over()))
}

/// The side that has won: NOUGHTS_DICE_SIDE_NONE while the match goes on, or if it ended level.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_match_winner(
    contest: Ref<noughts_dice_match>,
    winner: Out<noughts_dice_side>,
    error: ErrorOut,
) -> noughts_result {
    winner.answer(error, || Ok(contest.get()?.winner()))
}

/// The position that the next game starts from, or NOUGHTS_NONE if the match is over.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_match_next_start(
    contest: Ref<noughts_dice_match>,
    position: New<noughts_dice_position>,
    error: ErrorOut,
) -> noughts_result {
    position.answer(error, || some(contest.get()?.next_start()))
}

/// Counts the game that ended in `position`.
///
/// Errors: GAME_OVER if the match is over; WRONG_STATE if the game is not.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_match_record(
    contest: Mut<noughts_dice_match>,
    position: Ref<noughts_dice_position>,
    error: ErrorOut,
) -> noughts_result {
    call(error, || {
        let mut contest = contest.get()?;
        let unfinished = || {
            Failure::new(
                noughts_result::NOUGHTS_ERROR_WRONG_STATE,
                "the game is not over",
            )
        };
        Ok(contest.record(position.get()?.outcome().ok_or_else(unfinished)?)?)
    })
}

/// Dice games, in the order that they were played.
pub struct noughts_dice_game_list;

impl Handle for noughts_dice_game_list {
    type Value = Vec<Game>;
}

/// Plays the rest of the match between player 1 and player 2, and gives those games.
///
/// Errors: WRONG_RULES, CALLBACK, ILLEGAL_MOVE.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_match_play(
    contest: Mut<noughts_dice_match>,
    one: Mut<noughts_dice_player>,
    two: Mut<noughts_dice_player>,
    rng: Mut<noughts_rng>,
    games: OptionalNew<noughts_dice_game_list>,
    error: ErrorOut,
) -> noughts_result {
    games.answer(error, || {
        Ok(contest
            .get()?
            .play(&mut *one.get()?, &mut *two.get()?, &mut *rng.get()?)?)
    })
}

/// Frees a list of games.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_game_list_free(
    games: Owned<noughts_dice_game_list>,
) -> noughts_result {
    games.free()
}

/// How many games the list has.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_game_list_count(
    games: Ref<noughts_dice_game_list>,
    count: Out<usize>,
    error: ErrorOut,
) -> noughts_result {
    count.answer(error, || Ok(games.get()?.len()))
}

/// A copy of one game, or NOUGHTS_NONE past the end of the list.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_dice_game_list_get(
    games: Ref<noughts_dice_game_list>,
    index: usize,
    game: New<noughts_dice_game>,
    error: ErrorOut,
) -> noughts_result {
    game.answer(error, || some(games.get()?.get(index).cloned()))
}
