// The figures in a playtest's report. Part of noughts.hpp.
#pragma once

#include <cstdint>
#include <string_view>

#include "grid.hpp"

namespace noughts::playtest {

/// One of the built-in grid players. The last five are the graded player at each level.
enum class Skill {
    random = NOUGHTS_PLAYTEST_SKILL_RANDOM,
    rule_of_thumb = NOUGHTS_PLAYTEST_SKILL_RULE_OF_THUMB,
    beginner = NOUGHTS_PLAYTEST_SKILL_BEGINNER,
    easy = NOUGHTS_PLAYTEST_SKILL_EASY,
    medium = NOUGHTS_PLAYTEST_SKILL_MEDIUM,
    hard = NOUGHTS_PLAYTEST_SKILL_HARD,
    perfect = NOUGHTS_PLAYTEST_SKILL_PERFECT,
};
NOUGHTS_MIRRORS(Skill, noughts_playtest_skill)
NOUGHTS_PRINTS(Skill, noughts_playtest_skill_to_text)

/// Reads `random`, `rule-of-thumb` or a level.
inline Skill parse_skill(std::string_view text) {
    return detail::one<Skill>(noughts_playtest_skill_parse, text);
}

/// Two built-in players. The first starts every game.
struct Pairing {
    Skill first;
    Skill second;
};
NOUGHTS_MIRRORS(Pairing, noughts_playtest_pairing)

/// As much of a value as was proved within the limit.
struct Proof {
    /// For the first mover.
    Verdict verdict;
    /// From the empty board. 0 if the game is a draw or its length was not proved.
    std::uint32_t plies;
};
NOUGHTS_MIRRORS(Proof, noughts_playtest_proof)
NOUGHTS_PRINTS(Proof, noughts_playtest_proof_to_text)

/// A first move, and what it is worth.
struct Opening {
    grid::Move mv;
    Proof value;
};
NOUGHTS_MIRRORS(Opening, noughts_playtest_opening)

/// How large a game is.
struct Census {
    /// The positions that play can reach, the start and the finished ones included.
    std::uint64_t positions;
    /// The same, with positions that are equal under symmetry counted once.
    std::uint64_t distinct_positions;
    std::uint64_t finished_positions;
    /// The different games, as `games_high` * 2^64 + `games`. Both are 0 if there are too many.
    std::uint64_t games;
    std::uint64_t games_high;
};
NOUGHTS_MIRRORS(Census, noughts_playtest_counts)

/// How a series of games ended, and how long they were.
struct Results {
    /// For the player who moves first.
    Tally tally;
    /// The moves of both players in all games.
    std::uint64_t plies;
    /// The mean number of moves in a game.
    Estimate length;
    /// The first mover's share of wins less the second's, from -1 to 1.
    Estimate edge;
};
NOUGHTS_MIRRORS(Results, noughts_playtest_results)

/// How often one tactic came up.
struct TacticUse {
    grid::Tactic tactic;
    /// The turns on which some legal move was this tactic.
    std::uint64_t available;
    /// The turns on which the chosen move was.
    std::uint64_t played;
};
NOUGHTS_MIRRORS(TacticUse, noughts_playtest_tactic_use)

/// How often the mover had a choice, and every move but one made the result worse.
struct OnlyMoves {
    /// The turns on which the solver could tell within its limits.
    std::uint64_t judged;
    /// The judged turns on which only one move held the result.
    std::uint64_t available;
    /// The turns on which the player found it.
    std::uint64_t played;
};
NOUGHTS_MIRRORS(OnlyMoves, noughts_playtest_only_moves)

/// A position from play, and the move that makes its point.
struct Sample {
    grid::Position position;
    grid::Move mv;
};

} // namespace noughts::playtest
