/* Jobs that want more memory than the system will give. The limit lasts until the program ends. */

#include <sys/resource.h>

#include "check.h"

SUITE(memory) {
    const struct rlimit limit = {8 << 20, 8 << 20};
    CHECK(setrlimit(RLIMIT_DATA, &limit) == 0);

    FAILS(TOO_LARGE, dice_table_build, dice_rules("3,6"), 1, NO_HANDLE(dice_table));
    FAILS(TOO_LARGE, playtest_census, grid_position("5,5,4", "start"), UINT64_MAX,
          OUT(noughts_playtest_counts));
    SAYS("memory");

    LET limits = NEW(search_limits, search_limits_new);
    OK(search_limits_set_memory, limits, 1 << 30);
    OK(search_limits_set_nodes, limits, 1000000);
    LET hard = grid_position("6,6,4+misere", "start");
    LET solver = NEW(solver, solver_with_limits, limits);
    FAILS(NODE_LIMIT, solver_verdict, solver, hard, OUT(noughts_verdict));
    OK(solver_clear, solver);
    FAILS(NODE_LIMIT, plain_solver_value, NEW(plain_solver, plain_solver_with_limits, limits), hard,
          OUT(noughts_grid_value));
}
