#pragma once

#include "core/project/project.h"

namespace gantry {

/// In which order objects are numbered: that of their ids, or by their centres along an axis.
enum class NumberOrder { Tree, X, Y, Z };

constexpr std::array<std::string_view, 4> wordsFor(NumberOrder)
{
    return {"tree", "x", "y", "z"};
}

struct Renaming {
    /// {###} is the number, with at least as many digits. {name} is the old name, and any other word in braces that
    /// property. {{ and }} are braces.
    std::string pattern;
    std::int64_t firstNumber = 1;
    NumberOrder order = NumberOrder::Tree;
};

/// One for each object. Throws if the pattern cannot be read, or makes a name that is empty or too long.
std::vector<std::string> namesFrom(const Project& project, std::span<const ObjectId> objects, const Renaming& renaming);

} // namespace gantry
