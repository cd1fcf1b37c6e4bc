//! One seed gives the same games in Rust and in C. `c/seeds.c` does the same, in the same order.

use std::fmt::Write;

use noughts::menace::{Machine, Opponent, Preset};
use noughts::{Level, Rng, dice, grid, players};

const SEEDS: [u64; 3] = [0, 7, u64::MAX];

fn grid_games(seed: u64, out: &mut impl Write) -> anyhow::Result<()> {
    let own = players::from_fn(|position: &grid::Position, rng: &mut Rng| {
        let moves = Vec::from_iter(position.legal_moves());
        Ok(moves[rng.next_u32() as usize % moves.len()])
    });
    let mut all: [Box<dyn players::Player>; 5] = [
        Box::new(players::Random),
        Box::new(players::RuleOfThumb),
        Box::new(players::Perfect::new()),
        Box::new(players::Graded::new(Level::Easy)),
        Box::new(own),
    ];
    let mut rng = Rng::new(seed);
    for rules in ["3,3,3", "3,3,3+wild+misere", "3,3,3+destroy"] {
        let mut game = grid::Game::new(rules.parse()?);
        while !game.is_over() {
            let player = &mut all[game.history().len() % 5];
            game.play(player.choose(game.position(), &mut rng)?)?;
        }
        write!(out, "{game}")?;
    }
    Ok(writeln!(out, "{}", rng.next_u64())?)
}

fn menace_games(seed: u64, out: &mut impl Write) -> anyhow::Result<()> {
    let mut machine = Machine::new(Preset::Scroggs, seed)?;
    writeln!(out, "{}", machine.draw_bead(&grid::Position::default())?)?;
    machine.train(Opponent::Random, 100);
    machine.train(Opponent::Perfect, 20);
    machine.train_against(&mut players::RuleOfThumb, 20)?;
    Ok(write!(out, "{machine}")?)
}

fn dice_games(seed: u64, out: &mut impl Write) -> anyhow::Result<()> {
    let mut all: [Box<dyn dice::Player>; 5] = [
        Box::new(dice::Random),
        Box::new(dice::Greedy),
        Box::new(dice::Expectimax::new(2)?),
        Box::new(dice::Advisor::new()),
        Box::new(dice::Graded::new(Level::Beginner)),
    ];
    let mut rng = Rng::with_stream(seed, 3);
    let mut game = dice::Game::with_seed(dice::Rules::STANDARD, seed);
    while !game.is_over() {
        let player = &mut all[game.history().len() % 5];
        game.play(player.choose(game.position(), &mut rng)?)?;
    }
    Ok(writeln!(out, "{game}{}", rng.next_u64())?)
}

#[test]
fn one_seed_gives_the_same_games_in_rust_and_in_c() -> anyhow::Result<()> {
    let mut expected = String::new();
    for seed in SEEDS {
        grid_games(seed, &mut expected)?;
        menace_games(seed, &mut expected)?;
        dice_games(seed, &mut expected)?;
    }
    assert_eq!(crate::suites::run(&["seeds"]), expected);
    Ok(())
}
