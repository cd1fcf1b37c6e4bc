//! The one question that every answer is built from, and which search is asked it.

use super::Stop;
use super::budget::Budget;
use super::destroy::DestroySearch;
use super::misere::MisereSearch;
use super::standard::StandardSearch;
use super::wild::WildSearch;
use crate::grid::{Position, Rules, Side};

/// More plies than any game lasts.
pub(super) const UNLIMITED: u32 = 100;

// A destroy takes a ply, and makes room for one more.
const _: () = assert!(UNLIMITED > Rules::MAX_SQUARES + 4 * Rules::MAX_DESTROYS as u32);

/// A search that is exact under one set of rules.
pub(super) trait Search: Send {
    /// Whether `attacker` can force a win within `plies`, in a game that is not over.
    fn wins(
        &mut self,
        position: &Position,
        attacker: Side,
        plies: u32,
        budget: &mut Budget,
    ) -> Result<bool, Stop>;
}

/// The fastest search that is sound under `rules`.
pub(super) fn for_rules(rules: Rules, max_bytes: usize) -> Box<dyn Search> {
    if rules.destroys() > 0 {
        let placing = placing_only(rules, max_bytes / 2);
        Box::new(DestroySearch::new(rules, max_bytes / 2, placing))
    } else {
        placing_only(rules, max_bytes)
    }
}

/// The search of the game in which marks are only placed.
fn placing_only(rules: Rules, max_bytes: usize) -> Box<dyn Search> {
    if rules.is_wild() {
        Box::new(WildSearch::new(rules, max_bytes))
    } else if rules.is_misere() {
        Box::new(MisereSearch::new(rules, max_bytes))
    } else {
        Box::new(StandardSearch::new(rules, max_bytes))
    }
}
