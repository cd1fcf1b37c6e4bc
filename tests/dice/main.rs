//! The dice game: rules, notation, records, players, review, matches and the arena.

mod advisor;
mod arena;
mod examples;
mod matches;
mod notation;
mod plain;
mod play;
mod players;
mod records;
mod review;
#[path = "../support/mod.rs"]
mod support;
