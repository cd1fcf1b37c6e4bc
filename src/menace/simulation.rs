//! The fast training loop: whole games on tables, without a board.

use std::sync::Arc;

use super::beads::{self, NARROW};
use super::history::Results;
use super::replies::{Next, Replies, Span};
use super::{Machine, Opponent, Settings, Training};
use crate::{Rng, Verdict};

/// A draw normally uses this many random bits, so that one word serves a bead and the reply to it.
const COARSE_BITS: u32 = 16;

impl Machine {
    /// Plays and learns from `games` games against a built-in opponent, or fewer if it dies.
    ///
    /// This is the fast way to train. It allocates nothing for a game, and gives the same machine
    /// however the games are split between calls.
    pub fn train(&mut self, opponent: Opponent, games: u64) -> Training {
        let layout = Arc::clone(&self.layout);
        let replies = layout.replies(opponent);
        let mut training = Training::of(self);
        while !training.died && training.tally.games() < games {
            let wanted = self.history.room().min(games - training.tally.games());
            let results = match self.beads.width {
                // With the width a constant, every loop over a row is unrolled.
                NARROW => self.play_run(replies, wanted, NARROW),
                width => self.play_run(replies, wanted, width),
            };
            self.history.append(results);
            training.tally += results.tally();
            training.died = self.is_dead();
        }
        training
    }

    /// Plays `wanted` games, or stops after the one that kills the machine.
    #[inline(always)]
    fn play_run(&mut self, replies: &Replies, wanted: u64, width: usize) -> Results {
        let (rewards, limit) = (self.settings.rewards, self.settings.bead_limit());
        let mut results = Results::default();
        let mut trail = [(0, 0); Settings::MAX_TURNS];
        while results.games < wanted {
            let mut turns = 0;
            let mut next = match replies.opening {
                Span { start, count: 1 } => replies.at(start),
                span => reply(replies, span, self.rng.next_u32(), &mut self.rng),
            };
            let verdict = loop {
                let start = match next {
                    Next::Row(start) => start,
                    Next::End(verdict) => break verdict,
                };
                let row = &self.beads.rows[start..][..width];
                if beads::total(row) == 0 {
                    break Verdict::Loss;
                }
                let word = self.rng.next_u32();
                let slot = draw_slot(row, word >> COARSE_BITS, &mut self.rng);
                trail[turns] = (start, slot);
                turns += 1;
                next = reply(replies, replies.spans[start + slot], word, &mut self.rng);
            };
            results.push(verdict);

            let mut has_emptied = false;
            for &(start, slot) in &trail[..turns] {
                let row = &mut self.beads.rows[start..][..width];
                beads::reward(row, slot, rewards.after(verdict), limit);
                if beads::total(row) == 0 {
                    has_emptied |= !self.refill_if_due(start / width);
                }
            }
            if has_emptied && self.is_dead() {
                break;
            }
        }
        results
    }
}

/// Draws a bead without bias, nearly always from `coarse` alone.
///
/// With `fine` drawn evenly below the total, `coarse * total + fine` is even over a range that is
/// 2¹⁶ times the total, so its upper bits are an evenly drawn bead. `fine` need only be drawn if it
/// could change the slot.
#[inline(always)]
fn draw_slot(row: &[u64], coarse: u32, rng: &mut Rng) -> usize {
    let total = beads::total(row);
    let lowest = u64::from(coarse) * total;
    let slot = beads::slot_at(row, lowest >> COARSE_BITS);
    if (lowest + total - 1) >> COARSE_BITS < row[slot] {
        return slot;
    }
    beads::slot_at(row, refine(lowest, total, rng))
}

/// Draws a reply in the same way, from the low bits of `word`.
#[inline(always)]
fn reply(replies: &Replies, span: Span, word: u32, rng: &mut Rng) -> Next {
    let lowest = u32::from(word as u16) * span.count;
    let mut place = lowest >> COARSE_BITS;
    if (lowest + span.count - 1) >> COARSE_BITS != place {
        place = refine(lowest.into(), span.count.into(), rng) as u32;
    }
    replies.at(span.start + place)
}

#[cold]
fn refine(lowest: u64, total: u64, rng: &mut Rng) -> u64 {
    (lowest + beads::below(total, rng)) >> COARSE_BITS
}
