#include "app/exchange/models/distinct_names.h"

#include "core/project/name_pattern.h"

namespace gantry {
namespace {

/// Never in the middle of a character.
std::string cut(const std::string& text, std::size_t bytes)
{
    while (bytes < text.size() && (static_cast<unsigned char>(text[bytes]) & 0xC0U) == 0x80U) {
        --bytes;
    }
    return text.substr(0, bytes);
}

} // namespace

std::string DistinctNames::take(std::string wanted)
{
    std::erase(wanted, '\0');
    if (wanted.empty()) {
        wanted = "Unnamed";
    }
    std::string name = cut(wanted, m_mostBytes);
    std::size_t& uses = m_uses[foldCase(name)];
    while (++uses > 1) {
        const std::string suffix = " (" + std::to_string(uses) + ")";
        name = cut(wanted, m_mostBytes - suffix.size()) + suffix;
        if (m_uses.emplace(foldCase(name), 1).second) {
            break;
        }
    }
    return name;
}

} // namespace gantry
