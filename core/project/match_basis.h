#pragma once

#include <array>
#include <string_view>

namespace gantry {

/// How a refresh knew an object again, from the surest way to the least sure.
enum class MatchBasis {
    Guid,
    NameAndPath,   ///< And by its place, where they repeat.
    NameAndPlace,  ///< It is in another group.
    ShapeAndPlace, ///< It has another name.
    MovedWithOthers,
    Nearest, ///< Of those with its name or its GUID.
    Name,    ///< Its place has changed, and either its name repeats or something speaks against the match.
};

constexpr std::array<std::string_view, 7> wordsFor(MatchBasis)
{
    return {
        "GUID",      "name and path", "name and place", "shape and place", "name and a joint move", "name and nearness",
        "name alone"};
}

} // namespace gantry
