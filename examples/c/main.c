/* The solver, MENACE and the dice game from C. `examples/c/run` builds and runs it. */

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <noughts.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char USAGE[] =
    "Solves tic-tac-toe, trains a MENACE and plays the dice game, through the C API.\n"
    "\n"
    "Usage: examples/c/run [--seed N]\n"
    "\n"
    "Options:\n"
    "      --seed N  Decides every bead and roll [default: 1]\n"
    "  -h, --help    Print help\n";

/* On failure, jumps to where the function frees its handles. */
#define TRY(call) \
    if ((result = (call)) != NOUGHTS_OK) goto done

static noughts_result solve(noughts_error* error) {
    noughts_result result;
    noughts_grid_game* game = NULL;
    noughts_solver* solver = NULL;
    noughts_grid_value value;
    noughts_grid_move reply;
    char text[64];

    TRY(noughts_grid_game_tic_tac_toe(&game, error));
    TRY(noughts_solver_new(&solver, error));
    TRY(noughts_grid_game_play_text(game, "b2", error));
    TRY(noughts_grid_game_play_text(game, "b1", error));
    const noughts_grid_position* position = noughts_grid_game_position(game);
    TRY(noughts_solver_value(solver, position, &value, error));
    TRY(noughts_grid_value_to_text(value, text, sizeof text, NULL, error));
    printf("After b2 b1, X has a %s:\n", text);

    while ((result = noughts_solver_best_move(solver, position, &reply, error)) != NOUGHTS_NONE) {
        TRY(result);
        TRY(noughts_grid_game_play(game, reply, error));
    }
    TRY(noughts_grid_position_diagram(position, text, sizeof text, NULL, error));
    puts(text);
done:
    noughts_solver_free(solver);
    noughts_grid_game_free(game);
    return result;
}

static noughts_result train(uint64_t seed, noughts_error* error) {
    noughts_result result;
    noughts_menace_machine* machine = NULL;
    noughts_menace_odds odds;
    const noughts_menace_opponent opponent = NOUGHTS_MENACE_OPPONENT_RANDOM;

    TRY(noughts_menace_machine_new(NOUGHTS_MENACE_PRESET_SCROGGS, seed, &machine, error));
    puts("MENACE's exact odds against a random player:");
    for (int games = 0; games <= 3000; games += 1000) {
        if (games > 0) TRY(noughts_menace_machine_train(machine, opponent, 1000, NULL, error));
        TRY(noughts_menace_machine_odds(machine, opponent, &odds, error));
        printf("after %4d games: win %4.1f%%, draw %4.1f%%, lose %4.1f%%\n", games, 100 * odds.win,
               100 * odds.draw, 100 * odds.loss);
    }
done:
    noughts_menace_machine_free(machine);
    return result;
}

/* A player of our own, who takes the leftmost column that has room. */
static noughts_result leftmost(void* user_data, const noughts_dice_position* position,
                               noughts_rng* rng, noughts_dice_move* mv, noughts_error* error) {
    noughts_dice_move moves[3];
    size_t count;
    (void)user_data;
    (void)rng;
    noughts_result result = noughts_dice_position_legal_moves(position, moves, 3, &count, error);
    if (result == NOUGHTS_OK) *mv = moves[0];
    return result;
}

static noughts_result roll(uint64_t seed, noughts_error* error) {
    noughts_result result;
    noughts_dice_rules* rules = NULL;
    noughts_dice_game* game = NULL;
    noughts_dice_player* players[2] = {NULL, NULL};
    noughts_rng* rng = NULL;
    noughts_dice_move mv;
    char text[512];

    TRY(noughts_dice_rules_standard(&rules, error));
    TRY(noughts_dice_game_with_seed(rules, seed, &game, error));
    TRY(noughts_dice_player_advisor(&players[0], error));
    TRY(noughts_dice_player_from_callback(leftmost, NULL, &players[1], error));
    TRY(noughts_rng_new(seed, &rng, error));
    const noughts_dice_position* position = noughts_dice_game_position(game);
    bool is_over = false;
    for (int turn = 0; !is_over; turn++) {
        TRY(noughts_dice_player_choose(players[turn % 2], position, rng, &mv, error));
        TRY(noughts_dice_game_play(game, mv, NULL, error));
        TRY(noughts_dice_game_is_over(game, &is_over, error));
    }
    TRY(noughts_dice_game_diagram(game, text, sizeof text, NULL, error));
    printf("\nThe dice advisor is player 1, and a C function is player 2:\n%s", text);
    TRY(noughts_dice_position_outcome_to_text(position, text, sizeof text, NULL, error));
    puts(text);
done:
    noughts_rng_free(rng);
    noughts_dice_player_free(players[0]);
    noughts_dice_player_free(players[1]);
    noughts_dice_game_free(game);
    noughts_dice_rules_free(rules);
    return result;
}

static bool read_seed(const char* text, uint64_t* seed) {
    char* end;
    errno = 0;
    *seed = strtoull(text, &end, 10);
    return isdigit((unsigned char)*text) && *end == '\0' && errno == 0;
}

int main(int argc, char** argv) {
    uint64_t seed = 1;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            fputs(USAGE, stdout);
            return EXIT_SUCCESS;
        }
        if (strcmp(argv[i], "--seed") != 0) {
            fprintf(stderr, "error: unexpected argument `%s`; try --help\n", argv[i]);
            return 2;
        }
        if (++i == argc || !read_seed(argv[i], &seed)) {
            fprintf(stderr, "error: --seed needs a number from 0 to %" PRIu64 "\n", UINT64_MAX);
            return 2;
        }
    }

    noughts_error error;
    if (solve(&error) || train(seed, &error) || roll(seed, &error)) {
        fprintf(stderr, "error: %s\n", error.message);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
