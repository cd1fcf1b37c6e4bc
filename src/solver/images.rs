//! A set of squares in all its orientations at once, so that a table key costs no shuffling.

use std::ops::BitXor;

use crate::grid::Rules;
use crate::grid::board::bit_numbers;

/// A bitboard under each symmetry, the identity first. A board with four has each of them twice.
#[derive(Clone, Copy, Default)]
pub(super) struct Images(pub(super) [u64; 8]);

impl BitXor for Images {
    type Output = Self;

    #[inline]
    fn bitxor(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] ^ other.0[index]))
    }
}

/// The images of each square of one board.
pub(super) struct Mirrors(Vec<Images>);

impl Mirrors {
    pub(super) fn new(rules: Rules) -> Self {
        let (board, symmetries) = (rules.board, rules.symmetries());
        let images_of = |square| {
            Images(std::array::from_fn(|index| {
                board.bit(symmetries[index % symmetries.len()].image(board, square))
            }))
        };
        Self(rules.squares().map(images_of).collect())
    }

    #[inline]
    pub(super) fn of_square(&self, square: u32) -> Images {
        self.0[square as usize]
    }

    #[inline]
    pub(super) fn of_bits(&self, bits: u64) -> Images {
        bit_numbers(bits).fold(Images::default(), |images, square| {
            images ^ self.of_square(square)
        })
    }
}

/// The least orientation of a pair of bitboards.
#[inline]
pub(super) fn least_pair(first: &Images, second: &Images) -> [u64; 2] {
    let least = (first.0.iter().zip(&second.0))
        .map(|(&first, &second)| u128::from(first) << 64 | u128::from(second))
        .fold(u128::MAX, u128::min);
    [(least >> 64) as u64, least as u64]
}
