#pragma once

#include <string>
#include <string_view>

namespace gantry {

/// Lower case in every script, for comparing. Takes and gives UTF-8.
std::string foldCase(std::string_view text);

/// Without the spaces, tabs and line ends at either end.
std::string_view trimmed(std::string_view text);

/// Matches whole texts without regard to letter case: `*` is any run of characters and `?` is any one.
class NamePattern {
public:
    explicit NamePattern(std::string_view pattern);

    bool matches(std::string_view text) const;
    bool matchesFolded(std::string_view folded) const;

    /// What every match starts with, folded.
    std::string_view prefix() const;

private:
    std::string m_folded;
};

} // namespace gantry
