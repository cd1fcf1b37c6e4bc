/* What every game shares. */

#include "check.h"

static void the_library_has_the_version_of_the_header(void) {
    EQUAL(CALL(version), NOUGHTS_VERSION);
    EQUAL(NOUGHTS_VERSION,
          NOUGHTS_VERSION_MAJOR * 1000000 + NOUGHTS_VERSION_MINOR * 1000 + NOUGHTS_VERSION_PATCH);
}

static void a_seed_and_a_stream_name_a_sequence(void) {
    LET rng = NEW(rng, rng_new, 7);
    CHECK(IS(rng_equal, rng, NEW(rng, rng_with_stream, 7, 0)));
    CHECK(!IS(rng_equal, rng, NEW(rng, rng_with_stream, 7, 1)));
    LET copy = NEW(rng, rng_clone, rng);
    uint64_t low = GET(uint32_t, rng_next_u32, rng), high = GET(uint32_t, rng_next_u32, rng);
    EQUAL(GET(uint64_t, rng_next_u64, copy), high << 32 | low);

    unsigned seen = 0;
    for (int draw = 0; draw < 100; draw++) seen |= 1u << GET(uint32_t, rng_below, rng, 6);
    EQUAL(seen, 0x3F);
    EQUAL(GET(uint32_t, rng_below, rng, 0), 0);
}

static void enums_have_names(void) {
    SAME(TEXT(verdict_to_text, NOUGHTS_VERDICT_LOSS), "loss");
    SAME(TEXT(seat_to_text, NOUGHTS_SEAT_SECOND), "second");
    SAME(TEXT(level_to_text, NOUGHTS_LEVEL_HARD), "hard");
    EQUAL(GET(noughts_level, level_parse, "EASY"), NOUGHTS_LEVEL_EASY);
    EQUAL(GET(noughts_level, level_parse, "5"), NOUGHTS_LEVEL_PERFECT);
}

static void a_tally_gives_estimates(void) {
    noughts_tally tally = {.wins = 2, .draws = 1, .losses = 22};
    LET share = GET(noughts_estimate, tally_share, tally, NOUGHTS_VERDICT_LOSS);
    NEAR(share.value, 0.88, 1e-12);
    CHECK(share.low < 0.8 && share.high > 0.9);
    NEAR(GET(noughts_estimate, tally_score, tally).value, 0.1, 1e-12);
}

static void a_length_leaves_out_the_nul(void) {
    char text[4];
    size_t length;
    OK(verdict_to_text, NOUGHTS_VERDICT_WIN, text, sizeof text, &length);
    EQUAL(length, 3);
    FAILS(BUFFER_TOO_SMALL, verdict_to_text, NOUGHTS_VERDICT_DRAW, text, sizeof text, &length);
    SAYS("needs room for 5");
    EQUAL(length, 4);
    SAME(text, "win");
}

SUITE(common) {
    the_library_has_the_version_of_the_header();
    a_seed_and_a_stream_name_a_sequence();
    enums_have_names();
    a_tally_gives_estimates();
    a_length_leaves_out_the_nul();
}
