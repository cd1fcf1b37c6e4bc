//! The built-in players against the exact table.

use anyhow::Result;
use noughts::Level;
use noughts::dice::{Advisor, Arena, Evaluator, Expectimax, Graded, Greedy, Player, Random};

use crate::games::turns;
use crate::{Lines, Study};

const RATING_HEADER: &str = "score\tlow\thigh\tbest_moves";

pub fn strength(study: &Study) -> Result<Lines> {
    let players: [(&str, &mut dyn Player); 6] = [
        ("random", &mut Random),
        ("greedy", &mut Greedy),
        ("expectimax2", &mut Expectimax::new(2)?),
        ("expectimax3", &mut Expectimax::new(3)?),
        ("expectimax4", &mut Expectimax::new(4)?),
        ("advisor", &mut Advisor::new()),
    ];
    let mut lines = vec![format!("player\t{RATING_HEADER}")];
    for (name, player) in players {
        lines.push(format!("{name}\t{}", rating(study, player)?));
    }
    Ok(lines)
}

pub fn levels(study: &Study) -> Result<Lines> {
    let mut lines = vec![format!("level\t{RATING_HEADER}\tagainst_level_below")];
    let mut below: Box<dyn Player> = Box::new(Random);
    for level in Level::ALL {
        let mut player = Graded::new(level);
        let duel = 100.0 * arena(study).duel(&mut player, &mut below)?.score.value;
        lines.push(format!(
            "{level}\t{}\t{duel:.1}",
            rating(study, &mut player)?
        ));
        below = Box::new(player);
    }
    Ok(lines)
}

pub fn accuracy(study: &Study) -> Result<Lines> {
    /// Every error is kept, so the games are limited.
    const MAX_GAMES: u64 = 20_000;
    let players: [(&str, &mut dyn Player); 2] = [
        ("perfect", &mut study.table.clone()),
        ("random", &mut Random),
    ];
    let mut lines = vec!["play\tvalues\tmean_error\t99th_percentile\tlargest".into()];
    for (name, player) in players {
        let mut errors = Vec::new();
        study.self_play(player, study.games.min(MAX_GAMES), |game| {
            for position in turns(game) {
                let exact = study.table.column_values(position)?;
                let found = Advisor::new().column_values(position)?;
                let error = |column: usize| Some(100.0 * (found[column]? - exact[column]?).abs());
                errors.extend((0..3).filter_map(error));
            }
            Ok(())
        })?;
        errors.sort_unstable_by(f64::total_cmp);
        let count = errors.len();
        let mean = errors.iter().sum::<f64>() / count as f64;
        let (high, largest) = (errors[count * 99 / 100], errors[count - 1]);
        lines.push(format!(
            "{name}\t{count}\t{mean:.3}\t{high:.2}\t{largest:.2}"
        ));
    }
    Ok(lines)
}

fn arena(study: &Study) -> Arena {
    Arena::new(study.table.rules())
        .with_games(study.games)
        .with_seed(study.seed)
}

fn rating(study: &Study, player: &mut dyn Player) -> Result<String> {
    let rating = arena(study).exact_loss(player, &study.table)?;
    let score = [rating.score.value, rating.score.low, rating.score.high];
    let best = 100.0 * rating.best_decisions as f64 / rating.decisions.max(1) as f64;
    Ok(format!(
        "{}\t{best:.1}",
        score
            .map(|score| format!("{:.4}", 100.0 * score))
            .join("\t")
    ))
}
