// What a MENACE machine tells about its boxes, its play and its results. Part of noughts.hpp.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grid_values.hpp"

namespace noughts::menace {

/// The colour of a bead, numbered from 0. It prints as its name; the first 18 have one.
enum class Colour : noughts_menace_colour {};
NOUGHTS_MIRRORS(Colour, noughts_menace_colour)
NOUGHTS_PRINTS(Colour, noughts_menace_colour_to_text)

/// Reads a colour's name or abbreviation.
inline Colour parse_colour(std::string_view text) {
    return detail::one<Colour>(noughts_menace_colour_parse, text);
}

/// The colour as 0xRRGGBB, if it has a name.
inline std::optional<std::uint32_t> rgb(Colour colour) {
    return detail::maybe<std::uint32_t>(noughts_menace_colour_rgb, colour);
}

/// One or two letters that tell the colour from all others, if it has a name.
inline std::optional<std::string> abbreviation(Colour colour) {
    if (!rgb(colour)) return std::nullopt;
    return detail::text(noughts_menace_colour_abbreviation, colour);
}

/// One box of a machine.
struct Matchbox {
    /// From 1. It never changes in a later release.
    std::size_t number;
    /// Which of the machine's turns it serves, from 1.
    std::size_t turn;
    /// How many beads it holds.
    std::uint64_t total;
};
NOUGHTS_MIRRORS(Matchbox, noughts_menace_matchbox)

/// One distinct move on a box's label, with its beads.
struct Choice {
    grid::Move mv;
    Colour colour;
    std::uint64_t beads;
};
NOUGHTS_MIRRORS(Choice, noughts_menace_choice)

/// Where the box for a real board is.
struct Location {
    std::size_t number;
    /// How to flip and turn the real board to match the label.
    grid::Symmetry symmetry;
};
NOUGHTS_MIRRORS(Location, noughts_menace_location)

/// What kind of turn a machine had.
enum class StepKind {
    bead = NOUGHTS_MENACE_STEP_KIND_BEAD,     ///< It drew a bead. Every field is set.
    forced = NOUGHTS_MENACE_STEP_KIND_FORCED, ///< One move is legal. Only `mv` is set.
    resign = NOUGHTS_MENACE_STEP_KIND_RESIGN, ///< Its box is empty. Only `location` is set.
};
NOUGHTS_MIRRORS(StepKind, noughts_menace_step_kind)

/// What a machine does on its turn. It prints as a sentence that can be read out.
struct Step {
    StepKind kind;
    Location location;
    Colour colour;
    /// The move as the label shows it.
    grid::Move label_move;
    /// The move to play on the real board.
    grid::Move mv;
};
NOUGHTS_MIRRORS(Step, noughts_menace_step)
NOUGHTS_PRINTS(Step, noughts_menace_step_to_text)

/// The beads that go into or out of one box after a game. It prints as an instruction.
struct Change {
    std::size_t number;
    /// How many of the colour go in or, if negative, come out.
    std::int64_t beads;
    Colour colour;
    /// If that emptied the box and it was refilled, how many of each colour go in; else 0.
    std::uint32_t refill;
};
NOUGHTS_MIRRORS(Change, noughts_menace_change)
NOUGHTS_PRINTS(Change, noughts_menace_change_to_text)

/// What a machine learned from a game.
class Lesson : public detail::Handle<noughts_menace_lesson, noughts_menace_lesson_free> {
public:
    using Handle::Handle;

    Verdict verdict() const { return detail::one<Verdict>(noughts_menace_lesson_verdict, *this); }
    /// One for each bead that was drawn, in the order of play.
    std::vector<Change> changes() const {
        return detail::list<Change>(noughts_menace_lesson_changes, *this);
    }
};

/// An opponent whose every choice is known, so that training is fast and odds are exact.
enum class Opponent {
    random = NOUGHTS_MENACE_OPPONENT_RANDOM,
    perfect = NOUGHTS_MENACE_OPPONENT_PERFECT,
};
NOUGHTS_MIRRORS(Opponent, noughts_menace_opponent)
NOUGHTS_PRINTS(Opponent, noughts_menace_opponent_to_text)

/// Reads an enumerator's name.
inline Opponent parse_opponent(std::string_view text) {
    return detail::one<Opponent>(noughts_menace_opponent_parse, text);
}

/// How one call's training went.
struct Training {
    Tally tally;
    /// Whether the machine is dead now. Training stops as soon as it is.
    bool died;
};
NOUGHTS_MIRRORS(Training, noughts_menace_training)

/// The chances that a machine wins, draws and loses its next game.
struct Odds {
    double win;
    double draw;
    double loss;
};
NOUGHTS_MIRRORS(Odds, noughts_menace_odds)

/// A run of games: one point on the learning curve.
struct Period {
    /// From 1.
    std::uint64_t first_game;
    Tally tally;
};
NOUGHTS_MIRRORS(Period, noughts_menace_period)

/// A score sheet: the results of up to 25 games in a row. Sheets and games count from 1.
struct Sheet {
    std::uint64_t number;
    std::uint64_t first_game;
    Tally tally;
    std::uint32_t win_percent;
    std::uint32_t draw_percent;
    std::uint32_t loss_percent;
    /// How many of `verdicts` are filled in.
    std::uint32_t games;
    std::array<Verdict, 25> verdicts;
};
NOUGHTS_MIRRORS(Sheet, noughts_menace_sheet)

} // namespace noughts::menace
