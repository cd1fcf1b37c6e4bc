//! The search for rules with no options: a line wins, and marks stay put.
//!
//! Its shortcuts rest on an extra mark never hurting its owner, and on a blocked line staying
//! blocked. `misere`, `wild` and `destroy` each break one of those.

mod blockade;
mod duel;
mod ordering;
mod reduce;
mod sides;

use self::duel::Duel;
use self::sides::{Goal, Sides};
use super::Stop;
use super::budget::Budget;
use super::lines::Lines;
use super::search::{Search, UNLIMITED};
use crate::grid::{Position, Rules, Side};

pub(super) struct StandardSearch {
    all_lines: Lines,
    duel: Duel,
}

impl StandardSearch {
    pub(super) fn new(rules: Rules, max_bytes: usize) -> Self {
        Self {
            all_lines: Lines::new(rules.board),
            duel: Duel::new(rules, max_bytes),
        }
    }
}

impl Search for StandardSearch {
    fn wins(
        &mut self,
        position: &Position,
        attacker: Side,
        plies: u32,
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        let sides = Sides {
            attacker: self.all_lines.of_side(position, attacker),
            defender: self.all_lines.of_side(position, !attacker),
        };
        let is_attacking = attacker == position.side_to_move();
        let goal = match plies {
            UNLIMITED => Goal::Win,
            _ => Goal::WinWithin((plies + u32::from(is_attacking)) / 2),
        };
        if is_attacking {
            self.duel.attack(&sides, goal, 0, budget)
        } else {
            self.duel.defend(&sides, goal, 0, budget)
        }
    }
}
