#pragma once

#include "core/project/project.h"

namespace gantry {

inline constexpr std::size_t mostRuleKeys = 8;

/// Reads "area=Area", "storey in name" or "name has id": the object's property, then the task's field. None if the text
/// is none of these.
std::optional<RuleKey> parseRuleKey(std::string_view text);

/// "storey in task name"
std::string describeKey(const RuleKey& key);

/// Without regard to letter case or order.
bool sameKeys(std::span<const RuleKey> some, std::span<const RuleKey> others);

/// What a key may name of the objects: "name", "model", "group", "material", "guid", then their properties.
std::vector<std::string> objectFieldNames(const Project& project);

/// What a key may name of the tasks: "id", "name", "summary", then their codes and other columns.
std::vector<std::string> taskFieldNames(const Project& project);

/// Reads one field of many objects or tasks. There are several values for "group" and "summary", which are the names
/// of all that lies above, and for "material".
class FieldReader {
public:
    FieldReader(const Project& project, std::string_view field);

    /// Good until the next call.
    std::span<const std::string_view> valuesOf(const Object& object);
    std::span<const std::string_view> valuesOf(const Task& task);

private:
    template <typename Record>
    void addNamesAbove(const Record& record);
    void add(std::optional<std::string_view> value);

    const Project& m_project;
    std::string m_field;
    std::vector<std::string_view> m_values;
};

} // namespace gantry
