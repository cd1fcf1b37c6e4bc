//! The search for `wild` without `destroy`, where lines have no owner.
//!
//! A line is live until it holds both marks. A move is *unsafe* if it completes a line under
//! `misere`, or otherwise leaves one for the opponent to complete. So under either rule the game
//! is lost by whoever first has only unsafe moves.

use super::Stop;
use super::bounds::{Bounds, Key};
use super::budget::Budget;
use super::choice::weight;
use super::images::Mirrors;
use super::lines::Lines;
use super::pairing::Matcher;
use super::search::{Search, UNLIMITED};
use crate::grid::board::bit_numbers;
use crate::grid::{Mark, Position, Rules, Side};

/// How much a mark harms a line, by the marks that the line needs: if it spoils it, and if not.
const SPOILING: [i32; 6] = [0, 8, 4, 4, 2, 1];
const ADDING: [i32; 6] = [0, 0, -4, -2, -1, -1];

struct Node {
    lines: Lines,
    marks: [u64; 2],
    empty_squares: u32,
    is_attacking: bool,
}

impl Node {
    /// After the mover puts `mark` on `square`, or on a dead square if that is 0.
    fn after(&self, square: u64, mark: usize) -> Self {
        let mut marks = self.marks;
        marks[mark] |= square;
        Self {
            lines: self.lines.marked_wild(square, marks[1 - mark]),
            marks,
            empty_squares: self.empty_squares - 1,
            is_attacking: !self.is_attacking,
        }
    }

    /// The safe moves, likeliest first. The defender likes to spoil lines, and the attacker not to.
    fn safe_moves(&self, unsafe_needs: u32, has_dead_square: bool) -> Vec<(u64, usize)> {
        let (mut harms, mut safe) = ([[0; 64]; 2], [self.lines.gaps(); 2]);
        for line in self.lines.as_slice() {
            for mark in 0..2 {
                let is_spoilt = line.squares & self.marks[1 - mark] != 0;
                if !is_spoilt && line.needs == unsafe_needs {
                    safe[mark] &= !line.gaps;
                }
                let harm = weight(line, if is_spoilt { &SPOILING } else { &ADDING });
                for at in bit_numbers(line.gaps) {
                    harms[mark][at as usize] += harm;
                }
            }
        }
        let mut moves: Vec<(u64, usize)> = (0..2)
            .flat_map(|mark| bit_numbers(safe[mark]).map(move |at| (1 << at, mark)))
            .collect();
        let sign = if self.is_attacking { 1 } else { -1 };
        moves.sort_unstable_by_key(|&(square, mark)| {
            let harm = harms[mark][square.trailing_zeros() as usize];
            (sign * harm, square, mark)
        });
        // All dead squares are alike, whichever mark they get.
        moves.extend(has_dead_square.then_some((0, 0)));
        moves
    }
}

pub(super) struct WildSearch {
    all_lines: Lines,
    /// What a line needs when adding to it is unsafe.
    unsafe_needs: u32,
    mirrors: Mirrors,
    bounds: Bounds,
    matcher: Matcher,
}

impl WildSearch {
    pub(super) fn new(rules: Rules, max_bytes: usize) -> Self {
        Self {
            all_lines: Lines::new(rules.board),
            unsafe_needs: if rules.is_misere() { 1 } else { 2 },
            mirrors: Mirrors::new(rules),
            bounds: Bounds::new(max_bytes),
            matcher: Matcher::new(),
        }
    }

    /// Whether the attacker wins within `plies`, where the mover cannot win at once.
    fn search(
        &mut self,
        mut node: Node,
        plies: u32,
        ply: usize,
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        budget.spend()?;
        // A line that cannot be completed in time is as good as spoilt.
        node.lines.keep_within(plies);
        if node.lines.is_empty() {
            return Ok(false);
        }
        let gaps = node.lines.gaps();
        let mut dead_squares = node.empty_squares - gaps.count_ones();
        if plies == UNLIMITED {
            // Two dead squares change no verdict: whoever it suits answers one with the other.
            dead_squares %= 2;
            node.empty_squares = gaps.count_ones() + dead_squares;
        }
        // The defender answers a mark on a pair with the other mark, which spoils all its lines.
        // The other squares are even in number, so the defender never has to open a pair.
        if node.is_attacking
            && node.empty_squares.is_multiple_of(2)
            && self.matcher.has_pairing(&node.lines)
        {
            return Ok(false);
        }
        let key = self.key(&node, dead_squares);
        if let Some(wins) = self.bounds.recall(key, plies) {
            return Ok(wins);
        }

        let moves = node.safe_moves(self.unsafe_needs, dead_squares > 0);
        let plies_left = if plies == UNLIMITED { plies } else { plies - 1 };
        let (start, mut wins) = (budget.nodes(), !node.is_attacking);
        for (index, &(square, mark)) in moves.iter().enumerate() {
            budget.report_moves(ply, moves.len() as u32, (moves.len() - index) as u32);
            wins = self.search(node.after(square, mark), plies_left, ply + 1, budget)?;
            if wins == node.is_attacking {
                break;
            }
        }
        self.bounds.record(key, plies, wins, start, budget);
        Ok(wins)
    }

    /// The live part of the board. Swapping the two marks is one more symmetry.
    fn key(&self, node: &Node, dead_squares: u32) -> Key {
        let (gaps, squares) = (node.lines.gaps(), node.lines.squares());
        let least = |marks: u64| self.mirrors.least([gaps, squares, marks & squares]).0;
        let tag = (2 * dead_squares) as u8 + u8::from(node.is_attacking);
        (least(node.marks[0]).min(least(node.marks[1])), tag)
    }
}

impl Search for WildSearch {
    fn wins(
        &mut self,
        position: &Position,
        attacker: Side,
        plies: u32,
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        let [x, o] = Mark::ALL.map(|mark| position.bits(mark));
        let node = Node {
            lines: self.all_lines.unmixed(x, o),
            marks: [x, o],
            empty_squares: position.empty_bits().count_ones(),
            is_attacking: position.side_to_move() == attacker,
        };
        if !position.rules().is_misere() && node.lines.gaps_needing(1) != 0 {
            return Ok(node.is_attacking);
        }
        self.search(node, plies, 0, budget)
    }
}
