#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gantry {

/// The words by which link rules tell whether one text contains another, in lower case.
///
/// A word is a run of letters and digits, so "Level 1" is in neither "Level 10" nor "Level 1A". A number keeps its
/// decimal point and its minus sign, and loses its leading zeros. In scripts that are written without spaces, each
/// character is a word, except that numerals stay together.
std::vector<std::string> wordsOf(std::string_view text);

} // namespace gantry
