/* Grid players and reviews. */

#include "check.h"

static const char* choice(noughts_grid_player* player, const char* position) {
    LET rng = NEW(rng, rng_new, 1);
    LET mv =
        GET(noughts_grid_move, grid_player_choose, player, grid_position("3,3,3", position), rng);
    return TEXT(grid_move_to_text, mv);
}

static noughts_result play_given(void* given, const noughts_grid_position* position,
                                 noughts_rng* rng, noughts_grid_move* mv, noughts_error* error) {
    (void)position, (void)rng;
    return noughts_grid_move_parse(given, mv, error);
}

static void each_player_plays_to_its_strength(void) {
    SAME(choice(NEW(grid_player, grid_player_random), "XOX/XOO/OX. X"), "c3");
    SAME(choice(NEW(grid_player, grid_player_rule_of_thumb), "XX./.O./... O"), "c1");
    SAME(choice(NEW(grid_player, grid_player_perfect, NULL), "X../.../... O"), "b2");
    SAME(
        choice(NEW(grid_player, grid_player_from_solver, NEW(solver, solver_new)), "X../.../... O"),
        "b2");
    SAME(choice(NEW(grid_player, grid_player_graded, NOUGHTS_LEVEL_PERFECT, NULL), "X../.../... O"),
         "b2");
    SAME(choice(NEW(grid_player, grid_player_from_callback, play_given, "c2"), "start"), "c2");
}

static void a_player_that_fails_draws_nothing(void) {
    LET limits = NEW(search_limits, search_limits_new);
    OK(search_limits_set_nodes, limits, 100);
    noughts_grid_player* players[] = {
        NEW(grid_player, grid_player_perfect, limits),
        NEW(grid_player, grid_player_from_solver, NEW(solver, solver_with_limits, limits)),
        NEW(grid_player, grid_player_random),
        NEW(grid_player, grid_player_rule_of_thumb),
        NEW(grid_player, grid_player_graded, NOUGHTS_LEVEL_BEGINNER, limits),
        NEW(grid_player, grid_player_from_callback, play_given, "c2"),
    };
    LET rng = NEW(rng, rng_new, 1);
    LET hard = grid_position("8,8,5", "start");
    LET won = grid_position("3,3,3", "XXX/OO./...");
    for (size_t i = 0; i < COUNT(players); i++) {
        if (i < 2)
            FAILS(NODE_LIMIT, grid_player_choose, players[i], hard, rng, OUT(noughts_grid_move));
        FAILS(GAME_OVER, grid_player_choose, players[i], won, rng, OUT(noughts_grid_move));
    }
    CHECK(IS(rng_equal, rng, NEW(rng, rng_new, 1)));
}

static void a_decision_says_whether_it_is_proved(void) {
    LET rng = NEW(rng, rng_new, 1);
    LET limits = NEW(search_limits, search_limits_new);
    OK(search_limits_set_nodes, limits, 1000);
    LET decision = GET(noughts_grid_decision, grid_graded_decide, NOUGHTS_LEVEL_PERFECT, NULL,
                       grid_position("3,3,3", "X../.../... O"), rng);
    SAME(TEXT(grid_move_to_text, decision.mv), "b2");
    EQUAL(decision.verdict, NOUGHTS_VERDICT_DRAW);
    decision = GET(noughts_grid_decision, grid_graded_decide, NOUGHTS_LEVEL_PERFECT, limits,
                   grid_position("8,8,5", "start"), rng);
    EQUAL(decision.verdict, NOUGHTS_VERDICT_UNKNOWN);
    CHECK(decision.nodes > 0 && decision.nodes <= 1000);
}

static void a_review_finds_the_losing_move(void) {
    LET solver = NEW(solver, solver_new);
    LET review = NEW(grid_review, grid_review_new, tic_tac_toe("b2 b1 a1 c1 c3"), solver);
    CHECK(IS(grid_review_is_complete, review));
    LET moves = LIST(noughts_grid_reviewed_move, grid_review_moves, review);
    CHECK(moves.count == 5 && !moves.at[0].is_mistake && moves.at[1].is_mistake);
    LET turn = GET(noughts_grid_reviewed_move, grid_review_turning_point, review);
    CHECK(turn.number == 2 && turn.side == NOUGHTS_GRID_SIDE_O);
    CHECK(turn.before == NOUGHTS_VERDICT_DRAW && turn.after == NOUGHTS_VERDICT_LOSS);
    SAME(MOVES(grid_review_better_moves, review, 1), "a1 c1 a3 c3");
    const char* line = "2. O b1: turns a draw into a loss; right was a1 c1 a3 c3";
    SAME(TEXT(grid_review_move_to_text, review, 1), line);
    CHECK(strstr(TEXT(grid_review_to_text, review), line));
    NONE(grid_review_better_moves, review, 5, NO_LIST);
    NONE(grid_review_move_to_text, review, 5, NO_TEXT);

    review = NEW(grid_review, grid_review_new, tic_tac_toe("b2 a1"), solver);
    NONE(grid_review_turning_point, review, OUT(noughts_grid_reviewed_move));
}

SUITE(players) {
    each_player_plays_to_its_strength();
    a_player_that_fails_draws_nothing();
    a_decision_says_whether_it_is_proved();
    a_review_finds_the_losing_move();
}
