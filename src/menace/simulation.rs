//! Training against a built-in opponent: whole games on tables, without a board.

use std::sync::Arc;

use super::beads;
use super::history::Results;
use super::replies::Replies;
use super::{Machine, Opponent, Settings, Training};
use crate::{Rng, Verdict};

impl Machine {
    /// Plays and learns from `games` games against a built-in opponent, or fewer if it dies.
    ///
    /// This is the fast way to train. It allocates nothing for a game, and gives the same machine
    /// however the games are split between calls.
    pub fn train(&mut self, opponent: Opponent, games: u64) -> Training {
        let layout = Arc::clone(&self.layout);
        let replies = layout.replies(opponent);
        match &replies.dice {
            Some(dice) => self.train_unrolled(replies.openings(), dice, games),
            None => self.train_on_lists(replies, games),
        }
    }

    /// Calls `play` for each game, and keeps the history. It gives the machine's result, and whether
    /// a box ran empty.
    #[inline(always)]
    pub(super) fn train_by(
        &mut self,
        games: u64,
        mut play: impl FnMut(&mut Self) -> (Verdict, bool),
    ) -> Training {
        let (mut training, mut left) = (Training::of(self), games);
        while !training.died && left > 0 {
            let (mut results, wanted) = (Results::default(), self.history.room().min(left));
            while results.games < wanted {
                let (verdict, has_emptied) = play(self);
                results.push(verdict);
                if has_emptied && self.is_dead() {
                    training.died = true;
                    break;
                }
            }
            self.history.append(results);
            training.tally += results.tally();
            left -= results.games;
        }
        training
    }

    /// The loop for a machine of any size.
    #[inline(never)]
    fn train_on_lists(&mut self, replies: &Replies, games: u64) -> Training {
        let (rewards, limit) = (self.settings.rewards, self.settings.bead_limit());
        let boxes = self.layout.labels.len();
        let mut trail = [(0, 0); Settings::MAX_TURNS];
        self.train_by(games, |machine| {
            let rng = &mut machine.rng;
            let (mut index, mut turns) = (pick(replies.openings(), rng), 0);
            let verdict = loop {
                if index >= boxes {
                    break Verdict::ALL[index - boxes];
                }
                let (row, coarse) = (machine.beads.row(index), rng.next_u32().into());
                let Some(slot) = beads::draw_coarsely(row, coarse)
                    .or_else(|| beads::draw_finely(row, coarse, rng))
                else {
                    break Verdict::Loss;
                };
                trail[turns] = (index, slot);
                turns += 1;
                index = pick(replies.after(machine.layout.place(index, slot)), rng);
            };
            let mut has_emptied = false;
            for &(index, slot) in &trail[..turns] {
                let row = machine.beads.row_mut(index);
                beads::reward(row, slot, rewards.after(verdict), limit);
                if beads::total(row) == 0 {
                    has_emptied = true;
                    machine.refill_if_due(index);
                }
            }
            (verdict, has_emptied)
        })
    }
}

/// Draws evenly from a list, at no cost if there is no choice.
#[inline(always)]
pub(super) fn pick(list: &[u32], rng: &mut Rng) -> usize {
    match *list {
        [only] => only as usize,
        _ => list[rng.below(list.len() as u32) as usize] as usize,
    }
}
