//! Guesses which moves of the blockade game to search first. No guess ever decides an answer.

use crate::solver::choice::{LineWeights, Weights, weight};
use crate::solver::lines::Lines;
use crate::solver::pairing::Shortfall;

pub(super) const ATTACK_WEIGHTS: LineWeights = [0, 16, 8, 4, 2, 1];
pub(super) const DEFENCE_WEIGHTS: LineWeights = [0, 100, 47, 26, 17, 10];
/// How many of the defender's moves are compared before one is searched.
pub(super) const SHORTLIST: usize = 6;

/// Rises with the likely size of a proof that the defence holds. The factors were fitted to node
/// counts on boards from 7,4,4 to 8,8,5.
pub(super) fn difficulty(lines: &Lines, shortfall: &Shortfall) -> i64 {
    const PER_LINE: [i64; 6] = [0, 0, 250, 100, -70, -70];
    let pressure = Weights::new(lines, &DEFENCE_WEIGHTS).sum_of_squares() as i64;
    let per_line = lines.as_slice().iter().map(|line| weight(line, &PER_LINE));
    pressure * 45 / 1000
        + per_line.sum::<i64>()
        + 270 * i64::from(shortfall.squares)
        + 310 * i64::from(shortfall.runs)
        - 65 * i64::from(lines.gaps().count_ones())
}
