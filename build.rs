//! With the feature `capi`, generates `noughts.h` in `OUT_DIR`. A test compares it with the
//! committed `include/noughts.h`.

#[cfg(feature = "capi")]
#[path = "src/ffi/header/generate.rs"]
mod header;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "capi")]
    header::generate();
}
