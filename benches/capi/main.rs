//! What a call costs through the C ABI, beside the same call in Rust, which is free to inline it.
//!
//! After criterion's figures for each pair comes a line with the difference for one call.

#![allow(unsafe_code, reason = "this is a caller of the C API")]

mod c;

use std::cell::Cell;
use std::ffi::{CStr, c_int};
use std::hint::black_box;
use std::ptr::null_mut;
use std::time::{Duration, Instant};

use c::{Handle, output};
use criterion::{Bencher, Criterion, criterion_group, criterion_main};
use noughts::dice::{self, Evaluator};
use noughts::menace::{Machine, Preset, Step};
use noughts::players::{self, Player};
use noughts::solver::Solver;
use noughts::{Rng, grid};

/// X must block at b3.
const GRID: &CStr = c"XO./.O./..X X";
const B3: c::Move = c::Move(1, 2, 0);
/// The middle column removes three sixes.
const DICE: &CStr = c"1,2,3/4,666,5 1 6";

/// Measures two ways to make the same `calls` calls. Each says whether the answer was right.
fn compare(
    criterion: &mut Criterion,
    (name, calls): (&str, u32),
    mut in_rust: impl FnMut() -> bool,
    mut in_c: impl FnMut() -> bool,
) {
    let [rust, c] = [(); 2].map(|()| Cell::new(f64::INFINITY));
    let mut group = criterion.benchmark_group(format!("capi/{name}"));
    group.bench_function("rust", |bencher| measure(bencher, &rust, &mut in_rust));
    group.bench_function("c", |bencher| measure(bencher, &c, &mut in_c));
    group.finish();
    let [rust, c] = [rust, c].map(|time| time.get() / f64::from(calls));
    if rust.is_finite() && c.is_finite() {
        println!(
            "capi/{name}: {:+.1} ns a call ({rust:.1} in Rust, {c:.1} in C)\n",
            c - rust
        );
    }
}

/// Also keeps the nanoseconds of the fastest sample, which other work disturbs least.
fn measure(bencher: &mut Bencher, fastest: &Cell<f64>, is_right: &mut impl FnMut() -> bool) {
    bencher.iter_custom(|rounds| {
        let start = Instant::now();
        (0..rounds).for_each(|_| assert!(is_right()));
        let time = start.elapsed();
        if rounds >= 1000 {
            fastest.set(fastest.get().min(time.as_secs_f64() * 1e9 / rounds as f64));
        }
        time
    });
}

/// The same position in Rust and in C. Handles last until the program ends.
fn grid_positions() -> (grid::Position, Handle) {
    let position = grid::Position::parse(grid::Rules::TIC_TAC_TOE, GRID.to_str().unwrap());
    // SAFETY: here and below, each argument is of the type that the header asks for.
    let handle = unsafe {
        let rules = output(|out| c::noughts_grid_rules_tic_tac_toe(out));
        output(|out| c::noughts_grid_position_parse(rules, GRID.as_ptr(), out))
    };
    (position.unwrap(), handle)
}

fn grid_calls(criterion: &mut Criterion) {
    let (position, c_position) = grid_positions();
    let b3: grid::Move = "b3".parse().unwrap();
    let (mut game, mut solver) = (grid::Game::from(position), Solver::new());
    let (mut moves, mut c_moves) = ([b3; 9], [B3; 9]);
    // SAFETY: as in `grid_positions`.
    unsafe {
        let c_game = output(|out| c::noughts_grid_game_from_position(c_position, out));
        let c_solver = output(|out| c::noughts_solver_new(out));
        compare(
            criterion,
            ("is-over", 1),
            || !black_box(&position).is_over(),
            || !output(|out| c::noughts_grid_position_is_over(c_position, out)),
        );
        compare(
            criterion,
            ("no-outcome", 1),
            || black_box(&position).outcome().is_none(),
            || c::noughts_grid_position_outcome(c_position, &mut [0; 5]) == c::NONE,
        );
        compare(
            criterion,
            ("legal-moves", 1),
            || {
                let places = black_box(&mut moves).iter_mut();
                places
                    .zip(black_box(&position).legal_moves())
                    .map(|(place, mv)| *place = mv)
                    .count()
                    == 5
            },
            || {
                output(|out| {
                    c::noughts_grid_position_legal_moves(c_position, c_moves.as_mut_ptr(), 9, out)
                }) == 5
            },
        );
        compare(
            criterion,
            ("play-and-undo", 2),
            || {
                black_box(&mut game).play(black_box(b3)).is_ok()
                    && black_box(&mut game).undo() == Some(b3)
            },
            || {
                c::noughts_grid_game_play(c_game, B3) == c::OK
                    && output(|out| c::noughts_grid_game_undo(c_game, out)) == B3
            },
        );
        compare(
            criterion,
            ("best-move", 1),
            || black_box(&mut solver).best_move(black_box(&position)) == Ok(Some(b3)),
            || output(|out| c::noughts_solver_best_move(c_solver, c_position, out)) == B3,
        );
    }
}

unsafe extern "C" fn play_b3(
    _: Handle,
    _: Handle,
    _: Handle,
    mv: *mut c::Move,
    _: *mut c::Error,
) -> c_int {
    // SAFETY: the library gives room for a move.
    unsafe { mv.write(B3) };
    c::OK
}

fn player_calls(criterion: &mut Criterion) {
    let (position, c_position) = grid_positions();
    let b3: grid::Move = "b3".parse().unwrap();
    let mut rng = Rng::new(1);
    let mut machine = Machine::new(Preset::Terminator, 1).unwrap();
    let mut own = players::from_fn(|_: &grid::Position, _: &mut Rng| Ok(b3));
    let number = machine.locate(&position).unwrap().unwrap().number;
    // SAFETY: as in `grid_positions`.
    unsafe {
        let c_rng = output(|out| c::noughts_rng_new(1, out));
        let c_random = output(|out| c::noughts_grid_player_random(out));
        let c_own = output(|out| c::noughts_grid_player_from_callback(play_b3, null_mut(), out));
        let c_machine = output(|out| c::noughts_menace_machine_new(0, 1, out));
        compare(
            criterion,
            ("random-number", 1),
            || black_box(black_box(&mut rng).below(black_box(6))) < 6,
            || output(|out| c::noughts_rng_below(c_rng, 6, out)) < 6,
        );
        compare(
            criterion,
            ("random-player", 1),
            || {
                players::Random
                    .choose(black_box(&position), &mut rng)
                    .is_ok_and(|mv| black_box(mv).square().row() < 3)
            },
            || output(|out| c::noughts_grid_player_choose(c_random, c_position, c_rng, out)).1 < 3,
        );
        // This crosses the boundary twice: into the library, and back out to the callback.
        compare(
            criterion,
            ("own-player", 2),
            || {
                let player: &mut dyn Player = black_box(&mut own);
                player
                    .choose(&position, &mut rng)
                    .is_ok_and(|mv| mv == b3 && black_box(&position).is_legal(mv))
            },
            || output(|out| c::noughts_grid_player_choose(c_own, c_position, c_rng, out)) == B3,
        );
        compare(
            criterion,
            ("draw-bead", 1),
            || matches!(black_box(&machine.draw_bead(black_box(&position))), Ok(Step::Bead(bead)) if bead.location.number == number),
            || {
                output(|out| c::noughts_menace_machine_draw_bead(c_machine, c_position, out))
                    .location
                    .0
                    == number
            },
        );
    }
}

fn dice_calls(criterion: &mut Criterion) {
    const MIDDLE: dice::Move = dice::Move::Middle;
    let position: dice::Position = DICE.to_str().unwrap().parse().unwrap();
    let (mut game, search) = (
        dice::Game::from(position),
        dice::Expectimax::new(1).unwrap(),
    );
    // SAFETY: as in `grid_positions`.
    unsafe {
        let rules = output(|out| c::noughts_dice_rules_standard(out));
        let c_position = output(|out| c::noughts_dice_position_parse(rules, DICE.as_ptr(), out));
        let c_game = output(|out| c::noughts_dice_game_from_position(c_position, out));
        let c_search = output(|out| c::noughts_dice_evaluator_expectimax(1, out));
        compare(
            criterion,
            ("dice-play-and-undo", 2),
            || {
                black_box(&mut game)
                    .play(black_box(MIDDLE))
                    .is_ok_and(|it| {
                        it.removed_rows().count() == 3
                            && it.score(dice::Side::One) - it.score(dice::Side::Two) == 3
                    })
                    && black_box(&mut game).undo() == Some(MIDDLE)
            },
            || {
                let did = output(|out| c::noughts_dice_game_play(c_game, 1, out));
                did.removed_rows == 0b111
                    && did.scores[0] - did.scores[1] == 3
                    && output(|out| c::noughts_dice_game_undo(c_game, out)) == 1
            },
        );
        compare(
            criterion,
            ("dice-best-move", 1),
            || {
                black_box(&search)
                    .best_move(black_box(&position))
                    .is_ok_and(|mv| mv == MIDDLE)
            },
            || output(|out| c::noughts_dice_evaluator_best_move(c_search, c_position, out)) == 1,
        );
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(1));
    targets = grid_calls, player_calls, dice_calls
}
criterion_main!(benches);
