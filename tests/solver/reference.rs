//! Plain minimax on the public rules, with none of the solver's shortcuts.

use noughts::grid::{Move, Position};
use noughts::solver::Value;
use noughts::{GameState, Verdict};
use rustc_hash::FxHashMap;

/// What a move is worth to its maker, given the value that it leaves the opponent.
pub fn value_of_move(reply: Value) -> Value {
    match (reply.verdict(), reply.plies()) {
        (Verdict::Win, Some(plies)) => Value::loss_in(plies + 1),
        (_, Some(plies)) => Value::win_in(plies + 1),
        (_, None) => Value::DRAW,
    }
}

#[derive(Default)]
pub struct Minimax {
    values: FxHashMap<Position, Value>,
    verdicts: FxHashMap<Position, Verdict>,
}

impl Minimax {
    pub fn move_values(&mut self, position: &Position) -> Vec<(Move, Value)> {
        (position.legal_moves())
            .map(|mv| (mv, value_of_move(self.value(&position.after(mv)))))
            .collect()
    }

    pub fn value(&mut self, position: &Position) -> Value {
        match position.verdict() {
            Some(Verdict::Win) => return Value::win_in(0),
            Some(Verdict::Loss) => return Value::loss_in(0),
            Some(Verdict::Draw) => return Value::DRAW,
            None => {}
        }
        if let Some(&value) = self.values.get(position) {
            return value;
        }
        let values = self.move_values(position).into_iter();
        let value = values.map(|(_, value)| value).max().unwrap();
        self.values.insert(*position, value);
        value
    }

    /// Stops at the first winning move, so it reaches emptier boards than `value`.
    pub fn verdict(&mut self, position: &Position) -> Verdict {
        if let Some(verdict) = position.verdict().or(self.verdicts.get(position).copied()) {
            return verdict;
        }
        let children = || position.legal_moves().map(|mv| position.after(mv));
        if children().any(|child| child.verdict() == Some(Verdict::Loss)) {
            return Verdict::Win;
        }
        let mut best = Verdict::Loss;
        for child in children() {
            if best < Verdict::Win {
                best = best.max(-self.verdict(&child));
            }
        }
        self.verdicts.insert(*position, best);
        best
    }
}
