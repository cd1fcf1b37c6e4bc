//! Tells from the rules alone that a machine would be far too large, without visiting a position.

use super::{Merging, Settings};
use crate::Seat;
use crate::grid::Rules;

/// A number of boxes that the machine needs at least.
///
/// Any board without a line is reached by placing its marks in any order, if their counts fit.
/// Destroys can all be spent at the start, each on a mark placed just before, so a board that is not
/// empty is reached with any number of them left. A box serves at most one board for each symmetry.
pub(super) fn fewest_boxes(settings: &Settings) -> f64 {
    let rules = settings.rules();
    let first_ply = match settings.seat() {
        Seat::First => 2,
        Seat::Second => 1,
    };
    let boards: f64 = (first_ply..rules.squares().len() - 1)
        .step_by(2)
        .flat_map(|marks| (0..=marks).map(move |noughts| (marks - noughts, noughts)))
        .filter(|&(crosses, noughts)| rules.is_wild() || noughts == (crosses + noughts) / 2)
        .map(|(crosses, noughts)| fewest_boards_without_a_line(rules, crosses, noughts))
        .sum();
    let destroy_counts = f64::from(rules.destroys() + 1);
    let boards_to_a_box = match settings.merging() {
        Merging::Nothing => 1,
        Merging::Boards | Merging::Moves => rules.symmetries().len(),
    };
    boards * destroy_counts * destroy_counts / boards_to_a_box as f64
}

/// All boards with these marks, less those with each line. A board with two lines is taken off twice.
fn fewest_boards_without_a_line(rules: Rules, crosses: usize, noughts: usize) -> f64 {
    let (area, length) = (rules.squares().len(), usize::from(rules.line_length()));
    let boards = |area, some, others| choose(area, some) * choose(area - some, others);
    let with_one_line = |own: usize, others| {
        (own.checked_sub(length)).map_or(0.0, |spare| boards(area - length, spare, others))
    };
    let spoiled =
        lines(rules) * (with_one_line(crosses, noughts) + with_one_line(noughts, crosses));
    (boards(area, crosses, noughts) - spoiled).max(0.0)
}

fn lines(rules: Rules) -> f64 {
    let starts = |side: u8| f64::from((side + 1).saturating_sub(rules.line_length()));
    let (across, down) = (starts(rules.width()), starts(rules.height()));
    across * f64::from(rules.height()) + down * f64::from(rules.width()) + 2.0 * across * down
}

fn choose(items: usize, chosen: usize) -> f64 {
    (0..chosen).fold(1.0, |ways, taken| {
        ways * (items - taken) as f64 / (taken + 1) as f64
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::menace::Machine;

    #[test]
    fn the_bound_never_exceeds_the_count() {
        for board in ["2,1,2", "2,2,2", "3,2,2", "3,2,3", "7,1,4", "4,2,4"] {
            for options in ["", "+wild", "+destroy", "+destroy=2+own", "+wild+destroy"] {
                for seat in Seat::ALL {
                    let settings = Settings::default()
                        .with_rules(format!("{board}{options}").parse().unwrap())
                        .with_merging(Merging::Nothing)
                        .with_seat(seat);
                    let boxes = Machine::new(settings.clone(), 0).unwrap().boxes().len();
                    assert!(fewest_boxes(&settings) <= boxes as f64, "{settings:?}");
                }
            }
        }
    }

    #[test]
    fn large_boards_are_ruled_out() {
        for rules in ["5,4,4", "5,5,3", "8,8,2", "8,8,5", "4,4,4+wild"] {
            let settings = Settings::default().with_rules(rules.parse().unwrap());
            assert!(fewest_boxes(&settings) > Machine::MAX_BOXES as f64);
        }
    }
}
