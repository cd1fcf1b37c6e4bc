//! Random boards for the unit tests.

use super::lines::Lines;
use crate::Rng;
use crate::grid::Rules;

/// Boards with one player's marks and the other's, in any numbers, where the first has no line.
pub(super) fn random_boards(max_empty: u32) -> impl Iterator<Item = (Rules, u64, u64)> {
    let mut rng = Rng::new(1);
    let shapes = [
        "4,4,3", "4,4,4", "5,4,4", "5,5,4", "7,4,4", "16,4,4", "6,6,5", "7,7,5", "8,8,5", "16,1,3",
        "2,8,3",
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
    random_boards(max_empty).map(|(rules, own, others)| Lines::new(rules.board).after(own, others))
}
