//! Move generation: every line of play to a fixed depth, and random games.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use noughts::grid::{Position, Side};
use noughts::{GameState, Rng, Tally};

/// Plays out every sequence of `depth` moves, and counts them.
fn sequences(position: &Position, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    (position.legal_moves())
        .map(|mv| sequences(&black_box(position.after(mv)), depth - 1))
        .sum()
}

/// The moves made on the way to the sequences of `depth` moves.
fn moves_made(position: &Position, depth: u32) -> u64 {
    (1..=depth).map(|depth| sequences(position, depth)).sum()
}

fn move_generation(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("grid/moves");
    for (rules, depth, expected) in [
        ("3,3,3", 9, 127_872),
        ("3,3,3+wild", 4, (18 * 16 * 14 - 96) * 12),
        ("3,3,3+destroy", 3, 9 * (8 * 8 + 9)),
        ("8,8,5", 3, 64 * 63 * 62),
    ] {
        let start = Position::new(rules.parse().expect("the rules are valid"));
        group.throughput(Throughput::Elements(moves_made(&start, depth)));
        group.bench_function(rules, |bencher| {
            bencher.iter(|| assert_eq!(sequences(black_box(&start), depth), expected));
        });
    }
}

fn random_games(criterion: &mut Criterion) {
    const GAMES: u64 = 10_000;
    /// The exact chance that X wins tic-tac-toe when both sides move at random.
    const X_WINS: f64 = 737.0 / 1260.0;

    let play = |rng: &mut Rng| {
        let mut position = black_box(Position::default());
        while let Some(mv) = rng.pick(position.legal_moves()) {
            position = position.after(mv);
        }
        position
            .outcome()
            .expect("no move is left")
            .verdict_for(Side::X)
    };
    let mut group = criterion.benchmark_group("grid/random-games");
    group.throughput(Throughput::Elements(GAMES));
    group.bench_function("3,3,3", |bencher| {
        let mut rng = Rng::new(1);
        bencher.iter(|| {
            let tally: Tally = (0..GAMES).map(|_| play(&mut rng)).collect();
            assert!((tally.wins as f64 / GAMES as f64 - X_WINS).abs() < 0.03);
        });
    });
}

criterion_group!(benches, move_generation, random_games);
criterion_main!(benches);
