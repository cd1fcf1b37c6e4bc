/* Threads with handles of their own, and with shared const ones. */

#include <pthread.h>

#include "check.h"

enum { THREADS = 8, ROUNDS = 20 };

typedef struct {
    const noughts_grid_game* grid_game;
    const noughts_menace_machine* machine;
    const noughts_dice_game* dice_game;
    const noughts_dice_evaluator *table, *advisor;
    const noughts_dice_position* position;
} shared;

typedef struct {
    const shared* all;
    /* Made by one thread, used by another, and freed by the first. */
    noughts_rng* rng;
    uint64_t digest;
} job;

static pthread_mutex_t gate = PTHREAD_MUTEX_INITIALIZER;

static void absorb(job* work, const char* text) {
    while (*text) work->digest = work->digest * 31 + (unsigned char)*text++;
}

static void play_round(job* work) {
    const shared* all = work->all;
    LET perfect = NEW(grid_player, grid_player_perfect, NULL);
    LET game = NEW(grid_game, grid_game_clone, all->grid_game);
    const noughts_grid_position* position = noughts_grid_game_position(all->grid_game);
    OK(grid_game_play, game,
       GET(noughts_grid_move, grid_player_choose, perfect, position, work->rng));
    absorb(work, TEXT(grid_game_to_text, game));

    LET machine = NEW(menace_machine, menace_machine_clone, all->machine);
    OK(menace_machine_set_rng, machine, work->rng);
    OK(menace_machine_train, machine, NOUGHTS_MENACE_OPPONENT_PERFECT, 100, NULL);
    absorb(work, TEXT(menace_machine_sheets_csv, machine));
    work->digest += 1e9 * GET(noughts_menace_odds, menace_machine_odds, all->machine,
                              NOUGHTS_MENACE_OPPONENT_RANDOM)
                              .win;

    LET dice = NEW(dice_game, dice_game_clone, all->dice_game);
    LET player = NEW(dice_player, dice_player_graded, NOUGHTS_LEVEL_EASY, all->table);
    while (!IS(dice_game_is_over, dice)) {
        LET mv = GET(noughts_dice_move, dice_player_choose, player,
                     noughts_dice_game_position(dice), work->rng);
        OK(dice_game_play, dice, mv, NULL);
    }
    absorb(work, TEXT(dice_game_to_text, dice));
    work->digest += 1e9 * GET(double, dice_evaluator_value, all->advisor, all->position);

    char bad[32];
    snprintf(bad, sizeof bad, "%p", (void*)work);
    FAILS(PARSE, grid_game_play_text, game, bad);
    SAYS(bad);
}

static void* run(void* work) {
    CHECK(pthread_mutex_lock(&gate) == 0 && pthread_mutex_unlock(&gate) == 0);
    for (int round = 0; round < ROUNDS; round++) {
        size_t mark = kept();
        play_round(work);
        release_since(mark);
    }
    return NULL;
}

static void eight_threads_get_the_answers_of_one(void) {
    LET table = NEW(dice_table, dice_table_build, dice_rules("2,2"), 1);
    const shared all = {
        .grid_game = tic_tac_toe("b2"),
        .machine = NEW(menace_machine, menace_machine_new, NOUGHTS_MENACE_PRESET_SCROGGS, 1),
        .dice_game = NEW(dice_game, dice_game_with_seed, dice_rules("2,2"), 1),
        .table = NEW(dice_evaluator, dice_evaluator_from_table, table),
        .advisor = NEW(dice_evaluator, dice_evaluator_advisor),
        .position = dice_position("3,6", "12,-,666/3,44,- 1 5"),
    };
    pthread_t threads[THREADS];
    job jobs[THREADS];
    /* The threads come first, and start together, so that they race for whatever is made lazily. */
    CHECK(pthread_mutex_lock(&gate) == 0);
    for (int i = 0; i < THREADS; i++) {
        jobs[i] = (job){&all, NEW(rng, rng_new, i % 2), 0};
        CHECK(pthread_create(&threads[i], NULL, run, &jobs[i]) == 0);
    }
    CHECK(pthread_mutex_unlock(&gate) == 0);
    for (int i = 0; i < THREADS; i++) CHECK(pthread_join(threads[i], NULL) == 0);

    CHECK(jobs[0].digest != jobs[1].digest);
    for (int seed = 0; seed < 2; seed++) {
        job alone = {&all, NEW(rng, rng_new, seed), 0};
        run(&alone);
        for (int i = seed; i < THREADS; i += 2) EQUAL(jobs[i].digest, alone.digest);
    }
}

static void* cancel(void* token) {
    OK(cancel_token_cancel, token);
    return NULL;
}

static void cancel_from_another_thread(void* token, const noughts_search_stats* progress) {
    (void)progress;
    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, cancel, token) == 0 && pthread_join(thread, NULL) == 0);
}

static void another_thread_cancels_a_search(void) {
    LET solver = NEW(solver, solver_new);
    LET token = NEW(cancel_token, solver_cancel_token, solver);
    OK(solver_set_progress, solver, cancel_from_another_thread, token);
    FAILS(CANCELLED, solver_verdict, solver, grid_position("8,8,5+misere", "start"),
          OUT(noughts_verdict));
}

SUITE(threads) {
    eight_threads_get_the_answers_of_one();
    another_thread_cancels_a_search();
}
