// Functions that the library calls back. Part of noughts.hpp.
#pragma once

#include <cstdio>
#include <exception>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>

#include "common.hpp"

namespace noughts::detail {

/// Runs the body of a callback, and gives NOUGHTS_ERROR_CALLBACK if it throws. The exception is
/// kept for the C++ call under way to throw again. A C caller gets its message in `error`.
template <class Body>
noughts_result guard(noughts_error* error, Body body) noexcept {
    if (Frame::current && Frame::current->thrown) return NOUGHTS_ERROR_CALLBACK;
    // The body's own calls to the C API are not the frame's business.
    Frame* const frame = std::exchange(Frame::current, nullptr);
    std::exception_ptr thrown;
    try {
        body();
    } catch (const std::exception& exception) {
        if (error) std::snprintf(error->message, sizeof error->message, "%s", exception.what());
        thrown = std::current_exception();
    } catch (...) {
        thrown = std::current_exception();
    }
    Frame::current = frame;
    if (frame) frame->thrown = thrown;
    return thrown ? NOUGHTS_ERROR_CALLBACK : NOUGHTS_OK;
}

/// What the players of the grid games and the dice game have in common.
template <class Base, class Position, class Move, auto FromCallback, auto Choose>
class PlayerBase : public Base {
public:
    using Base::Base;

    /// A player of your own: `Move(const Position&, Rng&)`. Its moves are checked, and whatever it
    /// throws comes out of the call that asked it to move. Draw any randomness from the `Rng`, so
    /// that a seed replays the game.
    template <
        class Function,
        std::enable_if_t<std::is_invocable_r_v<Move, Function&, const Position&, Rng&>, int> = 0>
    PlayerBase(Function function) : PlayerBase(std::make_shared<Function>(std::move(function))) {}

    /// Chooses a legal move for the side to move.
    Move choose(const Position& position, Rng& rng) {
        return one<Move>(Choose, *this, position, rng);
    }

protected:
    /// Keeps `function` alive for as long as `handle` may call it.
    PlayerBase(typename Base::Pointer handle, std::shared_ptr<void> function) noexcept
        : Base(std::move(handle)), function_(std::move(function)) {}

private:
    template <class Function>
    explicit PlayerBase(std::shared_ptr<Function> function)
        : Base(Base::make(FromCallback, &ask<Function>, function.get())),
          function_(std::move(function)) {}

    template <class Function>
    static noughts_result ask(void* function, CType<const Position> position, noughts_rng* rng,
                              CType<Move>* mv, noughts_error* error) noexcept {
        return guard(error, [&] {
            const auto lent_position = borrow<Position>(position);
            auto lent_rng = borrow<Rng>(rng);
            const Move chosen = (*static_cast<Function*>(function))(lent_position, lent_rng);
            *mv = to_c(chosen);
        });
    }

    std::shared_ptr<void> function_;
};

/// An argument that is a player, named or temporary, or a function to make one from.
template <class Player>
class PlayerArgument {
public:
    PlayerArgument(Player& player) noexcept : handle_(player.c_handle()) {}

    template <class Source, std::enable_if_t<std::is_convertible_v<Source, Player>, int> = 0>
    PlayerArgument(Source&& source)
        : temporary_(std::forward<Source>(source)), handle_(temporary_->c_handle()) {}

    friend CType<Player> to_c(const PlayerArgument& argument) noexcept { return argument.handle_; }

private:
    std::optional<Player> temporary_;
    CType<Player> handle_;
};

} // namespace noughts::detail
