//! The plain search, on grid positions.

use super::watch::noughts_cancel_token;
use super::{noughts_grid_move_value, noughts_grid_value, noughts_search_limits};
use crate::ffi::boundary::*;
use crate::ffi::grid::{noughts_grid_move, noughts_grid_position};
use crate::grid::Position;
use crate::solver::plain::{Error, Solver};

impl From<Error> for Failure {
    #[cold]
    #[inline(never)]
    fn from(error: Error) -> Self {
        crate::players::Error::from(error).into()
    }
}

/// Alpha-beta that knows nothing of a game but its rules. It is far slower than noughts_solver, and
/// serves as a second opinion.
pub struct noughts_plain_solver;

impl Handle for noughts_plain_solver {
    type Value = Solver<Position>;
}

/// A plain solver with the default limits.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_plain_solver_new(
    solver: New<noughts_plain_solver>,
    error: ErrorOut,
) -> noughts_result {
    solver.answer(error, || Ok(Solver::new()))
}

/// A plain solver with these limits, which apply to each call on its own.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_plain_solver_with_limits(
    limits: Ref<noughts_search_limits>,
    solver: New<noughts_plain_solver>,
    error: ErrorOut,
) -> noughts_result {
    solver.answer(error, || limits.copy().map(Solver::with_limits))
}

/// Frees a plain solver.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_plain_solver_free(solver: Owned<noughts_plain_solver>) -> noughts_result {
    solver.free()
}

/// A handle to the solver's switch. Take it before the search starts.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_plain_solver_cancel_token(
    solver: Ref<noughts_plain_solver>,
    token: New<noughts_cancel_token>,
    error: ErrorOut,
) -> noughts_result {
    token.answer(error, || Ok(solver.get()?.cancel_token()))
}

/// The verdict for the side to move, and the plies that it takes.
///
/// Errors: NODE_LIMIT, TIME_LIMIT, CANCELLED.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_plain_solver_value(
    solver: Mut<noughts_plain_solver>,
    position: Ref<noughts_grid_position>,
    value: Out<noughts_grid_value>,
    error: ErrorOut,
) -> noughts_result {
    value.answer(error, || Ok(solver.get()?.value(position.get()?)?))
}

/// Every legal move in order, with its value.
///
/// Errors: NODE_LIMIT, TIME_LIMIT, CANCELLED.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_plain_solver_move_values(
    solver: Mut<noughts_plain_solver>,
    position: Ref<noughts_grid_position>,
    values: Buffer<noughts_grid_move_value>,
    capacity: Capacity,
    count: Out<usize>,
    error: ErrorOut,
) -> noughts_result {
    values.answer_list(capacity, count, error, || {
        Ok(solver.get()?.move_values(position.get()?)?)
    })
}

/// All moves that keep both the verdict and the plies.
///
/// Errors: NODE_LIMIT, TIME_LIMIT, CANCELLED.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_plain_solver_best_moves(
    solver: Mut<noughts_plain_solver>,
    position: Ref<noughts_grid_position>,
    moves: Buffer<noughts_grid_move>,
    capacity: Capacity,
    count: Out<usize>,
    error: ErrorOut,
) -> noughts_result {
    moves.answer_list(capacity, count, error, || {
        Ok(solver.get()?.best_moves(position.get()?)?)
    })
}
