/* Callbacks that break the rules, give up, or call the library again. */

#include "check.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"

#define IN_USE(free_call) EQUAL(free_call, NOUGHTS_ERROR_IN_USE)

typedef enum { ILLEGAL, OUT_OF_RANGE, NO_MOVE, GIVES_UP, SILENT, GARBLED, FAULTS } fault;

static const struct {
    noughts_result result;
    const char* message;
} EXPECTED[FAULTS] = {
    [ILLEGAL] = {NOUGHTS_ERROR_ILLEGAL_MOVE, ""},
    [OUT_OF_RANGE] = {NOUGHTS_ERROR_CALLBACK, "99"},
    [NO_MOVE] = {NOUGHTS_ERROR_CALLBACK, "is not a valid"},
    [GIVES_UP] = {NOUGHTS_ERROR_CALLBACK, "the user left"},
    [SILENT] = {NOUGHTS_ERROR_CALLBACK, "no reason"},
    [GARBLED] = {NOUGHTS_ERROR_CALLBACK, "\uFFFD"},
};

/* A player that commits its fault after some good moves, so that there is work to roll back. */
typedef struct {
    fault fault;
    int good_moves;
} culprit;

static noughts_result give_up(fault how, noughts_error* error) {
    if (how == GIVES_UP) strcpy(error->message, "the user left");
    if (how == GARBLED) memset(error, 0xFF, sizeof *error);
    return how < GIVES_UP ? NOUGHTS_OK : how == GARBLED ? (noughts_result)-5 : NOUGHTS_NONE;
}

static noughts_result faulty_square(void* data, const noughts_grid_position* position,
                                    noughts_rng* rng, noughts_grid_move* mv, noughts_error* error) {
    culprit* who = data;
    LET moves = LIST(noughts_grid_move, grid_position_legal_moves, position);
    LET legal = moves.at[GET(uint32_t, rng_below, rng, moves.count)];
    if (who->good_moves-- > 0) return *mv = legal, NOUGHTS_OK;
    if (who->fault == ILLEGAL) *mv = grid_move("h8");
    if (who->fault == OUT_OF_RANGE) *mv = (noughts_grid_move){99, 0, 0};
    return give_up(who->fault, error);
}

static noughts_result faulty_column(void* data, const noughts_dice_position* position,
                                    noughts_rng* rng, noughts_dice_move* mv, noughts_error* error) {
    culprit* who = data;
    LET legal = LIST(noughts_dice_move, dice_position_legal_moves, position).at[0];
    OK(rng_next_u32, rng, OUT(uint32_t));
    if (who->good_moves-- > 0 || legal == NOUGHTS_DICE_MOVE_LEFT) return *mv = legal, NOUGHTS_OK;
    if (who->fault == ILLEGAL) *mv = NOUGHTS_DICE_MOVE_LEFT;
    if (who->fault == OUT_OF_RANGE) *mv = 99;
    return give_up(who->fault, error);
}

#define REPORTS(good, ...)                    \
    who.good_moves = good;                    \
    GIVES(EXPECTED[how].result, __VA_ARGS__); \
    SAYS(EXPECTED[how].message)

static void a_faulty_grid_player_changes_nothing(fault how) {
    culprit who = {how, 0};
    LET player = NEW(grid_player, grid_player_from_callback, faulty_square, &who);
    LET random = NEW(grid_player, grid_player_random);
    LET start = grid_position("3,3,3", "start");
    LET rng = NEW(rng, rng_new, 1);
    LET machine = NEW(menace_machine, menace_machine_new, NOUGHTS_MENACE_PRESET_SCROGGS, 1);
    LET fresh = NEW(menace_machine, menace_machine_clone, machine);
    noughts_grid_move mv = grid_move("a2");
    REPORTS(0, grid_player_choose, player, start, rng, &mv);
    REPORTS(9, menace_machine_train_against, machine, player, 20, NULL);
    REPORTS(9, playtest_self_play, start, player, random, 20, 1, OUT(noughts_playtest_results));
    REPORTS(9, playtest_play, NEW(playtest, playtest_new), grid_rules("3,3,3"), random, player,
            NO_HANDLE(playtest_series));
    SAME(TEXT(grid_move_to_text, mv), "a2");
    CHECK(IS(rng_equal, rng, NEW(rng, rng_new, 1)) && IS(menace_machine_equal, machine, fresh));
}

static void a_faulty_dice_player_changes_nothing(fault how) {
    culprit who = {how, 0};
    LET player = NEW(dice_player, dice_player_from_callback, faulty_column, &who);
    LET random = NEW(dice_player, dice_player_random);
    LET rules = dice_rules("1,6");
    LET rng = NEW(rng, rng_new, 1);
    LET contest = NEW(dice_match, dice_match_best_of, rules, 99, NOUGHTS_DICE_SIDE_ONE);
    LET fresh = NEW(dice_match, dice_match_clone, contest);
    LET reference = NEW(dice_evaluator, dice_evaluator_expectimax, 1);
    REPORTS(0, dice_player_choose, player, dice_position("1,6", "1,-,-/-,-,- 1 2"), rng,
            OUT(noughts_dice_move));
    REPORTS(9, dice_match_play, contest, player, random, rng, NULL);
    REPORTS(9, dice_arena_duel, rules, 99, 1, random, player, OUT(noughts_dice_duel));
    REPORTS(9, dice_arena_exact_loss, rules, 99, 1, player, reference, OUT(noughts_dice_rating));
    CHECK(IS(rng_equal, rng, NEW(rng, rng_new, 1)) && IS(dice_match_equal, contest, fresh));
}

static noughts_result faulty_values(void* how, const noughts_dice_position* position,
                                    double* values, noughts_error* error) {
    values[0] = values[1] = 0.5;
    if (*(fault*)how == OUT_OF_RANGE) values[2] = INFINITY;
    return give_up(*(fault*)how, error);
}

static void a_faulty_evaluator_changes_nothing(fault how) {
    LET evaluator = NEW(dice_evaluator, dice_evaluator_from_callback, faulty_values, &how);
    LET position = dice_position("3,6", "-,-,-/-,-,- 1 2");
    LET rng = NEW(rng, rng_new, 1);
    LET player = NEW(dice_player, dice_player_graded, NOUGHTS_LEVEL_EASY, evaluator);
    FAILS(CALLBACK, dice_evaluator_value, evaluator, position, OUT(double));
    FAILS(CALLBACK, dice_player_choose, player, position, rng, OUT(noughts_dice_move));
    CHECK(IS(rng_equal, rng, NEW(rng, rng_new, 1)));
}

/* The handles of the outer call, for a callback to reach for. */
static struct {
    noughts_rng *rng, *copy_of_rng;
    noughts_solver* solver;
    noughts_grid_player* grid_player;
    noughts_grid_position* grid_position;
    noughts_grid_game* grid_game;
    noughts_menace_machine* machine;
    noughts_dice_player* dice_player;
    noughts_dice_evaluator* evaluator;
    noughts_dice_game* dice_game;
    noughts_dice_match* contest;
    noughts_dice_rules* dice_rules;
    int calls;
} outer;

/* Frees a handle that the outer call took as const, which is allowed. */
#define DROP(type, field) (release_##type(outer.field), outer.field = NULL)

static noughts_result meddle_on_grid(void* data, const noughts_grid_position* position,
                                     noughts_rng* rng, noughts_grid_move* mv,
                                     noughts_error* error) {
    outer.calls++;
    FAILS(IN_USE, grid_player_choose, outer.grid_player, position, rng, mv);
    IN_USE(noughts_grid_player_free(outer.grid_player));
    if (outer.rng) {
        FAILS(IN_USE, rng_next_u32, outer.rng, OUT(uint32_t));
        FAILS(IN_USE, rng_clone, outer.rng, NO_HANDLE(rng));
        IN_USE(noughts_rng_free(outer.rng));
    }
    if (outer.machine) {
        FAILS(IN_USE, menace_machine_tally, outer.machine, OUT(noughts_tally));
        FAILS(IN_USE, menace_machine_train, outer.machine, NOUGHTS_MENACE_OPPONENT_RANDOM, 1, NULL);
        IN_USE(noughts_menace_machine_free(outer.machine));
    }
    IN_USE(noughts_rng_free(rng));
    outer.copy_of_rng = NEW(rng, rng_clone, rng);
    IN_USE(noughts_grid_position_free((noughts_grid_position*)position));
    FAILS(IN_USE, grid_position_play, (noughts_grid_position*)position, grid_move("a1"));
    DROP(grid_game, grid_game);
    DROP(grid_position, grid_position);
    return noughts_grid_player_choose(data, position, rng, mv, error);
}

static void a_grid_player_reenters(void) {
    LET perfect = NEW(grid_player, grid_player_perfect, NULL);
    LET player = outer.grid_player =
        NEW(grid_player, grid_player_from_callback, meddle_on_grid, perfect);
    outer.rng = NEW(rng, rng_new, 1);
    outer.grid_game = GET(noughts_grid_game*, grid_game_clone, tic_tac_toe("a1"));
    LET mv = GET(noughts_grid_move, grid_player_choose, player,
                 noughts_grid_game_position(outer.grid_game), outer.rng);
    SAME(TEXT(grid_move_to_text, mv), "b2");
    CHECK(IS(rng_equal, outer.copy_of_rng, NEW(rng, rng_new, 1)));
    CHECK(!IS(rng_equal, outer.copy_of_rng, outer.rng));
    outer.rng = NULL;

    outer.grid_position = GET(noughts_grid_position*, grid_position_new, grid_rules("3,3,3"));
    EQUAL(GET(noughts_playtest_results, playtest_self_play, outer.grid_position, player,
              NEW(grid_player, grid_player_perfect, NULL), 2, 1)
              .tally.draws,
          2);
    outer.machine = NEW(menace_machine, menace_machine_new, NOUGHTS_MENACE_PRESET_SCROGGS, 1);
    LET tally =
        GET(noughts_menace_training, menace_machine_train_against, outer.machine, player, 2).tally;
    EQUAL(tally.draws + tally.losses, 2);
}

static void meddle_in_search(void* token, const noughts_search_stats* progress) {
    outer.calls++;
    FAILS(IN_USE, solver_stats, outer.solver, OUT(noughts_search_stats));
    FAILS(IN_USE, solver_clear, outer.solver);
    FAILS(IN_USE, solver_clear_progress, outer.solver);
    FAILS(IN_USE, grid_player_from_solver, outer.solver, NO_HANDLE(grid_player));
    IN_USE(noughts_solver_free(outer.solver));
    DROP(grid_position, grid_position);
    DROP(grid_game, grid_game);
    OK(cancel_token_cancel, token);
}

static void a_progress_callback_reenters(void) {
    outer.solver = NEW(solver, solver_new);
    LET token = NEW(cancel_token, solver_cancel_token, outer.solver);
    OK(solver_set_progress, outer.solver, meddle_in_search, token);
    outer.grid_position =
        GET(noughts_grid_position*, grid_position_new, grid_rules("8,8,5+misere"));
    FAILS(CANCELLED, solver_verdict, outer.solver, outer.grid_position, OUT(noughts_verdict));

    OK(cancel_token_reset, token);
    outer.grid_game = GET(noughts_grid_game*, grid_game_new, grid_rules("8,8,5+misere"));
    OK(grid_game_play_text, outer.grid_game, "a1");
    CHECK(!IS(grid_review_is_complete,
              NEW(grid_review, grid_review_new, outer.grid_game, outer.solver)));
    CHECK(outer.grid_game == NULL);
}

static noughts_result meddle_with_dice(void* data, const noughts_dice_position* position,
                                       noughts_rng* rng, noughts_dice_move* mv,
                                       noughts_error* error) {
    outer.calls++;
    FAILS(IN_USE, dice_player_choose, outer.dice_player, position, rng, mv);
    FAILS(IN_USE, dice_match_is_over, outer.contest, OUT(bool));
    FAILS(IN_USE, dice_position_play, (noughts_dice_position*)position, NOUGHTS_DICE_MOVE_LEFT);
    IN_USE(noughts_dice_player_free(outer.dice_player));
    IN_USE(noughts_dice_match_free(outer.contest));
    IN_USE(noughts_dice_position_free((noughts_dice_position*)position));
    IN_USE(noughts_rng_free(outer.rng));
    return noughts_dice_player_choose(data, position, rng, mv, error);
}

static void a_dice_player_reenters(void) {
    outer.dice_player = NEW(dice_player, dice_player_from_callback, meddle_with_dice,
                            NEW(dice_player, dice_player_greedy));
    outer.contest =
        NEW(dice_match, dice_match_best_of, dice_rules("1,6"), 1, NOUGHTS_DICE_SIDE_ONE);
    outer.rng = NEW(rng, rng_new, 1);
    OK(dice_match_play, outer.contest, outer.dice_player, NEW(dice_player, dice_player_random),
       outer.rng, NULL);
    CHECK(IS(dice_match_is_over, outer.contest));
}

static noughts_result meddle_in_judging(void* data, const noughts_dice_position* position,
                                        double* values, noughts_error* error) {
    if (outer.calls++ == 0)
        CHECK(GET(double, dice_evaluator_value, outer.evaluator, position) == 0.5);
    DROP(dice_evaluator, evaluator);
    DROP(dice_game, dice_game);
    values[0] = values[1] = values[2] = 0.5;
    return NOUGHTS_OK;
}

static void an_evaluator_calls_and_frees_itself(void) {
    outer.evaluator =
        GET(noughts_dice_evaluator*, dice_evaluator_from_callback, meddle_in_judging, NULL);
    outer.dice_game = GET(noughts_dice_game*, dice_game_new, dice_rules("3,6"));
    CHECK(GET(double, dice_evaluator_value, outer.evaluator,
              noughts_dice_game_position(outer.dice_game)) == 0.5);

    outer.evaluator =
        GET(noughts_dice_evaluator*, dice_evaluator_from_callback, meddle_in_judging, NULL);
    outer.dice_game = GET(noughts_dice_game*, dice_game_with_seed, dice_rules("3,6"), 1);
    for (int turn = 0; turn < 3; turn++) OK(dice_game_play, outer.dice_game, turn, NULL);
    LET review = NEW(dice_review, dice_review_new, outer.dice_game, outer.evaluator);
    EQUAL(LIST(noughts_dice_reviewed_move, dice_review_moves, review).count, 3);
}

static bool meddle_in_build(void* path, const noughts_dice_table_progress* progress) {
    if (outer.calls++ == 0) {
        FAILS(IO, dice_table_build_file, outer.dice_rules, 1, "busy", NULL, NULL,
              NO_HANDLE(dice_table));
        DROP(dice_rules, dice_rules);
        free(path);
    }
    return true;
}

static void a_build_callback_reenters(void) {
    char* path = strdup("busy");
    outer.dice_rules = GET(noughts_dice_rules*, dice_rules_new, 2, 2);
    OK(dice_table_verify,
       NEW(dice_table, dice_table_build_file, outer.dice_rules, 2, path, meddle_in_build, path));
    OK(dice_table_verify, NEW(dice_table, dice_table_open, "busy", dice_rules("2,2")));
}

SUITE(callbacks) {
    for (fault how = 0; how < FAULTS; how++) {
        a_faulty_grid_player_changes_nothing(how);
        a_faulty_dice_player_changes_nothing(how);
        a_faulty_evaluator_changes_nothing(how);
    }
    void (*const reentries[])(void) = {
        a_grid_player_reenters,    a_progress_callback_reenters,
        a_dice_player_reenters,    an_evaluator_calls_and_frees_itself,
        a_build_callback_reenters,
    };
    for (size_t i = 0; i < COUNT(reentries); i++) {
        reentries[i]();
        CHECK(outer.calls > 0);
        memset(&outer, 0, sizeof outer);
    }
}
