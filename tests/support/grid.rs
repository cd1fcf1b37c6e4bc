//! Random rules and games for property tests.

use noughts::Rng;
use noughts::grid::{Game, Position, Rules, Side};
use proptest::prelude::*;

/// Any board of at most `max_squares`, with no options. Short lines come up most often.
pub fn plain_rules(max_squares: u8) -> impl Strategy<Value = Rules> {
    let sizes: Vec<(u8, u8)> = (1..=16)
        .flat_map(|width| (1..=16.min(max_squares / width)).map(move |height| (width, height)))
        .filter(|&size| size != (1, 1))
        .collect();
    let length = prop_oneof![4 => 3..=5_u8, 1 => 2..=16_u8];
    (prop::sample::select(sizes), length).prop_map(|((width, height), length)| {
        Rules::new(width, height, length.min(width.max(height))).unwrap()
    })
}

/// Any board of at most `max_squares`, with any options.
pub fn rules(max_squares: u8) -> impl Strategy<Value = Rules> {
    let destroys = prop_oneof![3 => Just(0), 2 => Just(1), 1 => 2..=3_u8];
    let sometimes = || prop::bool::weighted(0.3);
    (
        plain_rules(max_squares),
        sometimes(),
        sometimes(),
        destroys,
        sometimes(),
    )
        .prop_map(|(rules, wild, misere, destroys, own)| {
            let rules = if wild { rules.with_wild() } else { rules };
            let rules = if misere { rules.with_misere() } else { rules };
            match (destroys, own) {
                (0, _) => rules,
                (_, false) => rules.with_destroy(destroys).unwrap(),
                (_, true) => rules.with_destroy_own(destroys).unwrap(),
            }
        })
}

/// A game of random moves, played to its end, that either side starts.
pub fn finished_game(rules: impl Strategy<Value = Rules>) -> impl Strategy<Value = Game> {
    (rules, any::<u64>()).prop_map(|(rules, seed)| {
        let mut rng = Rng::new(seed);
        let mut game = Game::from(Position::with_starter(rules, rng.pick(Side::ALL).unwrap()));
        while let Some(mv) = rng.pick(game.position().legal_moves()) {
            game.play(mv).unwrap();
        }
        game
    })
}

/// Any position of such a game, from the first to the last.
pub fn position(rules: impl Strategy<Value = Rules>) -> impl Strategy<Value = Position> {
    (finished_game(rules), any::<prop::sample::Index>()).prop_map(|(mut game, index)| {
        for _ in 0..index.index(game.history().len() + 1) {
            game.undo();
        }
        *game.position()
    })
}
