//! Turns bitboards every way at once, so that a table holds one entry for all orientations.

use std::sync::Arc;

use crate::grid::{Rules, Symmetry};

/// A bitboard under each of [`Symmetry::ALL`]. A board with four symmetries has each twice.
pub(super) type Images = [u64; 8];

/// An index into [`Images`].
#[derive(Clone, Copy)]
pub(super) struct Orientation(usize);

/// For each group of four squares of a board, the images of its sixteen subsets.
#[derive(Clone)]
pub(super) struct Mirrors(Arc<[[Images; 16]]>);

impl Mirrors {
    pub(super) fn new(rules: Rules) -> Self {
        let (board, symmetries) = (rules.board, rules.symmetries());
        let group = |group: u32| {
            let mut subsets = [[0; 8]; 16];
            for offset in 0..(board.area() - 4 * group).min(4) {
                let square = board.square(4 * group + offset);
                let images: Images = std::array::from_fn(|index| {
                    board.bit(symmetries[index % symmetries.len()].image(board, square))
                });
                for subset in 0..1 << offset {
                    subsets[subset | 1 << offset] = toggled(subsets[subset], &images);
                }
            }
            subsets
        };
        Self((0..board.area().div_ceil(4)).map(group).collect())
    }

    #[inline]
    pub(super) fn images(&self, mut bits: u64) -> Images {
        self.0.iter().fold([0; 8], |images, subsets| {
            let subset = bits as usize % 16;
            bits >>= 4;
            toggled(images, &subsets[subset])
        })
    }

    /// The orientation of some bitboards that stands for all the others.
    #[inline]
    pub(super) fn least<const N: usize>(&self, boards: [u64; N]) -> ([u64; N], Orientation) {
        let firsts = self.images(boards[0]);
        let least_first = firsts.into_iter().fold(u64::MAX, u64::min);
        let mut least = ([u64::MAX; N], Orientation(0));
        for (index, first) in firsts.into_iter().enumerate() {
            if first == least_first {
                let orientation = Orientation(index);
                let turned = std::array::from_fn(|board| match board {
                    0 => first,
                    _ => self.turn(boards[board], orientation),
                });
                if turned < least.0 {
                    least = (turned, orientation);
                }
            }
        }
        least
    }

    #[inline]
    pub(super) fn turn(&self, mut bits: u64, Orientation(index): Orientation) -> u64 {
        self.0.iter().fold(0, |image, subsets| {
            let subset = bits as usize % 16;
            bits >>= 4;
            image | subsets[subset][index % 8]
        })
    }

    /// Undoes [`Mirrors::turn`] to an orientation that [`Mirrors::least`] gave.
    pub(super) fn turn_back(&self, bits: u64, Orientation(index): Orientation) -> u64 {
        self.turn(bits, Orientation(Symmetry::ALL[index].inverse() as usize))
    }
}

#[inline]
fn toggled(images: Images, others: &Images) -> Images {
    std::array::from_fn(|index| images[index] ^ others[index])
}
