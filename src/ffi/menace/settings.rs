//! The design of a machine.

use super::options::*;
use crate::ffi::boundary::*;
use crate::ffi::common::noughts_seat;
use crate::ffi::grid::{noughts_grid_rules, noughts_grid_side};
use crate::menace::Settings;

/// The design of a machine. noughts_menace_machine_with_settings checks that it makes sense.
pub struct noughts_menace_settings;

impl Handle for noughts_menace_settings {
    type Value = Settings;
}

/// The settings of a preset.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_settings_new(
    preset: Raw<noughts_menace_preset>,
    settings: New<noughts_menace_settings>,
    error: ErrorOut,
) -> noughts_result {
    settings.answer(error, || preset.get().map(Settings::new))
}

/// Copies settings.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_settings_clone(
    settings: Ref<noughts_menace_settings>,
    copy: New<noughts_menace_settings>,
    error: ErrorOut,
) -> noughts_result {
    copy.answer(error, || settings.copy())
}

/// Frees settings.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_settings_free(
    settings: Owned<noughts_menace_settings>,
) -> noughts_result {
    settings.free()
}

/// Whether `a` and `b` are the same in every way.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_settings_equal(
    a: Ref<noughts_menace_settings>,
    b: Ref<noughts_menace_settings>,
    equal: Out<bool>,
    error: ErrorOut,
) -> noughts_result {
    equal.answer(error, || Ok(a.get()? == b.get()?))
}

/// Sets the game.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_settings_set_rules(
    settings: Mut<noughts_menace_settings>,
    rules: Ref<noughts_grid_rules>,
    error: ErrorOut,
) -> noughts_result {
    call(error, || {
        settings.update(|it| Ok(it.with_rules(rules.copy()?)))
    })
}

/// Sets whether the machine moves first, as X, or second, as O.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_settings_set_seat(
    settings: Mut<noughts_menace_settings>,
    seat: Raw<noughts_seat>,
    error: ErrorOut,
) -> noughts_result {
    call(error, || {
        settings.update(|it| Ok(it.with_seat(seat.get()?)))
    })
}

/// Sets which symmetric boards and moves count as one.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_settings_set_merging(
    settings: Mut<noughts_menace_settings>,
    merging: Raw<noughts_menace_merging>,
    error: ErrorOut,
) -> noughts_result {
    call(error, || {
        settings.update(|it| Ok(it.with_merging(merging.get()?)))
    })
}

/// Sets how moves get their colours.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_settings_set_colouring(
    settings: Mut<noughts_menace_settings>,
    colouring: Raw<noughts_menace_colouring>,
    error: ErrorOut,
) -> noughts_result {
    call(error, || {
        settings.update(|it| Ok(it.with_colouring(colouring.get()?)))
    })
}

/// Sets the starting beads for each move at the machine's first turn, its second, and so on. The
/// last number serves for all later turns.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_settings_set_beads(
    settings: Mut<noughts_menace_settings>,
    by_turn: Array<u32>,
    turns: Capacity,
    error: ErrorOut,
) -> noughts_result {
    call(error, || {
        settings.update(|it| Ok(it.with_beads(by_turn.get(turns)?)))
    })
}

/// Sets the rewards.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_settings_set_rewards(
    settings: Mut<noughts_menace_settings>,
    rewards: noughts_menace_rewards,
    error: ErrorOut,
) -> noughts_result {
    call(error, || {
        settings.update(|it| Ok(it.with_rewards(rewards.into())))
    })
}

/// Sets how many beads a box holds; a real one takes about 30. 0 lifts the limit.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_settings_set_capacity(
    settings: Mut<noughts_menace_settings>,
    beads: u64,
    error: ErrorOut,
) -> noughts_result {
    call(error, || {
        settings.update(|it| Ok(it.with_capacity((beads > 0).then_some(beads))))
    })
}

/// Sets what happens to an empty box.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_settings_set_empty_box(
    settings: Mut<noughts_menace_settings>,
    empty_box: Raw<noughts_menace_empty_box>,
    error: ErrorOut,
) -> noughts_result {
    call(error, || {
        settings.update(|it| Ok(it.with_empty_box(empty_box.get()?)))
    })
}

/// The game.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_settings_rules(
    settings: Ref<noughts_menace_settings>,
    rules: New<noughts_grid_rules>,
    error: ErrorOut,
) -> noughts_result {
    rules.answer(error, || Ok(settings.get()?.rules()))
}

/// Whether the machine moves first or second.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_settings_seat(
    settings: Ref<noughts_menace_settings>,
    seat: Out<noughts_seat>,
    error: ErrorOut,
) -> noughts_result {
    seat.answer(error, || Ok(settings.get()?.seat()))
}

/// The machine's side. X always starts.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_settings_side(
    settings: Ref<noughts_menace_settings>,
    side: Out<noughts_grid_side>,
    error: ErrorOut,
) -> noughts_result {
    side.answer(error, || Ok(settings.get()?.side()))
}

/// Which symmetric boards and moves count as one.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_settings_merging(
    settings: Ref<noughts_menace_settings>,
    merging: Out<noughts_menace_merging>,
    error: ErrorOut,
) -> noughts_result {
    merging.answer(error, || Ok(settings.get()?.merging()))
}

/// How moves get their colours.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_settings_colouring(
    settings: Ref<noughts_menace_settings>,
    colouring: Out<noughts_menace_colouring>,
    error: ErrorOut,
) -> noughts_result {
    colouring.answer(error, || Ok(settings.get()?.colouring()))
}

/// The starting beads for each move, by turn.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_settings_beads(
    settings: Ref<noughts_menace_settings>,
    by_turn: Buffer<u32>,
    capacity: Capacity,
    count: Out<usize>,
    error: ErrorOut,
) -> noughts_result {
    by_turn.answer_list(capacity, count, error, || {
        Ok(settings.get()?.beads().iter().copied())
    })
}

/// The starting beads for each move at the machine's `turn`, counted from 1.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_settings_beads_at_turn(
    settings: Ref<noughts_menace_settings>,
    turn: usize,
    beads: Out<u32>,
    error: ErrorOut,
) -> noughts_result {
    beads.answer(error, || Ok(settings.get()?.beads_at_turn(turn)))
}

/// The rewards.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_settings_rewards(
    settings: Ref<noughts_menace_settings>,
    rewards: Out<noughts_menace_rewards>,
    error: ErrorOut,
) -> noughts_result {
    rewards.answer(error, || Ok(settings.get()?.rewards()))
}

/// How many beads a box holds, or NOUGHTS_NONE if that is not limited.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_settings_capacity(
    settings: Ref<noughts_menace_settings>,
    beads: Out<u64>,
    error: ErrorOut,
) -> noughts_result {
    beads.answer(error, || some(settings.get()?.capacity()))
}

/// What happens to an empty box.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_menace_settings_empty_box(
    settings: Ref<noughts_menace_settings>,
    empty_box: Out<noughts_menace_empty_box>,
    error: ErrorOut,
) -> noughts_result {
    empty_box.answer(error, || Ok(settings.get()?.empty_box()))
}
