//! The exact table of the dice game.

#![cfg(feature = "table")]

mod building;
mod example;
mod file;
mod plain;
#[path = "../support/mod.rs"]
mod support;
mod values;

use noughts::dice::Rules;

fn rules(rows: u8, faces: u8) -> Rules {
    Rules::new(rows, faces).unwrap()
}
