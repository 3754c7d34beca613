#include "core/project/integrity.h"

#include <fmt/format.h>

namespace gantry {
namespace {

template <typename Value>
bool dangles(const Project&, const Value&)
{
    return false;
}

template <typename Record>
bool dangles(const Project& project, const Id<Record>& id)
{
    return id && project.find(id) == nullptr;
}

template <typename Record>
bool dangles(const Project& project, const std::vector<Id<Record>>& ids)
{
    return std::ranges::any_of(ids, [&](Id<Record> id) { return project.find(id) == nullptr; });
}

template <typename Record>
std::optional<std::string> firstLoop(const Project& project)
{
    std::vector<Id<Record>> reachedFrom(static_cast<std::size_t>(project.table<Record>().lastId()) + 1);
    for (const Record& record : project.table<Record>()) {
        for (Id<Record> id = record.id; id; id = project.at(id).parent) {
            Id<Record>& mark = reachedFrom[static_cast<std::size_t>(id.value)];
            if (mark == record.id) {
                return fmt::format("record {} of {} is its own ancestor", id.value, Record::table);
            }
            if (mark) {
                break;
            }
            mark = record.id;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string> firstInconsistency(const Project& project)
{
    std::optional<std::string> problem;
    forEachRecordKind([&]<typename Record>(std::type_identity<Record>) {
        for (const Record& record : project.table<Record>()) {
            forEachField<Record>([&](const auto& field) {
                if (!problem && dangles(project, record.*field.member)) {
                    problem = fmt::format("record {} of {} refers to a missing record in its column '{}'",
                                          record.id.value, Record::table, field.column);
                }
            });
        }
    });
    problem = problem ? problem : firstLoop<Object>(project);
    problem = problem ? problem : firstLoop<Task>(project);
    for (const Object& object : project.objects()) {
        if (!problem && !object.isGroup() && object.materials.size() != project.meshOf(object).partEnds.size()) {
            problem = fmt::format("record {} of objects lacks a material for each part of its mesh", object.id.value);
        }
    }
    return problem;
}

} // namespace gantry
