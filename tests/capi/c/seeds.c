/* Prints seeded games, for ../seeds.rs to compare with its own. */

#include <inttypes.h>

#include "check.h"

static noughts_result pick(void* data, const noughts_grid_position* position, noughts_rng* rng,
                           noughts_grid_move* mv, noughts_error* error) {
    (void)data, (void)error;
    LET moves = LIST(noughts_grid_move, grid_position_legal_moves, position);
    *mv = moves.at[GET(uint32_t, rng_next_u32, rng) % moves.count];
    return NOUGHTS_OK;
}

static void grid_games(uint64_t seed) {
    noughts_grid_player* all[] = {
        NEW(grid_player, grid_player_random),
        NEW(grid_player, grid_player_rule_of_thumb),
        NEW(grid_player, grid_player_perfect, NULL),
        NEW(grid_player, grid_player_graded, NOUGHTS_LEVEL_EASY, NULL),
        NEW(grid_player, grid_player_from_callback, pick, NULL),
    };
    const char* rules[] = {"3,3,3", "3,3,3+wild+misere", "3,3,3+destroy"};
    LET rng = NEW(rng, rng_new, seed);
    for (size_t i = 0; i < COUNT(rules); i++) {
        LET game = NEW(grid_game, grid_game_new, grid_rules(rules[i]));
        const noughts_grid_position* position = noughts_grid_game_position(game);
        for (size_t turn = 0; !IS(grid_game_is_over, game); turn++) {
            OK(grid_game_play, game,
               GET(noughts_grid_move, grid_player_choose, all[turn % COUNT(all)], position, rng));
        }
        fputs(TEXT(grid_game_to_text, game), stdout);
    }
    printf("%" PRIu64 "\n", GET(uint64_t, rng_next_u64, rng));
}

static void menace_games(uint64_t seed) {
    LET machine = NEW(menace_machine, menace_machine_new, NOUGHTS_MENACE_PRESET_SCROGGS, seed);
    LET step = GET(noughts_menace_step, menace_machine_draw_bead, machine,
                   grid_position("3,3,3", "start"));
    puts(TEXT(menace_step_to_text, step));
    OK(menace_machine_train, machine, NOUGHTS_MENACE_OPPONENT_RANDOM, 100, NULL);
    OK(menace_machine_train, machine, NOUGHTS_MENACE_OPPONENT_PERFECT, 20, NULL);
    OK(menace_machine_train_against, machine, NEW(grid_player, grid_player_rule_of_thumb), 20,
       NULL);
    fputs(TEXT(menace_machine_to_text, machine), stdout);
}

static void dice_games(uint64_t seed) {
    noughts_dice_player* all[] = {
        NEW(dice_player, dice_player_random),
        NEW(dice_player, dice_player_greedy),
        NEW(dice_player, dice_player_expectimax, 2),
        NEW(dice_player, dice_player_advisor),
        NEW(dice_player, dice_player_graded, NOUGHTS_LEVEL_BEGINNER, NULL),
    };
    LET rng = NEW(rng, rng_with_stream, seed, 3);
    LET game = NEW(dice_game, dice_game_with_seed, dice_rules("3,6"), seed);
    const noughts_dice_position* position = noughts_dice_game_position(game);
    for (size_t turn = 0; !IS(dice_game_is_over, game); turn++) {
        OK(dice_game_play, game,
           GET(noughts_dice_move, dice_player_choose, all[turn % COUNT(all)], position, rng), NULL);
    }
    printf("%s%" PRIu64 "\n", TEXT(dice_game_to_text, game), GET(uint64_t, rng_next_u64, rng));
}

SUITE(seeds) {
    const uint64_t seeds[] = {0, 7, UINT64_MAX};
    for (size_t i = 0; i < COUNT(seeds); i++) {
        grid_games(seeds[i]);
        menace_games(seeds[i]);
        dice_games(seeds[i]);
    }
}
