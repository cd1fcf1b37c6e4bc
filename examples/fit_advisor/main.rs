//! Fits the built-in advisor to the exact table. docs/dice-advisor.md describes the method.

mod checkpoint;
#[path = "../common/exit.rs"]
mod exit;
mod fit;
mod games;
#[path = "../../src/dice/advisor/inputs.rs"]
mod inputs;
mod matrix;
mod network;
mod optimiser;
mod simd;
mod start;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use noughts::dice::{Column, Move, Position, Rules, Table};

use crate::fit::{Fit, Plan};
use crate::games::Sample;

/// Fits the built-in advisor's network to the exact table.
///
/// With no options it reproduces src/dice/advisor/weights.bin to the last bit, on any processor.
/// It keeps a checkpoint in WEIGHTS.checkpoint: after a kill, run the same command again. Prints
/// each round's mean error on the positions that it learned from.
#[derive(Parser)]
struct Arguments {
    /// The real game's table, built by `dice_table`
    table: PathBuf,
    /// Where to write the weights
    weights: PathBuf,
    /// Also write the sample of exact decisions that is kept out of the fit
    #[arg(long, value_name = "FILE")]
    sample: Option<PathBuf>,
    /// The seed of the starting weights and of the games to learn from
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Rounds at the full rate of learning; each plays new games
    #[arg(long, default_value_t = 40)]
    steady: u16,
    /// Further rounds, over which the rate falls to zero
    #[arg(long, default_value_t = 240, value_parser = clap::value_parser!(u16).range(1..))]
    cooling: u16,
}

fn main() -> ExitCode {
    exit::report(run(Arguments::parse()))
}

fn run(arguments: Arguments) -> Result<()> {
    let Arguments {
        seed,
        steady,
        cooling,
        weights,
        ..
    } = &arguments;
    let table = Table::open(&arguments.table, Rules::STANDARD)
        .with_context(|| format!("cannot open {}", arguments.table.display()))?;
    for path in [Some(weights), arguments.sample.as_ref()]
        .into_iter()
        .flatten()
    {
        let is_table = Table::open(path, Rules::STANDARD).is_ok();
        ensure!(
            !is_table && !path.is_dir(),
            "will not write over {}",
            path.display()
        );
    }
    let sample = Sample::new(&table)?;
    if let Some(path) = &arguments.sample {
        checkpoint::replace(path, sample.text.as_bytes())?;
    }

    let mut fit = Fit::new(Plan {
        seed: *seed,
        steady: (*steady).into(),
        cooling: (*cooling).into(),
    });
    let checkpoint = checkpoint::beside(weights, "checkpoint");
    checkpoint::load(&checkpoint, &mut fit)
        .with_context(|| format!("cannot resume from {}", checkpoint.display()))?;
    writeln!(io::stdout(), "round\tmean_error")?;
    while fit.rounds_done < fit.plan.rounds() {
        let error = fit.round(&table, &sample)?;
        checkpoint::save(&checkpoint, &mut fit)?;
        writeln!(io::stdout(), "{}\t{error:.6}", fit.rounds_done)?;
    }
    checkpoint::replace(weights, &fit.network.to_bytes())?;
    Ok(std::fs::remove_file(checkpoint)?)
}
