//! A built-in opponent as dice, in the form that the [unrolled loop](super::unrolled) reads fastest.

use super::beads;
use super::layout::Layout;
use super::replies::Replies;
use super::unrolled::{TURNS, shape_of};
use crate::Verdict;

/// How many random bits throw the dice for a game.
pub(super) const THROW_BITS: u32 = 24;
const SPARE_BITS: u32 = u32::BITS - THROW_BITS;
/// The most entries on all faces together.
const MOST_ENTRIES: usize = 1 << 23;

/// A die for each turn. A face says for every slot of every box what comes next, so the dice are
/// thrown before it is known which beads will be drawn.
pub(super) struct Dice {
    /// Which of the unrolled loops the machine fits.
    pub(super) shape: usize,
    /// How many faces each die has: a multiple of every number of replies at its turn.
    sides: [u32; TURNS],
    /// How many values of the random bits would favour some throws, shifted as in `throw`.
    surplus: u32,
    /// Each face is laid out like the [beads](beads::Beads), and an entry is where the next row starts.
    pub(super) faces: Vec<Box<[u16]>>,
}

impl Dice {
    /// `None` if the machine fits no unrolled loop, or the dice would be too large.
    pub(super) fn new(layout: &Layout, replies: &Replies) -> Option<Self> {
        let shape = shape_of(layout)?;
        let stride = beads::stride(layout.most_slots);
        let length = (layout.labels.len() + Verdict::ALL.len()) * stride;
        u16::try_from(length).ok()?;
        let slots = (0..layout.labels.len()).flat_map(|index| {
            (0..layout.moves(index).len()).map(move |slot| {
                let list = replies.after(layout.place(index, slot));
                (layout.turn(index) - 1, index * stride + slot, list)
            })
        });

        let mut sides = [1; TURNS];
        for (turn, _, list) in slots.clone() {
            let mut multiples = (sides[turn]..=MOST_ENTRIES / length).step_by(sides[turn]);
            sides[turn] = multiples.find(|each| each.is_multiple_of(list.len()))?;
        }
        let throws = (sides.into_iter()).try_fold(1_u32, |all, each| all.checked_mul(each as u32));
        let throws = throws.filter(|&throws| throws <= 1 << THROW_BITS)?;

        let mut faces = vec![Box::<[u16]>::from(vec![0; length]); sides.into_iter().max()?];
        for (turn, entry, list) in slots {
            let die = faces.iter_mut().take(sides[turn]);
            for (face, &next) in die.zip(list.iter().cycle()) {
                face[entry] = (next as usize * stride) as u16;
            }
        }
        for face in &mut faces {
            for start in Verdict::ALL.map(|verdict| layout.ending(verdict) * stride) {
                face[start] = start as u16;
            }
        }
        Some(Self {
            shape,
            sides: sides.map(|each| each as u32),
            surplus: ((1 << THROW_BITS) % throws) << SPARE_BITS,
            faces,
        })
    }

    /// The face of each die for the lowest [`THROW_BITS`] of a word, or `None` to throw again.
    ///
    /// As in [`Rng::below`](crate::Rng::below), a face is the upper part of a product. The lower
    /// part goes on to the next die.
    #[inline(always)]
    pub(super) fn throw(&self, word: u64) -> Option<[usize; TURNS]> {
        let mut rest = (word as u32) << SPARE_BITS;
        let mut faces = [0; TURNS];
        for (face, sides) in faces.iter_mut().zip(self.sides) {
            let scaled = u64::from(rest) * u64::from(sides);
            (*face, rest) = ((scaled >> u32::BITS) as usize, scaled as u32);
        }
        (rest >= self.surplus).then_some(faces)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seat;
    use crate::menace::{Merging, Opponent, Settings};

    #[test]
    fn every_tic_tac_toe_machine_has_dice_that_show_its_lists() {
        for seat in Seat::ALL {
            for &merging in Merging::ALL {
                let settings = Settings::default().with_seat(seat).with_merging(merging);
                let layout = Layout::new(&settings).unwrap();
                (Opponent::ALL.iter()).for_each(|&it| assert_dice_show_lists(&layout, it));
            }
        }
    }

    fn assert_dice_show_lists(layout: &Layout, opponent: Opponent) {
        let (replies, stride) = (layout.replies(opponent), beads::stride(layout.most_slots));
        let dice = replies.dice.as_ref().unwrap();

        for index in 0..layout.labels.len() {
            let sides = dice.sides[layout.turn(index) - 1] as usize;
            for slot in 0..layout.moves(index).len() {
                let list = replies.after(layout.place(index, slot));
                let shown = (dice.faces.iter().take(sides))
                    .map(|face| u32::from(face[index * stride + slot]) / stride as u32);
                assert!(shown.eq(list.repeat(sides / list.len())));
            }
        }
    }

    #[test]
    fn every_throw_is_exactly_as_likely_as_any_other() {
        let layout = Layout::new(&Settings::default()).unwrap();
        let dice = layout.replies(Opponent::Random).dice.as_ref().unwrap();
        assert_eq!(dice.sides, [8, 6, 4, 2]);
        let mut counts = [0; 384];
        for [a, b, c, d] in (0..1 << THROW_BITS).filter_map(|word| dice.throw(word)) {
            counts[((a * 6 + b) * 4 + c) * 2 + d] += 1;
        }
        assert_eq!(counts, [(1 << THROW_BITS) / 384; 384]);
    }
}
