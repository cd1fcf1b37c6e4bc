//! A walk through the library. Every figure is computed as it runs.

#[path = "common/exit.rs"]
mod exit;

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use anyhow::Result;
use clap::Parser;
use noughts::dice::{self, Advisor, Evaluator, Player as _, Side};
use noughts::grid::Position;
use noughts::menace::{EmptyBox, Machine, Opponent, Preset, Settings};
use noughts::solver::Solver;
use noughts::{Level, Rng};

/// Solves grid games, trains a MENACE, and plays a dice game with advice.
#[derive(Parser)]
struct Arguments {
    /// Chooses the beads and the dice
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> ExitCode {
    exit::report(run(Arguments::parse().seed))
}

fn run(seed: u64) -> Result<()> {
    let out = &mut io::stdout().lock();
    solve_grids(out)?;
    name_a_tactic(out)?;
    train_menace(out, seed)?;
    play_dice(out, seed)?;
    writeln!(
        out,
        "\nYour turn: cargo run --release --example play -- --help"
    )?;
    Ok(())
}

fn solve_grids(out: &mut impl Write) -> Result<()> {
    writeln!(out, "1. GRID GAMES, SOLVED\n")?;
    writeln!(
        out,
        "{:<34}{:<15}{:<11}{:>9}  perfect game",
        "game", "rules", "X gets", "time"
    )?;
    for (name, rules) in [
        ("tic-tac-toe", "3,3,3"),
        ("each may destroy one mark", "3,3,3+destroy"),
        ("three in a row loses", "3,3,3+misere"),
        ("place either mark", "3,3,3+wild"),
        ("one more column", "4,3,3"),
    ] {
        let (start, mut solver) = (Position::new(rules.parse()?), Solver::new());
        let clock = Instant::now();
        let value = solver.value(&start)?;
        let time = clock.elapsed();
        let line: Vec<String> = solver
            .main_line(&start)?
            .iter()
            .map(ToString::to_string)
            .collect();
        writeln!(
            out,
            "{name:<34}{rules:<15}{value:<11}{time:>9.0?}  {}",
            line.join(" ")
        )?;
    }
    Ok(())
}

fn name_a_tactic(out: &mut impl Write) -> Result<()> {
    let position = Position::parse("3,3,3+destroy".parse()?, "XOX/.O./X.O X 1 1")?;
    writeln!(
        out,
        "\nWith a destroy in hand, X has these moves:\n\n{}",
        position.diagram()
    )?;
    let mut values = Solver::new().move_values(&position)?;
    values.sort_by_key(|&(_, value)| -value);
    for (mv, value) in values {
        let line = format!("{mv:>4}  {value:<10} {}", position.tactics(mv)?);
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

fn train_menace(out: &mut impl Write, seed: u64) -> Result<()> {
    const BAR_WIDTH: f64 = 30.0;

    let settings = Settings::new(Preset::Scroggs).with_empty_box(EmptyBox::Refill);
    let mut machine = Machine::new(settings, seed)?;
    writeln!(out, "\n2. MENACE LEARNS\n")?;
    writeln!(
        out,
        "{} matchboxes train against a random player. These are their exact odds:\n",
        machine.boxes().len()
    )?;
    writeln!(out, "    games     win    draw    loss")?;
    for games in [0, 25, 100, 250, 1_000, 10_000, 100_000, 1_000_000] {
        machine.train(Opponent::Random, games - machine.history().tally().games());
        let odds = machine.odds(Opponent::Random);
        let [win, draw, loss] = [odds.win, odds.draw, odds.loss].map(|chance| 100.0 * chance);
        let bar = "#".repeat((odds.win * BAR_WIDTH).round() as usize);
        writeln!(
            out,
            "{games:>9}  {win:5.1}%  {draw:5.1}%  {loss:5.1}%  {bar}"
        )?;
    }
    let openings: Vec<String> = (machine.matchbox(1)?.choices())
        .map(|choice| format!("{} {} for {}", choice.beads, choice.colour, choice.mv))
        .collect();
    writeln!(out, "\nBeads in the first box: {}.", openings.join(", "))?;
    Ok(())
}

fn play_dice(out: &mut impl Write, seed: u64) -> Result<()> {
    let (advisor, mut rng) = (Advisor::new(), Rng::new(seed));
    let mut opponent = dice::Graded::new(Level::Easy);
    let mut game = dice::Game::with_seed(dice::Rules::STANDARD, rng.next_u64());
    writeln!(out, "\n3. THE DICE-COLUMN GAME\n")?;
    writeln!(
        out,
        "Player 1 takes the advice, and player 2 plays at the easy level.\n"
    )?;
    writeln!(out, "player  die  value of columns 1, 2, 3  plays   score")?;
    while !game.is_over() {
        let position = game.position();
        let values = advisor.column_values(position)?.map(|value| match value {
            Some(value) => format!("{:7.1}%", 100.0 * value),
            None => format!("{:>8}", "full"),
        });
        let mv = match position.side_to_move() {
            Side::One => advisor.best_move(position)?,
            Side::Two => opponent.choose(position, &mut rng)?,
        };
        let placed = game.play(mv)?;
        let [one, two] = Side::ALL.map(|side| placed.score(side));
        let (side, die, values) = (placed.side(), placed.die(), values.concat());
        writeln!(out, "{side:>6}  {die:3}  {values}  {mv:>5}  {one:3}-{two}")?;
    }
    writeln!(out, "\n{}", game.diagram())?;
    if let Some(outcome) = game.outcome() {
        let summary = dice::review(&game, &advisor)?.summary(Side::One);
        let [luck, skill] = [summary.luck, summary.skill].map(|change| 100.0 * change);
        writeln!(
            out,
            "Result: {outcome}. Player 1's chance moved {luck:+.0} points by luck and {skill:+.0} by skill."
        )?;
    }
    Ok(())
}
