# The C++ and Python sources are formatted, and the Python is typed.
source "$(dirname "$0")/../common.sh"
export PATH=$python_tools/bin:$PATH

python_sources=("$source/examples/python" "$source/tests/embedding/mirrors.py")
ruff check --no-cache --extend-select B,I,SIM,UP "${python_sources[@]}"
ruff format --no-cache --check "${python_sources[@]}"
mypy --strict "${python_sources[@]}"

find "$source"/{include,examples/cpp,tests/embedding} -name '*.[ch]pp' -print0 |
    xargs -0 clang-format --dry-run --Werror
