//! What the MENACE examples share: the options that describe a machine, and drawing.

#![allow(dead_code, reason = "each example uses its own part")]

pub mod board;
pub mod design;
pub mod sketch;
pub mod words;
