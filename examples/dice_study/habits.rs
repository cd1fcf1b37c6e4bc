//! Rules of thumb, judged in the decisions of perfect games.

use anyhow::Result;
use noughts::dice::{Evaluator, Move, Position};

use crate::games::{Mean, turns};
use crate::{Lines, Study};

/// What putting the die in a column would do.
struct Prospect {
    value: f64,
    removes: bool,
    matches: bool,
    faces_full_column: bool,
    fills_column: bool,
}

impl Prospect {
    fn is_quiet(&self) -> bool {
        !self.removes && !self.matches
    }
}

/// A name, and whether a column follows the habit, breaks it, or has no part in the question.
type Habit = (&'static str, fn(&Prospect) -> Option<bool>);

const HABITS: [Habit; 5] = [
    ("remove", |column| {
        (!column.matches).then_some(column.removes)
    }),
    ("match", |column| {
        (!column.removes).then_some(column.matches)
    }),
    ("remove_rather_than_match", |column| {
        (!column.is_quiet()).then_some(column.removes)
    }),
    ("face_a_full_column", |column| {
        column.is_quiet().then_some(column.faces_full_column)
    }),
    ("fill_a_column", |column| {
        column.is_quiet().then_some(column.fills_column)
    }),
];

/// Compares the best column that follows each habit with the best that breaks it.
pub fn habits(study: &Study) -> Result<Lines> {
    let mut means = [[[Mean::default(); 2]; 6]; HABITS.len()];
    study.perfect_play(|game| {
        for position in turns(game) {
            let die = position.die().unwrap_or(1);
            let prospects = prospects(study, position, die)?;
            for ((_, follows), means) in HABITS.iter().zip(&mut means) {
                let best = |wanted| {
                    let columns = prospects
                        .iter()
                        .filter(|column| follows(column) == Some(wanted));
                    columns.map(|column| column.value).reduce(f64::max)
                };
                // Equal values, as in a game that is decided, speak for neither.
                if let Some((with, without)) = best(true).zip(best(false)).filter(|(a, b)| a != b) {
                    let [is_right, gain] = &mut means[usize::from(die - 1)];
                    is_right.add(with > without);
                    gain.add(with - without);
                }
            }
        }
        Ok(())
    })?;
    let mut lines = vec!["habit\tdie\tdecisions\tright\tgain".into()];
    for ((name, _), means) in HABITS.iter().zip(means) {
        for (die, [is_right, gain]) in study.faces().zip(means) {
            lines.push(format!(
                "{name}\t{die}\t{}\t{}\t{}",
                gain.count,
                is_right.percent(),
                gain.percent()
            ));
        }
    }
    Ok(lines)
}

fn prospects(study: &Study, position: &Position, die: u8) -> Result<Vec<Prospect>> {
    let (mover, rows) = (
        position.side_to_move(),
        usize::from(position.rules().rows()),
    );
    let prospect = |(mv, value): (Move, Option<f64>)| {
        let [own, facing] = [mover, !mover].map(|side| position.column(side, mv));
        Some(Prospect {
            value: value?,
            removes: facing.count(die) > 0,
            matches: own.count(die) > 0,
            faces_full_column: facing.len() == rows,
            fills_column: own.len() + 1 == rows,
        })
    };
    let values = study.table.column_values(position)?;
    Ok(Move::ALL
        .into_iter()
        .zip(values)
        .filter_map(prospect)
        .collect())
}
