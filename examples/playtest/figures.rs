//! A report as a list of named figures, which the table and the CSV file both show.

use noughts::grid::{Move, Position};
use noughts::playtest::{Pairing, Report, Skill};
use noughts::{Estimate, Level, Verdict};

use crate::Arguments;

pub struct Figure {
    pub section: String,
    pub name: String,
    pub value: Value,
}

pub enum Value {
    Text(String),
    Count(u128),
    /// From 0 to 1.
    Share(Estimate),
    /// From −1 to 1.
    Edge(Estimate),
    Mean(Estimate),
    /// How often a kind of move could be made, and was.
    Chances {
        turns: u64,
        available: u64,
        played: u64,
        sample: Option<(Position, Move)>,
    },
}

pub fn figures(report: &Report, arguments: &Arguments) -> Vec<Figure> {
    let mut sections = vec![
        ("perfect play".to_owned(), values(report)),
        ("size".to_owned(), size(report, arguments.max_positions)),
    ];
    for (index, pairing) in report.pairings.iter().enumerate() {
        let (first, second) = (pairing.first, pairing.second);
        sections.push((title(pairing), games(pairing, arguments.games)));
        let is_reverse = |other: &&Pairing| (other.first, other.second) == (second, first);
        if let Some(reverse) = report.pairings[..index].iter().find(is_reverse) {
            let edge = (pairing.series.results + reverse.series.results).edge();
            sections.push((
                format!("{second} and {first} in both seats"),
                vec![named("first mover's edge", Value::Edge(edge))],
            ));
        }
    }
    (sections.into_iter())
        .flat_map(|(section, rows)| {
            rows.into_iter().map(move |(name, value)| Figure {
                section: section.clone(),
                name,
                value,
            })
        })
        .collect()
}

pub fn title(pairing: &Pairing) -> String {
    format!("{} v {}", pairing.first, pairing.second)
}

type Rows = Vec<(String, Value)>;

fn named(name: impl ToString, value: Value) -> (String, Value) {
    (name.to_string(), value)
}

fn text(text: impl ToString) -> Value {
    Value::Text(text.to_string())
}

fn count(count: u64) -> Value {
    Value::Count(count.into())
}

fn values(report: &Report) -> Rows {
    let openings = (report.openings.iter()).map(|opening| {
        named(
            format!("opening {}", opening.mv.square()),
            text(opening.value),
        )
    });
    let empty_board = named("empty board", text(report.value));
    [empty_board].into_iter().chain(openings).collect()
}

fn size(report: &Report, max_positions: u64) -> Rows {
    let names = ["positions", "under symmetry", "possible games"];
    let values = match report.census {
        Some(census) => [
            count(census.positions),
            count(census.distinct_positions),
            census.games.map_or(text("2^128 or more"), Value::Count),
        ],
        None => [
            text(format!("over {}", grouped(max_positions.into()))),
            text("not counted"),
            text("not counted"),
        ],
    };
    names.into_iter().map(String::from).zip(values).collect()
}

fn games(pairing: &Pairing, games_asked: u64) -> Rows {
    let (series, results) = (&pairing.series, pairing.series.results);
    let (tally, only) = (results.tally(), series.only_moves);
    let mut rows = vec![named("games", count(tally.games()))];
    if tally.games() < games_asked {
        rows.push(named(
            "games cut by --nodes",
            count(games_asked - tally.games()),
        ));
    }
    rows.extend([
        named("first wins", Value::Share(tally.share(Verdict::Win))),
        named("draws", Value::Share(tally.share(Verdict::Draw))),
        named("second wins", Value::Share(tally.share(Verdict::Loss))),
        named("first mover's edge", Value::Edge(results.edge())),
        named("turns a game", Value::Mean(results.length())),
        named("turns", count(results.plies())),
    ]);
    if [pairing.first, pairing.second].contains(&Skill::Graded(Level::Perfect)) {
        rows.push(named("unproved moves", count(pairing.unproved_moves)));
    }
    rows.extend(series.tactics.iter().map(|usage| {
        let chances = Value::Chances {
            turns: results.plies(),
            available: usage.available,
            played: usage.played,
            sample: usage.sample,
        };
        named(usage.tactic, chances)
    }));
    let chances = Value::Chances {
        turns: only.judged,
        available: only.available,
        played: only.played,
        sample: only.sample,
    };
    rows.push(named("only move that holds", chances));
    if only.judged < results.plies() {
        rows.push(named(
            "turns not judged",
            count(results.plies() - only.judged),
        ));
    }
    rows
}

/// With a comma between thousands.
pub fn grouped(number: u128) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
