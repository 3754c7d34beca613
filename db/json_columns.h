#pragma once

#include <string>
#include <vector>

namespace gantry {

// A list that lies in one JSON column. Its items are numbers, texts, ids, points, periods or structs with fields().
// json_columns.cpp names each type of item.

template <typename Item>
std::string listAsJson(const std::vector<Item>& items);

/// Throws an Error with a cause alone if the text is not such a list.
template <typename Item>
std::vector<Item> listFromJson(const std::string& text);

} // namespace gantry
