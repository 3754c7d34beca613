#include "app/exchange/ifc/ifc_transfer.h"

#include "app/exchange/models/model_transfer.h"

#include <cstring>

namespace gantry {
namespace {

/// Hands each member to `visit`: those of a record by its own list of fields.
template <typename Visit, typename Value>
void members(Visit& visit, Value& value)
{
    using Plain = std::remove_const_t<Value>;
    const auto each = [&](auto&... all) { (visit(all), ...); };
    if constexpr (std::is_same_v<Plain, SourceSchedule>) {
        each(value.tasks, value.dependencies, value.calendars, value.dataDate, value.warnings, value.hasPatterns,
             value.hasKinds, value.hasGuids);
    } else if constexpr (std::is_same_v<Plain, SourceTask>) {
        each(value.task, value.parent, value.planned, value.calendar);
    } else if constexpr (std::is_same_v<Plain, Property>) {
        each(value.key, value.value);
    } else {
        std::apply([&](const auto&... field) { each(value.*field.member...); }, Plain::fields());
    }
}

struct Writer {
    template <typename Value>
    void operator()(const Value& value)
    {
        if constexpr (std::is_same_v<Value, Properties>) {
            (*this)(std::vector(value.entries().begin(), value.entries().end()));
        } else if constexpr (std::is_trivially_copyable_v<Value>) {
            bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else if constexpr (std::ranges::range<Value>) {
            (*this)(value.size());
            std::ranges::for_each(value, std::ref(*this));
        } else {
            members(*this, value);
        }
    }

    std::string bytes;
};

struct Reader {
    template <typename Value>
    void operator()(Value& value)
    {
        if constexpr (std::is_same_v<Value, Properties>) {
            std::vector<Property> entries;
            (*this)(entries);
            value = Properties(std::move(entries));
        } else if constexpr (std::is_trivially_copyable_v<Value>) {
            overran = overran || rest.size() < sizeof value;
            if (!overran) {
                std::memcpy(static_cast<void*>(&value), rest.data(), sizeof value);
                rest.remove_prefix(sizeof value);
            }
        } else if constexpr (std::ranges::range<Value>) {
            std::size_t count = 0;
            for ((*this)(count); value.size() < count && !overran; (*this)(value.back())) {
                value.push_back({});
            }
        } else {
            members(*this, value);
        }
    }

    std::string_view rest;
    bool overran = false;
};

bool isConsistent(const SourceSchedule& schedule)
{
    for (std::size_t index = 0; index < schedule.tasks.size(); ++index) {
        const SourceTask& task = schedule.tasks[index];
        if (task.parent >= index || task.calendar >= schedule.calendars.size()) {
            return false;
        }
    }
    return std::ranges::all_of(schedule.dependencies, [&](const SourceDependency& dependency) {
        return std::max(dependency.predecessor, dependency.successor) < schedule.tasks.size();
    });
}

std::string packSchedule(const SourceSchedule& schedule)
{
    Writer writer;
    writer(schedule);
    return std::move(writer.bytes);
}

} // namespace

std::string packIfcContent(const SourceContent& content)
{
    const SourceModel none;
    return packSchedule(content.schedule.value_or(SourceSchedule())) + packModel(content.model ? *content.model : none);
}

std::string packIfcError(const ErrorFacts& facts)
{
    return packSchedule({}) + packError(facts);
}

std::optional<SourceContent> unpackIfcContent(std::string_view bytes)
{
    Reader reader{bytes};
    SourceSchedule schedule;
    reader(schedule);
    std::optional<SourceModel> model = reader.overran ? std::nullopt : unpackModel(reader.rest);
    if (!model || !isConsistent(schedule)) {
        return std::nullopt;
    }
    return SourceContent{model->objects.empty() ? std::nullopt : std::move(model),
                         schedule.tasks.empty() ? std::nullopt : std::optional(std::move(schedule))};
}

} // namespace gantry
