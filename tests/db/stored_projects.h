#pragma once

#include "db/store.h"

namespace gantry {

inline constexpr const char* awkwardText = "O'Brien\"; DROP TABLE objects; -- \\N \\ $1 ?\t\r\n Плита 反应堆 😀";

/// One of every kind of record, with awkward values.
Project everything();

Edit edit(const std::function<void(Project&)>& alter);
Edit addMaterial(const std::string& name);
Store createFull(const std::string& location);

/// As an admin would, beside Gantry, in one transaction. Returns the first column.
std::vector<std::string> sql(const std::string& location, const std::string& statement);

} // namespace gantry
