# Each C and C++ block in the README and the manual is a program that runs.
source "$(dirname "$0")/../common.sh"

awk '/^```(c|cpp)$/ { file = "block" ++count "." substr($0, 4); next }
     /^```/ { file = "" }
     file { print >file }' "$source/README.md" "$source/docs/c-and-cpp.md"

for block in block*; do
    compiler=(clang++ -std=c++17)
    [[ $block != *.c ]] || compiler=(clang -std=c99)
    "${compiler[@]}" "${warnings[@]}" -I "$shared_prefix/include" "$block" "${shared_link[@]}" -o program
    ./program
done
