#pragma once

#include "core/base/error.h"

namespace gantry {

/// The message of the Error that `action` throws, or "no error".
template <typename Action>
std::string errorFrom(const Action& action)
{
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

} // namespace gantry
