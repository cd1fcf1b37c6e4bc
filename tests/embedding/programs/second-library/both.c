/* Succeeds if both Rust libraries work in one program. */
#include <noughts.h>

bool other_survives_a_panic(void);

int main(void) {
    noughts_grid_game* game = NULL;
    const bool works = noughts_grid_game_tic_tac_toe(&game, NULL) == NOUGHTS_OK &&
                       noughts_grid_game_play_text(game, "?", NULL) == NOUGHTS_ERROR_PARSE &&
                       other_survives_a_panic();
    noughts_grid_game_free(game);
    return !works;
}
