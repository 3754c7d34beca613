#pragma once

#include "core/base/site_time.h"
#include "core/geometry/box.h"
#include "core/project/project.h"

#include <nlohmann/json.hpp>

#include <span>

namespace gantry {

using Json = nlohmann::ordered_json;

// An empty box and an absent time are null.
Json toJson(const Vec3& point);
Json toJson(const Box& box);
Json toJson(std::optional<SiteTime> time);
Json toJson(const Properties& properties);

Json pointsJson(std::span<const Vec3> points);

// Each is null for none: an empty text, the open end of a period, an id of zero.
Json textJson(std::string_view text);
Json numberJson(std::optional<double> number);
Json endJson(SiteTime time);
Json codeJson(const Project& project, TaskId task);

template <typename Record>
Json idJson(Id<Record> id)
{
    return id ? Json(id.value) : Json();
}

template <typename Record>
Json nameJson(const Project& project, Id<Record> id)
{
    return id ? Json(project.at(id).name) : Json();
}

/// One line.
std::string jsonText(const Json& document);

} // namespace gantry
