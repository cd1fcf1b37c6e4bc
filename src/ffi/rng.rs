//! The seeded random source.

use super::boundary::*;
use crate::Rng;

/// A seeded source of random numbers. A seed gives the same ones on every platform and in every
/// release. It can be guessed, so don't use it for secrets.
pub struct noughts_rng;

impl Handle for noughts_rng {
    type Value = Lendable<Rng>;
}

/// Starts the sequence that `seed` names.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_rng_new(
    seed: u64,
    rng: New<noughts_rng>,
    error: ErrorOut,
) -> noughts_result {
    rng.answer(error, || Ok(Rng::new(seed)))
}

/// Starts one of the independent sequences of `seed`. noughts_rng_new gives stream 0.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_rng_with_stream(
    seed: u64,
    stream: u64,
    rng: New<noughts_rng>,
    error: ErrorOut,
) -> noughts_result {
    rng.answer(error, || Ok(Rng::with_stream(seed, stream)))
}

/// Copies a random source.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_rng_clone(
    rng: Ref<noughts_rng>,
    copy: New<noughts_rng>,
    error: ErrorOut,
) -> noughts_result {
    copy.answer(error, || rng.copy())
}

/// Frees a random source.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_rng_free(rng: Owned<noughts_rng>) -> noughts_result {
    rng.free()
}

/// Whether `a` and `b` are the same in every way.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_rng_equal(
    a: Ref<noughts_rng>,
    b: Ref<noughts_rng>,
    equal: Out<bool>,
    error: ErrorOut,
) -> noughts_result {
    equal.answer(error, || Ok(**a.get()? == **b.get()?))
}

/// Draws 32 random bits.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_rng_next_u32(
    rng: Mut<noughts_rng>,
    bits: Out<u32>,
    error: ErrorOut,
) -> noughts_result {
    bits.answer(error, || Ok(rng.get()?.next_u32()))
}

/// Draws 64 random bits.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_rng_next_u64(
    rng: Mut<noughts_rng>,
    bits: Out<u64>,
    error: ErrorOut,
) -> noughts_result {
    bits.answer(error, || Ok(rng.get()?.next_u64()))
}

/// Draws evenly from 0 to `bound` - 1. A bound of 0 gives 0.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_rng_below(
    rng: Mut<noughts_rng>,
    bound: u32,
    number: Out<u32>,
    error: ErrorOut,
) -> noughts_result {
    number.answer(error, || Ok(rng.get()?.below(bound)))
}
