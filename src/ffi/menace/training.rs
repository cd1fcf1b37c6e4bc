//! Training in bulk, and exact odds.

use super::*;
use crate::ffi::boundary::*;
use crate::ffi::common::noughts_tally;
use crate::ffi::players::noughts_grid_player;
use crate::menace::{Odds, Opponent, Training, train_many};

/// An opponent whose every choice is known, so that training is fast and odds are exact.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum noughts_menace_opponent {
    /// Picks evenly among the legal moves.
    Random = 0,
    /// Picks evenly among the best moves.
    Perfect = 1,
}

mirror!(noughts_menace_opponent = Opponent: Random, Perfect);

/// How one call's training went.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct noughts_menace_training {
    /// The machine's results in the games that it played.
    pub tally: noughts_tally,
    /// Whether it is dead now. Training stops as soon as it is.
    pub died: bool,
}

impl From<Training> for noughts_menace_training {
    fn from(training: Training) -> Self {
        Self {
            tally: training.tally.into(),
            died: training.died,
        }
    }
}

/// Plays and learns from `games` games against a built-in opponent. This is the fast way to train.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_machine_train(
    machine: Mut<noughts_menace_machine>,
    opponent: Raw<noughts_menace_opponent>,
    games: u64,
    training: OptionalOut<noughts_menace_training>,
    error: ErrorOut,
) -> noughts_result {
    training.answer(error, || Ok(machine.get()?.train(opponent.get()?, games)))
}

/// Plays and learns from `games` games against any player. If the player fails, nothing is learned
/// from any of them.
///
/// Errors: as for noughts_grid_player_choose.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_machine_train_against(
    machine: Mut<noughts_menace_machine>,
    player: Mut<noughts_grid_player>,
    games: u64,
    training: OptionalOut<noughts_menace_training>,
    error: ErrorOut,
) -> noughts_result {
    training.answer(error, || {
        machine.attempt(|machine| Ok(machine.train_against(&mut *player.get()?, games)?))
    })
}

/// Plays `games` games against another machine. Both learn, and the report is the first one's.
///
/// Errors: WRONG_RULES; INVALID_ARGUMENT if the two have the same seat.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_machine_train_with(
    machine: Mut<noughts_menace_machine>,
    other: Mut<noughts_menace_machine>,
    games: u64,
    training: OptionalOut<noughts_menace_training>,
    error: ErrorOut,
) -> noughts_result {
    training.answer(error, || {
        Ok(machine.get()?.train_with(&mut *other.get()?, games)?)
    })
}

/// Trains each machine on a shared pool of threads, and gives the reports in the same order. The
/// results don't depend on the number of threads.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_train_many(
    machines: MutArray<noughts_menace_machine>,
    machine_count: Capacity,
    opponent: Raw<noughts_menace_opponent>,
    games: u64,
    trainings: Buffer<noughts_menace_training>,
    capacity: Capacity,
    count: Out<usize>,
    error: ErrorOut,
) -> noughts_result {
    call(error, || {
        let (machines, opponent) = (machines.get(machine_count)?, opponent.get()?);
        let mut machines = machines
            .iter()
            .map(Mut::get)
            .collect::<Fallible<Vec<_>>>()?;
        let trainings = trainings.check(capacity, count)?.reserve(machines.len())?;
        trainings.write_list(train_many(
            machines.iter_mut().map(|machine| &mut **machine),
            opponent,
            games,
        ))
    })
}

/// The chances that a machine wins, draws and loses its next game.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct noughts_menace_odds {
    pub win: f64,
    pub draw: f64,
    pub loss: f64,
}

impl From<Odds> for noughts_menace_odds {
    fn from(odds: Odds) -> Self {
        Self {
            win: odds.win,
            draw: odds.draw,
            loss: odds.loss,
        }
    }
}

/// The exact chances against a built-in opponent, computed without sampling.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_machine_odds(
    machine: Ref<noughts_menace_machine>,
    opponent: Raw<noughts_menace_opponent>,
    odds: Out<noughts_menace_odds>,
    error: ErrorOut,
) -> noughts_result {
    odds.answer(error, || Ok(machine.get()?.odds(opponent.get()?)))
}

/// The exact chances against the opponent who knows every bead and exploits them best.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_machine_odds_against_exploiter(
    machine: Ref<noughts_menace_machine>,
    odds: Out<noughts_menace_odds>,
    error: ErrorOut,
) -> noughts_result {
    odds.answer(error, || Ok(machine.get()?.odds_against_exploiter()))
}
