#pragma once

#include <string>
#include <string_view>

// For comparing text without regard to letter case, or to the blanks round it.

namespace gantry {

/// Lower case in every script, for comparing. Takes and gives UTF-8.
std::string foldCase(std::string_view text);

/// Without the spaces, tabs and line ends at either end.
std::string_view trimmed(std::string_view text);

constexpr char lowerAscii(char byte)
{
    return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
}

bool isAscii(std::string_view text);

/// As foldCase(text).compare(folded), but quick enough to run over a whole plant, since it copies only text that is not
/// ASCII.
int compareFolded(std::string_view text, std::string_view folded);

} // namespace gantry
