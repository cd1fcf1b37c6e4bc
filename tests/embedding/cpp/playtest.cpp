#include "support.hpp"

namespace noughts::playtest {

TEST_CASE("a playtest reports on tic-tac-toe") {
    Playtest settings;
    settings.set_pairings({{Skill::random, parse_skill("perfect")}}).set_games(20).set_seed(1);
    settings.set_nodes(1'000'000).set_move_nodes(100'000).set_max_positions(10'000);
    const Report report = Playtest(settings).run(grid::Rules::tic_tac_toe());

    CHECK(report.rules() == grid::Rules::tic_tac_toe());
    CHECK(report.value().verdict == Verdict::draw);
    CHECK(to_string(report.value()) == "draw");
    CHECK(settings != Playtest());
    CHECK(report.openings().size() == 3);
    CHECK(joined(report.opening_moves(0)) == "a1 c1 a3 c3");
    CHECK(report.census().value().distinct_positions == 765);
    CHECK(to_string(report.pairings().at(0).second) == "perfect");
    CHECK(report.unproved_moves(0).value() == 0);
    CHECK(!report.series(1));

    const Series series = report.series(0).value();
    CHECK(series.results().tally.games() == 20);
    CHECK(series.results().tally.wins == 0);
    CHECK(series.tactics().at(0).played == series.results().tally.losses);
    CHECK(series.only_moves().available > series.only_moves().played);
    CHECK(!series.tactic_sample(grid::Tactic::discovered_fork));

    const Sample win = series.tactic_sample(grid::Tactic::win).value();
    CHECK(win.position.tactics(win.mv).at(0) == grid::Tactic::win);
    const Sample only = series.only_move_sample().value();
    CHECK(Solver().best_move(only.position).value() == only.mv);
}

TEST_CASE("a census counts within its limit") {
    CHECK(census(board("start"), 10'000).games == 255'168);
    CHECK_FAILS(too_large, census(board("start"), 10));
}

TEST_CASE("named players, temporary ones and lambdas play each other") {
    auto perfect = grid::Player::perfect();
    const auto results = self_play(board("start"), perfect, grid::Player::perfect(), 5, 1);
    CHECK(results.tally == Tally{0, 5, 0});
    CHECK(results.plies == 45);
    CHECK_FAILS(in_use, self_play(board("start"), perfect, perfect, 5, 1));

    const auto first_free = [](const grid::Position& position, Rng&) {
        return position.legal_moves().front();
    };
    const auto series =
        Playtest().set_games(3).play(grid::Rules::tic_tac_toe(), first_free, perfect);
    CHECK(series.results().tally == Tally{0, 0, 3});
}

} // namespace noughts::playtest
