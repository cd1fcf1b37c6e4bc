//! Solves grid positions, one to a line.

#[path = "../common/exit.rs"]
mod exit;
#[path = "../common/lines.rs"]
mod lines;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Parser;
use indicatif::{HumanBytes, HumanCount, HumanDuration, ProgressBar};
use noughts::grid::{Position, Rules};
use noughts::solver::{Error, Limits, Solution, Solver, Stats};

/// Quicker answers than this show no progress.
const QUIET_TIME: Duration = Duration::from_millis(300);

/// Solves grid positions exactly.
///
/// Reads lines of rules, a tab and a position, such as `4,4,4<TAB>start`. Prints each with the
/// result for the side to move, the plies to the end and all best moves.
#[derive(Parser)]
struct Arguments {
    /// The file to read, in place of standard input
    file: Option<PathBuf>,
    /// Print only win, draw or loss, which can be much faster
    #[arg(long)]
    outcome: bool,
    /// Answer `unknown` after this long on one line
    #[arg(long, value_name = "S", value_parser = parse_seconds, allow_negative_numbers = true)]
    seconds: Option<Duration>,
    /// The most memory for the solver's tables, in MiB
    #[arg(long, value_name = "MIB", default_value_t = Limits::DEFAULT_MEMORY >> 20)]
    memory: usize,
    /// Report each line's nodes, memory and time on standard error
    #[arg(long)]
    stats: bool,
}

fn parse_seconds(text: &str) -> Result<Duration> {
    let seconds = text.parse().ok();
    (seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()))
        .context("expected a number of seconds, such as 10 or 0.5")
}

fn main() -> ExitCode {
    exit::report(run(&Arguments::parse()))
}

fn run(arguments: &Arguments) -> Result<ExitCode> {
    let mut limits = Limits::new().with_memory(arguments.memory.saturating_mul(1 << 20))?;
    if let Some(time) = arguments.seconds {
        limits = limits.with_time(time);
    }
    let mut solver = Solver::with_limits(limits);
    let columns = ["rules", "position"];
    lines::answer_lines(arguments.file.as_deref(), columns, |[rules, position]| {
        let rules: Rules = rules.parse()?;
        let position = Position::parse(rules, position)?;
        let spinner = show_progress(&mut solver);
        let answer = answer(&mut solver, &position, arguments.outcome);
        spinner.finish_and_clear();
        if arguments.stats {
            let (work, time) = (describe(solver.stats()), spinner.elapsed());
            writeln!(io::stderr(), "{rules}: {work}, {time:.2?}")?;
        }
        Ok(format!("{rules}\t{position}\t{}", answer?))
    })
}

/// The spinner draws on standard error, and only if that is a terminal.
fn show_progress(solver: &mut Solver) -> ProgressBar {
    let spinner = ProgressBar::new_spinner();
    let shown = spinner.clone();
    solver.set_progress(move |stats| {
        if shown.elapsed() > QUIET_TIME {
            let time = HumanDuration(shown.elapsed());
            let moves = match stats.moves {
                0 => String::new(),
                moves => format!("{} of {moves} moves settled, ", stats.moves_settled),
            };
            shown.set_message(format!("{moves}{}, {time}", describe(stats)));
            shown.tick();
        }
    });
    spinner
}

fn describe(stats: Stats) -> String {
    let (nodes, memory) = (HumanCount(stats.nodes), HumanBytes(stats.memory as u64));
    format!("{nodes} nodes, {memory}")
}

fn answer(solver: &mut Solver, position: &Position, outcome_only: bool) -> Result<String, Error> {
    let (answer, unknown) = if outcome_only {
        let verdict = solver.verdict(position);
        (verdict.map(|verdict| verdict.to_string()), "unknown")
    } else {
        let solution = solver.solve(position);
        (solution.map(|solution| columns(&solution)), "unknown\t-\t-")
    };
    match answer {
        Err(Error::Unknown(_)) => Ok(unknown.into()),
        answer => answer,
    }
}

fn columns(solution: &Solution) -> String {
    let (value, best) = (solution.value(), solution.best_moves());
    let plies = value.plies().map_or("-".into(), |plies| plies.to_string());
    let best = if best.is_empty() {
        "-".into()
    } else {
        best.to_string()
    };
    format!("{}\t{plies}\t{best}", value.verdict())
}
