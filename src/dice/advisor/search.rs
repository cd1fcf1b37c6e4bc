//! A short expectimax over the network. Each mean over a roll evens out some of its errors.

use super::inputs::inputs;
use super::network::Network;
use crate::dice::expectimax::{distinct_columns, first_alike, forced_value, mean_over_faces};
use crate::dice::{Error, Move, Position, Rules};

const FACES: u8 = Rules::STANDARD.faces();
const MAX_REPLIES: usize = 3 * FACES as usize;

/// Columns within this of the best are searched one move deeper,
const CLOSE: f64 = 0.0075;
/// but not while more places than this are free. The network knows the opening well.
const OPENING_PLACES: u64 = 13;

/// The mover's value after each column, in a position of the real game.
pub(super) fn column_values(
    network: Network,
    position: &Position,
) -> Result<[Option<f64>; 3], Error> {
    let face = position.rolled_die()?;
    let columns = distinct_columns(position);
    let value = |mv, depth| search(network, &position.place(mv, face), depth);
    let mut values = columns.map(|mv| mv.map(|mv| value(mv, 1)));

    let best = values.into_iter().flatten().fold(0.0, f64::max);
    let close = columns.map(|mv| mv.filter(|mv| values[mv.index()] > Some(best - CLOSE)));
    let free_places = position.mover.free_places() + position.opponent.free_places();
    if free_places <= OPENING_PLACES && close.iter().flatten().count() > 1 {
        for mv in close.into_iter().flatten() {
            values[mv.index()] = Some(value(mv, 2));
        }
    }
    Ok(Move::ALL.map(|mv| values[first_alike(position, mv).index()]))
}

/// The value for the player who has just moved, from `depth` more moves, which is at least 1.
/// For each roll the network picks the best reply, and only that one is followed further.
fn search(network: Network, position: &Position, depth: u32) -> f64 {
    if let Some(value) = forced_value(position) {
        return 1.0 - value;
    }
    let (mut replies, mut count) = ([*position; MAX_REPLIES], 0);
    let columns = distinct_columns(position);
    for face in 1..=FACES {
        for &mv in columns.iter().flatten() {
            replies[count] = position.place(mv, face);
            count += 1;
        }
    }
    let values = judge(network, &replies[..count]);
    let width = count / usize::from(FACES);
    1.0 - mean_over_faces(position.rules(), |face| {
        let first = usize::from(face - 1) * width;
        let better = |best: usize, reply: usize| {
            if values[reply] > values[best] {
                reply
            } else {
                best
            }
        };
        let best = (first..first + width).fold(first, better);
        match depth {
            1 => values[best],
            _ => search(network, &replies[best], depth - 1),
        }
    })
}

/// The value of each position for the player who has just moved, without a search.
fn judge(network: Network, positions: &[Position]) -> [f64; MAX_REPLIES] {
    let mut values = [0.0; MAX_REPLIES];
    let (mut places, mut open, mut count) = ([0; MAX_REPLIES], [[0; 5]; MAX_REPLIES], 0);
    for (place, position) in positions.iter().enumerate() {
        if let Some(value) = forced_value(position) {
            values[place] = 1.0 - value;
        } else {
            (places[count], open[count]) = (place, inputs(position));
            count += 1;
        }
    }
    let mut guesses = [0.0; MAX_REPLIES];
    network.evaluate(&open[..count], &mut guesses[..count]);
    for (&place, guess) in places[..count].iter().zip(guesses) {
        values[place] = guess.into();
    }
    values
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    /// [`search`] over every column, with one position for the network at a time.
    fn plain_search(position: &Position, depth: u32) -> f64 {
        if let Some(outcome) = position.outcome() {
            return outcome.value_for(!position.side_to_move());
        }
        if depth == 0 && position.mover.free_places() > 1 {
            let mut value = [0.0];
            Network::fastest().evaluate(&[inputs(position)], &mut value);
            return value[0].into();
        }
        let after_best_reply = |face| {
            let replies = position
                .mover
                .open_columns()
                .map(|mv| position.place(mv, face));
            let best = replies.min_by(|a, b| plain_search(b, 0).total_cmp(&plain_search(a, 0)));
            plain_search(&best.unwrap(), depth.saturating_sub(1))
        };
        1.0 - (1..=6).map(after_best_reply).sum::<f64>() / 6.0
    }

    #[test]
    fn the_search_equals_the_plain_one() {
        let (mut position, mut rng) = (Position::default(), Rng::new(1));
        for _ in 0..300 {
            position.roll(&mut rng).unwrap();
            position
                .play(rng.pick(position.legal_moves()).unwrap())
                .unwrap();
            for depth in [1, 2] {
                let found = search(Network::fastest(), &position, depth);
                assert!(
                    (found - plain_search(&position, depth)).abs() < 1e-12,
                    "{position}"
                );
            }
            if position.is_over() {
                position = Position::default();
            }
        }
    }
}
