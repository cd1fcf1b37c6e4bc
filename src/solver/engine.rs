//! Builds verdicts, values and best moves out of one question: can this side force a win in time?

use super::budget::Budget;
use super::variant::VariantSearch;
use super::{Solution, Stop, Value};
use crate::grid::{Move, Position, Rules, Side};
use crate::{GameState, Verdict};

/// More plies than any game lasts.
pub(super) const UNLIMITED: u32 = 100;

// A destroy takes a ply, and makes room for one more.
const _: () = assert!(UNLIMITED > Rules::MAX_SQUARES + 4 * Rules::MAX_DESTROYS as u32);

/// A search that is exact under one set of rules.
pub(super) trait Search: Send {
    /// Whether `side` can force a win within `plies`, in a game that is not over.
    fn wins(
        &mut self,
        position: &Position,
        side: Side,
        plies: u32,
        budget: &mut Budget,
    ) -> Result<bool, Stop>;
}

/// The fastest search that is sound under `rules`.
pub(super) fn search_for(rules: Rules, max_bytes: usize) -> Box<dyn Search> {
    Box::new(VariantSearch::new(rules, max_bytes))
}

/// A search, and the budget of the call that it works for.
pub(super) struct Engine<'a> {
    pub(super) search: &'a mut dyn Search,
    pub(super) budget: &'a mut Budget,
}

impl Engine<'_> {
    fn wins(&mut self, position: &Position, side: Side, plies: u32) -> Result<bool, Stop> {
        match position.verdict() {
            Some(verdict) if side == position.side_to_move() => Ok(verdict == Verdict::Win),
            Some(verdict) => Ok(verdict == Verdict::Loss),
            None if plies == 0 => Ok(false),
            None => self.search.wins(position, side, plies, self.budget),
        }
    }

    pub(super) fn verdict(&mut self, position: &Position) -> Result<Verdict, Stop> {
        let mover = position.side_to_move();
        Ok(if self.wins(position, mover, UNLIMITED)? {
            Verdict::Win
        } else if self.wins(position, !mover, UNLIMITED)? {
            Verdict::Loss
        } else {
            Verdict::Draw
        })
    }

    pub(super) fn value(&mut self, position: &Position) -> Result<Value, Stop> {
        if let Some(verdict) = position.verdict() {
            return Ok(Value::finished(verdict));
        }
        let mover = position.side_to_move();
        Ok(match self.verdict(position)? {
            Verdict::Win => Value::win_in(self.plies_to_win(position, mover)?),
            Verdict::Loss => Value::loss_in(self.plies_to_win(position, !mover)?),
            Verdict::Draw => Value::DRAW,
        })
    }

    /// Counts upward, because a short search costs a fraction of a longer one.
    fn plies_to_win(&mut self, position: &Position, winner: Side) -> Result<u32, Stop> {
        let makes_last_move = !position.rules().is_misere();
        let is_odd = (winner == position.side_to_move()) == makes_last_move;
        let mut plies = if is_odd { 1 } else { 2 };
        while !self.wins(position, winner, plies)? {
            plies += 2;
        }
        Ok(plies)
    }

    pub(super) fn solve(&mut self, position: &Position) -> Result<Solution, Stop> {
        let value = self.value(position)?;
        let mut best = Vec::new();
        for mv in position.legal_moves() {
            if self.keeps(position, mv, value)? {
                best.push(mv);
            }
        }
        let best_moves = position.legal_moves().only(|mv| best.contains(&mv));
        Ok(Solution { value, best_moves })
    }

    /// Whether `mv` keeps `value`, which is that of `position`. No move does better, so one
    /// question settles it.
    fn keeps(&mut self, position: &Position, mv: Move, value: Value) -> Result<bool, Stop> {
        let (mover, next) = (position.side_to_move(), position.after_legal(mv));
        match (value.verdict(), value.plies()) {
            (Verdict::Win, Some(plies)) => self.wins(&next, mover, plies - 1),
            (_, Some(..2)) => Ok(true),
            (_, Some(plies)) => Ok(!self.wins(&next, !mover, plies - 2)?),
            (_, None) => Ok(!self.wins(&next, !mover, UNLIMITED)?),
        }
    }

    pub(super) fn move_values(&mut self, position: &Position) -> Result<Vec<(Move, Value)>, Stop> {
        (position.legal_moves())
            .map(|mv| Ok((mv, -self.value(&position.after_legal(mv))?.delayed())))
            .collect()
    }

    pub(super) fn main_line(&mut self, position: &Position) -> Result<Vec<Move>, Stop> {
        let (mut position, mut line) = (*position, Vec::new());
        'line: loop {
            let value = self.value(&position)?;
            for mv in position.legal_moves() {
                if self.keeps(&position, mv, value)? {
                    line.push(mv);
                    position = position.after_legal(mv);
                    continue 'line;
                }
            }
            return Ok(line);
        }
    }
}
