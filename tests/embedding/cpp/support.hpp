// What the tests of noughts.hpp share.
#pragma once

#define DOCTEST_CONFIG_SUPER_FAST_ASSERTS
#include <doctest/doctest.h>

#include <noughts.hpp>
#include <sstream>

using namespace noughts;

/// The error that `action` throws.
template <class Action>
Error error_of(Action action) {
    try {
        action();
    } catch (const Error& error) {
        return error;
    }
    throw std::logic_error("nothing was thrown");
}

#define CHECK_FAILS(expected, ...) \
    CHECK(error_of([&] { __VA_ARGS__; }).code() == ErrorCode::expected)

/// The items as they print, separated by spaces.
template <class T>
std::string joined(const std::vector<T>& items) {
    std::ostringstream text;
    for (const T& item : items) text << (text.tellp() > 0 ? " " : "") << item;
    return text.str();
}

inline bool contains(const std::string& text, const char* part) {
    return text.find(part) != std::string::npos;
}

/// A position of tic-tac-toe.
inline grid::Position board(std::string_view text) {
    return grid::Position::parse(grid::Rules::tic_tac_toe(), text);
}

/// A game of tic-tac-toe after these moves.
inline grid::Game game_of(std::initializer_list<const char*> moves) {
    auto game = grid::Game::tic_tac_toe();
    for (const char* mv : moves) game.play(mv);
    return game;
}
