#pragma once

#include <string>
#include <unordered_map>

namespace gantry {

/// Hands out names that fit a format and differ, even to a reader that ignores letter case.
class DistinctNames {
public:
    explicit DistinctNames(std::size_t mostBytes) : m_mostBytes(mostBytes) {}

    /// A second "Wall" becomes "Wall (2)".
    std::string take(std::string wanted);

private:
    std::size_t m_mostBytes;
    std::unordered_map<std::string, std::size_t> m_uses;
};

} // namespace gantry
