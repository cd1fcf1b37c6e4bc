//! Turns unchecked marks into a position, if some game could plainly have led to them.

use super::board::bit_numbers;
use super::{Mark, Position, Rules, Side, Unreachable};

/// A position as it was written. The arrays hold X's entry and then O's.
pub(super) struct Setup {
    pub(super) marks: [u64; 2],
    pub(super) side_to_move: Option<Side>,
    pub(super) destroys_left: Option<[u32; 2]>,
}

impl Setup {
    pub(super) fn validate(&self, rules: Rules) -> Result<Position, Unreachable> {
        let line_mark = self.line_mark(rules)?;
        let [x, o] = self.marks.map(u64::count_ones);
        let to_move = self.side_to_move.unwrap_or(match line_mark {
            Some(mark) => !mark.side(),
            None if o < x => Side::O,
            None => Side::X,
        });
        let position = Position::from_parts(rules, self.marks, to_move, self.destroys_left(rules)?);
        if !rules.is_wild() && !counts_are_right(&position) {
            return Err(Unreachable::Counts { x, o, to_move });
        }
        if line_mark.is_some_and(|mark| !last_move_made_every_line(&position, mark)) {
            return Err(Unreachable::PlayAfterLine);
        }
        Ok(position)
    }

    fn line_mark(&self, rules: Rules) -> Result<Option<Mark>, Unreachable> {
        match self.marks.map(|marks| rules.board.has_line(marks)) {
            [true, true] => Err(Unreachable::LineForEach),
            [true, false] => Ok(Some(Mark::X)),
            [false, true] => Ok(Some(Mark::O)),
            [false, false] => Ok(None),
        }
    }

    fn destroys_left(&self, rules: Rules) -> Result<[u8; 2], Unreachable> {
        let given = rules.destroys();
        let counts = self.destroys_left.unwrap_or([given.into(); 2]);
        for (side, left) in Side::ALL.into_iter().zip(counts) {
            if left > given.into() {
                return Err(Unreachable::Destroys { side, left, given });
            }
        }
        Ok(counts.map(|left| left as u8))
    }
}

/// The mover has had as many turns as the opponent, or one fewer. Every turn widens a side's lead
/// in marks by one, except that destroying its own mark narrows it by one.
fn counts_are_right(position: &Position) -> bool {
    let (rules, mover) = (position.rules(), position.side_to_move());
    let marks = |side: Side| position.bits(side.mark()).count_ones() as i32;
    let most_own_destroys = |side| {
        let used = rules.destroys() - position.destroys_left(side);
        if rules.destroys_own() {
            i32::from(used)
        } else {
            0
        }
    };
    let lead = marks(mover) - marks(!mover);
    (-most_own_destroys(!mover)..=most_own_destroys(mover))
        .any(|net_own_destroys| matches!(lead + 2 * net_own_destroys, -1 | 0))
}

fn last_move_made_every_line(position: &Position, mark: Mark) -> bool {
    let (rules, marks) = (position.rules(), position.bits(mark));
    let last_mover_could_place_it = rules.is_wild() || mark.side() != position.side_to_move();
    last_mover_could_place_it
        && bit_numbers(marks).any(|last| !rules.board.has_line(marks & !(1 << last)))
}
