//! The opening, and the course of perfect games.

use anyhow::{Context, Result};
use noughts::Verdict;
use noughts::dice::{Evaluator, Move, Position, Side};

use crate::games::{Mean, dice, turns};
use crate::{Lines, Study};

pub fn opening(study: &Study) -> Result<Lines> {
    let start = Position::new(study.table.rules());
    let line = |roll: &str, position| -> Result<String> {
        Ok(format!(
            "{roll}\t{:.2}",
            100.0 * study.table.value(&position)?
        ))
    };
    let mut lines = vec!["first_roll\tvalue".into(), line("any", start)?];
    for face in study.faces() {
        lines.push(line(&face.to_string(), rolled(start, face)?)?);
    }
    Ok(lines)
}

pub fn replies(study: &Study) -> Result<Lines> {
    let header: String = study
        .faces()
        .map(|face| format!("\treply_{face}"))
        .collect();
    let mut lines = vec![format!("first_roll{header}")];
    for first in study.faces() {
        let mut position = rolled(Position::new(study.table.rules()), first)?;
        position.play(Move::Left)?;
        let mut line = first.to_string();
        for second in study.faces() {
            let [facing, other, _] = study.table.column_values(&rolled(position, second)?)?;
            let (facing, other) = facing.zip(other).context("an empty column has a value")?;
            line += &format!("\t{:+.1}", 100.0 * (facing - other));
        }
        lines.push(line);
    }
    Ok(lines)
}

pub fn games(study: &Study) -> Result<Lines> {
    let mut means = [Mean::default(); 7];
    study.perfect_play(|game| {
        let outcome = game.outcome().context("the game is over")?;
        let finisher = !game.position().side_to_move();
        let [one, two] = Side::ALL.map(|side| game.position().score(side));
        let removals = game
            .placements()
            .iter()
            .filter(|placed| placed.removed_rows().count() > 0);
        let percent = |side, verdict| 100 * u32::from(outcome.verdict_for(side) == verdict);
        let samples = [
            percent(Side::One, Verdict::Win),
            percent(Side::One, Verdict::Draw),
            percent(finisher, Verdict::Win),
            game.history().len() as u32,
            removals.count() as u32,
            one.max(two),
            one.min(two),
        ];
        for (mean, sample) in means.iter_mut().zip(samples) {
            mean.add(sample);
        }
        Ok(())
    })?;
    Ok(vec![
        "first_wins\tdraws\tfinisher_wins\tmoves\tremovals\thigh_score\tlow_score".into(),
        means.map(|mean| mean.show(1.0)).join("\t"),
    ])
}

/// The mover's mean value before the roll, by the mover's lead and the dice on the fuller board.
pub fn leads(study: &Study) -> Result<Lines> {
    const LEADS: [i64; 7] = [-20, -10, -5, 0, 5, 10, 20];
    let mut means =
        vec![[Mean::default(); LEADS.len()]; 3 * usize::from(study.table.rules().rows())];
    study.perfect_play(|game| {
        for position in turns(game) {
            let mover = position.side_to_move();
            let lead = i64::from(position.score(mover)) - i64::from(position.score(!mover));
            if let Some(column) = LEADS.iter().position(|near| (near - lead).abs() <= 1) {
                let fuller = dice(position, mover).max(dice(position, !mover));
                means[fuller][column].add(study.table.value(&position.without_die())?);
            }
        }
        Ok(())
    })?;
    let mut lines = vec![format!(
        "dice{}",
        LEADS.map(|lead| format!("\tlead_{lead}")).concat()
    )];
    for (dice, means) in means.iter().enumerate() {
        lines.push(format!("{dice}\t{}", means.map(Mean::percent).join("\t")));
    }
    Ok(lines)
}

fn rolled(mut position: Position, face: u8) -> Result<Position> {
    position.set_die(face)?;
    Ok(position)
}
