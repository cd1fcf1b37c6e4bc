// Functions that the library calls back, and above all what they throw.
#include <thread>

#include "support.hpp"

namespace {

/// Not a std::exception, so that only the very object can come out again.
struct Thrown {
    int number;
};

/// The number that `action` throws, or -1.
template <class Action>
int number_thrown(Action action) {
    try {
        action();
    } catch (const Thrown& thrown) {
        return thrown.number;
    }
    return -1;
}

grid::Player throwing(int number) {
    return [number](const grid::Position&, Rng&) -> grid::Move { throw Thrown{number}; };
}

/// A solver that throws from its progress function, and a search that is long enough for that.
struct Interrupted {
    Interrupted() {
        solver.set_progress([](const SearchStats&) { throw Thrown{1}; });
    }

    Solver solver;
    const grid::Position hard{grid::Rules(8, 8, 5)};
};

} // namespace

TEST_CASE(
    "a lambda keeps its state, moves with its player, and draws from the caller's generator") {
    grid::Player player = [column = std::make_unique<std::uint32_t>(0)](const grid::Position&,
                                                                        Rng& rng) {
        rng.next_u32();
        return grid::Move{(*column)++, 0};
    };
    Rng rng(1), same(1);
    CHECK(player.choose(board("start"), rng) == grid::Move{0, 0});
    same.next_u32();
    CHECK(rng.next_u32() == same.next_u32());
    grid::Player moved = std::move(player);
    CHECK(moved.choose(board("start"), rng) == grid::Move{1, 0});
}

TEST_CASE("a lambda's move is checked") {
    Rng rng(1);
    grid::Player off_board = [](const grid::Position&, Rng&) { return grid::Move{9, 9}; };
    CHECK_FAILS(illegal_move, off_board.choose(board("start"), rng));
}

TEST_CASE("what a player throws comes out of the call, and the machine is as it was") {
    menace::Machine machine(menace::Preset::michie, 1);
    const menace::Machine before = machine;
    CHECK(number_thrown([&] { machine.train_against(throwing(1), 5); }) == 1);
    CHECK(machine == before);
}

TEST_CASE("an exception passes through nested calls, or is caught between them") {
    Rng rng(1);
    auto inner = throwing(1);
    grid::Player passes = [&](const grid::Position& position, Rng& lent) {
        return inner.choose(position, lent);
    };
    grid::Player catches = [&](const grid::Position& position, Rng& lent) {
        const int caught = number_thrown([&] { inner.choose(position, lent); });
        return grid::Move{static_cast<std::uint32_t>(caught), 0};
    };
    CHECK(number_thrown([&] { passes.choose(board("start"), rng); }) == 1);
    CHECK(catches.choose(board("start"), rng) == grid::Move{1, 0});
}

TEST_CASE("a player that calls itself is refused") {
    Rng rng(1);
    std::optional<grid::Player> player;
    player = [&](const grid::Position& position, Rng& lent) {
        return player->choose(position, lent);
    };
    CHECK_FAILS(in_use, player->choose(board("start"), rng));
}

TEST_CASE("a caller of the C API gets the message, and no later call gets the exception") {
    grid::Player player = [](const grid::Position&, Rng&) -> grid::Move {
        throw std::runtime_error("out of ideas");
    };
    Rng rng(1);
    noughts_grid_move mv;
    noughts_error error;
    CHECK(noughts_grid_player_choose(player.c_handle(), board("start").c_handle(), rng.c_handle(),
                                     &mv, &error) == NOUGHTS_ERROR_CALLBACK);
    CHECK(contains(error.message, "out of ideas"));
    CHECK_NOTHROW(rng.next_u32());
}

TEST_CASE("threads that share an evaluator each get their own exception") {
    const dice::Evaluator shared = [](const dice::Position& position) -> std::array<double, 3> {
        throw Thrown{static_cast<int>(position.die().value())};
    };
    std::vector<int> caught(6);
    std::vector<std::thread> threads;
    for (std::uint32_t face = 1; face <= 6; ++face) {
        threads.emplace_back([&, face] {
            dice::Position position(dice::Rules::standard());
            position.set_die(face);
            caught[face - 1] = number_thrown([&] { shared.best_move(position); });
        });
    }
    for (std::thread& thread : threads) thread.join();
    CHECK(joined(caught) == "1 2 3 4 5 6");
}

TEST_CASE("lambdas play dice, and a player outlives its evaluator") {
    const dice::Game game(dice::Rules::standard(), 1);
    Rng rng(1);
    dice::Player right = [](const dice::Position&, Rng&) { return dice::Move::right; };
    CHECK(right.choose(game.position(), rng) == dice::Move::right);
    auto middle = dice::Player::perfect(
        [values = std::array{0.1, 0.9, 0.2}](const dice::Position&) { return values; });
    CHECK(middle.choose(game.position(), rng) == dice::Move::middle);
}

TEST_CASE_FIXTURE(Interrupted, "a progress function that throws stops one search only") {
    CHECK(number_thrown([&] { solver.verdict(hard); }) == 1);
    solver.clear_progress();
    CHECK(solver.verdict(board("start")) == Verdict::draw);
}

TEST_CASE_FIXTURE(Interrupted, "it stops a review, which would otherwise succeed") {
    grid::Game game(hard);
    game.play("d4");
    CHECK(number_thrown([&] { grid::Review(game, solver); }) == 1);
    CHECK(!solver.cancel_token().is_cancelled());
}

TEST_CASE_FIXTURE(Interrupted, "it goes with its solver into a player") {
    auto player = grid::Player::from_solver(std::move(solver));
    Rng rng(1);
    CHECK(number_thrown([&] { player.choose(hard, rng); }) == 1);
}

TEST_CASE("a watcher stops a table's build, by false or by an exception") {
    const dice::Rules rules(2, 2);
    CHECK_FAILS(cancelled,
                dice::Table::build_file(rules, "stopped.table", [](const auto&) { return false; }));
    const auto throws = [](const dice::TableProgress&) -> bool { throw Thrown{1}; };
    CHECK(number_thrown([&] { dice::Table::build_file(rules, "thrown.table", throws); }) == 1);
}
