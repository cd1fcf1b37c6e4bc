# The library compiles for other platforms without a warning, with the oldest Rust that it allows.
source "$(dirname "$0")/../common.sh"
export PATH=$oldest_rust/bin:$PATH
[[ $(rustc --version) == "rustc $rust_version"* ]]

for target in "${rust_targets[@]}"; do
    features=(--all-features)
    [[ $target != wasm32-* ]] || features=()
    # The CMake builds have left the build script and its dependencies in this profile.
    cargo check --lib --release --locked --manifest-path "$source/Cargo.toml" \
        --target-dir "$WORK/target" --target "$target" "${features[@]}" 2>&1 | tee output
    if grep "^warning" output; then fail "there are warnings for $target"; fi
done
