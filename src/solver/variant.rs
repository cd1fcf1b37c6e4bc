//! The search that is exact under every set of rules.

use super::Stop;
use super::budget::Budget;
use super::engine::Search;
use super::images::{Mirrors, least_pair};
use super::table::{self, Table, worth_of};
use crate::grid::{Mark, Position, Rules, Side};
use crate::{GameState, Verdict};

#[derive(Clone, Copy, Default)]
struct Entry {
    key: ([u64; 2], [u8; 4]),
    fails_within: u8,
    wins_within: u8,
    worth: u8,
}

impl table::Entry for Entry {
    type Key = ([u64; 2], [u8; 4]);

    fn key(&self) -> Self::Key {
        self.key
    }

    fn worth(&self) -> u8 {
        self.worth
    }
}

pub(super) struct VariantSearch {
    mirrors: Mirrors,
    table: Table<Entry>,
}

impl VariantSearch {
    pub(super) fn new(rules: Rules, max_bytes: usize) -> Self {
        Self {
            mirrors: Mirrors::new(rules),
            table: Table::new(max_bytes),
        }
    }
}

impl Search for VariantSearch {
    fn wins(
        &mut self,
        position: &Position,
        side: Side,
        plies: u32,
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        let mover = position.side_to_move();
        let is_attacking = mover == side;
        if let Some(verdict) = position.verdict() {
            return Ok(if is_attacking { verdict } else { -verdict } == Verdict::Win);
        }
        if plies == 0 {
            return Ok(false);
        }
        budget.spend()?;
        if (position.legal_moves())
            .any(|mv| position.after_legal(mv).verdict() == Some(Verdict::Loss))
        {
            return Ok(is_attacking);
        }
        let [x, o] = Mark::ALL.map(|mark| self.mirrors.of_bits(position.bits(mark)));
        let [x_left, o_left] = Side::ALL.map(|side| position.destroys_left(side));
        let key = (
            least_pair(&x, &o),
            [x_left, o_left, mover as u8, side as u8],
        );
        let longest = position.empty_bits().count_ones() + 2 * u32::from(x_left + o_left);
        let plies = plies.min(longest) as u8;
        let mut entry = self.table.get(&key).unwrap_or(Entry {
            key,
            wins_within: u8::MAX,
            ..Entry::default()
        });
        if plies <= entry.fails_within || plies >= entry.wins_within {
            return Ok(plies >= entry.wins_within);
        }
        let (start, mut wins) = (budget.stats.nodes, !is_attacking);
        for mv in position.legal_moves() {
            wins = self.wins(
                &position.after_legal(mv),
                side,
                u32::from(plies) - 1,
                budget,
            )?;
            if wins == is_attacking {
                break;
            }
        }
        if wins {
            entry.wins_within = plies;
        } else {
            entry.fails_within = plies;
        }
        entry.worth = worth_of(budget.stats.nodes - start);
        self.table.insert(entry);
        budget.stats.memory = self.table.bytes();
        Ok(wins)
    }
}
