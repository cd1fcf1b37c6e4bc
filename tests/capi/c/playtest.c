/* Playtests. */

#include "check.h"

static noughts_playtest* small_playtest(void) {
    const noughts_playtest_pairing pairings[] = {
        {NOUGHTS_PLAYTEST_SKILL_PERFECT, NOUGHTS_PLAYTEST_SKILL_RANDOM},
        {NOUGHTS_PLAYTEST_SKILL_PERFECT, NOUGHTS_PLAYTEST_SKILL_PERFECT},
    };
    LET playtest = NEW(playtest, playtest_new);
    OK(playtest_set_pairings, playtest, pairings, COUNT(pairings));
    OK(playtest_set_games, playtest, 20);
    return playtest;
}

static void skills_have_names(void) {
    EQUAL(GET(noughts_playtest_skill, playtest_skill_parse, "Hard"), NOUGHTS_PLAYTEST_SKILL_HARD);
    SAME(TEXT(playtest_skill_to_text, NOUGHTS_PLAYTEST_SKILL_RULE_OF_THUMB), "rule-of-thumb");
}

static void a_report_describes_tic_tac_toe(void) {
    LET report = NEW(playtest_report, playtest_run, small_playtest(), grid_rules("3,3,3"));
    SAME(TEXT(grid_rules_to_text, NEW(grid_rules, playtest_report_rules, report)), "3,3,3");
    SAME(TEXT(playtest_proof_to_text, GET(noughts_playtest_proof, playtest_report_value, report)),
         "draw");
    LET openings = LIST(noughts_playtest_opening, playtest_report_openings, report);
    EQUAL(openings.count, 3);
    SAME(TEXT(grid_move_to_text, openings.at[2].mv), "b2");
    SAME(MOVES(playtest_report_opening_moves, report, 0), "a1 c1 a3 c3");
    NONE(playtest_report_opening_moves, report, 3, NO_LIST);
    LET census = GET(noughts_playtest_counts, playtest_report_census, report);
    CHECK(census.positions == 5478 && census.distinct_positions == 765);
    CHECK(census.finished_positions == 958 && census.games == 255168 && census.games_high == 0);

    LET pairings = LIST(noughts_playtest_pairing, playtest_report_pairings, report);
    CHECK(pairings.count == 2 && pairings.at[0].second == NOUGHTS_PLAYTEST_SKILL_RANDOM);
    EQUAL(GET(uint64_t, playtest_report_unproved_moves, report, 1), 0);
    LET series = NEW(playtest_series, playtest_report_series, report, 1);
    LET results = GET(noughts_playtest_results, playtest_series_results, series);
    CHECK(results.tally.draws == 20 && results.plies == 180);
    CHECK(results.length.value == 9 && results.edge.value == 0);
    NONE(playtest_report_series, report, 2, NO_HANDLE(playtest_series));
}

static void limits_leave_parts_of_a_report_unknown(void) {
    LET playtest = small_playtest();
    LET other = NEW(playtest, playtest_clone, playtest);
    CHECK(IS(playtest_equal, playtest, other));
    OK(playtest_set_seed, other, 5);
    CHECK(!IS(playtest_equal, playtest, other));
    noughts_playtest_pairing bad = {NOUGHTS_PLAYTEST_SKILL_RANDOM, 7};
    FAILS(INVALID_ARGUMENT, playtest_set_pairings, playtest, &bad, 1);

    OK(playtest_set_nodes, playtest, 500);
    OK(playtest_set_move_nodes, playtest, 10);
    OK(playtest_set_max_positions, playtest, 100);
    LET report = NEW(playtest_report, playtest_run, playtest, grid_rules("8,8,5"));
    SAME(TEXT(playtest_proof_to_text, GET(noughts_playtest_proof, playtest_report_value, report)),
         "unknown");
    NONE(playtest_report_census, report, OUT(noughts_playtest_counts));
    CHECK(GET(uint64_t, playtest_report_unproved_moves, report, 0) > 0);
}

static void a_position_has_a_census(void) {
    LET position = grid_position("3,3,3", "XOX/XOO/O.. X");
    LET census = GET(noughts_playtest_counts, playtest_census, position, 100);
    CHECK(census.positions == 5 && census.games == 2);
    FAILS(TOO_LARGE, playtest_census, position, 2, OUT(noughts_playtest_counts));
}

static void any_two_players_are_measured(void) {
    LET perfect = NEW(grid_player, grid_player_perfect, NULL);
    LET random = NEW(grid_player, grid_player_random);
    LET start = grid_position("3,3,3", "start");
    LET tally =
        GET(noughts_playtest_results, playtest_self_play, start, random, perfect, 50, 1).tally;
    CHECK(tally.wins == 0 && tally.losses > 25 && tally.draws + tally.losses == 50);

    LET series =
        NEW(playtest_series, playtest_play, small_playtest(), grid_rules("3,3,3"), perfect, random);
    LET wins = LIST(noughts_playtest_tactic_use, playtest_series_tactics, series).at[0];
    CHECK(wins.tactic == NOUGHTS_GRID_TACTIC_WIN && wins.available >= wins.played);
    EQUAL(wins.played, GET(noughts_playtest_results, playtest_series_results, series).tally.wins);
    noughts_grid_position* sample;
    noughts_grid_move mv;
    OK(playtest_series_tactic_sample, series, NOUGHTS_GRID_TACTIC_WIN, &sample, &mv);
    OK(grid_position_play, keep(sample, release_grid_position), mv);
    CHECK(IS(grid_position_is_over, sample));
    NONE(playtest_series_tactic_sample, series, NOUGHTS_GRID_TACTIC_DISCOVERED_FORK, &sample, &mv);

    LET only = GET(noughts_playtest_only_moves, playtest_series_only_moves, series);
    CHECK(only.judged > only.available && only.available > only.played && only.played > 0);
    OK(playtest_series_only_move_sample, series, &sample, &mv);
    keep(sample, release_grid_position);
    SAME(MOVES(solver_solve, NEW(solver, solver_new), sample, OUT(noughts_grid_value)),
         TEXT(grid_move_to_text, mv));
}

SUITE(playtest) {
    skills_have_names();
    a_report_describes_tic_tac_toe();
    limits_leave_parts_of_a_report_unknown();
    a_position_has_a_census();
    any_two_players_are_measured();
}
