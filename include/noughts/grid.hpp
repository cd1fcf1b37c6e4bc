// Tic-tac-toe on any small board, with its variants. Part of noughts.hpp.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "grid_values.hpp"

namespace noughts::grid {

/// Which grid game is played: the board, the length of a line, and the options.
class Rules : public detail::Copyable<noughts_grid_rules, noughts_grid_rules_free,
                                      noughts_grid_rules_clone> {
public:
    using Copyable::Copyable;
    /// The game in which `line_length` marks in a row win.
    Rules(std::uint32_t width, std::uint32_t height, std::uint32_t line_length)
        : Copyable(make(noughts_grid_rules_new, width, height, line_length)) {}
    static Rules tic_tac_toe() { return Rules(make(noughts_grid_rules_tic_tac_toe)); }
    /// Reads `W,H,K[+wild][+misere][+destroy[=N]][+own]`.
    static Rules parse(std::string_view text) {
        return Rules(make(noughts_grid_rules_parse, text));
    }

    /// Lets the mover place either mark each turn.
    void add_wild() { detail::call(noughts_grid_rules_add_wild, *this); }
    /// Makes whoever completes a line lose.
    void add_misere() { detail::call(noughts_grid_rules_add_misere, *this); }
    /// Lets each player, `count` times a game, spend a turn removing one of the opponent's marks.
    void add_destroy(std::uint32_t count = 1) {
        detail::call(noughts_grid_rules_add_destroy, *this, count);
    }
    /// Like `add_destroy`, but a player's own marks may be removed too.
    void add_destroy_own(std::uint32_t count = 1) {
        detail::call(noughts_grid_rules_add_destroy_own, *this, count);
    }

    std::uint32_t width() const {
        return detail::one<std::uint32_t>(noughts_grid_rules_width, *this);
    }
    std::uint32_t height() const {
        return detail::one<std::uint32_t>(noughts_grid_rules_height, *this);
    }
    std::uint32_t line_length() const {
        return detail::one<std::uint32_t>(noughts_grid_rules_line_length, *this);
    }
    bool is_wild() const { return detail::one<bool>(noughts_grid_rules_is_wild, *this); }
    bool is_misere() const { return detail::one<bool>(noughts_grid_rules_is_misere, *this); }
    /// How many destroys each player starts with.
    std::uint32_t destroys() const {
        return detail::one<std::uint32_t>(noughts_grid_rules_destroys, *this);
    }
    bool destroys_own() const { return detail::one<bool>(noughts_grid_rules_destroys_own, *this); }
    /// Tactics are not defined under `misere` or `wild`.
    bool has_tactics() const { return detail::one<bool>(noughts_grid_rules_has_tactics, *this); }
    /// In reading order.
    std::vector<Square> squares() const {
        return detail::list<Square>(noughts_grid_rules_squares, *this);
    }
    bool contains(Square square) const {
        return detail::one<bool>(noughts_grid_rules_contains, *this, square);
    }
    /// Eight on a square board, else four.
    std::vector<Symmetry> symmetries() const {
        return detail::list<Symmetry>(noughts_grid_rules_symmetries, *this);
    }
};
NOUGHTS_PRINTS(Rules, noughts_grid_rules_to_text)
NOUGHTS_COMPARES(Rules, detail::one<bool>(noughts_grid_rules_equal, a, b))

/// Where `square` lands, unless it or the symmetry does not fit the board.
inline std::optional<Square> map_square(Symmetry symmetry, const Rules& rules, Square square) {
    return detail::maybe<Square>(noughts_grid_symmetry_map_square, symmetry, rules, square);
}

/// What `mv` becomes, unless it or the symmetry does not fit the board.
inline std::optional<Move> map_move(Symmetry symmetry, const Rules& rules, Move mv) {
    return detail::maybe<Move>(noughts_grid_symmetry_map_move, symmetry, rules, mv);
}

/// One moment of a game: its rules, the marks, the side to move and the destroys left.
class Position : public detail::Copyable<noughts_grid_position, noughts_grid_position_free,
                                         noughts_grid_position_clone> {
public:
    using Copyable::Copyable;
    /// The empty board, with X to move.
    explicit Position(const Rules& rules) : Copyable(make(noughts_grid_position_new, rules)) {}
    Position(const Rules& rules, Side starter)
        : Copyable(make(noughts_grid_position_with_starter, rules, starter)) {}
    /// Reads a position such as `X.O/.X./... O`, also as people type it.
    static Position parse(const Rules& rules, std::string_view text) {
        return Position(make(noughts_grid_position_parse, rules, text));
    }

    Rules rules() const { return detail::one<Rules>(noughts_grid_position_rules, *this); }
    Side side_to_move() const {
        return detail::one<Side>(noughts_grid_position_side_to_move, *this);
    }
    std::uint32_t destroys_left(Side side) const {
        return detail::one<std::uint32_t>(noughts_grid_position_destroys_left, *this, side);
    }
    Mark mark_at(Square square) const {
        return detail::one<Mark>(noughts_grid_position_mark_at, *this, square);
    }
    std::vector<Square> squares_with(Mark mark) const {
        return detail::list<Square>(noughts_grid_position_squares_with, *this, mark);
    }
    std::vector<Square> empty_squares() const {
        return detail::list<Square>(noughts_grid_position_empty_squares, *this);
    }
    /// The empty squares where `mark` would complete a line.
    std::vector<Square> completing_squares(Mark mark) const {
        return detail::list<Square>(noughts_grid_position_completing_squares, *this, mark);
    }
    /// The board as lines of text, with column letters and row numbers.
    std::string diagram() const { return detail::text(noughts_grid_position_diagram, *this); }

    bool is_over() const { return detail::one<bool>(noughts_grid_position_is_over, *this); }
    /// Nothing while the game goes on.
    std::optional<Outcome> outcome() const {
        return detail::maybe<Outcome>(noughts_grid_position_outcome, *this);
    }
    /// How the game ended for `side`, if it has.
    std::optional<Verdict> verdict_for(Side side) const {
        return detail::maybe<Verdict>(noughts_grid_position_verdict_for, *this, side);
    }
    /// Such as `X wins (line a1-c3)`, or empty while the game goes on.
    std::string outcome_text() const {
        return detail::text(noughts_grid_position_outcome_to_text, *this);
    }
    /// Every square of the line that ended the game, if one did.
    std::vector<Square> line() const {
        return detail::list<Square>(noughts_grid_position_line, *this);
    }

    std::vector<Move> legal_moves() const {
        return detail::list<Move>(noughts_grid_position_legal_moves, *this);
    }
    bool is_legal(Move mv) const {
        return detail::one<bool>(noughts_grid_position_is_legal, *this, mv);
    }
    void play(Move mv) { detail::call(noughts_grid_position_play, *this, mv); }

    /// Each tactic that `mv` would be. A quiet move has none.
    std::vector<Tactic> tactics(Move mv) const {
        return detail::list<Tactic>(noughts_grid_position_tactics, *this, mv);
    }
    /// The squares involved in one tactic of `mv`, or none if it is not that.
    std::vector<Square> tactic_squares(Move mv, Tactic tactic) const {
        return detail::list<Square>(noughts_grid_position_tactic_squares, *this, mv, tactic);
    }
    /// Each tactic of `mv` with its squares, as in `block (c1), threat (b2)`.
    std::string tactics_text(Move mv) const {
        return detail::text(noughts_grid_position_tactics_to_text, *this, mv);
    }

    /// The position flipped or turned, unless the symmetry needs a square board.
    std::optional<Position> transformed(Symmetry symmetry) const {
        return detail::maybe<Position>(noughts_grid_position_transformed, *this, symmetry);
    }
    /// The orientation that comes first in reading order, and the symmetry that leads to it.
    std::pair<Position, Symmetry> canonical_form() const {
        detail::Answer<Position> image;
        const auto symmetry =
            detail::one<Symmetry>(noughts_grid_position_canonical_form, *this, image);
        return {image.take(), symmetry};
    }
};
NOUGHTS_PRINTS(Position, noughts_grid_position_to_text)
NOUGHTS_COMPARES(Position, detail::one<bool>(noughts_grid_position_equal, a, b))

/// A `position()` with the moves that led to it. It prints as a record.
class Game
    : public detail::WithPosition<
          detail::Copyable<noughts_grid_game, noughts_grid_game_free, noughts_grid_game_clone>,
          Position, noughts_grid_game_position> {
public:
    using WithPosition::WithPosition;
    /// A game from the empty board, with X to move.
    explicit Game(const Rules& rules) : WithPosition(make(noughts_grid_game_new, rules)) {}
    explicit Game(const Position& start)
        : WithPosition(make(noughts_grid_game_from_position, start)) {}
    static Game tic_tac_toe() { return Game(make(noughts_grid_game_tic_tac_toe)); }
    /// Replays a record.
    static Game parse(std::string_view record) {
        return Game(make(noughts_grid_game_parse, record));
    }

    Rules rules() const { return detail::one<Rules>(noughts_grid_game_rules, *this); }
    std::vector<Move> history() const {
        return detail::list<Move>(noughts_grid_game_history, *this);
    }
    /// The position after the first `moves` moves, if there were so many. 0 is the start.
    std::optional<Position> position_after(std::size_t moves) const {
        return detail::maybe<Position>(noughts_grid_game_position_after, *this, moves);
    }
    bool is_over() const { return detail::one<bool>(noughts_grid_game_is_over, *this); }
    /// Nothing while the game goes on.
    std::optional<Outcome> outcome() const {
        return detail::maybe<Outcome>(noughts_grid_game_outcome, *this);
    }

    void play(Move mv) { detail::call(noughts_grid_game_play, *this, mv); }
    /// Reads a move such as `b2`, and makes it.
    template <class = void> // So that `play({0, 0})` is a Move, and not a null text.
    void play(std::string_view mv) {
        detail::call(noughts_grid_game_play_text, *this, mv);
    }
    /// Takes back the last move and gives it, if there is one.
    std::optional<Move> undo() { return detail::maybe<Move>(noughts_grid_game_undo, *this); }
};
NOUGHTS_PRINTS(Game, noughts_grid_game_to_text)
NOUGHTS_COMPARES(Game, detail::one<bool>(noughts_grid_game_equal, a, b))

} // namespace noughts::grid

/// The numbers may change in a later release.
template <>
struct std::hash<noughts::grid::Position> {
    std::size_t operator()(const noughts::grid::Position& position) const {
        return noughts::detail::hash(noughts_grid_position_hash, position);
    }
};
