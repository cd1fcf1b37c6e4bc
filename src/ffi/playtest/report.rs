//! What a playtest finds out about one set of rules.

use super::series::noughts_playtest_series;
use super::settings::noughts_playtest_pairing;
use super::*;
use crate::ffi::boundary::*;
use crate::ffi::common::noughts_verdict;
use crate::ffi::grid::{noughts_grid_move, noughts_grid_position, noughts_grid_rules};
use crate::playtest::{self, Census, Opening, Pairing, Proof, Report};

/// What a playtest found out about one set of rules.
pub struct noughts_playtest_report;

impl Handle for noughts_playtest_report {
    type Value = Report;
}

/// Reports on one set of rules.
///
/// Errors: TOO_LARGE if the system has no room for the positions to be counted.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_playtest_run(
    playtest: Ref<noughts_playtest>,
    rules: Ref<noughts_grid_rules>,
    report: New<noughts_playtest_report>,
    error: ErrorOut,
) -> noughts_result {
    report.answer(error, || Ok(playtest.get()?.run(rules.copy()?)?))
}

/// Frees a report.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_playtest_report_free(
    report: Owned<noughts_playtest_report>,
) -> noughts_result {
    report.free()
}

/// The rules that were tested.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_playtest_report_rules(
    report: Ref<noughts_playtest_report>,
    rules: New<noughts_grid_rules>,
    error: ErrorOut,
) -> noughts_result {
    rules.answer(error, || Ok(report.get()?.rules))
}

/// As much of a value as was proved within the limit.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct noughts_playtest_proof {
    /// The result for the first mover with perfect play.
    pub verdict: Raw<noughts_verdict>,
    /// The length of that game from the empty board, or 0 if it is a draw or was not proved.
    pub plies: u32,
}

impl From<Proof> for noughts_playtest_proof {
    fn from(proof: Proof) -> Self {
        Self {
            verdict: Raw::new(noughts_verdict::from(proof.verdict) as i32),
            plies: proof.plies.unwrap_or(0),
        }
    }
}

/// Writes a proof, such as `win in 5`, `win` or `unknown`.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_playtest_proof_to_text(
    proof: noughts_playtest_proof,
    buffer: Buffer<c_char>,
    capacity: Capacity,
    length: OptionalOut<usize>,
    error: ErrorOut,
) -> noughts_result {
    buffer.answer_text(capacity, length, error, || {
        let is_known = proof.verdict != Raw::new(noughts_verdict::Unknown as i32);
        Ok(Proof {
            verdict: is_known.then(|| proof.verdict.get()).transpose()?,
            plies: (proof.plies > 0).then_some(proof.plies),
        })
    })
}

/// The value of the empty board.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_playtest_report_value(
    report: Ref<noughts_playtest_report>,
    value: Out<noughts_playtest_proof>,
    error: ErrorOut,
) -> noughts_result {
    value.answer(error, || Ok(report.get()?.value))
}

/// A first move, and what it is worth.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct noughts_playtest_opening {
    pub mv: noughts_grid_move,
    pub value: noughts_playtest_proof,
}

impl From<&Opening> for noughts_playtest_opening {
    fn from(opening: &Opening) -> Self {
        Self {
            mv: opening.mv.into(),
            value: opening.value.into(),
        }
    }
}

/// Each distinct first move, in reading order.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_playtest_report_openings(
    report: Ref<noughts_playtest_report>,
    openings: Buffer<noughts_playtest_opening>,
    capacity: Capacity,
    count: Out<usize>,
    error: ErrorOut,
) -> noughts_result {
    openings.answer_list(capacity, count, error, || Ok(&report.get()?.openings))
}

/// All the moves that the opening at `index` stands for, or NOUGHTS_NONE past the last one.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_playtest_report_opening_moves(
    report: Ref<noughts_playtest_report>,
    index: usize,
    moves: Buffer<noughts_grid_move>,
    capacity: Capacity,
    count: Out<usize>,
    error: ErrorOut,
) -> noughts_result {
    moves.answer_list(capacity, count, error, || {
        Ok(some(report.get()?.openings.get(index))?.moves.clone())
    })
}

/// How large a game is.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct noughts_playtest_counts {
    /// The positions that play can reach, the start and the finished ones included.
    pub positions: u64,
    /// The same, with positions that are equal under symmetry counted once.
    pub distinct_positions: u64,
    pub finished_positions: u64,
    /// The different games, as `games_high` * 2^64 + `games`. Both are 0 if there are too many.
    pub games: u64,
    pub games_high: u64,
}

impl From<Census> for noughts_playtest_counts {
    fn from(census: Census) -> Self {
        let games = census.games.unwrap_or(0);
        Self {
            positions: census.positions,
            distinct_positions: census.distinct_positions,
            finished_positions: census.finished_positions,
            games: games as u64,
            games_high: (games >> 64) as u64,
        }
    }
}

/// The size of the game, or NOUGHTS_NONE if it has too many positions to count.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_playtest_report_census(
    report: Ref<noughts_playtest_report>,
    census: Out<noughts_playtest_counts>,
    error: ErrorOut,
) -> noughts_result {
    census.answer(error, || some(report.get()?.census))
}

/// Counts the positions and games that follow from `start`. Every position is kept in memory.
///
/// Errors: TOO_LARGE if there are more than `max_positions`, or memory runs out.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_playtest_census(
    start: Ref<noughts_grid_position>,
    max_positions: u64,
    census: Out<noughts_playtest_counts>,
    error: ErrorOut,
) -> noughts_result {
    census.answer(error, || Ok(playtest::census(start.get()?, max_positions)?))
}

impl From<&Pairing> for noughts_playtest_pairing {
    fn from(pairing: &Pairing) -> Self {
        let raw = |skill| Raw::new(noughts_playtest_skill::from(skill) as i32);
        Self {
            first: raw(pairing.first),
            second: raw(pairing.second),
        }
    }
}

/// The pairings that were played, in the order asked for.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_playtest_report_pairings(
    report: Ref<noughts_playtest_report>,
    pairings: Buffer<noughts_playtest_pairing>,
    capacity: Capacity,
    count: Out<usize>,
    error: ErrorOut,
) -> noughts_result {
    pairings.answer_list(capacity, count, error, || Ok(&report.get()?.pairings))
}

/// The games of the pairing at `index`, or NOUGHTS_NONE past the last one.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_playtest_report_series(
    report: Ref<noughts_playtest_report>,
    index: usize,
    series: New<noughts_playtest_series>,
    error: ErrorOut,
) -> noughts_result {
    series.answer(error, || {
        Ok(some(report.get()?.pairings.get(index))?.series.clone())
    })
}

/// The moves that the perfect level made without a proof in the pairing at `index`, or NOUGHTS_NONE
/// past the last one.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_playtest_report_unproved_moves(
    report: Ref<noughts_playtest_report>,
    index: usize,
    moves: Out<u64>,
    error: ErrorOut,
) -> noughts_result {
    moves.answer(error, || {
        Ok(some(report.get()?.pairings.get(index))?.unproved_moves)
    })
}
