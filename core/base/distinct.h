#pragma once

#include <algorithm>
#include <vector>

namespace gantry {

/// Sorts the items, and leaves one of each.
template <typename Item>
void sortDistinct(std::vector<Item>& items)
{
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

} // namespace gantry
