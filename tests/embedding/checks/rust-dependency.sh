# A new crate runs the README's first example, on the output of `cargo package` and on a git URL.
source "$(dirname "$0")/../common.sh"
use_oldest_rust

run_readme_example() {
    cargo new --vcs none "$1"
    first_block rust "$source/README.md" >"$1/src/main.rs"
    (cd "$1" && cargo add noughts "${@:2}" && cargo run)
}

# The new crate's build is the verification.
cargo package --locked --no-verify --manifest-path "$source/Cargo.toml"
mkdir package
tar -xf "$CARGO_TARGET_DIR"/package/noughts-*.crate -C package --strip-components 1
run_readme_example from-package --path "$PWD/package"
run_readme_example from-git --git "file://$source"
is_untouched "$source"
