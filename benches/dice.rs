//! The dice game: random playouts, and the decisions of each player.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use noughts::dice::{
    Advisor, Error, Expectimax, Graded, Greedy, Outcome, Player, Position, Random, Side,
};
use noughts::{Level, Rng, Tally, Verdict};

/// A game between random players, one checked roll and move at a time.
fn play_by_moves(mut position: Position, rng: &mut Rng) -> Result<Outcome, Error> {
    loop {
        if let Some(outcome) = position.outcome() {
            return Ok(outcome);
        }
        position.roll(rng)?;
        position.play(Random.choose(&position, rng)?)?;
    }
}

fn playouts(criterion: &mut Criterion) {
    const GAMES: u64 = 20_000;
    const FIRST_PLAYER_WINS: f64 = 0.5373;

    fn play_all(mut play: impl FnMut(Position) -> Outcome) {
        let tally: Tally = (0..GAMES)
            .map(|_| play(black_box(Position::default())).verdict_for(Side::One))
            .collect();
        assert!((tally.share(Verdict::Win).value - FIRST_PLAYER_WINS).abs() < 0.025);
    }

    let mut rng = Rng::new(1);
    let mut group = criterion.benchmark_group("dice/playouts");
    group.throughput(Throughput::Elements(GAMES));
    group.bench_function("move-by-move", |bencher| {
        bencher.iter(|| play_all(|start| play_by_moves(start, &mut rng).expect("moves are legal")));
    });
    group.bench_function("random_playout", |bencher| {
        bencher.iter(|| play_all(|start| start.random_playout(&mut rng)));
    });
}

/// Positions with their dice from greedy games, so from every phase.
fn sample_positions(count: usize) -> Result<Vec<Position>, Error> {
    let mut rng = Rng::new(1);
    let mut positions = Vec::new();
    let mut position = Position::default();
    while positions.len() < count {
        if position.is_over() {
            position = Position::default();
        }
        position.roll(&mut rng)?;
        positions.push(position);
        position.play(Greedy.choose(&position, &mut rng)?)?;
    }
    Ok(positions)
}

fn decisions(criterion: &mut Criterion) {
    let positions = sample_positions(1000).expect("moves are legal");
    let expectimax = |depth| Box::new(Expectimax::new(depth).expect("the depth is in range"));
    let players: [(&str, Box<dyn Player>); 7] = [
        ("random", Box::new(Random)),
        ("greedy", Box::new(Greedy)),
        ("expectimax2", expectimax(2)),
        ("expectimax3", expectimax(3)),
        ("expectimax4", expectimax(4)),
        ("advisor", Box::new(Advisor::new())),
        ("medium", Box::new(Graded::new(Level::Medium))),
    ];
    let mut group = criterion.benchmark_group("dice/decision");
    for (name, mut player) in players {
        let mut rng = Rng::new(1);
        let mut positions = positions.iter().cycle();
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                let mut position = *positions.next().expect("the cycle is endless");
                let mv = player.choose(&position, &mut rng);
                assert!(mv.and_then(|mv| position.play(mv)).is_ok());
            });
        });
    }
}

criterion_group!(benches, playouts, decisions);
criterion_main!(benches);
