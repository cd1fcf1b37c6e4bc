//! Proves without search that a player cannot complete a line.
//!
//! Suppose that the empty squares hold disjoint pairs, and that every live line contains a whole
//! pair. The defender answers a mark on one square of a pair with the other, so gets a square of
//! every line, whoever moves first and whatever happens on the other squares.
//!
//! Lines that overlap along a row can share a pair, so they are taken as a *run*, which needs two
//! of the squares common to its lines. Giving each run two squares is a bipartite matching. Where
//! runs crowd each other out, one is cut in two, which takes two pairs but further out:
//!
//! ```text
//! . . . a a . . .     one pair blocks all four lines of five
//! . a a . . b b .     so do two, and they leave the middle to others
//! ```
//!
//! The choice of cuts is greedy, so a pairing may be missed; one that is found is always valid.

use std::ops::Range;

use super::lines::{Line, Lines, lowest, several};
use crate::grid::board::bit_numbers;

/// Neighbouring lines that are to share a pair.
struct Run {
    lines: Range<usize>,
    /// The gaps that all of them have.
    common: u64,
    /// The squares matched to the run so far: at most two of `common`.
    held: u64,
}

impl Run {
    fn new(all: &[Line], lines: Range<usize>) -> Self {
        Self {
            common: common_gaps(&all[lines.clone()]),
            lines,
            held: 0,
        }
    }
}

fn common_gaps(lines: &[Line]) -> u64 {
    lines.iter().fold(u64::MAX, |all, line| all & line.gaps)
}

/// How far the lines are from having a pairing.
pub(super) struct Shortfall {
    /// The squares that the runs lack.
    pub(super) squares: u32,
    pub(super) runs: u32,
}

/// Looks for pairings. It is kept between searches only for its buffers.
pub(super) struct Matcher {
    runs: Vec<Run>,
    /// The run that holds each square that is not free.
    holders: [u8; 64],
    free: u64,
    /// Squares that are handed out first, as few lines want them.
    preferred: [u64; 2],
    /// Each possible cut as the bytes of one word, which sorts quickly: its promise, negated, its
    /// run, and the first line of its second half.
    cuts: Vec<u32>,
}

impl Matcher {
    pub(super) const fn new() -> Self {
        Self {
            runs: Vec::new(),
            holders: [0; 64],
            free: 0,
            preferred: [0; 2],
            cuts: Vec::new(),
        }
    }

    /// Whether a pairing is found that blocks all of `lines`.
    pub(super) fn has_pairing(&mut self, lines: &Lines) -> bool {
        self.start(lines);
        2 * self.runs.len() <= lines.gaps().count_ones() as usize && self.finish(lines).is_ok()
    }

    /// The squares of a pairing that blocks all of `lines`.
    pub(super) fn pair(&mut self, lines: &Lines) -> Result<u64, Shortfall> {
        self.start(lines);
        self.finish(lines)
    }

    fn finish(&mut self, lines: &Lines) -> Result<u64, Shortfall> {
        let runs = self.runs.len() as u32;
        loop {
            let mut crowded = 0;
            let squares = (0..self.runs.len())
                .map(|run| self.fill(run, &mut crowded))
                .sum();
            if squares == 0 {
                debug_assert!(self.is_pairing_of(lines));
                return Ok(!self.free);
            }
            if !self.cut_a_run(lines.as_slice(), crowded) {
                return Err(Shortfall { squares, runs });
            }
        }
    }

    /// The definition of a pairing, checked with no regard to how it was found.
    fn is_pairing_of(&self, lines: &Lines) -> bool {
        let pairs = || self.runs.iter().map(|run| run.held);
        let squares = pairs().fold(0, |all, pair| all | pair);
        squares == !self.free
            && squares.count_ones() as usize == 2 * pairs().len()
            && pairs().all(|pair| pair.count_ones() == 2)
            && (lines.as_slice().iter()).all(|line| pairs().any(|pair| pair & !line.gaps == 0))
    }

    /// Gathers the lines into the longest runs, with no square matched.
    fn start(&mut self, lines: &Lines) {
        let (in_two, in_three) = lines.crossings();
        self.preferred = [!in_two, !in_three];
        self.free = u64::MAX;
        self.runs.clear();
        for (index, line) in lines.as_slice().iter().enumerate() {
            match self.runs.last_mut() {
                Some(run) if several(run.common & line.gaps) => {
                    run.common &= line.gaps;
                    run.lines.end += 1;
                }
                _ => self.runs.push(Run {
                    lines: index..index + 1,
                    common: line.gaps,
                    held: 0,
                }),
            }
        }
    }

    /// Matches squares outside `crowded` to a run, and says how many it still lacks. If it lacks
    /// any, `crowded` gains all the squares that it competes for.
    #[inline]
    fn fill(&mut self, run: usize, crowded: &mut u64) -> u32 {
        let held = self.runs[run].held;
        let mut lacks = u32::from(held == 0) + u32::from(!several(held));
        while lacks > 0 {
            let mut seen = *crowded;
            if !(self.take_free(run) || self.take_held(run, &mut seen)) {
                *crowded = seen;
                break;
            }
            lacks -= 1;
        }
        lacks
    }

    #[inline]
    fn take_free(&mut self, run: usize) -> bool {
        let free = self.runs[run].common & self.free;
        if free == 0 {
            return false;
        }
        let [best, good] = self.preferred.map(|squares| squares & free);
        let good = if good == 0 { free } else { good };
        let square = lowest(if best == 0 { good } else { best });
        self.free ^= square;
        self.hand_over(square.trailing_zeros(), run);
        true
    }

    /// Takes a square from a run that can get another: a path that augments the matching.
    fn take_held(&mut self, run: usize, seen: &mut u64) -> bool {
        let Run { common, held, .. } = self.runs[run];
        let wanted = common & !held & !*seen;
        *seen |= common;
        for at in bit_numbers(wanted) {
            let holder = usize::from(self.holders[at as usize]);
            if self.take_free(holder) || self.take_held(holder, seen) {
                self.runs[holder].held ^= 1 << at;
                self.hand_over(at, run);
                return true;
            }
        }
        false
    }

    #[inline]
    fn hand_over(&mut self, at: u32, run: usize) {
        self.runs[run].held |= 1 << at;
        self.holders[at as usize % 64] = run as u8;
    }

    /// Cuts one of the runs that compete for `crowded`, so that it needs fewer of those squares.
    fn cut_a_run(&mut self, lines: &[Line], crowded: u64) -> bool {
        self.cuts.clear();
        for (index, run) in self.runs.iter().enumerate() {
            if run.common & !crowded != 0 {
                continue;
            }
            let (first, last) = (lines[run.lines.start], lines[run.lines.end - 1]);
            for cut in run.lines.start + 1..run.lines.end {
                let left = first.gaps & lines[cut - 1].gaps & !crowded;
                let right = lines[cut].gaps & last.gaps & !crowded;
                let roomy_halves = u32::from(several(left)) + u32::from(several(right));
                if left != 0 && right != 0 && roomy_halves > 0 {
                    let promise = 8 * roomy_halves + ((left | right) & self.free).count_ones();
                    let bytes = [0, !promise as u8, index as u8, cut as u8];
                    self.cuts.push(u32::from_be_bytes(bytes));
                }
            }
        }
        self.cuts.sort_unstable();
        (0..self.cuts.len()).any(|index| {
            let [.., run, cut] = self.cuts[index].to_be_bytes();
            self.try_cut(lines, run.into(), cut.into(), crowded)
        })
    }

    /// Makes the cut if its halves find at least three of their four squares outside `crowded`.
    fn try_cut(&mut self, lines: &[Line], run: usize, cut: usize, mut crowded: u64) -> bool {
        let (whole, left) = (self.runs[run].lines.clone(), self.runs.len());
        self.runs.push(Run::new(lines, whole.start..cut));
        self.runs.push(Run::new(lines, cut..whole.end));
        let helps = self.fill(left, &mut crowded) + self.fill(left + 1, &mut crowded) <= 1;
        if helps {
            self.free |= self.runs.swap_remove(run).held;
            for at in bit_numbers(self.runs[run].held) {
                self.hand_over(at, run);
            }
        } else {
            self.free |= self.runs[left].held | self.runs[left + 1].held;
            self.runs.truncate(left);
        }
        helps
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;
    use crate::solver::samples::random_lines;

    #[test]
    fn every_pairing_found_is_disjoint_and_blocks_every_line() {
        let (mut matcher, mut with_cuts) = (Matcher::new(), 0);
        let mut rng = Rng::new(1);
        for mut lines in random_lines(64).take(2000) {
            // Blocks squares until a pairing first appears, as that is where it is hard to find.
            while matcher.pair(&lines).is_err() {
                assert!(!matcher.has_pairing(&lines));
                let gaps: Vec<u32> = bit_numbers(lines.gaps()).collect();
                lines = lines.blocked(1 << rng.pick(gaps).unwrap());
            }
            assert!(matcher.has_pairing(&lines));
            assert!(matcher.is_pairing_of(&lines));
            let runs = matcher.runs.len();
            matcher.start(&lines);
            with_cuts += usize::from(runs > matcher.runs.len());
        }
        assert!(with_cuts > 50, "only {with_cuts} pairings needed a cut");
    }
}
