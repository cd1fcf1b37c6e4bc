//! Games against a matchbox machine, told so that they can be followed on real boxes.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use noughts::grid::{Game, Position, Rules, Symmetry};
use noughts::menace::{EmptyBox, Error, Location, Machine, Matchbox, Preset, Settings, Step};
use noughts::{Seat, Verdict};

use crate::console::{self, Next, Session};
use crate::grid;

#[derive(Args)]
pub struct Options {
    /// Keep the machine in this file, saved after each game. If it exists, its own design is used
    #[arg(long, value_name = "FILE")]
    machine: Option<PathBuf>,
    /// Ask which bead came out of the real box, in place of drawing one
    #[arg(long)]
    by_hand: bool,
    /// The design of a new machine: terminator, michie or scroggs [default: terminator]
    #[arg(long)]
    preset: Option<Preset>,
    /// The game of a new machine [default: 3,3,3]
    #[arg(long)]
    rules: Option<Rules>,
    /// You start, and a new machine plays second
    #[arg(long)]
    first: bool,
    /// What an empty box does: refill or resign [default: refill, or as saved]
    #[arg(long, value_name = "RULE")]
    empty_box: Option<EmptyBox>,
}

impl Options {
    fn machine(&self, seed: u64) -> Result<Machine> {
        let Some(path) = self.machine.as_ref().filter(|path| path.exists()) else {
            let settings = Settings::new(self.preset.unwrap_or(Preset::Terminator))
                .with_rules(self.rules.unwrap_or_default())
                .with_seat(if self.first {
                    Seat::Second
                } else {
                    Seat::First
                })
                .with_empty_box(self.empty_box.unwrap_or(EmptyBox::Refill));
            return Ok(Machine::new(settings, seed)?);
        };
        let mut machine =
            Machine::load(path).with_context(|| format!("cannot load {}", path.display()))?;
        if self.preset.is_some() || self.rules.is_some() || self.first {
            console::say("The saved machine keeps its own preset, rules and seat.")?;
        }
        if let Some(rule) = self.empty_box {
            machine.set_empty_box(rule);
        }
        Ok(machine)
    }
}

pub fn run(options: Options, seed: u64) -> Result<()> {
    let mut machine = options.machine(seed)?;
    let save = |machine: &Machine| match &options.machine {
        Some(path) => machine
            .save(path)
            .with_context(|| format!("cannot save to {}", path.display())),
        None => Ok(()),
    };
    // Find out before the first game, not after it, if the file cannot be written.
    save(&machine)?;
    console::say(format_args!(
        "The machine has {} boxes and plays {}. Type `help` for help.",
        machine.boxes().len(),
        machine.settings().side()
    ))?;
    loop {
        ensure!(
            !machine.is_dead(),
            "{}. To revive it, play with --empty-box refill",
            Error::Dead
        );
        let mut session = MenaceSession {
            game: Game::new(machine.settings().rules()),
            machine,
            by_hand: options.by_hand,
            has_resigned: false,
        };
        let next = console::play(&mut session);
        machine = session.taught_machine()?.0;
        save(&machine)?;
        if next? == Next::Quit {
            return Ok(());
        }
    }
}

struct MenaceSession {
    machine: Machine,
    game: Game,
    by_hand: bool,
    has_resigned: bool,
}

impl MenaceSession {
    fn is_over(&self) -> bool {
        self.has_resigned || self.game.is_over()
    }

    fn is_machines_turn(&self, position: &Position) -> bool {
        position.side_to_move() == self.machine.settings().side()
    }

    /// The box that the machine opens in this position, if it is its turn and it has a choice.
    fn matchbox(&self, position: &Position) -> Option<(Location, Matchbox<'_>)> {
        let location = self.machine.locate(position).ok()??;
        Some((location, self.machine.matchbox(location.number).ok()?))
    }

    fn is_for_person(&self, position: &Position) -> bool {
        let has_beads = || {
            self.matchbox(position)
                .is_some_and(|(_, opened)| opened.total() > 0)
        };
        !self.is_machines_turn(position) || (self.by_hand && has_beads())
    }

    /// Which box to open now, and what is in it.
    fn directions(&self) -> Option<String> {
        let (
            Location {
                number, symmetry, ..
            },
            opened,
        ) = self.matchbox(self.game.position())?;
        let beads: Vec<String> = (opened.choices())
            .filter(|choice| choice.beads > 0)
            .map(|choice| format!("{} {} ({})", choice.beads, choice.colour, choice.mv))
            .collect();
        let label = match symmetry {
            Symmetry::Identity => "Its label matches the board".into(),
            _ => format!("To make the board match its label, {symmetry}"),
        };
        let contents = if beads.is_empty() {
            "no bead".into()
        } else {
            beads.join(", ")
        };
        let diagram = opened.position().diagram();
        Some(format!(
            "Take box {number}. {label}:\n{diagram}It holds {contents}.\n"
        ))
    }

    fn take(&mut self, step: Step) -> Result<String> {
        match step.mv() {
            Some(mv) => Ok(format!(
                "Machine: {step}.\n{}",
                grid::play(&mut self.game, mv)?
            )),
            None => {
                self.has_resigned = true;
                Ok(format!("Machine: {step}."))
            }
        }
    }

    /// The machine as it is if the game stands, and what has changed. It learns on a copy, so that
    /// the last move can still be taken back.
    fn taught_machine(&self) -> Result<(Machine, String)> {
        let mut machine = self.machine.clone();
        if !self.is_over() {
            return Ok((machine, String::new()));
        }
        let lesson = machine.learn(&self.game)?;
        let mut report = format!("That is a {} for the machine:\n", lesson.verdict);
        report.extend(lesson.changes.iter().map(|change| format!("  {change}\n")));
        if let Some(sheet) = machine.history().sheets().next_back() {
            let [lost, drawn, won] = Verdict::ALL.map(|verdict| {
                format!(
                    "{} ({}%)",
                    sheet.tally().count(verdict),
                    sheet.percent(verdict)
                )
            });
            report += &format!(
                "Sheet {}: won {won}, drawn {drawn}, lost {lost}.",
                sheet.number()
            );
        }
        Ok((machine, report))
    }
}

impl Session for MenaceSession {
    fn show(&self) -> Result<String> {
        let next = match self.directions() {
            Some(directions) if !self.is_over() => directions,
            _ => self.taught_machine()?.1,
        };
        Ok(format!(
            "{}\n{next}",
            grid::show(self.game.position()).trim_end()
        ))
    }

    fn question(&self) -> Option<String> {
        let position = self.game.position();
        (!self.is_over()).then(|| match self.is_machines_turn(position) {
            true => "Colour of the bead".into(),
            false => format!("{} to move", position.side_to_move()),
        })
    }

    fn computer_move(&mut self) -> Result<Option<String>> {
        if self.is_over() || self.is_for_person(self.game.position()) {
            return Ok(None);
        }
        let directions = self.directions().unwrap_or_default();
        let step = self.machine.draw_bead(self.game.position())?;
        Ok(Some(format!("\n{directions}{}", self.take(step)?)))
    }

    fn answer(&mut self, text: &str) -> Result<String> {
        if self.is_machines_turn(self.game.position()) {
            let step = self
                .machine
                .take_bead(self.game.position(), text.parse()?)?;
            self.take(step)
        } else {
            grid::play(&mut self.game, text.parse()?)
        }
    }

    fn undo(&mut self) -> bool {
        let mut game = self.game.clone();
        let went_back = grid::undo_to(&mut game, |position| self.is_for_person(position));
        self.game = game;
        self.has_resigned &= !went_back;
        went_back
    }

    fn hint(&mut self) -> Result<String> {
        grid::hint(self.game.position())
    }

    fn review(&mut self) -> Result<String> {
        Ok(grid::review(&self.game))
    }

    fn record(&self) -> Result<String> {
        Ok(self.taught_machine()?.0.to_string())
    }

    fn notation(&self) -> &'static str {
        grid::NOTATION
    }
}
