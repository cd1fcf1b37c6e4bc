//! Counts the work of one call, and stops it when a limit is reached.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use super::{Limits, Stop};

/// Nodes between two looks at the clock and the cancel token.
const CHECK_INTERVAL: u64 = 1 << 7;
/// Nodes between two calls of the progress callback. A multiple of `CHECK_INTERVAL`.
const PROGRESS_INTERVAL: u64 = 1 << 14;

/// Stops a [`Solver`](super::Solver) from any thread. Clones share one switch.
///
/// The switch stays on until [`reset`](Self::reset), so a cancel that comes just before a search
/// starts is not lost.
///
/// ```
/// use noughts::grid::Position;
/// use noughts::solver::{Error, Solver, Stop};
///
/// let mut solver = Solver::new();
/// let token = solver.cancel_token();
/// std::thread::spawn(move || token.cancel());
/// let huge = Position::new("8,8,5+misere".parse()?);
/// assert_eq!(solver.verdict(&huge), Err(Error::Unknown(Stop::Cancelled)));
/// # Ok::<(), noughts::grid::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct CancelToken(Arc<AtomicBool>);

impl CancelToken {
    /// Stops the search under way, and every later one.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Lets searches run again.
    pub fn reset(&self) {
        self.0.store(false, Ordering::Relaxed);
    }

    /// Whether the switch is on.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// What one call to a [`Solver`](super::Solver) has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Stats {
    /// The positions searched.
    pub nodes: u64,
    /// The bytes that the solver's tables take.
    pub memory: usize,
    /// The first moves that the current pass has to consider. A call makes one pass for each
    /// question that it asks, such as "can X force a win?".
    pub moves: u32,
    /// How many of those moves are settled.
    pub moves_settled: u32,
}

pub(super) type ProgressCallback = Box<dyn FnMut(Stats) + Send>;

#[derive(Default)]
pub(super) struct Budget {
    pub(super) limits: Limits,
    pub(super) cancel_token: CancelToken,
    pub(super) on_progress: Option<ProgressCallback>,
    pub(super) stats: Stats,
    deadline: Option<Instant>,
    next_check: u64,
    /// The node count at which the turn of one part of the search ends.
    turn_end: Option<u64>,
    is_aside: bool,
}

impl Budget {
    #[inline]
    pub(super) fn reset_counts(&mut self) {
        self.stats = Stats {
            memory: self.stats.memory,
            ..Stats::default()
        };
    }

    /// Starts the counts and the clock of a new call.
    pub(super) fn restart(&mut self) {
        self.reset_counts();
        self.next_check = 0;
        self.deadline = (self.limits.time()).and_then(|time| Instant::now().checked_add(time));
    }

    #[inline]
    pub(super) const fn nodes(&self) -> u64 {
        self.stats.nodes
    }

    /// Runs `search`, but gives it up after about so many nodes.
    pub(super) fn for_at_most<T>(
        &mut self,
        nodes: u64,
        search: impl FnOnce(&mut Self) -> Result<T, Stop>,
    ) -> Result<Option<T>, Stop> {
        self.turn_end = self.nodes().checked_add(nodes);
        let result = search(self);
        self.turn_end = None;
        match result {
            Ok(answer) => Ok(Some(answer)),
            Err(_) => self.check_limits().map(|()| None),
        }
    }

    /// Runs a side search, whose first moves are not the ones to report.
    pub(super) fn aside<T>(&mut self, search: impl FnOnce(&mut Self) -> T) -> T {
        let was_aside = std::mem::replace(&mut self.is_aside, true);
        let result = search(self);
        self.is_aside = was_aside;
        result
    }

    /// At the first ply, notes how many of the moves are still open.
    #[inline]
    pub(super) fn report_moves(&mut self, ply: usize, moves: u32, open: u32) {
        if ply == 0 && !self.is_aside {
            self.stats.moves = moves;
            self.stats.moves_settled = moves - open;
        }
    }

    /// Pays for one node.
    #[inline]
    pub(super) fn spend(&mut self) -> Result<(), Stop> {
        if self.stats.nodes == self.next_check {
            self.check()?;
        }
        self.stats.nodes += 1;
        Ok(())
    }

    #[cold]
    fn check(&mut self) -> Result<(), Stop> {
        let nodes = self.nodes();
        if self.turn_end.is_some_and(|end| nodes >= end) {
            return Err(Stop::Nodes);
        }
        if let Some(on_progress) = &mut self.on_progress
            && nodes > 0
            && nodes.is_multiple_of(PROGRESS_INTERVAL)
        {
            on_progress(self.stats);
        }
        self.check_limits()?;
        self.next_check = (nodes + CHECK_INTERVAL).min(self.limits.nodes().unwrap_or(u64::MAX));
        Ok(())
    }

    fn check_limits(&self) -> Result<(), Stop> {
        if self.cancel_token.is_cancelled() {
            Err(Stop::Cancelled)
        } else if self
            .limits
            .nodes()
            .is_some_and(|limit| self.nodes() >= limit)
        {
            Err(Stop::Nodes)
        } else if self.deadline.is_some_and(|end| Instant::now() >= end) {
            Err(Stop::Time)
        } else {
            Ok(())
        }
    }
}
