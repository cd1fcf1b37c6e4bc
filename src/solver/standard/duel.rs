//! Searches the real game, in which the defender's lines count too.
//!
//! Only live lines are kept. That is sound because an extra mark never hurts its owner, so nobody
//! gains by playing on a dead square, or by having none to play on.

use super::blockade::{Blockade, Proof};
use super::sides::{Goal, Sides};
use crate::grid::Rules;
use crate::solver::Stop;
use crate::solver::bounds::Bounds;
use crate::solver::budget::Budget;
use crate::solver::choice::{LineWeights, Weights};
use crate::solver::images::Mirrors;
use crate::solver::lines::several;

/// What the attacker's lines and the defender's add to a square, when the attacker picks a move.
const ATTACK_WEIGHTS: [LineWeights; 2] = [[0, 0, 56, 56, 32, 4], [0, 0, 96, 24, 8, 4]];
/// The same, when the defender picks one. Counter-threats come first: blocking alone has failed.
const DEFENCE_WEIGHTS: [LineWeights; 2] = [[0, 0, 32, 16, 8, 4], [0, 0, 160, 24, 8, 4]];

pub(super) struct Duel {
    mirrors: Mirrors,
    bounds: Bounds,
    blockade: Blockade,
    centrality: Weights,
}

impl Duel {
    pub(super) fn new(rules: Rules, max_bytes: usize) -> Self {
        let mirrors = Mirrors::new(rules);
        Self {
            blockade: Blockade::new(mirrors.clone(), max_bytes / 2),
            bounds: Bounds::new(max_bytes / 2),
            mirrors,
            centrality: Weights::centrality(rules.board),
        }
    }

    fn weights(&self, sides: &Sides, [attacker, defender]: &[LineWeights; 2]) -> Weights {
        let mut weights = self.centrality.clone();
        weights.add_lines(&sides.attacker, attacker);
        weights.add_lines(&sides.defender, defender);
        weights
    }

    /// Whether the attacker, to move, reaches `goal`.
    pub(super) fn attack(
        &mut self,
        sides: &Sides,
        goal: Goal,
        ply: usize,
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        budget.spend()?;
        if sides.attacker.gaps_needing(1) != 0 {
            return Ok(goal.moves() >= 1);
        }
        // With no win at once, a threat must be blocked, and two cannot be.
        let threats = sides.defender.gaps_needing(1);
        if goal.moves() < 2 || several(threats) {
            return Ok(false);
        }
        if threats != 0 {
            let next = sides.after_attack(threats);
            return self.defend(&next, goal.after_move(), ply + 1, budget);
        }
        if sides.attacker.fork().is_some() {
            return Ok(true);
        }
        match goal {
            // Only a fork wins in two moves.
            Goal::WinWithin(2) => Ok(false),
            Goal::WinWithin(moves) => {
                self.search(&sides.within(moves, moves - 1), goal, ply, budget)
            }
            Goal::WinByThreats if sides.attacker.gaps_needing(2) == 0 => Ok(false),
            _ => self.search(sides, goal, ply, budget),
        }
    }

    fn search(
        &mut self,
        sides: &Sides,
        goal: Goal,
        ply: usize,
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        let Sides { attacker, defender } = sides;
        let gaps = attacker.gaps() | defender.gaps();
        let (boards, _) = (self.mirrors).least([gaps, attacker.squares(), defender.squares()]);
        let key = (boards, u8::from(goal == Goal::WinByThreats));
        if let Some(wins) = self.bounds.recall(key, goal.moves()) {
            return Ok(wins);
        }
        let start = budget.nodes();
        let wins = match self.shortcut(sides, goal, ply, budget)? {
            Some(wins) => wins,
            None => self.try_attacks(sides, goal, ply, budget)?,
        };
        self.bounds.record(key, goal.moves(), wins, start, budget);
        Ok(wins)
    }

    /// Asks the cheaper questions whose answer can settle this one.
    fn shortcut(
        &mut self,
        sides: &Sides,
        goal: Goal,
        ply: usize,
        budget: &mut Budget,
    ) -> Result<Option<bool>, Stop> {
        Ok(match goal {
            Goal::WinWithin(_) if self.blockade.has_pairing(&sides.attacker) => Some(false),
            Goal::Win if self.attack(sides, Goal::WinByThreats, ply + 1, budget)? => Some(true),
            // Further down, the blockade has already failed for the defender's move.
            Goal::Win if ply == 0 => match self.blockade.attack(&sides.attacker, ply, budget)? {
                Proof::Holds(_) => Some(false),
                Proof::Breaks(_) => None,
            },
            _ => None,
        })
    }

    fn try_attacks(
        &mut self,
        sides: &Sides,
        goal: Goal,
        ply: usize,
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        let moves = match goal {
            Goal::WinByThreats => sides.attacker.gaps_needing(2),
            _ => sides.strongest(),
        };
        let weights = self.weights(sides, &ATTACK_WEIGHTS);
        let mut untried = moves;
        while let Some((square, _)) = weights.heaviest(untried) {
            budget.report_moves(ply, moves.count_ones(), untried.count_ones());
            untried ^= square;
            let next = sides.after_attack(square);
            if let Some(zone) = self.blockade_zone(&next, goal, ply + 1, budget)? {
                // The same defence meets every move outside its zone.
                untried &= zone;
            } else if self.defend_fully(&next, goal.after_move(), ply + 1, budget)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the attacker reaches `goal` with the defender to move.
    pub(super) fn defend(
        &mut self,
        sides: &Sides,
        goal: Goal,
        ply: usize,
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        let is_held = self.blockade_zone(sides, goal, ply, budget)?.is_some();
        Ok(!is_held && self.defend_fully(sides, goal, ply, budget)?)
    }

    /// The zone of a defence that only blocks, with the defender to move. None is sought against
    /// a limited goal, as to refute that takes less.
    fn blockade_zone(
        &mut self,
        sides: &Sides,
        goal: Goal,
        ply: usize,
        budget: &mut Budget,
    ) -> Result<Option<u64>, Stop> {
        if goal != Goal::Win {
            return Ok(None);
        }
        Ok(match self.blockade.defend(&sides.attacker, ply, budget)? {
            Proof::Holds(zone) => Some(zone),
            Proof::Breaks(_) => None,
        })
    }

    /// [`Duel::defend`] where blocking alone is not known to hold.
    fn defend_fully(
        &mut self,
        sides: &Sides,
        goal: Goal,
        ply: usize,
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        budget.spend()?;
        if goal.moves() == 0 || sides.defender.gaps_needing(1) != 0 {
            return Ok(false);
        }
        let threats = sides.attacker.gaps_needing(1);
        if several(threats) {
            return Ok(true);
        }
        if threats != 0 {
            return self.attack(&sides.after_defence(threats), goal, ply + 1, budget);
        }
        match goal {
            Goal::WinByThreats | Goal::WinWithin(1) => Ok(false),
            // Only a fork wins in two moves, and the defender's move makes none.
            Goal::WinWithin(2) if sides.attacker.fork().is_none() => Ok(false),
            Goal::WinWithin(moves) => {
                self.try_defences(&sides.within(moves, moves), goal, ply, budget)
            }
            Goal::Win => self.try_defences(sides, goal, ply, budget),
        }
    }

    fn try_defences(
        &mut self,
        sides: &Sides,
        goal: Goal,
        ply: usize,
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        if sides.attacker.is_empty() {
            return Ok(false);
        }
        // A move that neither spoils a fork nor makes a threat loses to the fork, in two moves.
        let counter_threats = sides.defender.gaps_needing(2);
        let answers = (sides.attacker.fork()).map_or(u64::MAX, |fork| fork | counter_threats);
        let moves = sides.strongest() & answers;
        let weights = self.weights(sides, &DEFENCE_WEIGHTS);
        let mut untried = moves;
        while let Some((square, _)) = weights.heaviest(untried) {
            budget.report_moves(ply, moves.count_ones(), untried.count_ones());
            untried ^= square;
            if !self.attack(&sides.after_defence(square), goal, ply + 1, budget)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
