//! The boxes of a machine and their labels: all that follows from the rules and never changes.

use std::sync::OnceLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::replies::{Opponent, Replies};
use super::size::surely_exceeds;
use super::{Colour, Colouring, Error, Machine, Merging, Settings};
use crate::Verdict;
use crate::grid::{Mark, Move, Position, Rules, Side, Symmetry};

/// Up to this many boxes, every orientation of every label is kept, which is faster than turning boards.
const FEW_BOXES: usize = 5_000;

/// Boxes are indexed from 0 here. A box's distinct moves are its *slots*.
pub(super) struct Layout {
    pub(super) rules: Rules,
    pub(super) side: Side,
    merging: Merging,
    colouring: Colouring,
    /// The position on each box, by turn and then in reading order.
    pub(super) labels: Vec<Position>,
    indices: FxHashMap<Position, usize>,
    /// The answers of `find` for a machine with few boxes, worked out on first use.
    real_boards: OnceLock<FxHashMap<Position, (usize, Symmetry)>>,
    /// The slots of all boxes, one box after another.
    moves: Vec<Move>,
    /// Where each box starts in `moves`, and where the last one ends.
    starts: Vec<usize>,
    /// The most slots in a box of each turn, and of any.
    pub(super) widths: Vec<usize>,
    pub(super) most_slots: usize,
    /// Indexed by `Opponent`, and worked out on first use.
    replies: [OnceLock<Replies>; Opponent::ALL.len()],
}

impl Layout {
    pub(super) fn new(settings: &Settings) -> Result<Self, Error> {
        let (rules, merging) = (settings.rules(), settings.merging());
        let mut labels = find_labels(settings).ok_or(Error::TooManyBoxes(rules))?;
        labels.sort_by_cached_key(|label| {
            let destroys = Side::ALL.map(|side| label.destroys_left(side));
            (turn(label), label.reading_key(), destroys)
        });
        let (mut moves, mut starts, mut widths) = (Vec::new(), vec![0], Vec::new());
        for label in &labels {
            let symmetries = merged_symmetries(merging, label);
            let distinct =
                (label.legal_moves()).only(|mv| first_image(rules, symmetries.clone(), mv) == mv);
            let turn = turn(label);
            widths.resize(turn, 0);
            widths[turn - 1] = distinct.len().max(widths[turn - 1]);
            moves.extend(distinct);
            starts.push(moves.len());
        }
        Ok(Self {
            rules,
            side: settings.side(),
            merging,
            colouring: settings.colouring(),
            indices: labels.iter().copied().zip(0..).collect(),
            real_boards: OnceLock::new(),
            labels,
            moves,
            starts,
            most_slots: widths.iter().copied().max().unwrap_or(0),
            widths,
            replies: Default::default(),
        })
    }

    /// The move of each slot, as the label shows it.
    pub(super) fn moves(&self, index: usize) -> &[Move] {
        &self.moves[self.starts[index]..self.starts[index + 1]]
    }

    pub(super) fn turn(&self, index: usize) -> usize {
        turn(&self.labels[index])
    }

    /// Where a slot comes among the slots of all boxes.
    #[inline]
    pub(super) fn place(&self, index: usize, slot: usize) -> usize {
        self.starts[index] + slot
    }

    /// The index, past the boxes, that stands for the end of a game.
    pub(super) fn ending(&self, verdict: Verdict) -> usize {
        self.labels.len() + verdict as usize
    }

    /// How many boxes belong to turns before `later`.
    pub(super) fn boxes_before_turn(&self, later: usize) -> usize {
        self.labels.partition_point(|label| turn(label) < later)
    }

    pub(super) fn colour(&self, index: usize, slot: usize) -> Colour {
        let place = self.place(index, slot);
        match self.colouring {
            Colouring::Even => Colour::new((place % self.most_slots) as u8),
            Colouring::Squares => {
                let (mv, width) = (self.moves[place], self.rules.width());
                let skipped_rows = match mv {
                    Move::PlaceMark(_, Mark::O) => self.rules.height(),
                    _ => 0,
                };
                Colour::of_square((skipped_rows + mv.square().row()) * width + mv.square().column())
            }
        }
    }

    /// The position as a label would show it, and how to get there.
    pub(super) fn orient(&self, position: &Position) -> (Position, Symmetry) {
        orient(self.merging, position)
    }

    /// The box for a real board, and how to make the board match its label.
    pub(super) fn find(&self, position: &Position) -> Option<(usize, Symmetry)> {
        if self.labels.len() > FEW_BOXES {
            return self.find_by_turning(position);
        }
        let real_boards = self.real_boards.get_or_init(|| {
            let images = (self.labels.iter())
                .flat_map(|label| Symmetry::ALL.map(|each| label.transformed(each)));
            (images.flatten())
                .filter_map(|board| Some((board, self.find_by_turning(&board)?)))
                .collect()
        });
        real_boards.get(position).copied()
    }

    fn find_by_turning(&self, position: &Position) -> Option<(usize, Symmetry)> {
        let (label, symmetry) = self.orient(position);
        Some((*self.indices.get(&label)?, symmetry))
    }

    /// The move on the real board that a slot stands for. `symmetry` is the one from `find`.
    pub(super) fn real_move(&self, index: usize, symmetry: Symmetry, slot: usize) -> Move {
        image(self.rules, symmetry.inverse(), self.moves(index)[slot])
    }

    /// The slot that stands for a legal move on the real board. `symmetry` is the one from `find`.
    pub(super) fn slot(&self, index: usize, symmetry: Symmetry, mv: Move) -> usize {
        let symmetries = merged_symmetries(self.merging, &self.labels[index]);
        let shown = first_image(self.rules, symmetries, image(self.rules, symmetry, mv));
        (self.moves(index).iter())
            .position(|&distinct| distinct == shown)
            .expect("every legal move has a slot")
    }

    pub(super) fn replies(&self, opponent: Opponent) -> &Replies {
        self.replies[opponent as usize].get_or_init(|| Replies::new(self, opponent))
    }
}

/// The only legal move, if there is just one. It fills the board, and needs no box.
pub(super) fn forced_move(position: &Position) -> Option<Move> {
    let mut moves = position.legal_moves();
    moves.next().filter(|_| moves.is_empty())
}

/// Every position in which the machine has a choice, or `None` if there are too many.
fn find_labels(settings: &Settings) -> Option<Vec<Position>> {
    if surely_exceeds(settings, Machine::MAX_BOXES) {
        return None;
    }
    let (mut labels, mut seen) = (Vec::new(), FxHashSet::default());
    let mut pending = vec![Position::new(settings.rules())];
    while let Some(position) = pending.pop() {
        if position.side_to_move() == settings.side() {
            if labels.len() == Machine::MAX_BOXES {
                return None;
            }
            labels.push(position);
        }
        let with_a_choice = (position.legal_moves())
            .map(|mv| position.after_legal(mv))
            .filter(|next| next.legal_moves().len() > 1)
            .map(|next| orient(settings.merging(), &next).0);
        pending.extend(with_a_choice.filter(|&next| seen.insert(next)));
    }
    Some(labels)
}

/// Which of its turns the mover is about to take, from 1.
fn turn(position: &Position) -> usize {
    let rules = position.rules();
    let marks = rules.squares().len() - position.empty_squares().len();
    let destroys = Side::ALL.map(|side| rules.destroys() - position.destroys_left(side));
    // A destroy hides two moves: itself, and the one that placed the mark.
    marks / 2 + usize::from(destroys[0] + destroys[1]) + 1
}

fn orient(merging: Merging, position: &Position) -> (Position, Symmetry) {
    match merging {
        Merging::Nothing => (*position, Symmetry::Identity),
        Merging::Boards | Merging::Moves => position.canonical_form(),
    }
}

/// The symmetries under which moves from `label` share a slot.
fn merged_symmetries(merging: Merging, label: &Position) -> impl Iterator<Item = Symmetry> + Clone {
    let keeps_label = Symmetry::ALL
        .map(|symmetry| merging == Merging::Moves && label.transformed(symmetry) == Some(*label));
    (Symmetry::ALL.into_iter().zip(keeps_label)).filter_map(|(each, keeps)| keeps.then_some(each))
}

/// The first in reading order of `mv` and its images.
fn first_image(rules: Rules, symmetries: impl Iterator<Item = Symmetry>, mv: Move) -> Move {
    symmetries.fold(mv, |first, symmetry| first.min(image(rules, symmetry, mv)))
}

fn image(rules: Rules, symmetry: Symmetry, mv: Move) -> Move {
    mv.on(symmetry.image(rules.board, mv.square()))
}
