//! Solves the game in which the defender only blocks: the Maker-Breaker game.
//!
//! The defender's own lines count for nothing here. In the real game they could only end it in
//! the defender's favour, so a defence that holds here holds there. The converse is false, as a
//! counter-threat can gain the defender a move.
//!
//! Every proof comes with a *zone*: the empty squares that its winner needs. The proof stands even
//! if the loser is given all the others. So once one move of the loser's is refuted, every move
//! outside that zone is refuted too, and a side has lost when no square lies in all the zones.

use super::ordering::{ATTACK_WEIGHTS, DEFENCE_WEIGHTS, SHORTLIST, difficulty};
use super::reduce::{Reduced, reduce};
use crate::solver::Stop;
use crate::solver::budget::Budget;
use crate::solver::choice::{Domination, Weights};
use crate::solver::images::{Mirrors, Orientation};
use crate::solver::lines::{Lines, lowest, several};
use crate::solver::pairing::Matcher;
use crate::solver::table::{self, Table, worth_of};

/// Who wins, and their zone.
#[derive(Clone, Copy)]
pub(super) enum Proof {
    Holds(u64),
    Breaks(u64),
}

impl Proof {
    fn map_zone(self, map: impl FnOnce(u64) -> u64) -> Self {
        match self {
            Self::Holds(zone) => Self::Holds(map(zone)),
            Self::Breaks(zone) => Self::Breaks(map(zone)),
        }
    }

    /// Turns a proof for the reduced lines into one for the lines as they were.
    fn before(self, reduced: &Reduced) -> Self {
        match self {
            Self::Holds(zone) => Self::Holds(zone | reduced.defender_zone),
            Self::Breaks(zone) => Self::Breaks(zone | reduced.attacker_zone),
        }
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Entry {
    key: [u64; 2],
    /// In the key's orientation.
    zone: u64,
    holds: bool,
    worth: u8,
}

impl table::Entry for Entry {
    type Key = [u64; 2];

    fn key(&self) -> Self::Key {
        self.key
    }

    fn words(key: &Self::Key) -> impl IntoIterator<Item = u64> {
        *key
    }

    fn worth(&self) -> u8 {
        self.worth
    }
}

/// A position with the attacker to move that only a search can settle.
struct Open {
    reduced: Reduced,
    key: [u64; 2],
    orientation: Orientation,
    difficulty: i64,
}

enum Glance {
    Settled(Proof),
    Open(Open),
}

pub(super) struct Blockade {
    mirrors: Mirrors,
    table: Table<Entry>,
    matcher: Matcher,
}

impl Blockade {
    pub(super) fn new(mirrors: Mirrors, max_bytes: usize) -> Self {
        Self {
            mirrors,
            table: Table::new(max_bytes),
            matcher: Matcher::new(),
        }
    }

    /// Whether a pairing blocks all of `lines`.
    pub(super) fn has_pairing(&mut self, lines: &Lines) -> bool {
        self.matcher.has_pairing(lines)
    }

    /// Solves the game on the attacker's `lines`, with the attacker to move.
    pub(super) fn attack(
        &mut self,
        lines: &Lines,
        ply: usize,
        budget: &mut Budget,
    ) -> Result<Proof, Stop> {
        budget.spend()?;
        match self.glance(lines.clone()) {
            Glance::Settled(proof) => Ok(proof),
            Glance::Open(open) => self.search(&open, ply, budget),
        }
    }

    /// All that can be told without a search, with the attacker to move.
    fn glance(&mut self, lines: Lines) -> Glance {
        let reduced = reduce(lines);
        let settled = |proof: Proof| Glance::Settled(proof.before(&reduced));
        let lines = &reduced.lines;
        let winning = Some(lowest(lines.gaps_needing(1))).filter(|&square| square != 0);
        if let Some(zone) = winning.or_else(|| lines.fork()) {
            return settled(Proof::Breaks(zone));
        }
        let shortfall = match self.matcher.pair(lines) {
            Ok(pairs) => return settled(Proof::Holds(pairs)),
            Err(shortfall) => shortfall,
        };
        let (key, orientation) = self.mirrors.least([lines.gaps(), lines.squares()]);
        if let Some(Entry { zone, holds, .. }) = self.table.get(&key) {
            let proof = if holds { Proof::Holds } else { Proof::Breaks };
            return settled(proof(zone).map_zone(|zone| self.mirrors.turn_back(zone, orientation)));
        }
        Glance::Open(Open {
            difficulty: difficulty(lines, &shortfall),
            reduced,
            key,
            orientation,
        })
    }

    fn search(&mut self, open: &Open, ply: usize, budget: &mut Budget) -> Result<Proof, Stop> {
        let start = budget.nodes();
        let proof = self.try_attacks(&open.reduced.lines, ply, budget)?;
        let (Proof::Holds(zone) | Proof::Breaks(zone)) = proof;
        let entry = Entry {
            key: open.key,
            zone: self.mirrors.turn(zone, open.orientation),
            holds: matches!(proof, Proof::Holds(_)),
            worth: worth_of(budget.nodes() - start),
        };
        self.table.insert(entry, budget);
        Ok(proof.before(&open.reduced))
    }

    fn try_attacks(
        &mut self,
        lines: &Lines,
        ply: usize,
        budget: &mut Budget,
    ) -> Result<Proof, Stop> {
        let weights = Weights::new(lines, &ATTACK_WEIGHTS);
        let domination = Domination::new(&[lines]);
        let moves = domination.strongest();
        let (mut unrefuted, mut zone) = (lines.gaps(), 0);
        while let Some((square, _)) = weights.heaviest(unrefuted & moves) {
            budget.report_moves(ply, moves.count_ones(), (moves & unrefuted).count_ones());
            match self.defend(&lines.marked(square), ply + 1, budget)? {
                Proof::Breaks(attack) => return Ok(Proof::Breaks(attack | square)),
                Proof::Holds(defence) => {
                    zone |= defence;
                    unrefuted &= defence;
                }
            }
        }
        // A dominated square is met as the stronger one would be, with the two swapped. So the
        // defender may need the stronger one.
        Ok(Proof::Holds(zone | domination.above_any(unrefuted) & moves))
    }

    /// Solves the game on the attacker's `lines`, with the defender to move.
    ///
    /// Several moves usually hold, and their proofs differ vastly in size. So the likeliest few
    /// get a glance each, and the easiest of them is searched first.
    pub(super) fn defend(
        &mut self,
        lines: &Lines,
        ply: usize,
        budget: &mut Budget,
    ) -> Result<Proof, Stop> {
        // If an earlier question showed that even a pass holds, any move does.
        if ply == 0
            && let Glance::Settled(proof @ Proof::Holds(_)) = self.glance(lines.clone())
        {
            return Ok(proof);
        }
        let gaps = lines.gaps();
        let (mut unrefuted, mut zone) = match lines.gaps_needing(1) {
            _ if gaps == 0 => return Ok(Proof::Holds(0)),
            0 => lines.fork().map_or((gaps, 0), |fork| (fork, fork)),
            winning if several(winning) => return Ok(Proof::Breaks(winning)),
            winning => (winning, winning),
        };
        let weights = Weights::new(lines, &DEFENCE_WEIGHTS);
        let mut shortlist: Vec<(u64, u32, Open)> = Vec::new();
        let mut unseen = unrefuted;
        loop {
            budget.report_moves(ply, gaps.count_ones(), unrefuted.count_ones());
            let least_weight = shortlist.first().map_or(0, |(_, weight, _)| weight / 2);
            let next = (weights.heaviest(unrefuted & unseen))
                .filter(|&(_, weight)| shortlist.len() < SHORTLIST && weight >= least_weight);
            let (square, proof) = if let Some((square, weight)) = next {
                budget.spend()?;
                unseen ^= square;
                match self.glance(lines.blocked(square)) {
                    Glance::Settled(proof) => (square, proof),
                    Glance::Open(open) => {
                        shortlist.push((square, weight, open));
                        continue;
                    }
                }
            } else if let Some((square, _, open)) =
                shortlist.iter().min_by_key(|(.., open)| open.difficulty)
            {
                (*square, self.search(open, ply + 1, budget)?)
            } else {
                return Ok(Proof::Breaks(zone));
            };
            match proof {
                Proof::Holds(defence) => return Ok(Proof::Holds(defence | square)),
                Proof::Breaks(attack) => {
                    zone |= attack;
                    unrefuted &= attack;
                    shortlist.retain(|(square, ..)| square & unrefuted != 0);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rustc_hash::FxHashMap;

    use super::*;
    use crate::grid::board::bit_numbers;
    use crate::solver::samples::random_boards;

    /// Plain minimax of the game in which only the attacker's lines count.
    fn breaks(
        lines: &[u64],
        [own, empty]: [u64; 2],
        attacker_moves: bool,
        known: &mut FxHashMap<([u64; 2], bool), bool>,
    ) -> bool {
        if lines.iter().any(|line| line & !own == 0) {
            return true;
        }
        if let Some(&result) = known.get(&([own, empty], attacker_moves)) {
            return result;
        }
        let mut results = bit_numbers(empty).map(|at| {
            let own = own | u64::from(attacker_moves) << at;
            breaks(lines, [own, empty ^ 1 << at], !attacker_moves, known)
        });
        let result = match attacker_moves {
            true => results.any(|breaks| breaks),
            false => empty != 0 && results.all(|breaks| breaks),
        };
        known.insert(([own, empty], attacker_moves), result);
        result
    }

    #[test]
    fn a_proof_stands_when_the_loser_gets_all_outside_its_zone() {
        let mut searched = 0;
        for (rules, own, others) in random_boards(13).take(1500) {
            let all: Vec<u64> = rules.board.lines().collect();
            let empty = rules.board.all() & !own & !others;
            let lines = Lines::new(rules.board).after(own, others);
            let mut blockade = Blockade::new(Mirrors::new(rules), 1 << 16);
            let mut budget = Budget::default();
            let mut known = FxHashMap::default();
            let attack = blockade.attack(&lines, 0, &mut budget).unwrap();
            let defence = blockade.defend(&lines, 0, &mut budget).unwrap();
            for (proof, attacker_moves) in [(attack, true), (defence, false)] {
                let (Proof::Holds(zone) | Proof::Breaks(zone)) = proof;
                let holds = matches!(proof, Proof::Holds(_));
                let own = if holds { own | empty & !zone } else { own };
                assert_eq!(zone & !empty, 0);
                assert_ne!(breaks(&all, [own, zone], attacker_moves, &mut known), holds);
            }
            searched += usize::from(budget.nodes() > 10);
        }
        assert!(searched > 20, "only {searched} positions needed a search");
    }
}
