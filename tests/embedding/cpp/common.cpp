#include <unordered_set>

#include "support.hpp"

static_assert(std::is_nothrow_move_constructible_v<grid::Game>);
static_assert(std::is_nothrow_move_assignable_v<grid::Player>);
static_assert(!std::is_copy_constructible_v<Solver>);
static_assert(-Verdict::win == Verdict::loss && -Verdict::unknown == Verdict::unknown);

TEST_CASE("the library serves these headers") {
    CHECK(version() == NOUGHTS_VERSION);
    CHECK(version_matches());
}

TEST_CASE("words are read and written") {
    CHECK(to_string(Verdict::draw) == "draw");
    CHECK(to_string(Verdict::unknown) == "unknown");
    CHECK(to_string(Seat::second) == "second");
    CHECK(to_string(grid::Side::none) == "none");
    CHECK(to_string(parse_level("HARD")) == "hard");
    CHECK_FAILS(parse, parse_level("grandmaster"));
}

TEST_CASE("a tally gives shares and a score") {
    const Tally tally{2, 1, 22};
    CHECK(tally.games() == 25);
    CHECK(tally.share(Verdict::loss).value == doctest::Approx(0.88));
    CHECK(tally.score().value == doctest::Approx(0.1));
    CHECK(tally.score().low < tally.score().high);
}

TEST_CASE("a copy of a generator gives the same numbers, and another stream does not") {
    Rng rng(0);
    Rng copy = rng;
    CHECK(copy == rng);
    CHECK(rng.next_u64() == copy.next_u64());
    CHECK(rng.next_u32() == copy.next_u32());
    CHECK(Rng(7, 1).next_u64() != Rng(7, 2).next_u64());
    CHECK(rng.below(1) == 0);
}

TEST_CASE("an error carries the library's message, and nothing has changed") {
    auto game = game_of({"b2"});
    const Error error = error_of([&] { game.play("b2"); });
    CHECK(error.code() == ErrorCode::illegal_move);
    CHECK(contains(error.what(), "b2: the square is taken"));
    CHECK(game == game_of({"b2"}));
}

TEST_CASE("text need not end in a NUL, and may not hold one") {
    CHECK(to_string(grid::Move::parse(std::string_view("b2b2", 2))) == "b2");
    CHECK_FAILS(invalid_argument, grid::Move::parse(std::string_view("b2\0b2", 5)));
    CHECK_FAILS(invalid_utf8, grid::Move::parse("\xff"));
    CHECK_FAILS(parse, grid::Move::parse(std::string_view()));
}

TEST_CASE("a number that is no enumerator is refused") {
    CHECK_FAILS(invalid_argument, to_string(static_cast<Level>(6)));
}

TEST_CASE("an object that was moved from throws, until it is assigned to") {
    auto game = game_of({"b2"});
    const grid::Game taken = std::move(game);
    CHECK_FAILS(null_pointer, game.play("a1"));
    CHECK_FAILS(null_pointer, game.position().is_over());
    game = taken;
    game.play("a1");
    CHECK(to_string(game.position()) == "O../.X./... X");
    CHECK(to_string(taken.position()) == ".../.X./... O");
}

TEST_CASE("positions are keys of hash tables") {
    const std::unordered_set seen{board("start"), board(".../.X./... O"),
                                  game_of({"b2"}).position()};
    CHECK(seen.size() == 2);
    const dice::Position start(dice::Rules::standard());
    CHECK(std::unordered_set{start, start.without_die()}.size() == 1);
}

TEST_CASE("a reference to a game's position follows the game, and a copy does not") {
    auto game = grid::Game::tic_tac_toe();
    const grid::Position& followed = game.position();
    const grid::Position kept = game.position();
    game.play({0, 0});
    CHECK(to_string(followed) == "X../.../... O");
    game = game_of({"c3"});
    CHECK(to_string(followed) == ".../.../..X O");
    CHECK(kept == board("start"));
}
