//! Bounding a search.

use super::noughts_solver;
use crate::ffi::boundary::*;
use crate::solver::Limits;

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

/// Whether `a` and `b` are the same in every way.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_search_limits_equal(
    a: Ref<noughts_search_limits>,
    b: Ref<noughts_search_limits>,
    equal: Out<bool>,
    error: ErrorOut,
) -> noughts_result {
    equal.answer(error, || Ok(a.get()? == b.get()?))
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
