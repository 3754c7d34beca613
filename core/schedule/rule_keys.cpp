#include "core/schedule/rule_keys.h"

#include "core/project/filter.h"
#include "core/project/folded_text.h"

#include <fmt/format.h>

#include <map>
#include <unordered_set>

namespace gantry {
namespace {

std::string_view signOf(KeyMatch match)
{
    constexpr std::array<std::string_view, 3> signs{"=", "in", "has"};
    return signs[static_cast<std::size_t>(match)];
}

template <typename Record>
std::vector<std::string> withPropertyKeys(std::vector<std::string> names, const Table<Record>& records)
{
    std::unordered_set<std::string_view> spellings;
    for (const Record& record : records) {
        for (const Property& property : record.properties.entries()) {
            spellings.insert(property.key);
        }
    }
    std::map<std::string, std::string_view> keys;
    for (const std::string_view spelling : spellings) {
        std::string_view& kept = keys.try_emplace(foldCase(spelling), spelling).first->second;
        kept = std::min(kept, spelling);
    }
    for (const std::string& name : names) {
        keys.erase(name);
    }
    for (const auto& [folded, key] : keys) {
        names.emplace_back(key);
    }
    return names;
}

} // namespace

std::optional<RuleKey> parseRuleKey(std::string_view text)
{
    KeyMatch match = KeyMatch::Equal;
    std::size_t at = text.find('=');
    std::size_t length = 1;
    if (at == std::string_view::npos) {
        // The last word counts, since a property's name is the likelier to hold one: "Length in mm".
        for (const KeyMatch worded : {KeyMatch::InTask, KeyMatch::InObject}) {
            const std::string sign = fmt::format(" {} ", signOf(worded));
            if (const std::size_t found = text.rfind(sign);
                found != std::string_view::npos && (at == std::string_view::npos || found > at)) {
                match = worded;
                at = found;
                length = sign.size();
            }
        }
    }
    if (at == std::string_view::npos) {
        return std::nullopt;
    }
    RuleKey key{std::string(trimmed(text.substr(0, at))), std::string(trimmed(text.substr(at + length))), match};
    return key.property.empty() || key.taskField.empty() ? std::nullopt : std::optional(std::move(key));
}

std::string describeKey(const RuleKey& key)
{
    return fmt::format("{} {} task {}", key.property, signOf(key.match), key.taskField);
}

bool sameKeys(std::span<const RuleKey> some, std::span<const RuleKey> others)
{
    return std::ranges::is_permutation(some, others, [](const RuleKey& a, const RuleKey& b) {
        return foldCase(describeKey(a)) == foldCase(describeKey(b));
    });
}

std::vector<std::string> objectFieldNames(const Project& project)
{
    return withPropertyKeys({"name", "model", "group", "material", "guid"}, project.objects());
}

std::vector<std::string> taskFieldNames(const Project& project)
{
    return withPropertyKeys({"id", "name", "summary"}, project.tasks());
}

FieldReader::FieldReader(const Project& project, std::string_view field)
    : m_project(project), m_field(foldCase(trimmed(field)))
{
}

std::span<const std::string_view> FieldReader::valuesOf(const Object& object)
{
    m_values.clear();
    if (m_field == "model") {
        add(m_project.at(object.model).name);
    } else if (m_field == "group") {
        addNamesAbove(object);
    } else {
        add(valueOf(object, m_field));
    }
    if (m_field == "material") {
        for (const MaterialId material : object.materials) {
            add(m_project.at(material).name);
        }
    }
    return m_values;
}

std::span<const std::string_view> FieldReader::valuesOf(const Task& task)
{
    m_values.clear();
    if (m_field == "id" || m_field == "name") {
        add(m_field == "id" ? task.code : task.name);
        return m_values;
    }
    add(task.properties.find(m_field));
    if (m_field == "summary") {
        addNamesAbove(task);
    }
    return m_values;
}

template <typename Record>
void FieldReader::addNamesAbove(const Record& record)
{
    for (const Record* above = m_project.find(record.parent); above != nullptr; above = m_project.find(above->parent)) {
        add(above->name);
    }
}

void FieldReader::add(std::optional<std::string_view> value)
{
    if (value && !trimmed(*value).empty()) {
        m_values.push_back(trimmed(*value));
    }
}

} // namespace gantry
