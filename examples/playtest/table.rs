//! The table for people, with a column for each set of rules.

use std::io::{self, Write};

use noughts::Estimate;
use noughts::playtest::Report;

use crate::Arguments;
use crate::figures::{Figure, Value, figures, grouped};

const KEY: &str = "\
Values are the first mover's; `unknown` was not proved within --nodes. Brackets hold 95% intervals.
The edge is the first mover's share of wins less the second's. `20% / 15%` is a move that was
available on 20% of turns and played on 15%. Tactics are not defined under misere or wild.";

pub fn write(reports: &[Report], arguments: &Arguments, out: &mut impl Write) -> io::Result<()> {
    let columns: Vec<_> = reports.iter().map(|it| figures(it, arguments)).collect();
    let titles = reports.iter().map(|report| report.rules.to_string());
    let mut rows = vec![[String::new()].into_iter().chain(titles).collect()];
    let mut current_section = "";
    for (section, name) in row_names(&columns) {
        if std::mem::replace(&mut current_section, section) != section {
            rows.extend([vec![], vec![section.to_owned()]]);
        }
        let cells = columns.iter().map(|column| {
            let figure = (column.iter()).find(|it| it.section == section && it.name == name);
            figure.map_or("-".to_owned(), |figure| cell(&figure.value))
        });
        rows.push([format!("  {name}")].into_iter().chain(cells).collect());
    }
    write_aligned(&rows, out)?;

    for (report, column) in reports.iter().zip(&columns) {
        writeln!(out, "\nsamples for {}", report.rules)?;
        write_aligned(&samples(column), out)?;
    }
    writeln!(out, "\n{KEY}")
}

/// The rows of all columns, merged so that each column's keep their order.
fn row_names(columns: &[Vec<Figure>]) -> Vec<(&str, &str)> {
    let mut names = Vec::new();
    for column in columns {
        let mut place = 0;
        for figure in column {
            let name = (figure.section.as_str(), figure.name.as_str());
            match names.iter().position(|&known| known == name) {
                Some(index) => place = index,
                None => names.insert(place, name),
            }
            place += 1;
        }
    }
    names
}

fn cell(value: &Value) -> String {
    let percent =
        |estimate: Estimate| [estimate.value, estimate.low, estimate.high].map(|x| x * 100.0);
    match *value {
        Value::Text(ref text) => text.clone(),
        Value::Count(count) => grouped(count),
        Value::Share(estimate) => {
            let [value, low, high] = percent(estimate);
            format!("{value:.1}% [{low:.1}, {high:.1}]")
        }
        Value::Edge(estimate) => {
            // Adding zero turns the -0 of a tiny negative figure into 0.
            let [value, low, high] = percent(estimate).map(|x| (x * 10.0).round() / 10.0 + 0.0);
            format!("{value:+.1}% [{low:+.1}, {high:+.1}]")
        }
        Value::Mean(mean) if mean.low.is_infinite() => format!("{:.1}", mean.value),
        Value::Mean(mean) => format!("{:.1} [{:.1}, {:.1}]", mean.value, mean.low, mean.high),
        Value::Chances { turns: 0, .. } => "not judged".to_owned(),
        Value::Chances { available: 0, .. } => "never".to_owned(),
        Value::Chances {
            turns,
            available,
            played,
            ..
        } => format!("{} / {}", share(available, turns), share(played, turns)),
    }
}

/// Never rounds what did happen down to nothing.
fn share(part: u64, whole: u64) -> String {
    match 100.0 * part as f64 / whole as f64 {
        _ if part == 0 => "never".to_owned(),
        ..0.1 => "<0.1%".to_owned(),
        percent => format!("{percent:.1}%"),
    }
}

/// One position and move of each kind: one that was played if any was, from the latest pairing.
fn samples(column: &[Figure]) -> Vec<Vec<String>> {
    let mut found: Vec<_> = (column.iter().rev())
        .filter_map(|figure| match figure.value {
            Value::Chances { played, sample, .. } => Some((&figure.name, played == 0, sample?)),
            _ => None,
        })
        .collect();
    let order = |name: &String| column.iter().position(|figure| figure.name == *name);
    found.sort_by_key(|&(name, is_unplayed, _)| (order(name), is_unplayed));
    found.dedup_by_key(|&mut (name, ..)| name);
    (found.into_iter())
        .map(|(name, _, (position, mv))| vec![format!("  {name}"), format!("{mv} in {position}")])
        .collect()
}

fn write_aligned(rows: &[Vec<String>], out: &mut impl Write) -> io::Result<()> {
    let width = |column: usize| {
        // A section's title may run on over the columns beside it.
        let cells = (rows.iter().filter(|row| row.len() > 1)).filter_map(|row| row.get(column));
        cells.map(String::len).max().unwrap_or(0)
    };
    for row in rows {
        let cells =
            (row.iter().enumerate()).map(|(column, cell)| format!("{cell:0$}", width(column)));
        writeln!(out, "{}", cells.collect::<Vec<_>>().join("   ").trim_end())?;
    }
    Ok(())
}
