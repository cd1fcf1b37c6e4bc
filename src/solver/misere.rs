//! The search for `misere` with no other option: whoever completes a line loses.
//!
//! Only live lines and the number of empty squares matter. Unlike in the standard game a dead
//! square is precious, as a way to pass.

use super::Stop;
use super::bounds::Bounds;
use super::budget::Budget;
use super::choice::{Domination, LineWeights, Weights};
use super::images::Mirrors;
use super::lines::Lines;
use super::pairing::Matcher;
use super::search::Search;
use crate::grid::{Position, Rules, Side};

/// A square is bad for bringing the mover's lines nearer, and for blocking the opponent's.
const OWN_WEIGHTS: LineWeights = [0, 0, 16, 6, 2, 1];
const OPPONENT_WEIGHTS: LineWeights = [0, 32, 8, 3, 1, 1];

struct Node {
    mover: Lines,
    opponent: Lines,
    empty_squares: u32,
    is_attacking: bool,
}

impl Node {
    /// After the mover marks `square`, or a dead square if that is 0.
    fn after(&self, square: u64) -> Self {
        Self {
            mover: self.opponent.blocked(square),
            opponent: self.mover.marked(square),
            empty_squares: self.empty_squares - 1,
            is_attacking: !self.is_attacking,
        }
    }

    fn defender(&self) -> &Lines {
        if self.is_attacking {
            &self.opponent
        } else {
            &self.mover
        }
    }
}

pub(super) struct MisereSearch {
    all_lines: Lines,
    mirrors: Mirrors,
    bounds: Bounds,
    matcher: Matcher,
}

impl MisereSearch {
    pub(super) fn new(rules: Rules, max_bytes: usize) -> Self {
        Self {
            all_lines: Lines::new(rules.board),
            mirrors: Mirrors::new(rules),
            bounds: Bounds::new(max_bytes),
            matcher: Matcher::new(),
        }
    }

    /// Whether the attacker can make the defender complete a line within `plies`.
    fn search(
        &mut self,
        mut node: Node,
        plies: u32,
        ply: usize,
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        budget.spend()?;
        // A line that cannot be completed in time is as good as blocked.
        let plies = plies.min(node.empty_squares);
        node.mover.keep_within(plies.div_ceil(2));
        node.opponent.keep_within(plies / 2);
        if node.defender().is_empty() {
            return Ok(false);
        }
        // A dead square is on no line, so no other is a better move: see `Domination`.
        let gaps = node.mover.gaps() | node.opponent.gaps();
        if gaps.count_ones() < node.empty_squares {
            return self.search(node.after(0), plies - 1, ply + 1, budget);
        }
        let safe = gaps & !node.mover.gaps_needing(1);
        if safe == 0 {
            return Ok(!node.is_attacking);
        }
        // The defender can avoid ever holding both squares of a pair: answer a mark on a pair with
        // its other square; failing that take an unpaired square, or else open a new pair. At most
        // one pair stands open, and then the attacker is to move with an odd number of squares
        // left, so the defender is never left with only its other square.
        if node.is_attacking && self.matcher.has_pairing(node.defender()) {
            return Ok(false);
        }
        let boards = [gaps, node.mover.squares(), node.opponent.squares()];
        let key = (self.mirrors.least(boards).0, node.is_attacking.into());
        if let Some(wins) = self.bounds.recall(key, plies) {
            return Ok(wins);
        }

        let moves = safe & Domination::new(&[&node.mover, &node.opponent]).weakest();
        let mut weights = Weights::new(&node.mover, &OWN_WEIGHTS);
        weights.add_lines(&node.opponent, &OPPONENT_WEIGHTS);
        let (start, mut untried, mut wins) = (budget.nodes(), moves, !node.is_attacking);
        while wins != node.is_attacking
            && let Some(square) = weights.lightest(untried)
        {
            budget.report_moves(ply, moves.count_ones(), untried.count_ones());
            untried ^= square;
            wins = self.search(node.after(square), plies - 1, ply + 1, budget)?;
        }
        self.bounds.record(key, plies, wins, start, budget);
        Ok(wins)
    }
}

impl Search for MisereSearch {
    fn wins(
        &mut self,
        position: &Position,
        attacker: Side,
        plies: u32,
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        let mover = position.side_to_move();
        let node = Node {
            mover: self.all_lines.of_side(position, mover),
            opponent: self.all_lines.of_side(position, !mover),
            empty_squares: position.empty_bits().count_ones(),
            is_attacking: mover == attacker,
        };
        self.search(node, plies, 0, budget)
    }
}
