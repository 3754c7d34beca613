#pragma once

#include "core/base/number_text.h"

#include <string>
#include <vector>

namespace gantry {

/// Gathers the warnings of one kind into one, so that a long file does not bury the others.
class RepeatedWarning {
public:
    /// Only the first is worded, by calling `wording`.
    template <typename Wording>
    void add(const Wording& wording)
    {
        if (m_count++ == 0) {
            m_first = wording();
        }
    }

    void appendTo(std::vector<std::string>& warnings) const
    {
        if (m_count > 0) {
            warnings.push_back(m_count == 1 ? m_first
                                            : m_first + " (and " + formatCount(m_count - 1) + " more like it)");
        }
    }

private:
    std::string m_first;
    std::size_t m_count = 0;
};

} // namespace gantry
