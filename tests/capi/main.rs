//! The C API, as C programs see it. The tests in C are in `c/`.
//!
//! To run those under valgrind: `cargo test --all-features --test capi -- --ignored`.

#![cfg(all(feature = "capi", unix))]

mod example;
mod header;
mod samples;
mod seeds;
mod suites;
mod sweep;
mod toolchain;
