#pragma once

#include "core/base/enum_words.h"

#include <array>
#include <string>

namespace gantry {

/// Each can do all that those before it can. In a file, whoever can write to it is the owner.
enum class Role { None, Viewer, Planner, Admin, Owner };

constexpr std::array<std::string_view, 5> wordsFor(Role)
{
    return {"none", "viewer", "planner", "admin", "owner"};
}

} // namespace gantry
