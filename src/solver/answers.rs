//! Remembers whole solutions, so that a question asked again costs one look-up.

use rustc_hash::FxHashMap;

use super::Solution;
use crate::grid::Position;

/// An upper bound on the bytes that a map takes for each entry that it has room for.
const BYTES_PER_ENTRY: usize = (size_of::<(Position, Solution)>() + 1) * 3 / 2;

#[derive(Default)]
pub(super) struct Answers(FxHashMap<Position, Solution>);

impl Answers {
    #[inline]
    pub(super) fn get(&self, position: &Position) -> Option<&Solution> {
        self.0.get(position)
    }

    /// Forgets the earlier answers if there is no room for this one within `max_bytes`.
    pub(super) fn insert(&mut self, position: Position, solution: Solution, max_bytes: usize) {
        // While it grows, a map holds its old array and one of twice the size.
        let growing_bytes = (3 * self.0.capacity()).max(4) * BYTES_PER_ENTRY;
        let has_room = self.0.len() < self.0.capacity()
            || growing_bytes <= max_bytes && self.0.try_reserve(1).is_ok();
        if !has_room {
            self.0.clear();
        }
        if self.0.capacity() > 0 {
            self.0.insert(position, solution);
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.0.capacity() * BYTES_PER_ENTRY
    }
}
