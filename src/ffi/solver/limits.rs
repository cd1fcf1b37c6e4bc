//! Bounding, watching and stopping a search.

use super::noughts_solver;
use crate::ffi::boundary::*;
use crate::solver::{CancelToken, Limits, Stats};

/// How much one search may spend.
pub struct noughts_search_limits;

impl Handle for noughts_search_limits {
    type Value = Limits;
}

/// No limit on nodes or time, and 256 MiB of memory.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_search_limits_new(
    limits: New<noughts_search_limits>,
    error: ErrorOut,
) -> noughts_result {
    limits.answer(error, || Ok(Limits::new()))
}

/// Copies limits.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_search_limits_clone(
    limits: Ref<noughts_search_limits>,
    copy: New<noughts_search_limits>,
    error: ErrorOut,
) -> noughts_result {
    copy.answer(error, || limits.copy())
}

/// Frees limits.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_search_limits_free(
    limits: Owned<noughts_search_limits>,
) -> noughts_result {
    limits.free()
}

/// Searches at most this many positions. Unlike a time limit, it stops at the same point on every
/// machine.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_search_limits_set_nodes(
    limits: Mut<noughts_search_limits>,
    nodes: u64,
    error: ErrorOut,
) -> noughts_result {
    call(error, || {
        limits.update(|limits| Ok(limits.with_nodes(nodes)))
    })
}

/// Searches for at most this long.
///
/// Errors: INVALID_ARGUMENT if `seconds` is negative or not finite.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_search_limits_set_time(
    limits: Mut<noughts_search_limits>,
    seconds: f64,
    error: ErrorOut,
) -> noughts_result {
    call(error, || {
        limits.update(|limits| Ok(limits.with_time(duration(seconds)?)))
    })
}

/// Keeps the tables within this many bytes. They grow with need. When they are full, or the system
/// has no more to give, the search slows and its answers stay the same.
///
/// Errors: INVALID_ARGUMENT unless `bytes` is from 4 KiB to 1 TiB (1 GiB with 32-bit addresses).
#[unsafe(no_mangle)]
pub extern "C" fn noughts_search_limits_set_memory(
    limits: Mut<noughts_search_limits>,
    bytes: usize,
    error: ErrorOut,
) -> noughts_result {
    call(error, || {
        limits.update(|limits| Ok(limits.with_memory(bytes)?))
    })
}

/// The node limit, or NOUGHTS_NONE.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_search_limits_nodes(
    limits: Ref<noughts_search_limits>,
    nodes: Out<u64>,
    error: ErrorOut,
) -> noughts_result {
    nodes.answer(error, || some(limits.get()?.nodes()))
}

/// The time limit, or NOUGHTS_NONE.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_search_limits_time(
    limits: Ref<noughts_search_limits>,
    seconds: Out<f64>,
    error: ErrorOut,
) -> noughts_result {
    seconds.answer(error, || Ok(some(limits.get()?.time())?.as_secs_f64()))
}

/// The memory limit.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_search_limits_memory(
    limits: Ref<noughts_search_limits>,
    bytes: Out<usize>,
    error: ErrorOut,
) -> noughts_result {
    bytes.answer(error, || Ok(limits.get()?.memory()))
}

/// The limits in force.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_solver_limits(
    solver: Ref<noughts_solver>,
    limits: New<noughts_search_limits>,
    error: ErrorOut,
) -> noughts_result {
    limits.answer(error, || Ok(solver.get()?.limits()))
}

/// Changes the limits. What has been proved is kept, unless the memory limit changes.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_solver_set_limits(
    solver: Mut<noughts_solver>,
    limits: Ref<noughts_search_limits>,
    error: ErrorOut,
) -> noughts_result {
    call(error, || {
        solver.get()?.set_limits(limits.copy()?);
        Ok(())
    })
}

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
