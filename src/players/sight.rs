//! The board as a player sees it: only the lines that it has noticed this turn.

use super::style::Style;
use crate::Rng;
use crate::grid::board::{Board, bit_numbers};
use crate::grid::{Mark, Move, Position, Side};

/// The lines that each mark might yet complete, less those that the player overlooks.
pub(super) struct Sight {
    /// Indexed by `Mark`.
    lines: [Vec<u64>; 2],
}

/// What the noticed lines hold for one mark.
#[derive(Clone, Copy, Default)]
pub(super) struct Prospects {
    pub(super) has_line: bool,
    /// The squares of all lines that lack one mark.
    pub(super) threats: u64,
    /// The summed weight of all lines that the other mark does not spoil.
    pub(super) potential: i64,
}

/// What a line with this many marks, and none of the other kind, is worth.
pub(super) const fn weight(marks: u32) -> i64 {
    // Scaled so that a fraction of an empty line's weight is still a whole number.
    16 << (2 * marks)
}

impl Sight {
    /// Takes one look at the board.
    ///
    /// People watch their own plans, along rows and columns, near where they have been playing. So
    /// a line is likelier to be missed if it is the opponent's, diagonal or far from their marks.
    pub(super) fn new(position: &Position, style: &Style, rng: &mut Rng) -> Self {
        let board = position.rules().board;
        let own = position.side_to_move().mark();
        let nearby = surroundings(board, position.bits(own));
        let can_reopen = Side::ALL.map(|side| position.destroys_left(side)) != [0, 0];
        let mut is_noticed = |mark: Mark, line: u64| {
            let chance = match (line & !position.bits(mark)).count_ones() {
                1 => style.misses_threats,
                _ => style.misses_plans,
            };
            let halves = [mark != own, is_diagonal(board, line), line & nearby == 0]
                .into_iter()
                .fold(1, |sum, is_harder| sum + u32::from(is_harder));
            chance == 0 || rng.below(2000) >= chance * halves
        };
        let lines = Mark::ALL.map(|mark| {
            (board.lines())
                .filter(|line| can_reopen || line & position.bits(other(mark)) == 0)
                .filter(|&line| is_noticed(mark, line))
                .collect()
        });
        Self { lines }
    }

    /// Each noticed line that is still open to `mark`, and how many marks it has.
    #[inline]
    fn open_lines(&self, position: &Position, mark: Mark) -> impl Iterator<Item = (u64, u32)> {
        let (marks, spoilers) = (position.bits(mark), position.bits(other(mark)));
        (self.lines[mark as usize].iter())
            .filter(move |&line| line & spoilers == 0)
            .map(move |&line| (line, (line & marks).count_ones()))
    }

    #[inline]
    pub(super) fn prospects(&self, position: &Position, mark: Mark) -> Prospects {
        let length = u32::from(position.rules().line_length());
        let mut prospects = Prospects::default();
        for (line, marks) in self.open_lines(position, mark) {
            prospects.has_line |= marks == length;
            prospects.threats |= if marks + 1 == length { line } else { 0 };
            prospects.potential += weight(marks);
        }
        prospects
    }

    /// Gives a function that tells how good a move looks without any search.
    pub(super) fn appeal(&self, position: &Position) -> impl Fn(Move) -> i64 {
        let (rules, own) = (position.rules(), position.side_to_move().mark());
        // For each mark and square, the weight of the open lines through it.
        let mut heat = [[0; u64::BITS as usize]; 2];
        for mark in Mark::ALL {
            for (line, marks) in self.open_lines(position, mark) {
                bit_numbers(line).for_each(|at| heat[mark as usize][at as usize] += weight(marks));
            }
        }
        move |mv| {
            let heat = |mark: Mark| heat[mark as usize][rules.board.index(mv.square()) as usize];
            let gain = match mv {
                // Whatever one builds under `wild` the opponent gets to use, so spoil instead.
                Move::PlaceMark(_, mark) => return heat(other(mark)) - heat(mark),
                Move::Destroy(_) if rules.is_wild() => return 0,
                Move::Destroy(_) => (heat(other(own)) - heat(own)) / 2,
                Move::Place(_) => heat(own) + heat(other(own)),
            };
            if rules.is_misere() { -gain } else { gain }
        }
    }
}

pub(super) fn other(mark: Mark) -> Mark {
    (!mark.side()).mark()
}

fn is_diagonal(board: Board, line: u64) -> bool {
    let (first, last) = (
        board.square(line.trailing_zeros()),
        board.square(line.ilog2()),
    );
    first.row() != last.row() && first.column() != last.column()
}

/// The squares of `marks`, and those that touch one.
fn surroundings(board: Board, marks: u64) -> u64 {
    (board.squares(marks))
        .flat_map(|at| (0..9).filter_map(move |step| at.offset(step % 3 - 1, step / 3 - 1)))
        .filter(|&square| board.contains(square))
        .fold(0, |bits, square| bits | board.bit(square))
}
