//! The baseline: MENACE as one would first write it, on a real board with a map of boxes.

use std::collections::HashMap;

use noughts::grid::{Move, Position, Side};
use noughts::players::Player;
use noughts::{Rng, Tally, Verdict};

const BEADS_BY_TURN: [u32; 4] = [8, 4, 2, 1];

pub struct PlainMachine {
    boxes: HashMap<Position, Vec<(Move, u32)>>,
    rng: Rng,
}

impl PlainMachine {
    pub fn new(seed: u64) -> Self {
        Self {
            boxes: HashMap::new(),
            rng: Rng::new(seed),
        }
    }

    pub fn train(&mut self, opponent: &mut impl Player, games: u64) -> Tally {
        (0..games).map(|_| self.play(opponent)).collect()
    }

    fn play(&mut self, opponent: &mut impl Player) -> Verdict {
        let (mut position, mut drawn) = (Position::default(), Vec::new());
        while !position.is_over() {
            let mv = if position.side_to_move() == Side::O || position.legal_moves().len() == 1 {
                opponent.choose(&position, &mut self.rng).unwrap()
            } else {
                position = position.canonical_form().0;
                let (slot, mv) = self.draw(position, drawn.len());
                drawn.push((position, slot));
                mv
            };
            position.play(mv).unwrap();
        }
        let verdict = position.outcome().unwrap().verdict_for(Side::X);
        for (position, slot) in drawn {
            let (_, beads) = &mut self.boxes.get_mut(&position).unwrap()[slot];
            match verdict {
                Verdict::Win => *beads += 3,
                Verdict::Draw => *beads += 1,
                Verdict::Loss => *beads -= 1,
            }
        }
        verdict
    }

    fn draw(&mut self, position: Position, turn: usize) -> (usize, Move) {
        let matchbox = self.boxes.entry(position).or_default();
        if matchbox.iter().all(|&(_, beads)| beads == 0) {
            *matchbox = (distinct_moves(position).map(|mv| (mv, BEADS_BY_TURN[turn]))).collect();
        }
        let mut bead = self
            .rng
            .below(matchbox.iter().map(|&(_, beads)| beads).sum());
        for (slot, &(mv, beads)) in matchbox.iter().enumerate() {
            if bead < beads {
                return (slot, mv);
            }
            bead -= beads;
        }
        unreachable!("the bead is below the total")
    }
}

fn distinct_moves(position: Position) -> impl Iterator<Item = Move> {
    let rules = position.rules();
    position.legal_moves().filter(move |&mv| {
        (rules.symmetries().iter())
            .filter(|&&symmetry| position.transformed(symmetry) == Some(position))
            .all(|symmetry| symmetry.map_move(rules, mv) >= Some(mv))
    })
}
