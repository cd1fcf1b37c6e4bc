//! The exact table: a sweep against the plain one, opening a file, and a decision.
//!
//! Set `NOUGHTS_TABLE` to the real game's table to open and read that instead of a small one.

#[path = "../tests/dice_table/plain.rs"]
mod plain;

use std::hint::black_box;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use noughts::Rng;
use noughts::dice::{Evaluator, Position, Rules, Table, TableBuilder};

use self::plain::Plain;

/// The game of three rows and three faces, and its first player's value.
const SMALL: (u8, u8, f64) = (3, 3, 0.49852);

fn assert_start(found: f64) {
    assert!((found - SMALL.2).abs() < 0.0001, "{found}");
}

fn sweep(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("dice_table/sweep");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    let rules = Rules::new(SMALL.0, SMALL.1).unwrap();

    let mut settled = None;
    group.bench_function("plain", |bencher| {
        let plain = settled.get_or_insert_with(|| {
            let mut plain = Plain::new(SMALL.0, SMALL.1);
            while plain.sweep() > 0.000_002 {}
            assert_start(plain.positions().next().unwrap().1);
            plain
        });
        bencher.iter(|| assert!(plain.sweep() <= 0.000_002));
    });

    // Blocks are swept one by one, so a sweep of the game is a whole build over its mean sweeps.
    for (name, threads) in [("one thread", 1), ("all threads", 0)] {
        let builder = TableBuilder::new(rules).with_threads(threads);
        let time_sweep = |_| -> Duration {
            let start = Instant::now();
            let table = builder.build().unwrap();
            let elapsed = start.elapsed();
            assert_start(table.value(&Position::new(rules)).unwrap());
            elapsed.div_f64(table.mean_sweeps())
        };
        group.bench_function(name, |bencher| {
            bencher.iter_custom(|count| (0..count).map(time_sweep).sum());
        });
    }
    group.finish();
}

fn file(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let (path, rules) = match std::env::var_os("NOUGHTS_TABLE") {
        Some(path) => (PathBuf::from(path), Rules::STANDARD),
        None => {
            let (path, rules) = (folder.path().join("table"), Rules::new(2, 6).unwrap());
            let built = TableBuilder::new(rules).build_file(&path, |_| ControlFlow::Continue(()));
            built.unwrap();
            (path, rules)
        }
    };
    criterion.bench_function(&format!("dice_table/open/{rules}"), |bencher| {
        bencher.iter(|| assert_eq!(Table::open(&path, rules).unwrap().rules(), rules));
    });

    let table = Table::open(&path, rules).unwrap();
    let (mut position, mut rng) = (Position::new(rules), Rng::new(1));
    criterion.bench_function(&format!("dice_table/decision/{rules}"), |bencher| {
        bencher.iter(|| {
            if position.is_over() {
                position = Position::new(rules);
            }
            position.roll(&mut rng).unwrap();
            let mv = table.best_move(black_box(&position)).unwrap();
            position.play(mv).unwrap();
        });
    });
}

criterion_group!(benches, sweep, file);
criterion_main!(benches);
