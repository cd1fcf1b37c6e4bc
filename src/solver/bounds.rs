//! Remembers how soon the attacker can, and cannot, force a win from each position.

use super::budget::Budget;
use super::table::{self, Table, worth_of};

/// Up to three bitboards, and whatever else tells positions apart.
pub(super) type Key = ([u64; 3], u8);

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Entry {
    boards: [u64; 3],
    tag: u8,
    fails_within: u8,
    wins_within: Option<u8>,
    worth: u8,
}

impl table::Entry for Entry {
    type Key = Key;

    fn key(&self) -> Key {
        (self.boards, self.tag)
    }

    fn words(&([first, second, third], tag): &Key) -> impl IntoIterator<Item = u64> {
        [first, second, third, tag.into()]
    }

    fn worth(&self) -> u8 {
        self.worth
    }
}

/// Each search counts `time` in a unit of its own: plies, or the attacker's moves.
pub(super) struct Bounds(Table<Entry>);

impl Bounds {
    pub(super) fn new(max_bytes: usize) -> Self {
        Self(Table::new(max_bytes))
    }

    /// Whether the attacker wins within `time`, if that is known.
    #[inline]
    pub(super) fn recall(&self, key: Key, time: u32) -> Option<bool> {
        let entry = self.0.get(&key)?;
        let wins = entry.wins_within.is_some_and(|bound| time >= bound.into());
        (wins || time <= entry.fails_within.into()).then_some(wins)
    }

    /// Adds the result of a search that began at the node count `start`.
    #[inline]
    pub(super) fn record(
        &mut self,
        key: Key,
        time: u32,
        wins: bool,
        start: u64,
        budget: &mut Budget,
    ) {
        let mut entry = self.0.get(&key).unwrap_or_default();
        (entry.boards, entry.tag) = key;
        if wins {
            entry.wins_within = Some(time as u8);
        } else {
            entry.fails_within = time as u8;
        }
        entry.worth = entry.worth.max(worth_of(budget.nodes() - start));
        self.0.insert(entry, budget);
    }
}
