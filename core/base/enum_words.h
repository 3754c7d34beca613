#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

namespace gantry {

// An enum that users see or that is stored has one word for each value, the same in SQL, JSON and on the command line.
// It declares them by an overload of wordsFor() that returns an array in the order of its values.

template <typename Enum>
constexpr std::string_view wordFor(Enum value)
{
    return wordsFor(value)[static_cast<std::size_t>(value)];
}

template <typename Enum>
constexpr std::optional<Enum> fromWord(std::string_view word)
{
    constexpr auto words = wordsFor(Enum{});
    const auto found = std::find(words.begin(), words.end(), word);
    return found == words.end() ? std::nullopt : std::optional(static_cast<Enum>(found - words.begin()));
}

} // namespace gantry
