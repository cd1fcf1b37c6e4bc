// The plain values of the grid games. Part of noughts.hpp.
#pragma once

#include <cstdint>
#include <string_view>

#include "common.hpp"

namespace noughts::grid {

/// One of the two players. `none` is only an answer: the winner of a draw.
enum class Side {
    none = NOUGHTS_GRID_SIDE_NONE,
    x = NOUGHTS_GRID_SIDE_X,
    o = NOUGHTS_GRID_SIDE_O,
};
NOUGHTS_MIRRORS(Side, noughts_grid_side)
NOUGHTS_PRINTS(Side, noughts_grid_side_to_text)

/// Reads `X` or `O`.
inline Side parse_side(std::string_view text) {
    return detail::one<Side>(noughts_grid_side_parse, text);
}

/// What stands on a square. Under `wild` either side places either mark.
enum class Mark {
    none = NOUGHTS_GRID_MARK_NONE,
    x = NOUGHTS_GRID_MARK_X,
    o = NOUGHTS_GRID_MARK_O,
};
NOUGHTS_MIRRORS(Mark, noughts_grid_mark)
NOUGHTS_PRINTS(Mark, noughts_grid_mark_to_text)

/// Reads `X` or `O`.
inline Mark parse_mark(std::string_view text) {
    return detail::one<Mark>(noughts_grid_mark_parse, text);
}

/// Column 0 of row 0 is `a1`, at the top left.
struct Square {
    std::uint32_t column;
    std::uint32_t row;

    static Square parse(std::string_view text);
};
NOUGHTS_MIRRORS(Square, noughts_grid_square)
NOUGHTS_PRINTS(Square, noughts_grid_square_to_text)
NOUGHTS_COMPARES(Square, a.column == b.column && a.row == b.row)

inline Square Square::parse(std::string_view text) {
    return detail::one<Square>(noughts_grid_square_parse, text);
}

/// What a move does to its square.
enum class Action {
    place = NOUGHTS_GRID_ACTION_PLACE,     ///< `b2`
    place_x = NOUGHTS_GRID_ACTION_PLACE_X, ///< `b2=X`, under `wild`
    place_o = NOUGHTS_GRID_ACTION_PLACE_O, ///< `b2=O`, under `wild`
    destroy = NOUGHTS_GRID_ACTION_DESTROY, ///< `xb2`, under `destroy`
};
NOUGHTS_MIRRORS(Action, noughts_grid_action)

/// What a player does on a turn. `Move{1, 1}` is `b2`.
struct Move {
    std::uint32_t column;
    std::uint32_t row;
    Action action = Action::place;

    static Move parse(std::string_view text);
    Square square() const noexcept { return {column, row}; }
};
NOUGHTS_MIRRORS(Move, noughts_grid_move)
NOUGHTS_PRINTS(Move, noughts_grid_move_to_text)
NOUGHTS_COMPARES(Move, a.square() == b.square() && a.action == b.action)

inline Move Move::parse(std::string_view text) {
    return detail::one<Move>(noughts_grid_move_parse, text);
}

/// How a game ended.
struct Outcome {
    Side winner;
    /// The ends of the line that ended the game. In a draw they are zero.
    Square line_first;
    Square line_last;
};
NOUGHTS_MIRRORS(Outcome, noughts_grid_outcome)

/// A way to flip or turn a board. The last four need a square one. It prints as an instruction.
enum class Symmetry {
    identity = NOUGHTS_GRID_SYMMETRY_IDENTITY,
    turn_half = NOUGHTS_GRID_SYMMETRY_TURN_HALF,
    flip_left_right = NOUGHTS_GRID_SYMMETRY_FLIP_LEFT_RIGHT,
    flip_top_bottom = NOUGHTS_GRID_SYMMETRY_FLIP_TOP_BOTTOM,
    turn_right = NOUGHTS_GRID_SYMMETRY_TURN_RIGHT,
    turn_left = NOUGHTS_GRID_SYMMETRY_TURN_LEFT,
    flip_diagonal = NOUGHTS_GRID_SYMMETRY_FLIP_DIAGONAL,
    flip_antidiagonal = NOUGHTS_GRID_SYMMETRY_FLIP_ANTIDIAGONAL,
};
NOUGHTS_MIRRORS(Symmetry, noughts_grid_symmetry)
NOUGHTS_PRINTS(Symmetry, noughts_grid_symmetry_to_text)

/// The symmetry that undoes this one.
inline Symmetry inverse(Symmetry symmetry) {
    return detail::one<Symmetry>(noughts_grid_symmetry_inverse, symmetry);
}

/// One thing that a move can do. A winning square is an empty one where a side would make a line.
enum class Tactic {
    win = NOUGHTS_GRID_TACTIC_WIN,
    block = NOUGHTS_GRID_TACTIC_BLOCK,   ///< Takes away a winning square.
    threat = NOUGHTS_GRID_TACTIC_THREAT, ///< Gains a winning square.
    fork = NOUGHTS_GRID_TACTIC_FORK,     ///< A threat that leaves two or more.
    discovered_threat = NOUGHTS_GRID_TACTIC_DISCOVERED_THREAT, ///< A threat by a destroy.
    discovered_fork = NOUGHTS_GRID_TACTIC_DISCOVERED_FORK,     ///< A fork by a destroy.
};
NOUGHTS_MIRRORS(Tactic, noughts_grid_tactic)
NOUGHTS_PRINTS(Tactic, noughts_grid_tactic_to_text)

} // namespace noughts::grid
