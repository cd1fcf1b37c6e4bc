//! Writes a PDF with everything needed to build a MENACE from real matchboxes.

mod chart;
mod cover;
#[path = "../common/exit.rs"]
mod exit;
mod filling;
mod helvetica;
mod how_to_play;
mod index;
mod labels;
mod layout;
#[path = "../common/menace/mod.rs"]
mod menace;
mod pages;
mod score_sheet;
mod to_pdf;
mod worked_turn;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use menace::design::{Design, check_outputs};
use menace::sketch::Point;
use menace::words::{counted, summary, thousands};
use noughts::menace::{Colour, Machine};
use pages::{Pages, Paper};

/// The most boxes that anyone might build. Tic-tac-toe without symmetry has 2,201.
const MAX_BOXES: usize = 2_500;
/// About what a real matchbox holds.
const REAL_CAPACITY: u64 = 30;

/// Writes a printable kit for a matchbox machine: a shopping list, how to play, labels, the beads
/// for each box, the layout, an index, score sheets and a blank learning curve.
#[derive(Parser)]
#[command(name = "kit")]
struct Arguments {
    /// The PDF file to write
    #[arg(default_value = "menace-kit.pdf")]
    file: PathBuf,
    /// The paper size
    #[arg(long, value_enum, ignore_case = true, default_value_t = Paper::A4)]
    paper: Paper,
    /// The width and height of a box's front, in millimetres
    #[arg(long, value_name = "WxH", default_value = "35x15", value_parser = parse_size)]
    label: Point,
    /// Spare beads to buy for rewards, as a percentage of those in the boxes
    #[arg(long, value_name = "PERCENT", default_value_t = 25,
          value_parser = clap::value_parser!(u64).range(..=1000))]
    reserve: u64,
    /// How many blank score sheets
    #[arg(long, value_name = "N", default_value_t = 2,
          value_parser = clap::value_parser!(u32).range(..=100))]
    sheets: u32,
    /// Thin out every box that has more beads than this, keeping their proportions
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    scale_to: Option<u64>,
    /// Save the machine as printed, so that real games can be replayed on it
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    design: Design,
}

fn main() -> ExitCode {
    exit::report(run(&Arguments::parse()))
}

fn run(arguments: &Arguments) -> Result<()> {
    let (file, save) = (arguments.file.as_path(), arguments.save.as_deref());
    check_outputs(&[Some(file), save], &[])?;
    check_outputs(&[Some(file)], &[arguments.design.load.as_deref()])?;
    let mut machine = arguments.design.machine(1)?;
    check_buildable(&machine)?;
    if let Some(most) = arguments.scale_to {
        filling::scale_down(&mut machine, most)?;
    }

    let mut pages = Pages::new(arguments.paper, 2);
    how_to_play::draw(&mut pages, &machine)?;
    labels::draw(&mut pages, &machine, arguments.label)?;
    filling::draw(&mut pages, &machine)?;
    layout::draw(&mut pages, &machine, arguments.label);
    index::draw(&mut pages, &machine)?;
    (0..arguments.sheets).for_each(|_| score_sheet::draw(&mut pages, &machine));
    chart::draw(&mut pages);
    // The cover comes last, because it refers to the other pages by number.
    let mut front = Pages::new(arguments.paper, 1);
    cover::draw(
        &mut front,
        &pages,
        &machine,
        arguments.label,
        arguments.reserve,
    );
    let (sketches, parts) = front.bind(pages, &summary(&machine));

    let pdf = to_pdf::document("MENACE kit", arguments.paper.size(), &sketches, &parts);
    std::fs::write(file, pdf).with_context(|| format!("cannot write {}", file.display()))?;
    if let Some(path) = save {
        (machine.save(path)).with_context(|| format!("cannot write {}", path.display()))?;
    }

    let (mut messages, count) = (
        io::stderr(),
        counted(sketches.len() as u64, "page", "pages"),
    );
    writeln!(
        messages,
        "Wrote {count} to {}. Print them at actual size.",
        file.display()
    )?;
    let fullest = machine.boxes().map(|each| each.total()).max().unwrap_or(0);
    if fullest > REAL_CAPACITY {
        writeln!(
            messages,
            "The fullest box has {} beads, and a real one holds about {REAL_CAPACITY}. \
             --scale-to {REAL_CAPACITY} thins them out.",
            thousands(fullest)
        )?;
    }
    Ok(())
}

fn check_buildable(machine: &Machine) -> Result<()> {
    let boxes = machine.boxes().len();
    ensure!(
        (1..=MAX_BOXES).contains(&boxes),
        "this machine has {boxes} boxes, but a kit is for 1 to {MAX_BOXES}"
    );
    let mut choices = machine.boxes().flat_map(|each| each.choices());
    ensure!(
        choices.all(|choice| choice.colour.rgb().is_some()),
        "this machine needs more than the {} colours that a kit can tell apart",
        Colour::NAMED
    );
    Ok(())
}

fn parse_size(text: &str) -> Result<Point> {
    let length = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .filter(|mm| (1.0..=1000.0).contains(mm))
    };
    (text.split_once(['x', 'X', '×']))
        .and_then(|(width, height)| length(width).zip(length(height)))
        .context("expected a width and a height in millimetres, as in 35x15")
}
