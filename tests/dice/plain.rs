//! The rules and the searches written the obvious way, and random games to compare them on.

use std::collections::HashMap;

use noughts::Rng;
use noughts::dice::{Error, Evaluator, Game, Move, Position, Rules, Side};
use proptest::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Plain {
    /// By player and column, in the order placed.
    pub dice: [[Vec<u8>; 3]; 2],
    pub mover: usize,
    rows: usize,
    faces: u8,
}

impl Plain {
    pub fn of(position: &Position) -> Self {
        let column = |side, mv| position.column(side, mv).dice().collect();
        Self {
            dice: Side::ALL.map(|side| Move::ALL.map(|mv| column(side, mv))),
            mover: position.side_to_move().index(),
            rows: position.rules().rows().into(),
            faces: position.rules().faces(),
        }
    }

    pub fn score(&self, player: usize) -> u32 {
        let mut total = 0;
        for column in &self.dice[player] {
            for face in 1..=6 {
                let count = column.iter().filter(|&&die| die == face).count() as u32;
                total += u32::from(face) * count * count;
            }
        }
        total
    }

    pub fn lead(&self) -> f64 {
        f64::from(self.score(self.mover)) - f64::from(self.score(1 - self.mover))
    }

    pub fn is_over(&self) -> bool {
        (self.dice.iter()).any(|board| board.iter().all(|column| column.len() == self.rows))
    }

    pub fn open_columns(&self) -> Vec<usize> {
        (0..3)
            .filter(|&column| !self.is_over() && self.dice[self.mover][column].len() < self.rows)
            .collect()
    }

    pub fn after(&self, column: usize, face: u8) -> Self {
        let mut next = self.clone();
        next.dice[self.mover][column].push(face);
        next.mover = 1 - self.mover;
        next.dice[next.mover][column].retain(|&die| die != face);
        next
    }

    /// The mover's value before the roll, searching `depth` moves.
    pub fn expectimax(&self, depth: u32) -> f64 {
        if self.is_over() {
            self.result()
        } else if depth == 0 {
            let scale = 2.0 * self.rows as f64 * f64::from(self.faces);
            0.5 + 0.5 * self.lead() / (self.lead().abs() + scale)
        } else {
            self.mean_of_best(|after| after.expectimax(depth - 1))
        }
    }

    fn result(&self) -> f64 {
        0.5 + 0.5 * self.lead().clamp(-1.0, 1.0)
    }

    fn mean_of_best(&self, value: impl Fn(Self) -> f64) -> f64 {
        let best = |face| {
            (self.open_columns().into_iter())
                .map(|column| 1.0 - value(self.after(column, face)))
                .fold(0.0, f64::max)
        };
        (1..=self.faces).map(best).sum::<f64>() / f64::from(self.faces)
    }
}

/// The exact values of a game of one row, by plain value iteration.
pub struct Solved(HashMap<Plain, f64>);

impl Solved {
    pub fn new(faces: u8) -> Self {
        let rules = Rules::new(1, faces).unwrap();
        let mut values = HashMap::new();
        let mut unseen =
            Vec::from(Side::ALL.map(|side| Plain::of(&Position::with_starter(rules, side))));
        while let Some(state) = unseen.pop() {
            if values.insert(state.clone(), state.result()).is_none() {
                for column in state.open_columns() {
                    unseen.extend((1..=faces).map(|face| state.after(column, face)));
                }
            }
        }
        let open: Vec<Plain> = values
            .keys()
            .filter(|state| !state.is_over())
            .cloned()
            .collect();
        for _ in 0..60 {
            let swept: Vec<f64> = (open.iter())
                .map(|state| state.mean_of_best(|after| values[&after]))
                .collect();
            values.extend(open.iter().cloned().zip(swept));
        }
        Self(values)
    }
}

impl Evaluator for Solved {
    fn column_values(&self, position: &Position) -> Result<[Option<f64>; 3], Error> {
        let (state, face) = (Plain::of(position), position.die().ok_or(Error::NotRolled)?);
        let open = state.open_columns();
        Ok([0, 1, 2].map(|column| {
            (open.contains(&column)).then(|| 1.0 - self.0[&state.after(column, face)])
        }))
    }
}

/// Any rules, and half the time the real ones.
pub fn rules() -> impl Strategy<Value = Rules> {
    let any = (1..=3u8, 2..=6u8).prop_map(|(rows, faces)| Rules::new(rows, faces).unwrap());
    prop_oneof![Just(Rules::STANDARD), any]
}

/// A seeded game of random moves at any stage, which may be over.
pub fn game() -> impl Strategy<Value = Game> {
    (rules(), any::<u64>(), 0..2usize, 0..32).prop_map(|(rules, seed, starter, moves)| {
        let start = Position::with_starter(rules, Side::ALL[starter]);
        let mut game = Game::from_position_with_seed(start, seed);
        let mut rng = Rng::new(!seed);
        for _ in 0..moves {
            if let Some(mv) = rng.pick(game.position().legal_moves()) {
                game.play(mv).unwrap();
            }
        }
        game
    })
}

/// A position with its die.
pub fn decision() -> impl Strategy<Value = Position> {
    game().prop_map(|mut game| {
        if game.is_over() {
            game.undo();
        }
        *game.position()
    })
}

/// Plays the leftmost column to the end.
pub fn finish(mut game: Game) -> Game {
    while let Some(mv) = game.position().legal_moves().next() {
        game.play(mv).unwrap();
    }
    game
}

pub fn position(text: &str) -> Position {
    text.parse().unwrap()
}
