//! How many beads each box holds, and the two things done to them: drawing and rewarding.

use crate::Rng;

/// Rows are a multiple of this long. One such row serves a box of tic-tac-toe.
pub(super) const NARROW: usize = 8;

/// The length of a row that has room for so many slots.
pub(super) fn row_width(slots: usize) -> usize {
    slots.max(1).next_multiple_of(NARROW)
}

/// A row of running totals for each box, padded with the box's total. Three slots with 4, 0 and 2
/// beads are `4 4 6 6 6 6 6 6`, so that bead 5 is in the slot that two totals don't exceed.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Beads {
    pub(super) width: usize,
    pub(super) rows: Vec<u64>,
}

impl Beads {
    pub(super) fn empty(boxes: usize, most_slots: usize) -> Self {
        let width = row_width(most_slots);
        let rows = vec![0; boxes * width];
        Self { width, rows }
    }

    pub(super) fn row(&self, index: usize) -> &[u64] {
        &self.rows[index * self.width..][..self.width]
    }

    pub(super) fn row_mut(&mut self, index: usize) -> &mut [u64] {
        &mut self.rows[index * self.width..][..self.width]
    }
}

#[inline]
pub(super) fn total(row: &[u64]) -> u64 {
    row[row.len() - 1]
}

#[inline]
pub(super) fn count(row: &[u64], slot: usize) -> u64 {
    row[slot] - slot.checked_sub(1).map_or(0, |before| row[before])
}

pub(super) fn fill(row: &mut [u64], counts: impl IntoIterator<Item = u64>) {
    let (mut counts, mut sum) = (counts.into_iter(), 0);
    row.fill_with(|| {
        sum += counts.next().unwrap_or(0);
        sum
    });
}

/// The slot of the bead that comes at `place`, when the beads are lined up by slot.
#[inline]
pub(super) fn slot_at(row: &[u64], place: u64) -> usize {
    (row[..row.len() - 1].iter())
        .map(|&sum| usize::from(sum <= place))
        .sum()
}

/// Draws a bead and gives its slot, or `None` from an empty box.
pub(super) fn draw(row: &[u64], rng: &mut Rng) -> Option<usize> {
    (total(row) > 0).then(|| slot_at(row, below(total(row), rng)))
}

/// Adds as much of `reward` as the slot can give or the box can take, and says how much that was.
#[inline]
pub(super) fn reward(row: &mut [u64], slot: usize, reward: i64, limit: u64) -> i64 {
    let change = if reward < 0 {
        reward.max(-(count(row, slot) as i64))
    } else {
        reward.min((limit - total(row)) as i64)
    };
    for sum in &mut row[slot..] {
        *sum = sum.wrapping_add_signed(change);
    }
    change
}

/// Draws evenly from `0..bound`, which must not be empty.
pub(super) fn below(bound: u64, rng: &mut Rng) -> u64 {
    loop {
        let candidate = rng.next_u64() >> bound.leading_zeros();
        if candidate < bound {
            return candidate;
        }
    }
}
