//! The m,n,k game for the `minimax` crate, written to give it a fair race: bitboards, moves from
//! the centre outward, a hash for its table, and a win test on just the lines through the last move.

use std::marker::PhantomData;

use minimax::{Evaluation, IterativeOptions, IterativeSearch, Strategy, Winner};
use noughts::Verdict;
use noughts::grid::{Rules, Square};

/// Room for every position that it meets on these boards, yet quick to clear.
const TABLE_BYTES_PER_SQUARE: usize = 1 << 20;

struct Board {
    centre_first: Vec<u8>,
    lines_through: Vec<Vec<u64>>,
    all: u64,
}

impl Board {
    fn new(rules: Rules) -> Self {
        let (width, height) = (rules.width(), rules.height());
        let index = |square: Square| square.row() * width + square.column();
        let line = |first: Square, (right, down): (i8, i8)| {
            (0..rules.line_length() as i8)
                .map(|along| first.offset(along * right, along * down))
                .map(|square| square.filter(|&square| rules.contains(square)))
                .map(|square| square.map(|square| 1_u64 << index(square)))
                .sum::<Option<u64>>()
        };
        let lines: Vec<u64> = (rules.squares())
            .flat_map(|first| [(1, 0), (0, 1), (1, 1), (-1, 1)].map(|way| line(first, way)))
            .flatten()
            .collect();
        let through = |at| {
            lines
                .iter()
                .copied()
                .filter(move |line| line >> at & 1 == 1)
        };
        let off_centre = |at: u8, side: u8| (i32::from(2 * at + 1) - i32::from(side)).pow(2);
        let mut centre_first: Vec<u8> = (0..width * height).collect();
        centre_first
            .sort_by_key(|at| off_centre(at % width, width) + off_centre(at / width, height));
        Self {
            centre_first,
            lines_through: (0..width * height)
                .map(|at| through(at).collect())
                .collect(),
            all: u64::MAX >> (64 - width * height),
        }
    }
}

#[derive(Clone)]
struct State<'a> {
    board: &'a Board,
    mover: u64,
    opponent: u64,
    is_lost: bool,
}

struct Mnk<'a>(PhantomData<&'a Board>);

impl<'a> minimax::Game for Mnk<'a> {
    type S = State<'a>;
    type M = u8;

    fn generate_moves(state: &State<'a>, moves: &mut Vec<u8>) -> Option<Winner> {
        let (winner, taken) = (Self::get_winner(state), state.mover | state.opponent);
        if winner.is_none() {
            let squares = state.board.centre_first.iter();
            moves.extend(squares.filter(|&&at| taken >> at & 1 == 0));
        }
        winner
    }

    fn apply(state: &mut State<'a>, at: u8) -> Option<State<'a>> {
        let marks = state.mover | 1 << at;
        let lines = &state.board.lines_through[usize::from(at)];
        Some(State {
            board: state.board,
            mover: state.opponent,
            opponent: marks,
            is_lost: lines.iter().any(|line| line & !marks == 0),
        })
    }

    fn get_winner(state: &State<'a>) -> Option<Winner> {
        if state.is_lost {
            Some(Winner::PlayerJustMoved)
        } else {
            (state.mover | state.opponent == state.board.all).then_some(Winner::Draw)
        }
    }

    /// A one-to-one mix of both bitboards, which fit in one word on boards of up to 32 squares.
    fn zobrist_hash(state: &State<'a>) -> u64 {
        let hash = (state.mover << 32 | state.opponent).wrapping_add(1);
        let hash = (hash ^ hash >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let hash = (hash ^ hash >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        hash ^ hash >> 31
    }

    fn table_index(at: u8) -> u16 {
        at.into()
    }

    fn max_table_index() -> u16 {
        63
    }
}

/// The search runs to the end of the game, so an unfinished one needs no score.
impl<'a> minimax::Evaluator for Mnk<'a> {
    type G = Self;

    fn evaluate(&self, _: &State<'a>) -> Evaluation {
        0
    }
}

/// The result of the empty board, from an empty table.
pub fn verdict(rules: Rules) -> Verdict {
    let board = Board::new(rules);
    let squares = board.centre_first.len();
    let options = IterativeOptions::new().with_table_byte_size(squares * TABLE_BYTES_PER_SQUARE);
    let mut search = IterativeSearch::new(Mnk(PhantomData), options);
    search.set_max_depth(squares as u8);
    search.choose_move(&State {
        board: &board,
        mover: 0,
        opponent: 0,
        is_lost: false,
    });
    match search.root_value() {
        ..0 => Verdict::Loss,
        0 => Verdict::Draw,
        1.. => Verdict::Win,
    }
}
