"""Solves a grid game, trains a MENACE and plays dice, through the shared library."""

import argparse
import sys
from pathlib import Path
from typing import Any

from binding import Library, NoughtsError

ROOT = Path(__file__).resolve().parents[2]
LIBRARY_NAME = {"darwin": "libnoughts.dylib", "win32": "noughts.dll"}.get(
    sys.platform, "libnoughts.so"
)
BUILD_COMMAND = "cargo rustc --lib --release --features capi --crate-type cdylib"
SOLVER_SECONDS = 10


def solve_grid(noughts: Library, rules_text: str) -> None:
    rules = noughts.one("grid_rules_parse", rules_text.encode(errors="surrogateescape"))
    start = noughts.one("grid_position_new", rules)
    limits = noughts.one("search_limits_new")
    noughts.call("search_limits_set_time", limits, SOLVER_SECONDS)
    solver = noughts.one("solver_with_limits", limits)

    verdict = noughts.text(
        "verdict_to_text", noughts.one("solver_verdict", solver, start)
    )
    print(
        f"{noughts.text('grid_rules_to_text', rules)} is a {verdict} for the first player."
    )
    line = noughts.many("solver_main_line", solver, start)
    print(
        "A perfect game:", *(noughts.text("grid_move_to_text", move) for move in line)
    )


def train_menace(noughts: Library, seed: int) -> None:
    opponent = noughts.c.NOUGHTS_MENACE_OPPONENT_RANDOM
    machine = noughts.one(
        "menace_machine_new", noughts.c.NOUGHTS_MENACE_PRESET_SCROGGS, seed
    )
    print(f"\nMENACE has {noughts.one('menace_machine_box_count', machine)} boxes.")
    played = 0
    for games in (0, 100, 1000, 10_000):
        noughts.one("menace_machine_train", machine, opponent, games - played)
        played = games
        odds = noughts.one("menace_machine_odds", machine, opponent)
        print(
            f"After {games:>6,} games it beats a random player {odds.win:.1%} of the time."
        )


def play_dice(noughts: Library, seed: int) -> None:
    rules = noughts.one("dice_rules_standard")
    position = noughts.one("dice_position_parse", rules, b"12,-,66/3,44,- 1 4")
    print(
        f"\nAdvice for the dice position {noughts.text('dice_position_to_text', position)}:"
    )
    ranked = noughts.many(
        "dice_evaluator_rank", noughts.one("dice_evaluator_advisor"), position
    )
    for choice in ranked:
        print(
            f"Column {noughts.text('dice_move_to_text', choice.mv)} scores {choice.value:.1%}."
        )

    # A player written in Python. If it raises, cffi prints that and returns `error`.
    def choose(_data: Any, position: Any, _rng: Any, move: Any, _error: Any) -> Any:
        move[0] = noughts.many("dice_position_legal_moves", position)[0]
        return noughts.c.NOUGHTS_OK

    callback = noughts.ffi.callback(
        "noughts_dice_player_callback", choose, error=noughts.c.NOUGHTS_ERROR_CALLBACK
    )
    leftmost = noughts.one("dice_player_from_callback", callback, noughts.ffi.NULL)
    advisor = noughts.one("dice_player_advisor")
    duel = noughts.one("dice_arena_duel", rules, 200, seed, advisor, leftmost)
    print(
        f"The advisor scores {duel.score.value:.1%} against always taking the leftmost column."
    )


def parse_seed(text: str) -> int:
    number = int(text)
    if not 0 <= number < 2**64:
        raise argparse.ArgumentTypeError("must be from 0 to 2^64 - 1")
    return number


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("--rules", default="3,3,3", help="the grid game to solve")
    parser.add_argument(
        "--seed", type=parse_seed, default=1, help="for the beads and the dice"
    )
    parser.add_argument(
        "--library",
        type=Path,
        default=ROOT / "target/release" / LIBRARY_NAME,
        help="the shared library",
    )
    parser.add_argument(
        "--header", type=Path, default=ROOT / "include/noughts.h", help="its header"
    )
    options = parser.parse_args()
    if not options.library.is_file():
        sys.exit(
            f"error: there is no {options.library}. Build it with: {BUILD_COMMAND}"
        )

    try:
        noughts = Library(options.library, options.header)
        solve_grid(noughts, options.rules)
        train_menace(noughts, options.seed)
        play_dice(noughts, options.seed)
    except (NoughtsError, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
