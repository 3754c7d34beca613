#pragma once

#include "core/base/site_time.h"
#include "core/geometry/box.h"
#include "core/project/properties.h"

#include <nlohmann/json.hpp>

namespace gantry {

using Json = nlohmann::ordered_json;

// An empty box and an absent time are null.
Json toJson(const Vec3& point);
Json toJson(const Box& box);
Json toJson(std::optional<SiteTime> time);
Json toJson(const Properties& properties);

/// One line.
std::string jsonText(const Json& document);

} // namespace gantry
