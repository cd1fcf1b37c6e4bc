use noughts::Verdict;
use noughts::dice::{Evaluator, Expectimax, Game, Move, Rules, Severity, Side, review};
use proptest::prelude::*;

use crate::plain::{self, Solved, finish, position};
use crate::support::seeded;

#[test]
fn a_thrown_win_is_a_blunder() {
    // The 6 takes both of player 2's sixes in column 1, or leaves them a win on any roll.
    let mut game = Game::from(position("12,11,123/66,455,456 1 6"));
    game.play(Move::Middle).unwrap();
    let review = review(&game, &Expectimax::new(4).unwrap()).unwrap();
    let turn = review.moves()[0];
    assert_eq!((turn.mv, turn.best), (Move::Middle, Move::Left));
    assert_eq!(
        (turn.after_move, turn.severity),
        (0.0, Some(Severity::Blunder))
    );
    assert_eq!(turn.number, 1);
    assert!(review.mistakes().eq([&turn]));
    let summary = review.summary(Side::One);
    assert_eq!((summary.decisions, summary.mistakes), (1, 1));
    assert_eq!(summary.loss_per_decision, turn.after_roll);
}

#[test]
fn severities_start_at_their_thresholds() {
    use Severity::{Blunder, Inaccuracy, Mistake};
    assert_eq!(
        [0.019, 0.02, 0.049, 0.05, 0.099, 0.1].map(Severity::of),
        [
            None,
            Some(Inaccuracy),
            Some(Inaccuracy),
            Some(Mistake),
            Some(Mistake),
            Some(Blunder)
        ]
    );
}

#[test]
fn under_exact_values_best_play_loses_nothing_and_luck_evens_out() {
    const GAMES: u64 = 4000;
    let (rules, solved) = (Rules::new(1, 3).unwrap(), Solved::new(3));
    let mut luck = 0.0;
    for seed in 0..GAMES {
        let mut game = Game::with_seed(rules, seed);
        while let Ok(mv) = solved.best_move(game.position()) {
            game.play(mv).unwrap();
        }
        assert_eq!(review(&game, &solved).unwrap().summary(Side::One).loss, 0.0);
        let careless = finish(Game::with_seed(rules, seed));
        luck += review(&careless, &solved).unwrap().summary(Side::One).luck;
    }
    assert!((luck / GAMES as f64).abs() < 0.025, "{luck}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn luck_and_skill_add_up_exactly(game in plain::game()) {
        let review = review(&game, &Expectimax::new(2).unwrap()).unwrap();
        let [one, two] = Side::ALL.map(|side| review.summary(side));
        assert_eq!((one.luck, one.skill, one.skill), (-two.luck, -two.skill, two.loss - one.loss));
        for (side, summary) in Side::ALL.into_iter().zip([one, two]) {
            assert_eq!(summary.start + summary.luck + summary.skill, summary.end);
            let chances: Vec<f64> = review.chances(side).collect();
            assert_eq!(chances.len(), 2 * game.history().len() + 1);
            for (turn, steps) in review.moves().iter().zip(chances.windows(3).step_by(2)) {
                let sign = if turn.side() == side { 1.0 } else { -1.0 };
                assert_eq!([steps[1] - steps[0], steps[1] - steps[2]], [sign * turn.luck, sign * turn.loss]);
                assert_eq!(turn.loss > 0.0, turn.best != turn.mv);
            }
            if let Some(outcome) = game.outcome() {
                assert_eq!(Verdict::ALL[(2.0 * summary.end) as usize], outcome.verdict_for(side));
            }
        }
    }
}
