//! Where a built-in opponent's replies lead, from box to box, so that training needs no board.

use rustc_hash::FxHashMap;

use super::beads::row_width;
use super::layout::{Layout, forced_move};
use super::named;
use crate::Verdict;
use crate::grid::{Moves, Position};
use crate::solver::Solver;

/// An opponent whose every choice is known, so that training is fast and odds are exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opponent {
    /// Picks evenly among the legal moves, like [`players::Random`](crate::players::Random).
    Random,
    /// Picks evenly among the best moves, like [`players::Perfect`](crate::players::Perfect).
    Perfect,
}

named!(Opponent, "opponent", { Random => "random", Perfect => "perfect" });

/// What comes after a reply.
#[derive(Clone, Copy)]
pub(super) enum Next {
    /// The box whose row of beads starts here.
    Row(usize),
    /// The game's result for the machine, after any forced move.
    End(Verdict),
}

impl Next {
    /// Codes from here up are verdicts. A million rows of 192 moves would still end below it.
    const FIRST_END: u32 = 1 << 31;

    fn encode(self) -> u32 {
        match self {
            Self::Row(start) => start as u32,
            Self::End(verdict) => Self::FIRST_END + verdict as u32,
        }
    }

    #[inline]
    fn decode(code: u32) -> Self {
        match code.checked_sub(Self::FIRST_END) {
            None => Self::Row(code as usize),
            Some(0) => Self::End(Verdict::Loss),
            Some(1) => Self::End(Verdict::Draw),
            Some(_) => Self::End(Verdict::Win),
        }
    }
}

/// A run of equally likely replies. Where the opponent has no move to make, it has one entry.
#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    pub(super) start: u32,
    pub(super) count: u32,
}

pub(super) struct Replies {
    /// What leads to the machine's first box.
    pub(super) opening: Span,
    /// What follows each slot. It is laid out like the beads.
    pub(super) spans: Vec<Span>,
    codes: Vec<u32>,
}

impl Replies {
    pub(super) fn new(layout: &Layout, opponent: Opponent) -> Self {
        let width = row_width(layout.most_slots);
        let mut builder = Builder {
            layout,
            opponent,
            width,
            solver: Solver::new(),
            known: FxHashMap::default(),
            codes: Vec::new(),
        };
        let mut spans = vec![Span::default(); layout.labels.len() * width];
        for (index, row) in spans.chunks_mut(width).enumerate() {
            for (span, &mv) in row.iter_mut().zip(layout.moves(index)) {
                *span = builder.span(&layout.labels[index].after_legal(mv));
            }
        }
        Self {
            opening: builder.span(&Position::new(layout.rules)),
            spans,
            codes: builder.codes,
        }
    }

    #[inline]
    pub(super) fn at(&self, place: u32) -> Next {
        Next::decode(self.codes[place as usize])
    }

    pub(super) fn list(&self, span: Span) -> impl Iterator<Item = Next> {
        (span.start..span.start + span.count).map(|place| self.at(place))
    }
}

struct Builder<'a> {
    layout: &'a Layout,
    opponent: Opponent,
    width: usize,
    solver: Solver,
    /// Many slots lead to the same position, and share its span.
    known: FxHashMap<Position, Span>,
    codes: Vec<u32>,
}

impl Builder<'_> {
    fn span(&mut self, position: &Position) -> Span {
        let (position, _) = self.layout.orient(position);
        if let Some(&span) = self.known.get(&position) {
            return span;
        }
        let start = self.codes.len() as u32;
        if position.is_over() || position.side_to_move() == self.layout.side {
            self.codes.push(self.next(position).encode());
        } else {
            for mv in self.candidates(&position) {
                self.codes
                    .push(self.next(position.after_legal(mv)).encode());
            }
        }
        let count = self.codes.len() as u32 - start;
        *self.known.entry(position).or_insert(Span { start, count })
    }

    fn candidates(&mut self, position: &Position) -> Moves {
        match self.opponent {
            Opponent::Random => position.legal_moves(),
            Opponent::Perfect => (self.solver.solve(position))
                .expect("nothing stops a solver without limits")
                .best_moves(),
        }
    }

    /// For a position that is over, or has the machine to move.
    fn next(&self, position: Position) -> Next {
        let position = forced_move(&position).map_or(position, |mv| position.after_legal(mv));
        if let Some(outcome) = position.outcome() {
            return Next::End(outcome.verdict_for(self.layout.side));
        }
        let (index, _) = (self.layout.find(&position)).expect("every choice in a game has a box");
        Next::Row(index * self.width)
    }
}
