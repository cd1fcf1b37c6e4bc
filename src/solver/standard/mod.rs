//! The search for rules with no options: a line wins, and marks stay put.
//!
//! Its shortcuts rest on an extra mark never hurting its owner, and on a blocked line staying
//! blocked. `misere`, `wild` and `destroy` each break one of those.

mod blockade;
mod duel;
mod pairing;
mod reduce;

use self::duel::{Duel, Goal, Sides};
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    /// Boards with one player's marks and the other's, in any numbers, where the first has no line.
    pub(super) fn random_boards(max_empty: u32) -> impl Iterator<Item = (Rules, u64, u64)> {
        let mut rng = Rng::new(1);
        let shapes = [
            "4,4,3", "4,4,4", "5,4,4", "5,5,4", "7,4,4", "16,4,4", "6,6,5", "7,7,5", "8,8,5",
            "16,1,3", "2,8,3",
        ];
        let board = move || {
            let rules: Rules = rng.pick(shapes).unwrap().parse().unwrap();
            let empty_at_end = max_empty.min(rules.board.area() - rng.pick(0..12).unwrap());
            let (mut own, mut others) = (0, 0);
            while rules.board.area() - u64::count_ones(own | others) > empty_at_end {
                let square = 1 << rng.pick(0..rules.board.area()).unwrap() & !(own | others);
                let lines = Lines::new(rules.board).after(own | square, others);
                if rng.pick(0..3) != Some(0) && lines.gaps_needing(1) == 0 {
                    own |= square;
                } else {
                    others |= square;
                }
            }
            (rules, own, others)
        };
        std::iter::repeat_with(board)
    }

    pub(super) fn random_lines(max_empty: u32) -> impl Iterator<Item = Lines> {
        random_boards(max_empty)
            .map(|(rules, own, others)| Lines::new(rules.board).after(own, others))
    }
}
