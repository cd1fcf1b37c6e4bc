// The base classes of everything that holds a C handle. Part of noughts.hpp.
#pragma once

#include <memory>
#include <utility>

#include "call.hpp"

namespace noughts::detail {

/// Frees a handle, unless it is only borrowed.
template <class C, noughts_result (*Free)(C*)>
struct Deleter {
    bool owns = true;

    void operator()(C* handle) const noexcept {
        if (owns) Free(handle);
    }
};

/// Owns a handle, and can be moved.
template <class C, noughts_result (*Free)(C*)>
class Handle {
public:
    using Pointer = std::unique_ptr<C, Deleter<C, Free>>;

    /// Takes over a handle from the C API.
    explicit Handle(Pointer handle) noexcept : handle_(std::move(handle)) {}

    /// The handle, for calls to the C API. It is null after a move from this object.
    C* c_handle() noexcept { return handle_.get(); }
    const C* c_handle() const noexcept { return handle_.get(); }

    friend C* to_c(Handle& object) noexcept { return object.c_handle(); }
    friend const C* to_c(const Handle& object) noexcept { return object.c_handle(); }

protected:
    /// Calls a C function that gives a new handle.
    template <class Function, class... Arguments>
    static Pointer make(Function function, Arguments&&... arguments) {
        return std::move(detail::one<Handle>(function, arguments...).handle_);
    }

private:
    Pointer handle_;
};

/// Owns a handle, and can be moved and copied.
template <class C, noughts_result (*Free)(C*), auto Clone>
class Copyable : public Handle<C, Free> {
    using Base = Handle<C, Free>;

public:
    using Base::Base;
    Copyable(const Copyable& other) : Base(Base::make(Clone, other)) {}
    Copyable(Copyable&&) noexcept = default;
    Copyable& operator=(const Copyable& other) { return *this = Copyable(other); }
    Copyable& operator=(Copyable&&) noexcept = default;
    ~Copyable() = default;
};

/// Wraps a handle that something else owns. A const handle must go into a const object.
template <class T, class C>
T borrow(const C* handle) noexcept {
    return T(typename T::Pointer(const_cast<C*>(handle), {false}));
}

/// Owns the handle of a game, and shows the position inside it without a copy.
template <class Base, class Position, auto PositionOf>
class WithPosition : public Base {
public:
    explicit WithPosition(typename Base::Pointer handle) noexcept : Base(std::move(handle)) {}
    WithPosition(const WithPosition& other) : Base(other) {}
    WithPosition(WithPosition&&) noexcept = default;
    WithPosition& operator=(const WithPosition& other) { return *this = WithPosition(other); }
    WithPosition& operator=(WithPosition&&) noexcept = default;
    ~WithPosition() = default;

    /// The position now. The reference follows the game; copy it to keep a moment.
    const Position& position() const noexcept { return position_; }

private:
    Position position_ = borrow<Position>(PositionOf(this->c_handle()));
};

} // namespace noughts::detail
