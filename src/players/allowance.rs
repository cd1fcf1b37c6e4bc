use std::time::Instant;

use crate::solver::{self, Limits, Solver};

/// Nodes between two looks at the clock.
const CLOCK_INTERVAL: u64 = 64;

/// Nodes and time that several searches share.
pub(crate) struct Allowance {
    limits: Limits,
    deadline: Option<Instant>,
    spent: u64,
}

impl Allowance {
    /// Starts the clock, if there is a time limit.
    pub(crate) fn new(limits: Limits) -> Self {
        Self {
            limits,
            deadline: (limits.time()).and_then(|time| Instant::now().checked_add(time)),
            spent: 0,
        }
    }

    pub(crate) fn of_nodes(nodes: u64) -> Self {
        Self::new(Limits::new().with_nodes(nodes))
    }

    pub(crate) fn spent(&self) -> u64 {
        self.spent
    }

    pub(crate) fn nodes_left(&self) -> u64 {
        (self.limits.nodes().unwrap_or(u64::MAX)).saturating_sub(self.spent)
    }

    /// One of `parts` equal shares of what is left.
    pub(crate) fn share(&self, parts: u32) -> Limits {
        let limits = self.limits.with_nodes(self.nodes_left() / u64::from(parts));
        self.deadline.map_or(limits, |deadline| {
            limits.with_time(deadline.saturating_duration_since(Instant::now()) / parts)
        })
    }

    /// Pays for nodes that have been searched.
    pub(crate) fn charge(&mut self, nodes: u64) {
        self.spent = self.spent.saturating_add(nodes);
    }

    /// Pays for one more node, if it can.
    #[inline]
    pub(super) fn spend(&mut self) -> Option<()> {
        let is_late = self.spent.is_multiple_of(CLOCK_INTERVAL)
            && self.deadline.is_some_and(|end| Instant::now() >= end);
        (self.nodes_left() > 0 && !is_late).then(|| self.spent += 1)
    }

    /// Puts a question to the solver, which may spend one of `parts` shares on it.
    pub(crate) fn ask<T>(
        &mut self,
        solver: &mut Solver,
        parts: u32,
        question: impl FnOnce(&mut Solver) -> Result<T, solver::Error>,
    ) -> Option<T> {
        solver.set_limits(self.share(parts));
        let answer = question(solver);
        self.charge(solver.stats().nodes);
        answer.ok()
    }
}
