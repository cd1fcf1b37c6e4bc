# `cargo cinstall` installs the headers, both libraries, a soname and noughts.pc.
source "$(dirname "$0")/../common.sh"

# Optimisation changes nothing about what is installed where, and takes long.
use_oldest_rust
PATH=$PATH:$cargo_c/bin cargo cinstall --debug --locked --manifest-path "$source/Cargo.toml" \
    --prefix "$PWD/prefix" --libdir lib
diff -r "$source/include" prefix/include
is_untouched "$source"

export PKG_CONFIG_PATH=$PWD/prefix/lib/pkgconfig
read -ra flags <<<"$(pkg-config --cflags --libs noughts)"
cc "$programs/c/reply.c" "${flags[@]}" -o shared
loads_shared_library shared
LD_LIBRARY_PATH=prefix/lib ./shared

rm prefix/lib/libnoughts.so*
read -ra flags <<<"$(pkg-config --static --cflags --libs noughts)"
cc "$programs/c/reply.c" "${flags[@]}" -o static
./static
