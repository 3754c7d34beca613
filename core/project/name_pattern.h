#pragma once

#include "core/project/folded_text.h"

namespace gantry {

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
