#include "app/exchange/models/reader/fault_lists.h"

#include "app/exchange/text_decoder.h"
#include "core/base/number_text.h"

#include <algorithm>

namespace gantry {

void FaultLists::add(std::string_view fault, const std::string& name)
{
    constexpr std::size_t mostListed = 100;
    const auto found = std::ranges::find(m_lists, fault, &List::fault);
    List& list = found != m_lists.end() ? *found : m_lists.emplace_back(List{.fault = std::string(fault)});
    if (list.names.size() < mostListed && std::ranges::find(list.names, name) == list.names.end()) {
        list.names.push_back(name);
    } else {
        ++list.more;
    }
}

std::vector<std::string> FaultLists::warnings() const
{
    std::vector<std::string> warnings;
    for (const List& list : m_lists) {
        std::string& warning = warnings.emplace_back(list.fault);
        for (const std::string& name : list.names) {
            warning += (&name == list.names.data() ? ": " : ", ") + quotedValue(name);
        }
        if (list.more > 0) {
            warning += " and " + formatCount(list.more) + " more";
        }
    }
    return warnings;
}

} // namespace gantry
