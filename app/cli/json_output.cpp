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

Json pointsJson(std::span<const Vec3> points)
{
    Json list = Json::array();
    for (const Vec3& point : points) {
        list.push_back(toJson(point));
    }
    return list;
}

Json textJson(std::string_view text)
{
    return text.empty() ? Json() : Json(std::string(text));
}

Json numberJson(std::optional<double> number)
{
    return number ? Json(*number) : Json();
}

Json endJson(SiteTime time)
{
    return isOpenEnd(time) ? Json() : toJson(time);
}

Json codeJson(const Project& project, TaskId task)
{
    return task ? Json(project.at(task).code) : Json();
}

std::string jsonText(const Json& document)
{
    return document.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace gantry
