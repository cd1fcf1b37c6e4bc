//! Which squares are worth trying, and in what order.

use super::lines::{Line, Lines};
use crate::grid::board::{Board, bit_numbers};

/// What a line adds to each of its gaps, by the marks that it needs. The last entry is for all
/// longer lines.
pub(super) type LineWeights = [u32; 6];

/// How promising each square is. This orders moves, and never decides an answer.
#[derive(Clone)]
pub(super) struct Weights([u32; 64]);

impl Weights {
    pub(super) fn new(lines: &Lines, by_needs: &LineWeights) -> Self {
        let mut weights = Self([0; 64]);
        weights.add_lines(lines, by_needs);
        weights
    }

    /// Less the further a square is from the middle of the board.
    pub(super) fn centrality(board: Board) -> Self {
        let from_edge = |at: u8, side: u8| u32::from(at.min(side - 1 - at));
        let mut weights = Self([0; 64]);
        for (weight, square) in weights.0.iter_mut().zip(board.squares(board.all())) {
            *weight =
                from_edge(square.column(), board.width) + from_edge(square.row(), board.height);
        }
        weights
    }

    pub(super) fn add_lines(&mut self, lines: &Lines, by_needs: &LineWeights) {
        for line in lines.as_slice() {
            self.add(line.gaps, weight(line, by_needs));
        }
    }

    #[inline]
    pub(super) fn add(&mut self, squares: u64, weight: u32) {
        for at in bit_numbers(squares) {
            self.0[at as usize] += weight;
        }
    }

    /// The bit and the weight of the heaviest of `squares`.
    #[inline]
    pub(super) fn heaviest(&self, squares: u64) -> Option<(u64, u32)> {
        let best = (bit_numbers(squares).map(|at| self.0[at as usize] << 6 | at)).max()?;
        Some((1 << (best & 63), best >> 6))
    }

    /// The bit of the lightest of `squares`.
    pub(super) fn lightest(&self, squares: u64) -> Option<u64> {
        (bit_numbers(squares).min_by_key(|&at| self.0[at as usize])).map(|at| 1 << at)
    }

    pub(super) fn sum_of_squares(&self) -> u64 {
        self.0.iter().map(|&weight| u64::from(weight).pow(2)).sum()
    }
}

#[inline]
pub(super) fn weight<T: Copy>(line: &Line, by_needs: &[T; 6]) -> T {
    by_needs[line.needs.min(5) as usize]
}

/// Finds the squares that need not be tried, because another is at least as good.
///
/// Square `v` dominates `u` if every live line through `u`, of either player, passes through `v`.
/// Then whoever could play `u` can play `v` instead, and go on with the two squares swapped: each
/// line of theirs is completed no later than before, and each of the opponent's no sooner. Where a
/// line wins that makes `v` at least as good as `u`, and under `misere` at most as good. A square
/// on no live line is dominated by every other.
pub(super) struct Domination {
    live: u64,
    /// For each square, the gaps that all lines through it share: itself and those that dominate it.
    shared: [u64; 64],
}

impl Domination {
    pub(super) fn new(players: &[&Lines]) -> Self {
        let (mut shared, mut live) = ([u64::MAX; 64], 0);
        for line in players.iter().flat_map(|lines| lines.as_slice()) {
            live |= line.gaps;
            for at in bit_numbers(line.gaps) {
                shared[at as usize] &= line.gaps;
            }
        }
        Self { live, shared }
    }

    /// The squares that dominate square `at`. Of two on the same lines, the lower one dominates.
    fn above(&self, at: u32) -> u64 {
        bit_numbers(self.shared[at as usize] ^ 1 << at)
            .filter(|&other| other < at || self.shared[other as usize] >> at & 1 == 0)
            .fold(0, |all, other| all | 1 << other)
    }

    /// The live squares that no other dominates.
    pub(super) fn strongest(&self) -> u64 {
        bit_numbers(self.live).fold(0, |all, at| all | u64::from(self.above(at) == 0) << at)
    }

    /// The live squares that dominate no other live one.
    pub(super) fn weakest(&self) -> u64 {
        self.live & !self.above_any(self.live)
    }

    /// The squares that dominate any of `squares`.
    pub(super) fn above_any(&self, squares: u64) -> u64 {
        bit_numbers(squares).fold(0, |all, at| all | self.above(at))
    }
}
