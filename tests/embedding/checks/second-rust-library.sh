# The manual's two ways to link beside another Rust static library work, in either order, whether
# that comes from the same compiler or another, and with link-time optimisation or without.
source "$(dirname "$0")/../common.sh"

run_linked_with() {
    cc both.o "$@" -lpthread -ldl -lm -Wl,--strip-debug -o both
    ./both
}

check_beside() {
    "$@" --edition 2024 --crate-type staticlib "$programs/second-library/other.rs"
    run_linked_with libother.a "${shared_link[@]}"
    run_linked_with libother.a "$static_prefix/lib/libnoughts.a" -Wl,--allow-multiple-definition
    run_linked_with "$static_prefix/lib/libnoughts.a" libother.a -Wl,--allow-multiple-definition
}

cc -c -I "$static_prefix/include" "$programs/second-library/both.c"
check_beside rustc
check_beside "$oldest_rust/bin/rustc" -C lto
