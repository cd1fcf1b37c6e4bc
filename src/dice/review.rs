use std::{fmt, iter};

use super::evaluator::Values;
use super::{Error, Evaluator, Game, Move, Placement, Position, Side};

/// Judges every roll and move of a game, finished or not.
///
/// ```
/// use noughts::dice::{Advisor, Game, Rules, Side, review};
///
/// let mut game = Game::with_seed(Rules::STANDARD, 7);
/// while let Some(leftmost) = game.position().legal_moves().next() {
///     game.play(leftmost)?;
/// }
/// let review = review(&game, &Advisor::new())?;
/// for turn in review.mistakes() {
///     println!("{}: column {} was {:.3} better", turn.position, turn.best, turn.loss);
/// }
/// let summary = review.summary(Side::One);
/// assert_eq!(summary.start + summary.luck + summary.skill, summary.end);
/// # Ok::<(), noughts::dice::Error>(())
/// ```
///
/// # Errors
/// If the evaluator fails, as it does under rules that it is not for.
pub fn review(game: &Game, evaluator: &(impl Evaluator + ?Sized)) -> Result<Review, Error> {
    let start = game.start();
    let start_value = on_grid(evaluator.value(start)?);
    let mut moves = Vec::with_capacity(game.placements().len());
    let mut before_roll = start_value;
    for (number, placement) in (1..).zip(game.placements()) {
        let turn = ReviewedMove::new(number, placement, before_roll, evaluator)?;
        before_roll = 1.0 - turn.after_move;
        moves.push(turn);
    }
    Ok(Review {
        starter: start.side_to_move(),
        start_value,
        moves,
    })
}

/// Rounds a value to a multiple of 2⁻³², so that sums and differences of values are exact.
fn on_grid(value: f64) -> f64 {
    const STEPS: f64 = (1u64 << 32) as f64;
    (value.clamp(0.0, 1.0) * STEPS).round() / STEPS
}

/// What [`review`] found.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    starter: Side,
    /// The starter's value before the first roll.
    start_value: f64,
    moves: Vec<ReviewedMove>,
}

impl Review {
    /// Each move that was played, in order.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// The moves of any [`Severity`].
    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = &ReviewedMove> {
        self.moves.iter().filter(|turn| turn.is_mistake())
    }

    /// The value for `side` at the start, and then after each roll and each move: the points of a
    /// chart of its winning chance.
    pub fn chances(&self, side: Side) -> impl Iterator<Item = f64> {
        let seen = move |mover, value: f64| if mover == side { value } else { 1.0 - value };
        let steps = self.moves.iter().flat_map(move |turn| {
            [turn.after_roll, turn.after_move].map(|value| seen(turn.side(), value))
        });
        iter::once(seen(self.starter, self.start_value)).chain(steps)
    }

    /// The whole game from `side`'s point of view.
    pub fn summary(&self, side: Side) -> Summary {
        let start = self.chances(side).next().unwrap_or_default();
        let mut summary = Summary {
            start,
            end: self.chances(side).last().unwrap_or(start),
            ..Summary::default()
        };
        for turn in &self.moves {
            if turn.side() == side {
                summary.luck += turn.luck;
                summary.skill -= turn.loss;
                summary.loss += turn.loss;
                summary.decisions += u32::from(turn.position.legal_moves().len() > 1);
                summary.mistakes += u32::from(turn.is_mistake());
            } else {
                summary.luck -= turn.luck;
                summary.skill += turn.loss;
            }
        }
        summary.loss_per_decision = summary.loss / f64::from(summary.decisions.max(1));
        summary
    }
}

/// One roll and the move made with it. Values are the mover's.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The move's number in the game, from 1.
    pub number: usize,
    /// The position in which the move was made, with its die.
    pub position: Position,
    /// The move that was made.
    pub mv: Move,
    /// A best move: the one played, if it lost nothing.
    pub best: Move,
    /// The value before the roll, as the previous move left it.
    pub before_roll: f64,
    /// The value of the best move.
    pub after_roll: f64,
    /// The value of the move that was made.
    pub after_move: f64,
    /// What the roll gave or took: `after_roll - before_roll`.
    pub luck: f64,
    /// What the move gave up: `after_roll - after_move`, which is never negative.
    pub loss: f64,
    /// How bad the move was, or `None` if it gave up too little to mark.
    pub severity: Option<Severity>,
}

impl ReviewedMove {
    fn new(
        number: usize,
        placement: &Placement,
        before_roll: f64,
        evaluator: &(impl Evaluator + ?Sized),
    ) -> Result<Self, Error> {
        let played = placement.column();
        let values = Values::of(evaluator, placement.before())?;
        let after_roll = on_grid(values.best());
        let after_move = on_grid(values.choice(played).value);
        let loss = after_roll - after_move;
        Ok(Self {
            number,
            position: *placement.before(),
            mv: played,
            best: if loss > 0.0 {
                values.best_move()
            } else {
                played
            },
            before_roll,
            after_roll,
            after_move,
            luck: after_roll - before_roll,
            loss,
            severity: Severity::of(loss),
        })
    }

    /// Who moved.
    pub const fn side(&self) -> Side {
        self.position.side_to_move()
    }

    /// Whether the move gave up enough to have a [`Severity`].
    pub const fn is_mistake(&self) -> bool {
        self.severity.is_some()
    }
}

/// A reviewed game from one player's point of view. `start + luck + skill` is exactly `end`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// The player's value before the first roll.
    pub start: f64,
    /// What the rolls of both players did to that value. The opponent's luck is its negative.
    pub luck: f64,
    /// The opponent's loss less the player's. The opponent's skill is its negative.
    pub skill: f64,
    /// The player's value after the last move: 1, ½ or 0 if the game is over.
    pub end: f64,
    /// The value that the player's moves gave up, in all.
    pub loss: f64,
    /// The loss divided by the decisions, or 0 if there were none.
    pub loss_per_decision: f64,
    /// The player's turns with more than one legal move.
    pub decisions: u32,
    /// The player's moves of any [`Severity`].
    pub mistakes: u32,
}

/// How bad a mistake is. It orders from least to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// Gives up at least 0.02.
    Inaccuracy,
    /// Gives up at least 0.05.
    Mistake,
    /// Gives up at least 0.10.
    Blunder,
}

impl Severity {
    /// The severity of a move that gives up `loss`, or `None` if that is too little to mark.
    pub fn of(loss: f64) -> Option<Self> {
        match loss {
            0.10.. => Some(Self::Blunder),
            0.05.. => Some(Self::Mistake),
            0.02.. => Some(Self::Inaccuracy),
            _ => None,
        }
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        })
    }
}
