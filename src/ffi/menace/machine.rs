//! Making, changing, saving and loading machines.

use super::options::noughts_menace_preset;
use super::*;
use crate::Rng;
use crate::ffi::boundary::*;
use crate::ffi::rng::noughts_rng;
use crate::menace::Machine;

/// A matchbox machine: its settings, beads, history and random state.
pub struct noughts_menace_machine;

impl Handle for noughts_menace_machine {
    type Value = Machine;
}

/// A fresh machine of a well-known design, which draws beads by `seed`.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_machine_new(
    preset: Raw<noughts_menace_preset>,
    seed: u64,
    machine: New<noughts_menace_machine>,
    error: ErrorOut,
) -> noughts_result {
    machine.answer(error, || Ok(Machine::new(preset.get()?, seed)?))
}

/// A fresh machine of your own design, which draws beads by `seed`.
///
/// Errors: INVALID_ARGUMENT if a setting is out of range; TOO_LARGE past a million boxes.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_machine_with_settings(
    settings: Ref<noughts_menace_settings>,
    seed: u64,
    machine: New<noughts_menace_machine>,
    error: ErrorOut,
) -> noughts_result {
    machine.answer(error, || Ok(Machine::new(settings.copy()?, seed)?))
}

/// Reads a record that noughts_menace_machine_to_text wrote.
///
/// Errors: PARSE.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_machine_parse(
    text: Text,
    machine: New<noughts_menace_machine>,
    error: ErrorOut,
) -> noughts_result {
    machine.answer(error, || text.parse::<Machine>())
}

/// Reads a file that noughts_menace_machine_save wrote.
///
/// Errors: IO, PARSE.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_machine_load(
    path: Text,
    machine: New<noughts_menace_machine>,
    error: ErrorOut,
) -> noughts_result {
    machine.answer(error, || Ok(Machine::load(path.get()?)?))
}

/// Copies a machine.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_machine_clone(
    machine: Ref<noughts_menace_machine>,
    copy: New<noughts_menace_machine>,
    error: ErrorOut,
) -> noughts_result {
    copy.answer(error, || machine.copy())
}

/// Frees a machine.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_machine_free(
    machine: Owned<noughts_menace_machine>,
) -> noughts_result {
    machine.free()
}

/// Whether `a` and `b` are the same in every way.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_machine_equal(
    a: Ref<noughts_menace_machine>,
    b: Ref<noughts_menace_machine>,
    equal: Out<bool>,
    error: ErrorOut,
) -> noughts_result {
    equal.answer(error, || Ok(a.get()? == b.get()?))
}

/// Writes the machine's record. Reading it and going on gives the same games as going on now.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_machine_to_text(
    machine: Ref<noughts_menace_machine>,
    buffer: Buffer<c_char>,
    capacity: Capacity,
    length: OptionalOut<usize>,
    error: ErrorOut,
) -> noughts_result {
    buffer.answer_text(capacity, length, error, || machine.get())
}

/// Writes the machine's record to a file, which is replaced whole or not at all.
///
/// Errors: IO.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_machine_save(
    machine: Ref<noughts_menace_machine>,
    path: Text,
    error: ErrorOut,
) -> noughts_result {
    call(error, || Ok(machine.get()?.save(path.get()?)?))
}

/// A copy of the machine's design.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_machine_settings(
    machine: Ref<noughts_menace_machine>,
    settings: New<noughts_menace_settings>,
    error: ErrorOut,
) -> noughts_result {
    settings.answer(error, || Ok(machine.get()?.settings().clone()))
}

/// Whether its first box is empty, so that it can play no more.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_machine_is_dead(
    machine: Ref<noughts_menace_machine>,
    is_dead: Out<bool>,
    error: ErrorOut,
) -> noughts_result {
    is_dead.answer(error, || Ok(machine.get()?.is_dead()))
}

/// Replaces the random state with a copy of `rng`.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_machine_set_rng(
    machine: Mut<noughts_menace_machine>,
    rng: Ref<noughts_rng>,
    error: ErrorOut,
) -> noughts_result {
    call(error, || {
        machine.get()?.set_rng(Rng::clone(rng.get()?));
        Ok(())
    })
}

/// Changes the rewards for the games to come.
///
/// Errors: INVALID_ARGUMENT if one is out of range.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_machine_set_rewards(
    machine: Mut<noughts_menace_machine>,
    rewards: noughts_menace_rewards,
    error: ErrorOut,
) -> noughts_result {
    call(error, || Ok(machine.get()?.set_rewards(rewards.into())?))
}

/// Changes the rule for an empty box. REFILL refills those that are empty now.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_machine_set_empty_box(
    machine: Mut<noughts_menace_machine>,
    empty_box: Raw<noughts_menace_empty_box>,
    error: ErrorOut,
) -> noughts_result {
    call(error, || {
        machine.get()?.set_empty_box(empty_box.get()?);
        Ok(())
    })
}

/// Sets the beads in one box: a count for each of its choices.
///
/// Errors: INVALID_ARGUMENT if there is no such box, or the counts don't fit it.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_machine_set_beads(
    machine: Mut<noughts_menace_machine>,
    number: usize,
    beads: Array<u64>,
    choices: Capacity,
    error: ErrorOut,
) -> noughts_result {
    call(error, || {
        Ok(machine.get()?.set_beads(number, beads.get(choices)?)?)
    })
}
