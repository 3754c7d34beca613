#include "db/json_columns.h"

#include "core/base/error.h"
#include "core/project/records.h"
#include "db/stored_time.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace gantry {
namespace {

using Json = nlohmann::json;

template <typename Value>
constexpr bool isOptional = false;
template <typename Value>
constexpr bool isOptional<std::optional<Value>> = true;

template <typename Value>
constexpr bool isList = false;
template <typename Item>
constexpr bool isList<std::vector<Item>> = true;

template <typename Value>
constexpr bool isId = false;
template <typename Record>
constexpr bool isId<Id<Record>> = true;

void expect(bool holds, const Json& value, std::string_view what)
{
    if (!holds) {
        throw Error({.cause = fmt::format("'{}' is not {}", value.dump(), what)});
    }
}

template <typename Value>
Json toJson(const Value& value)
{
    if constexpr (isOptional<Value>) {
        return value ? toJson(*value) : Json();
    } else if constexpr (isList<Value>) {
        Json list = Json::array();
        for (const auto& item : value) {
            list.push_back(toJson(item));
        }
        return list;
    } else if constexpr (isId<Value>) {
        return value.value;
    } else if constexpr (std::is_enum_v<Value>) {
        return wordFor(value);
    } else if constexpr (std::is_same_v<Value, Vec3>) {
        return Json::array({value.x, value.y, value.z});
    } else if constexpr (std::is_same_v<Value, SiteTime>) {
        return isOpenEnd(value) ? Json() : Json(formatTime(value));
    } else if constexpr (std::is_same_v<Value, Period>) {
        return Json::array({toJson(value.start), toJson(value.finish)});
    } else if constexpr (requires { Value::fields(); }) {
        Json object = Json::object();
        forEachField<Value>(
            [&](const auto& field) { object[std::string(field.column)] = toJson(value.*field.member); });
        return object;
    } else {
        return value;
    }
}

template <typename Value>
void fromJson(const Json& json, Value& value)
{
    if constexpr (isOptional<Value>) {
        if (!json.is_null()) {
            fromJson(json, value.emplace());
        }
    } else if constexpr (isList<Value>) {
        expect(json.is_array(), json, "a JSON list");
        value.reserve(json.size());
        for (const Json& item : json) {
            fromJson(item, value.emplace_back());
        }
    } else if constexpr (isId<Value>) {
        expect(json.is_number_unsigned(), json, "an id");
        json.get_to(value.value);
    } else if constexpr (std::is_enum_v<Value>) {
        const std::optional<Value> known = json.is_string() ? fromWord<Value>(json.get<std::string>()) : std::nullopt;
        expect(known.has_value(), json, "a word that Gantry knows");
        value = *known;
    } else if constexpr (std::is_same_v<Value, Vec3>) {
        expect(json.is_array() && json.size() == 3, json, "a point");
        fromJson(json[0], value.x);
        fromJson(json[1], value.y);
        fromJson(json[2], value.z);
        expect(isPlausible(value), json, "a place within 100,000 km of the origin");
    } else if constexpr (std::is_same_v<Value, SiteTime>) {
        value = storedTime(json.is_string() ? json.get<std::string>() : json.dump());
    } else if constexpr (std::is_same_v<Value, Period>) {
        expect(json.is_array() && json.size() == 2, json, "a period");
        value = {SiteTime::min(), endOfTime};
        for (const auto& [end, time] : {std::pair(&json[0], &value.start), std::pair(&json[1], &value.finish)}) {
            if (!end->is_null()) {
                fromJson(*end, *time);
            }
        }
    } else if constexpr (requires { Value::fields(); }) {
        expect(json.is_object(), json, "a JSON object");
        forEachField<Value>(
            [&](const auto& field) { fromJson(json.value(std::string(field.column), Json()), value.*field.member); });
    } else if constexpr (std::is_same_v<Value, std::string>) {
        expect(json.is_string(), json, "a text");
        json.get_to(value);
    } else {
        expect(std::is_integral_v<Value> ? json.is_number_integer() : json.is_number(), json, "a usable number");
        json.get_to(value);
    }
}

} // namespace

template <typename Item>
std::string listAsJson(const std::vector<Item>& items)
{
    return items.empty() ? "[]" : toJson(items).dump();
}

template <typename Item>
std::vector<Item> listFromJson(const std::string& text)
{
    std::vector<Item> items;
    if (text != "[]") {
        const Json json = Json::parse(text, nullptr, false);
        expect(!json.is_discarded(), text, "a JSON list");
        fromJson(json, items);
    }
    return items;
}

#define GANTRY_LIST_OF(Item)                                                                                           \
    template std::string listAsJson(const std::vector<Item>&);                                                         \
    template std::vector<Item> listFromJson(const std::string&)

GANTRY_LIST_OF(double);
GANTRY_LIST_OF(std::string);
GANTRY_LIST_OF(Vec3);
GANTRY_LIST_OF(Period);
GANTRY_LIST_OF(MaterialId);
GANTRY_LIST_OF(ObjectId);
GANTRY_LIST_OF(WorkingDay);
GANTRY_LIST_OF(CalendarException);
GANTRY_LIST_OF(RuleKey);
GANTRY_LIST_OF(RouteKey);
GANTRY_LIST_OF(Capacity);
GANTRY_LIST_OF(CameraKey);
GANTRY_LIST_OF(CutPlane);

} // namespace gantry
