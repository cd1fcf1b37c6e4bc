"""Prints C++ that compiles only if noughts.hpp mirrors each enum and struct of noughts.h.

Usage: mirrors.py INCLUDE_DIRECTORY
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# These two become an exception.
UNMIRRORED = {"noughts_result", "noughts_error"}


def mirrors(include: Path) -> dict[str, str]:
    """The full C++ name for each C type."""
    found = {}
    for part in include.glob("noughts/*.hpp"):
        namespace = ""
        for line in part.read_text(encoding="utf-8").splitlines():
            if opening := re.match(r"namespace (\S+) \{", line):
                namespace = opening[1]
            elif pair := re.match(r"NOUGHTS_MIRRORS\((\w+), (\w+)\)", line):
                found[pair[2]] = f"{namespace}::{pair[1]}"
    return found


def enum_conditions(cpp: str, prefix: str, body: str) -> Iterator[str]:
    for name in re.findall(rf"\b{prefix}(\w+) =", body):
        yield f"static_cast<int>({cpp}::{name.lower()}) == {prefix}{name}"


def struct_conditions(cpp: str, c: str, body: str) -> Iterator[str]:
    for field in re.findall(r"(\w+)(?:\[\w+\])?;", body):
        yield f"offsetof({cpp}, {field}) == offsetof({c}, {field})"
        yield f"sizeof({cpp}::{field}) == sizeof({c}::{field})"
        yield (
            f"std::is_floating_point_v<decltype({cpp}::{field})>"
            f" == std::is_floating_point_v<decltype({c}::{field})>"
        )


def conditions(include: Path) -> Iterator[str]:
    header = (include / "noughts.h").read_text(encoding="utf-8")
    header = re.sub(r"/\*.*?\*/", "", header, flags=re.DOTALL)
    names = mirrors(include)
    yield from enum_conditions("noughts::ErrorCode", "NOUGHTS_ERROR_", header)
    for kind, body, c in re.findall(
        r"typedef (enum|struct) \{([^}]*)\} (\w+);", header
    ):
        if c in UNMIRRORED:
            continue
        if c not in names:
            sys.exit(f"noughts.hpp has no mirror of {c}")
        cpp = names.pop(c)
        if kind == "enum":
            yield from enum_conditions(cpp, f"{c.upper()}_", body)
        else:
            yield from struct_conditions(cpp, c, body)
    for c, cpp in names.items():
        if not re.search(rf"typedef \w+ {c};", header):
            sys.exit(f"{cpp} was not compared with {c}")


if __name__ == "__main__":
    print("#include <noughts.hpp>")
    for condition in conditions(Path(sys.argv[1])):
        print(f"static_assert({condition});")
