//! Where a built-in opponent's replies lead, from box to box, so that training needs no board.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::dice::Dice;
use super::layout::{Layout, forced_move};
use super::named;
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

/// Lists of the boxes and [endings](Layout::ending) that can come next. Each entry of a list is as
/// likely as any other, and no list is empty.
pub(super) struct Replies {
    lists: Vec<u32>,
    openings: Range<u32>,
    /// Indexed by [`Layout::place`].
    by_slot: Vec<Range<u32>>,
    /// The same in the form that the unrolled loop reads, if the machine is small enough for that.
    pub(super) dice: Option<Dice>,
}

impl Replies {
    pub(super) fn new(layout: &Layout, opponent: Opponent) -> Self {
        let mut finder = Finder {
            layout,
            opponent,
            solver: Solver::new(),
            known: FxHashMap::default(),
            lists: Vec::new(),
        };
        let openings = finder.replies(&Position::new(layout.rules));
        let by_slot = (layout.labels.iter().enumerate())
            .flat_map(|(index, label)| layout.moves(index).iter().map(|&mv| label.after_legal(mv)))
            .map(|position| finder.replies(&position))
            .collect();
        let mut replies = Self {
            lists: finder.lists,
            openings,
            by_slot,
            dice: None,
        };
        replies.dice = Dice::new(layout, &replies);
        replies
    }

    /// What comes first: just the first box, or where each of the opponent's openings leads.
    #[inline]
    pub(super) fn openings(&self) -> &[u32] {
        self.list(&self.openings)
    }

    /// What can follow the slot at this [place](Layout::place).
    #[inline]
    pub(super) fn after(&self, place: usize) -> &[u32] {
        self.list(&self.by_slot[place])
    }

    #[inline]
    fn list(&self, range: &Range<u32>) -> &[u32] {
        &self.lists[range.start as usize..range.end as usize]
    }
}

struct Finder<'a> {
    layout: &'a Layout,
    opponent: Opponent,
    solver: Solver,
    /// Many slots lead to the same position, which is worked out once.
    known: FxHashMap<Position, Range<u32>>,
    lists: Vec<u32>,
}

impl Finder<'_> {
    /// Lists each reply's box or ending. With no reply to make, the list has one entry.
    fn replies(&mut self, position: &Position) -> Range<u32> {
        let (position, _) = self.layout.orient(position);
        if let Some(range) = self.known.get(&position) {
            return range.clone();
        }
        let start = self.lists.len() as u32;
        if position.is_over() || position.side_to_move() == self.layout.side {
            self.lists.push(self.next(position));
        } else {
            for mv in self.candidates(&position) {
                self.lists.push(self.next(position.after_legal(mv)));
            }
        }
        let range = start..self.lists.len() as u32;
        self.known.insert(position, range.clone());
        range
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
    fn next(&self, position: Position) -> u32 {
        let position = forced_move(&position).map_or(position, |mv| position.after_legal(mv));
        let index = match position.outcome() {
            Some(outcome) => self.layout.ending(outcome.verdict_for(self.layout.side)),
            None => {
                self.layout
                    .find(&position)
                    .expect("every choice has a box")
                    .0
            }
        };
        index as u32
    }
}
