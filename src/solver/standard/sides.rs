//! What a question in the real game consists of: a goal, and both players' lines.

use crate::solver::choice::Domination;
use crate::solver::lines::Lines;
use crate::solver::search::UNLIMITED;

/// What kind of win the attacker is asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    /// Any win.
    Win,
    /// A win in at most this many of the attacker's own moves.
    WinWithin(u32),
    /// A win in which every move threatens to complete a line.
    WinByThreats,
}

impl Goal {
    pub(super) const fn moves(self) -> u32 {
        match self {
            Self::WinWithin(moves) => moves,
            Self::Win | Self::WinByThreats => UNLIMITED,
        }
    }

    pub(super) const fn after_move(self) -> Self {
        match self {
            Self::WinWithin(moves) => Self::WinWithin(moves - 1),
            unlimited => unlimited,
        }
    }
}

/// Both players' live lines.
pub(super) struct Sides {
    pub(super) attacker: Lines,
    pub(super) defender: Lines,
}

impl Sides {
    pub(super) fn after_attack(&self, square: u64) -> Self {
        Self {
            attacker: self.attacker.marked(square),
            defender: self.defender.blocked(square),
        }
    }

    pub(super) fn after_defence(&self, square: u64) -> Self {
        Self {
            attacker: self.attacker.blocked(square),
            defender: self.defender.marked(square),
        }
    }

    /// Drops the lines that cannot be completed in time to matter.
    pub(super) fn within(&self, attacker_moves: u32, defender_moves: u32) -> Self {
        Self {
            attacker: self.attacker.within(attacker_moves),
            defender: self.defender.within(defender_moves),
        }
    }

    pub(super) fn strongest(&self) -> u64 {
        Domination::new(&[&self.attacker, &self.defender]).strongest()
    }
}
