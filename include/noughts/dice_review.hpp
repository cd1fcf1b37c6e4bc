// A dice game judged: its mistakes, and luck against skill. Part of noughts.hpp.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "dice_players.hpp"

namespace noughts::dice {

/// How bad a move was. `none` is only an answer.
enum class Severity {
    none = NOUGHTS_DICE_SEVERITY_NONE,
    inaccuracy = NOUGHTS_DICE_SEVERITY_INACCURACY,
    mistake = NOUGHTS_DICE_SEVERITY_MISTAKE,
    blunder = NOUGHTS_DICE_SEVERITY_BLUNDER,
};
NOUGHTS_MIRRORS(Severity, noughts_dice_severity)
NOUGHTS_PRINTS(Severity, noughts_dice_severity_to_text)

/// The severity of a move that gives up `loss`.
inline Severity severity_of(double loss) {
    return detail::one<Severity>(noughts_dice_severity_of, loss);
}

/// One roll and the move made with it. Values are the mover's.
struct ReviewedMove {
    /// From 1.
    std::size_t number;
    Side side;
    Move mv;
    /// A best move: the one played, if it lost nothing.
    Move best;
    Severity severity;
    double before_roll;
    /// The value of the best move.
    double after_roll;
    double after_move;
    /// What the roll gave or took.
    double luck;
    /// What the move gave up.
    double loss;
};
NOUGHTS_MIRRORS(ReviewedMove, noughts_dice_reviewed_move)

/// A game from one player's point of view. `start + luck + skill` is `end`.
struct Summary {
    double start;
    /// What the rolls of both players did to the player's value.
    double luck;
    /// The opponent's loss less the player's.
    double skill;
    double end;
    /// The value that the player's moves gave up, in all.
    double loss;
    double loss_per_decision;
    /// The player's turns with more than one legal move.
    std::uint32_t decisions;
    /// The player's moves that have a severity.
    std::uint32_t mistakes;
};
NOUGHTS_MIRRORS(Summary, noughts_dice_summary)

/// Every roll and move of a game, finished or not.
class Review : public detail::Handle<noughts_dice_review, noughts_dice_review_free> {
public:
    using Handle::Handle;
    Review(const Game& game, const Evaluator& evaluator)
        : Handle(make(noughts_dice_review_new, game, evaluator)) {}

    std::vector<ReviewedMove> moves() const {
        return detail::list<ReviewedMove>(noughts_dice_review_moves, *this);
    }
    /// The value for `side` at the start, and after each roll and each move: the points of a chart.
    std::vector<double> chances(Side side) const {
        return detail::list<double>(noughts_dice_review_chances, *this, side);
    }
    Summary summary(Side side) const {
        return detail::one<Summary>(noughts_dice_review_summary, *this, side);
    }
};

} // namespace noughts::dice
