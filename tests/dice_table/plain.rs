//! Value iteration at its plainest: one thread, one position at a time, in double precision.
//! It shares no code with the library, and its only shortcut is that the lanes' order is ignored.

use std::collections::HashMap;

/// The faces in the mover's column and in the facing one, each from low to high.
pub type Dice = [Vec<u8>; 2];

struct Lane {
    is_full: [bool; 2],
    margin: i32,
    /// This lane as the opponent sees it.
    flipped: usize,
    /// For each face, the lane after the mover places it, as the opponent sees it.
    next: Vec<usize>,
}

pub struct Plain {
    faces: u8,
    dice: Vec<Dice>,
    lanes: Vec<Lane>,
    /// The mover's value before the roll, by [`index`].
    values: Vec<f64>,
}

impl Plain {
    pub fn new(rows: u8, faces: u8) -> Self {
        let columns = columns(rows.into(), faces);
        let mut dice = Vec::new();
        for mine in &columns {
            for theirs in &columns {
                if mine.iter().all(|face| !theirs.contains(face)) {
                    dice.push([mine.clone(), theirs.clone()]);
                }
            }
        }
        let numbers: HashMap<&Dice, usize> = dice.iter().zip(0..).collect();
        let lane = |[mine, theirs]: &Dice| {
            let is_full = [mine, theirs].map(|column| column.len() == usize::from(rows));
            let place = |face| {
                let mut mine = [mine, &[face][..]].concat();
                mine.sort_unstable();
                let theirs = theirs.iter().copied().filter(|&die| die != face).collect();
                numbers[&[theirs, mine]]
            };
            Lane {
                is_full,
                margin: score(mine) - score(theirs),
                flipped: numbers[&[theirs.clone(), mine.clone()]],
                next: (1..=faces).filter(|_| !is_full[0]).map(place).collect(),
            }
        };
        let lanes: Vec<Lane> = dice.iter().map(lane).collect();
        let values = vec![0.5; index([lanes.len() - 1; 3]) + 1];
        Self {
            faces,
            dice,
            lanes,
            values,
        }
    }

    /// Updates every value in place, and returns the largest change.
    pub fn sweep(&mut self) -> f64 {
        let mut change = 0.0_f64;
        for lanes in triples(self.lanes.len()) {
            let value = self.look_ahead(lanes);
            let old = std::mem::replace(&mut self.values[index(lanes)], value);
            change = change.max((value - old).abs());
        }
        change
    }

    /// Every position, finished ones included, with its value.
    pub fn positions(&self) -> impl Iterator<Item = ([&Dice; 3], f64)> {
        triples(self.lanes.len()).map(|lanes| {
            (
                lanes.map(|lane| &self.dice[lane]),
                self.values[index(lanes)],
            )
        })
    }

    fn look_ahead(&self, numbers: [usize; 3]) -> f64 {
        let lanes = numbers.map(|number| &self.lanes[number]);
        if (0..2).any(|side| lanes.iter().all(|lane| lane.is_full[side])) {
            let margin: i32 = lanes.iter().map(|lane| lane.margin).sum();
            return f64::from(margin.signum() + 1) / 2.0;
        }
        let mut sum = 0.0;
        for face in 0..usize::from(self.faces) {
            let mut best = 0.0_f64;
            for (column, lane) in lanes.iter().enumerate() {
                if let Some(&next) = lane.next.get(face) {
                    let mut after = lanes.map(|lane| lane.flipped);
                    after[column] = next;
                    best = best.max(1.0 - self.values[index(after)]);
                }
            }
            sum += best;
        }
        sum / f64::from(self.faces)
    }
}

fn columns(rows: usize, faces: u8) -> Vec<Vec<u8>> {
    let mut columns = vec![Vec::new()];
    for face in 1..=faces {
        for mut column in columns.clone() {
            while column.len() < rows {
                column.push(face);
                columns.push(column.clone());
            }
        }
    }
    columns
}

fn score(column: &[u8]) -> i32 {
    let count = |face: u8| column.iter().filter(|&&die| die == face).count() as i32;
    column.iter().map(|&die| i32::from(die) * count(die)).sum()
}

fn triples(count: usize) -> impl Iterator<Item = [usize; 3]> {
    (0..count).flat_map(|c| (0..=c).flat_map(move |b| (0..=b).map(move |a| [a, b, c])))
}

fn index([x, y, z]: [usize; 3]) -> usize {
    let (low, high) = (x.min(y).min(z), x.max(y).max(z));
    let middle = x + y + z - low - high;
    low + middle * (middle + 1) / 2 + high * (high + 1) * (high + 2) / 6
}
