//! The search for `destroy`, with any other options, where a blocked line need not stay blocked.

use std::cmp::Reverse;

use super::Stop;
use super::bounds::{Bounds, Key};
use super::budget::Budget;
use super::images::Mirrors;
use super::search::{Search, UNLIMITED};
use crate::grid::board::bit_numbers;
use crate::grid::{Mark, Move, Moves, Position, Rules, Side};

/// What each line through a square adds to the first guess at its merit.
const MERIT_PER_LINE: i64 = 4;

pub(super) struct DestroySearch {
    mirrors: Mirrors,
    bounds: Bounds,
    /// The search of the same game without destroys.
    placing: Box<dyn Search>,
    /// How well each move has done so far: by role, kind of move and square. It only orders moves.
    merits: [[[i64; 64]; 3]; 2],
}

impl DestroySearch {
    pub(super) fn new(rules: Rules, max_bytes: usize, placing: Box<dyn Search>) -> Self {
        let mut placements = [0; 64];
        let sign = if rules.is_misere() { -1 } else { 1 };
        for at in rules.board.lines().flat_map(bit_numbers) {
            placements[at as usize] += sign * MERIT_PER_LINE;
        }
        Self {
            mirrors: Mirrors::new(rules),
            bounds: Bounds::new(max_bytes),
            placing,
            merits: [[placements; 3]; 2],
        }
    }

    fn search(
        &mut self,
        position: &Position,
        attacker: Side,
        plies: u32,
        ply: usize,
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        // No move that completes a line is ever made, so only a full board ends the game here.
        if plies == 0 || position.is_over() {
            return Ok(false);
        }
        budget.spend()?;
        let is_attacking = position.side_to_move() == attacker;
        let Some(moves) = sensible_moves(position) else {
            return Ok(is_attacking);
        };
        if plies == 1 && !position.rules().is_misere() {
            return Ok(false);
        }
        // Whatever the mover does, the game is lost: at once under `misere`, else on the next ply.
        if moves.is_empty() {
            return Ok(!is_attacking);
        }
        let key = self.key(position, is_attacking);
        if let Some(wins) = self.bounds.recall(key, plies) {
            return Ok(wins);
        }
        let start = budget.nodes();
        let wins = match self.without_destroys(position, attacker, plies, budget)? {
            Some(wins) => wins,
            None => self.try_moves(position, moves, attacker, plies, ply, budget)?,
        };
        self.bounds.record(key, plies, wins, start, budget);
        Ok(wins)
    }

    /// Settles the question in the game without destroys, where that is sound. A player who gets
    /// their way there gets it here too, by never destroying, if the other has no destroy left.
    fn without_destroys(
        &mut self,
        position: &Position,
        attacker: Side,
        plies: u32,
        budget: &mut Budget,
    ) -> Result<Option<bool>, Stop> {
        let is_spent = |side| position.destroys_left(side) == 0;
        if !is_spent(attacker) && !is_spent(!attacker) {
            return Ok(None);
        }
        let wins = budget.aside(|budget| self.placing.wins(position, attacker, plies, budget))?;
        let thwarted = if wins { !attacker } else { attacker };
        Ok(is_spent(thwarted).then_some(wins))
    }

    fn try_moves(
        &mut self,
        position: &Position,
        moves: Moves,
        attacker: Side,
        plies: u32,
        ply: usize,
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        let is_attacking = position.side_to_move() == attacker;
        let plies_left = if plies == UNLIMITED { plies } else { plies - 1 };
        let mut moves: Vec<Move> = moves.collect();
        moves.sort_by_key(|&mv| Reverse(*self.merit(position, is_attacking, mv)));
        for (index, &mv) in moves.iter().enumerate() {
            budget.report_moves(ply, moves.len() as u32, (moves.len() - index) as u32);
            let next = position.after_legal(mv);
            if self.search(&next, attacker, plies_left, ply + 1, budget)? == is_attacking {
                *self.merit(position, is_attacking, mv) += index as i64;
                for &failed in &moves[..index] {
                    *self.merit(position, is_attacking, failed) -= 1;
                }
                return Ok(is_attacking);
            }
        }
        Ok(!is_attacking)
    }

    fn merit(&mut self, position: &Position, is_attacking: bool, mv: Move) -> &mut i64 {
        let kind = match mv {
            Move::Place(_) | Move::PlaceMark(_, Mark::X) => 0,
            Move::PlaceMark(_, Mark::O) => 1,
            Move::Destroy(_) => 2,
        };
        let square = position.rules().board.index(mv.square());
        &mut self.merits[usize::from(is_attacking)][kind][square as usize]
    }

    /// Describes the position from the mover's side. Under `wild` the marks can be swapped too.
    fn key(&self, position: &Position, is_attacking: bool) -> Key {
        let sides = [position.side_to_move(), !position.side_to_move()];
        let [own, others] = sides.map(|side| position.bits(side.mark()));
        let mut least = self.mirrors.least([own | others, own]).0;
        if position.rules().is_wild() {
            least = least.min(self.mirrors.least([own | others, others]).0);
        }
        let [own_destroys, other_destroys] = sides.map(|side| position.destroys_left(side));
        let destroys = u64::from(own_destroys) << 8 | u64::from(other_destroys);
        ([least[0], least[1], destroys], is_attacking.into())
    }
}

/// The legal moves, less placements that plainly lose; or `None` if the mover can win at once.
fn sensible_moves(position: &Position) -> Option<Moves> {
    let (rules, empty) = (position.rules(), position.empty_bits());
    let completing = |mark| rules.board.winning_squares(position.bits(mark), empty);
    let own = position.side_to_move().mark();
    let (first, second) = match (rules.is_wild(), rules.is_misere()) {
        (true, true) => (empty & !completing(Mark::X), empty & !completing(Mark::O)),
        (false, true) => (empty & !completing(own), 0),
        (true, false) if completing(Mark::X) | completing(Mark::O) != 0 => return None,
        (true, false) => (empty, empty),
        (false, false) if completing(own) != 0 => return None,
        // A placement can block one threat, but not two.
        (false, false) => match completing((!position.side_to_move()).mark()) {
            0 => (empty, 0),
            threats if threats.is_power_of_two() => (threats, 0),
            _ => (0, 0),
        },
    };
    let destroyable = match position.destroys_left(position.side_to_move()) {
        0 => 0,
        _ if rules.destroys_own() => rules.board.all() & !empty,
        _ => position.bits((!position.side_to_move()).mark()),
    };
    let sets = [first, second, destroyable];
    Some(Moves::new(rules.board, rules.is_wild(), sets))
}

impl Search for DestroySearch {
    fn wins(
        &mut self,
        position: &Position,
        attacker: Side,
        plies: u32,
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        self.search(position, attacker, plies, 0, budget)
    }
}
