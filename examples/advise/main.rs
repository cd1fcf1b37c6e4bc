//! Values each column in positions of the dice game, line by line.

#[path = "../common/dice_table.rs"]
mod dice_table;
#[path = "../common/exit.rs"]
mod exit;
mod judge;
#[path = "../common/lines.rs"]
mod lines;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::Parser;
use noughts::dice::{Error, Position, Rules};

/// Values each column in positions of the dice game.
///
/// Reads one position with its die on each line, such as `12,-,666/3,44,- 1 5`. Prints the
/// position and the value of playing each column: the mover's chance to win plus half the chance
/// to draw, or `-` for a full column.
#[derive(Parser)]
struct Arguments {
    /// The positions [default: standard input]
    file: Option<PathBuf>,
    /// Use this exact table, built by `dice_table`, in place of the built-in advisor
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
    /// The places in a column
    #[arg(long, default_value_t = 3)]
    rows: u8,
    /// The faces of the die
    #[arg(long, default_value_t = 6)]
    faces: u8,
}

fn main() -> ExitCode {
    exit::report(run(Arguments::parse()))
}

fn run(arguments: Arguments) -> Result<ExitCode> {
    let rules = Rules::new(arguments.rows, arguments.faces)?;
    let (evaluator, source) = judge::choose(rules, arguments.table.as_deref())?;
    if rules != Rules::STANDARD && arguments.table.is_none() {
        writeln!(io::stderr(), "note: values come from {source}")?;
    }
    lines::answer_lines(arguments.file.as_deref(), ["position"], |[text]| {
        let position = Position::parse(rules, text)?;
        let values = match evaluator.column_values(&position) {
            Err(Error::NotRolled) => bail!("the die must follow the mover, as in `{position} 2`"),
            values => values?.map(|value| value.map_or("-".into(), |value| format!("{value:.5}"))),
        };
        Ok(format!("{}\t{}", echo(text, &position), values.join("\t")))
    })
}

/// The position in the standard notation. Text that is in it already keeps the order of its dice,
/// so that a script finds its own positions again.
fn echo(text: &str, position: &Position) -> String {
    let standard = position.to_string();
    let shape = |text: &str| text.replace(|c: char| c.is_ascii_digit(), "0");
    if shape(text) == shape(&standard) {
        text.into()
    } else {
        standard
    }
}
