//! The dice-column game.

mod values;

mod rules;

mod position;

mod outcome;

mod game;

mod evaluator;

mod player;

mod table;

mod review;

mod matches;

mod arena;

use evaluator::noughts_dice_evaluator;
use game::noughts_dice_game;
use outcome::noughts_dice_outcome;
use player::noughts_dice_player;
use position::noughts_dice_position;
use rules::noughts_dice_rules;
use values::*;

use super::boundary::{Failure, noughts_result};
use crate::dice::Error;

fn result_of(error: &Error) -> noughts_result {
    match error {
        Error::Notation { .. } | Error::Record(_) => noughts_result::NOUGHTS_ERROR_PARSE,
        Error::Unreachable(_) => noughts_result::NOUGHTS_ERROR_UNREACHABLE,
        Error::GameOver | Error::MatchOver => noughts_result::NOUGHTS_ERROR_GAME_OVER,
        Error::NotRolled | Error::AlreadyRolled(_) => noughts_result::NOUGHTS_ERROR_WRONG_STATE,
        Error::ColumnFull(_) => noughts_result::NOUGHTS_ERROR_ILLEGAL_MOVE,
        Error::TooManyMoves => noughts_result::NOUGHTS_ERROR_TOO_LARGE,
        Error::WrongRules { .. } => noughts_result::NOUGHTS_ERROR_WRONG_RULES,
        Error::Failed(_) | Error::NoValue(_) => noughts_result::NOUGHTS_ERROR_CALLBACK,
        _ => noughts_result::NOUGHTS_ERROR_INVALID_ARGUMENT,
    }
}

impl From<Error> for Failure {
    #[cold]
    #[inline(never)]
    fn from(error: Error) -> Self {
        Self::new(result_of(&error), error)
    }
}
