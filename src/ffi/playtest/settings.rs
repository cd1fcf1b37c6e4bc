//! What a playtest measures.

use crate::Level;
use crate::ffi::boundary::*;
use crate::playtest::{Playtest, Skill};

/// One of the built-in grid players. The last five are the graded player at each level.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum noughts_playtest_skill {
    Random = 0,
    RuleOfThumb = 1,
    Beginner = 2,
    Easy = 3,
    Medium = 4,
    Hard = 5,
    Perfect = 6,
}

impl CEnum for noughts_playtest_skill {
    type Value = Skill;

    fn value_of(number: i32) -> Option<Skill> {
        (Skill::ALL.iter().copied()).find(|&skill| Self::from(skill) as i32 == number)
    }
}

impl From<Skill> for noughts_playtest_skill {
    fn from(skill: Skill) -> Self {
        match skill {
            Skill::Random => Self::Random,
            Skill::RuleOfThumb => Self::RuleOfThumb,
            Skill::Graded(Level::Beginner) => Self::Beginner,
            Skill::Graded(Level::Easy) => Self::Easy,
            Skill::Graded(Level::Medium) => Self::Medium,
            Skill::Graded(Level::Hard) => Self::Hard,
            Skill::Graded(Level::Perfect) => Self::Perfect,
        }
    }
}

/// Reads `random`, `rule-of-thumb` or a level, in any letter case.
///
/// Errors: PARSE.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_playtest_skill_parse(
    text: Text,
    skill: Out<noughts_playtest_skill>,
    error: ErrorOut,
) -> noughts_result {
    skill.answer(error, || text.parse::<Skill>())
}

/// Writes a built-in player's name.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_playtest_skill_to_text(
    skill: Raw<noughts_playtest_skill>,
    buffer: Buffer<c_char>,
    capacity: Capacity,
    length: OptionalOut<usize>,
    error: ErrorOut,
) -> noughts_result {
    buffer.answer_text(capacity, length, error, || skill.get())
}

/// What to measure about a set of grid rules, and how much work that may take. The same settings
/// give the same report on every machine.
pub struct noughts_playtest;

impl Handle for noughts_playtest {
    type Value = Playtest;
}

/// A playtest in which each built-in player plays itself, with seed 0.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_playtest_new(
    playtest: New<noughts_playtest>,
    error: ErrorOut,
) -> noughts_result {
    playtest.answer(error, || Ok(Playtest::new()))
}

/// Copies a playtest.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_playtest_clone(
    playtest: Ref<noughts_playtest>,
    copy: New<noughts_playtest>,
    error: ErrorOut,
) -> noughts_result {
    copy.answer(error, || playtest.copy())
}

/// Frees a playtest.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_playtest_free(playtest: Owned<noughts_playtest>) -> noughts_result {
    playtest.free()
}

/// Whether `a` and `b` are the same in every way.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_playtest_equal(
    a: Ref<noughts_playtest>,
    b: Ref<noughts_playtest>,
    equal: Out<bool>,
    error: ErrorOut,
) -> noughts_result {
    equal.answer(error, || Ok(a.get()? == b.get()?))
}

/// Two built-in players. The first starts every game.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct noughts_playtest_pairing {
    pub first: Raw<noughts_playtest_skill>,
    pub second: Raw<noughts_playtest_skill>,
}

/// Plays these pairings instead.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_playtest_set_pairings(
    playtest: Mut<noughts_playtest>,
    pairings: Array<noughts_playtest_pairing>,
    pairing_count: Capacity,
    error: ErrorOut,
) -> noughts_result {
    call(error, || {
        playtest.update(|playtest| {
            let pairings = pairings
                .get(pairing_count)?
                .iter()
                .map(|it| Ok((it.first.get()?, it.second.get()?)));
            Ok(playtest.with_pairings(pairings.collect::<Fallible<Vec<_>>>()?))
        })
    })
}

/// Plays this many games for each pairing, as far as the node limit allows.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_playtest_set_games(
    playtest: Mut<noughts_playtest>,
    games: u64,
    error: ErrorOut,
) -> noughts_result {
    call(error, || playtest.update(|it| Ok(it.with_games(games))))
}

/// Takes the players' chances from this seed.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_playtest_set_seed(
    playtest: Mut<noughts_playtest>,
    seed: u64,
    error: ErrorOut,
) -> noughts_result {
    call(error, || playtest.update(|it| Ok(it.with_seed(seed))))
}

/// Spends about this many nodes at most on each part: the value, the openings, and each pairing.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_playtest_set_nodes(
    playtest: Mut<noughts_playtest>,
    nodes: u64,
    error: ErrorOut,
) -> noughts_result {
    call(error, || playtest.update(|it| Ok(it.with_nodes(nodes))))
}

/// Spends at most this many nodes on choosing each move, and on judging it.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_playtest_set_move_nodes(
    playtest: Mut<noughts_playtest>,
    nodes: u64,
    error: ErrorOut,
) -> noughts_result {
    call(error, || {
        playtest.update(|it| Ok(it.with_move_nodes(nodes)))
    })
}

/// Gives up counting past this many positions.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_playtest_set_max_positions(
    playtest: Mut<noughts_playtest>,
    positions: u64,
    error: ErrorOut,
) -> noughts_result {
    call(error, || {
        playtest.update(|it| Ok(it.with_max_positions(positions)))
    })
}
