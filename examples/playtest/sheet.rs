//! The CSV file for spreadsheets, with a row for each figure.

use anyhow::Result;
use noughts::playtest::Report;

use crate::Arguments;
use crate::figures::{Value, figures};

const HEADER: [&str; 11] = [
    "rules",
    "section",
    "figure",
    "value",
    "low",
    "high",
    "turns",
    "available",
    "played",
    "position",
    "move",
];

pub fn csv(reports: &[Report], arguments: &Arguments) -> Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(HEADER)?;
    for report in reports {
        for figure in figures(report, arguments) {
            let mut row = vec![report.rules.to_string(), figure.section, figure.name];
            row.extend(cells(figure.value));
            row.resize(HEADER.len(), String::new());
            writer.write_record(row)?;
        }
    }
    Ok(writer.into_inner()?)
}

/// From the column `value` on.
fn cells(value: Value) -> Vec<String> {
    match value {
        Value::Text(text) => vec![text],
        Value::Count(count) => vec![count.to_string()],
        Value::Share(estimate) | Value::Edge(estimate) | Value::Mean(estimate) => {
            [estimate.value, estimate.low, estimate.high]
                .map(decimal)
                .into()
        }
        Value::Chances {
            turns,
            available,
            played,
            sample,
        } => {
            let share = decimal(available as f64 / turns as f64);
            let mut cells = vec![share, String::new(), String::new()];
            cells.extend([turns, available, played].map(|count| count.to_string()));
            if let Some((position, mv)) = sample {
                cells.extend([position.to_string(), mv.to_string()]);
            }
            cells
        }
    }
}

/// Empty where too few games were played to tell.
fn decimal(number: f64) -> String {
    if number.is_finite() {
        format!("{number:.5}")
    } else {
        String::new()
    }
}
