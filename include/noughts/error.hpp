// How a call fails. Part of noughts.hpp.
#pragma once

#include <stdexcept>
#include <string>

#include "../noughts.h"

namespace noughts {

/// The kind of a failure. noughts.h lists the kinds that each call can give.
enum class ErrorCode {
    null_pointer = NOUGHTS_ERROR_NULL_POINTER, ///< An object was used after a move from it.
    invalid_argument = NOUGHTS_ERROR_INVALID_ARGUMENT,
    invalid_utf8 = NOUGHTS_ERROR_INVALID_UTF8,
    buffer_too_small = NOUGHTS_ERROR_BUFFER_TOO_SMALL,
    in_use =
        NOUGHTS_ERROR_IN_USE, ///< An outer call is changing the object, or it was passed twice.
    parse = NOUGHTS_ERROR_PARSE,
    unreachable = NOUGHTS_ERROR_UNREACHABLE,
    illegal_move = NOUGHTS_ERROR_ILLEGAL_MOVE,
    game_over = NOUGHTS_ERROR_GAME_OVER,
    wrong_state = NOUGHTS_ERROR_WRONG_STATE,
    wrong_rules = NOUGHTS_ERROR_WRONG_RULES,
    node_limit = NOUGHTS_ERROR_NODE_LIMIT,
    time_limit = NOUGHTS_ERROR_TIME_LIMIT,
    cancelled = NOUGHTS_ERROR_CANCELLED,
    too_large = NOUGHTS_ERROR_TOO_LARGE,
    callback = NOUGHTS_ERROR_CALLBACK,
    io = NOUGHTS_ERROR_IO,
    dead = NOUGHTS_ERROR_DEAD, ///< A MENACE machine's first box is empty.
    internal = NOUGHTS_ERROR_INTERNAL,
};

/// What a failed call throws. `what()` names the cause, and the call has changed nothing.
class Error : public std::runtime_error {
public:
    Error(ErrorCode code, const std::string& message) : runtime_error(message), code_(code) {}

    ErrorCode code() const noexcept { return code_; }

private:
    ErrorCode code_;
};

} // namespace noughts
