//! Watching and stopping a search.

use super::noughts_solver;
use crate::ffi::boundary::*;
use crate::solver::{CancelToken, Stats};

/// A switch that stops a solver from any thread, or from its progress callback.
pub struct noughts_cancel_token;

impl Handle for noughts_cancel_token {
    type Value = CancelToken;
}

/// A handle to the solver's switch. Take it before the search starts.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_solver_cancel_token(
    solver: Ref<noughts_solver>,
    token: New<noughts_cancel_token>,
    error: ErrorOut,
) -> noughts_result {
    token.answer(error, || Ok(solver.get()?.cancel_token()))
}

/// Frees a handle to a switch.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_cancel_token_free(token: Owned<noughts_cancel_token>) -> noughts_result {
    token.free()
}

/// Stops the search under way, and every later one until noughts_cancel_token_reset.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_cancel_token_cancel(
    token: Ref<noughts_cancel_token>,
    error: ErrorOut,
) -> noughts_result {
    call(error, || token.get().map(CancelToken::cancel))
}

/// Lets searches run again.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_cancel_token_reset(
    token: Ref<noughts_cancel_token>,
    error: ErrorOut,
) -> noughts_result {
    call(error, || token.get().map(CancelToken::reset))
}

/// Whether the switch is on.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_cancel_token_is_cancelled(
    token: Ref<noughts_cancel_token>,
    is_cancelled: Out<bool>,
    error: ErrorOut,
) -> noughts_result {
    is_cancelled.answer(error, || Ok(token.get()?.is_cancelled()))
}

/// What one call to a solver has done so far.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct noughts_search_stats {
    /// The positions searched.
    pub nodes: u64,
    /// The bytes that the tables take.
    pub memory: usize,
    /// The first moves that the current pass has to consider. A call may make several passes.
    pub moves: u32,
    /// How many of those are settled.
    pub moves_settled: u32,
}

impl From<Stats> for noughts_search_stats {
    fn from(stats: Stats) -> Self {
        Self {
            nodes: stats.nodes,
            memory: stats.memory,
            moves: stats.moves,
            moves_settled: stats.moves_settled,
        }
    }
}

/// What the latest call did, whether or not it found an answer.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_solver_stats(
    solver: Ref<noughts_solver>,
    stats: Out<noughts_search_stats>,
    error: ErrorOut,
) -> noughts_result {
    stats.answer(error, || Ok(solver.get()?.stats()))
}

/// Hears how a long search is going.
pub type noughts_solver_progress_callback =
    Option<extern "C" fn(user_data: UserData, progress: *const noughts_search_stats)>;

/// Has `callback` called many times a second during a long search.
///
/// Ownership: keeps `user_data` until the callback is replaced or cleared, or the solver is freed.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_solver_set_progress(
    solver: Mut<noughts_solver>,
    callback: noughts_solver_progress_callback,
    user_data: UserData,
    error: ErrorOut,
) -> noughts_result {
    call(error, || {
        let callback = required(callback)?;
        solver
            .get()?
            .set_progress(move |stats| callback(user_data, &stats.into()));
        Ok(())
    })
}

/// Removes the progress callback.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_solver_clear_progress(
    solver: Mut<noughts_solver>,
    error: ErrorOut,
) -> noughts_result {
    call(error, || {
        solver.get().map(|mut solver| solver.clear_progress())
    })
}
