//! Tells that a machine would be too large, far sooner than finding its boxes would.
//!
//! Any board without a line is reached by placing its marks in any order, if their counts fit.
//! With three squares or more, destroys can all be spent at the start, each on a mark placed just
//! before, so a board that is not empty is reached with any number of them left. A box serves at most
//! one board for each symmetry.

use std::ops::ControlFlow;

use super::{Merging, Settings};
use crate::Seat;
use crate::grid::board::{Board, pop_lowest};

/// Whether the machine is sure to need more than so many boxes. It may miss a narrow excess.
pub(super) fn surely_exceeds(settings: &Settings, boxes: usize) -> bool {
    let rules = settings.rules();
    let boards_to_a_box = match settings.merging() {
        Merging::Nothing => 1,
        Merging::Boards | Merging::Moves => rules.symmetries().len(),
    };
    let mut count = Count {
        board: rules.board,
        is_wild: rules.is_wild(),
        lead: u32::from(settings.seat() == Seat::Second),
        allowance: boxes * boards_to_a_box / usize::from(rules.destroys() + 1).pow(2),
    };
    count.add_crosses(0, rules.board.all()).is_break()
}

/// Counts the boards on which the machine has a choice, and breaks off past the allowance.
struct Count {
    board: Board,
    is_wild: bool,
    /// How many more moves X has made than O, when the machine is to move.
    lead: u32,
    allowance: usize,
}

impl Count {
    /// Visits `crosses`, and each set that adds some of the `later` squares to it without a line.
    fn add_crosses(&mut self, crosses: u64, later: u64) -> ControlFlow<()> {
        let placed = crosses.count_ones();
        // A choice takes two empty squares, or two marks to choose from.
        let most_marks = self.board.area() - if self.is_wild { 1 } else { 2 };
        let counts = match placed.checked_sub(self.lead) {
            _ if self.is_wild => (placed + self.lead) % 2..=most_marks,
            noughts => noughts.unwrap_or(1)..=noughts.unwrap_or(0),
        };
        for noughts in counts.step_by(2) {
            if (1..=most_marks).contains(&(placed + noughts)) {
                self.add_noughts(0, self.board.all() & !crosses, noughts)?;
            }
        }
        let most_crosses = if self.is_wild {
            most_marks
        } else {
            (most_marks + self.lead) / 2
        };
        if placed < most_crosses {
            let mut free = later & !self.board.winning_squares(crosses, later);
            while let Some(square) = pop_lowest(&mut free) {
                self.add_crosses(crosses | 1 << square, free)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Counts the ways to add `wanted` of the `later` squares to `noughts` without a line.
    fn add_noughts(&mut self, noughts: u64, later: u64, wanted: u32) -> ControlFlow<()> {
        let mut free = later & !self.board.winning_squares(noughts, later);
        if wanted <= 1 {
            let ways = if wanted == 0 { 1 } else { free.count_ones() };
            let Some(allowance) = self.allowance.checked_sub(ways as usize) else {
                return ControlFlow::Break(());
            };
            self.allowance = allowance;
        } else {
            while free.count_ones() >= wanted
                && let Some(square) = pop_lowest(&mut free)
            {
                self.add_noughts(noughts | 1 << square, free, wanted - 1)?;
            }
        }
        ControlFlow::Continue(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::menace::Machine;

    #[test]
    fn the_count_is_never_too_high_and_is_exact_without_destroys() {
        for board in ["3,1,2", "2,2,2", "3,2,2", "3,2,3", "7,1,4", "4,2,4"] {
            for options in ["", "+wild", "+destroy", "+destroy=2+own", "+wild+destroy"] {
                for seat in Seat::ALL {
                    let settings = Settings::default()
                        .with_rules(format!("{board}{options}").parse().unwrap())
                        .with_merging(Merging::Nothing)
                        .with_seat(seat);
                    let boxes = Machine::new(settings.clone(), 0).unwrap().boxes().len();
                    assert!(!surely_exceeds(&settings, boxes), "{settings:?}");
                    // The empty board is not counted.
                    if !options.contains("destroy") && boxes >= 2 {
                        assert!(surely_exceeds(&settings, boxes - 2), "{settings:?}");
                    }
                }
            }
        }
    }
}
