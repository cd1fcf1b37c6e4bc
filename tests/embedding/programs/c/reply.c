/* Succeeds if the library answers the centre with a corner. It is both C and C++. */
#include <noughts.h>
#include <stdio.h>

int main(void) {
    noughts_grid_game* game = NULL;
    noughts_solver* solver = NULL;
    noughts_grid_move reply = {1, 1, NOUGHTS_GRID_ACTION_PLACE};
    noughts_error error;
    if (noughts_grid_game_tic_tac_toe(&game, &error) ||
        noughts_grid_game_play_text(game, "b2", &error) || noughts_solver_new(&solver, &error) ||
        noughts_solver_best_move(solver, noughts_grid_game_position(game), &reply, &error)) {
        puts(error.message);
    }
    noughts_solver_free(solver);
    noughts_grid_game_free(game);
    return noughts_version() != NOUGHTS_VERSION || reply.column == 1 || reply.row == 1;
}
