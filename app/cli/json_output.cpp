#include "app/cli/json_output.h"

namespace gantry {

Json toJson(const Vec3& point)
{
    return {point.x, point.y, point.z};
}

Json toJson(const Box& box)
{
    return box.empty() ? Json() : Json{{"min", toJson(box.min)}, {"max", toJson(box.max)}};
}

Json toJson(std::optional<SiteTime> time)
{
    return time ? Json(formatTime(*time)) : Json();
}

Json toJson(const Properties& properties)
{
    Json object = Json::object();
    for (const Property& property : properties.entries()) {
        object[property.key] = property.value;
    }
    return object;
}

std::string jsonText(const Json& document)
{
    return document.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace gantry
