#include "core/project/filter.h"

#include "core/project/filter_syntax.h"
#include "core/project/folded_text.h"
#include "core/project/id_set.h"
#include "core/project/set_references.h"

#include <map>

namespace gantry {
namespace {

using Test = FilterTest<Object>;

/// Reads one key of many objects.
class ValueReader {
public:
    explicit ValueReader(std::string_view key)
        : m_key(foldCase(key)), m_isName(m_key == "name"), m_isGuid(m_key == "guid")
    {
    }

    std::optional<std::string_view> of(const Object& object) const
    {
        if (m_isName) {
            return object.name;
        }
        if (m_isGuid && !object.guid.empty()) {
            return object.guid;
        }
        const std::span<const Property> entries = object.properties.entries();
        const auto found = std::ranges::partition_point(
            entries, [this](const Property& property) { return compareFolded(property.key, m_key) < 0; });
        if (found != entries.end() && compareFolded(found->key, m_key) == 0) {
            return found->value;
        }
        // IFC's properties are kept as "Pset_WallCommon.FireRating", and people ask for "FireRating".
        for (const Property& property : entries) {
            const std::string_view whole = property.key;
            const std::size_t start = whole.size() - m_key.size();
            if (whole.size() > m_key.size() && whole[start - 1] == '.' &&
                compareFolded(whole.substr(start), m_key) == 0) {
                return property.value;
            }
        }
        return std::nullopt;
    }

private:
    std::string m_key;
    bool m_isName;
    bool m_isGuid;
};

/// Gives the keys their meanings in one project.
class Picker {
public:
    explicit Picker(const Project& project) : m_project(project) {}

    /// `within` is the set whose filter it is, if it is one's.
    std::vector<ObjectId> pick(std::string_view expression, ObjectSetId within)
    {
        const FilterTerm filter = parseFilter(expression);
        const Test test = joinedTest<Object>(filter, [&](const FilterTerm& term) { return testFor(term, within); });
        std::vector<ObjectId> picked;
        for (const Object& object : m_project.objects()) {
            if (!object.isGroup() && test(object)) {
                picked.push_back(object.id);
            }
        }
        return picked;
    }

private:
    template <typename Record>
    IdSet<Record> named(const FilterTerm& term) const
    {
        IdSet<Record> ids;
        for (const Record& record : m_project.table<Record>()) {
            if (term.accepts(record.name)) {
                ids.insert(record.id);
            }
        }
        return ids;
    }

    Test testFor(const FilterTerm& term, ObjectSetId within)
    {
        if (term.key == "id") {
            return [&term](const Object& object) { return term.accepts(std::to_string(object.id.value)); };
        }
        if (term.key == "model") {
            return [models = named<Model>(term)](const Object& object) { return models.contains(object.model); };
        }
        if (term.key == "group") {
            return groupTest(term);
        }
        if (term.key == "any") {
            return [&term, isInGroup = groupTest(term)](const Object& object) {
                return isInGroup(object) || term.accepts(object.name) ||
                       std::ranges::any_of(object.properties.entries(), std::cref(term.accepts), &Property::value);
            };
        }
        if (term.key == "task" || term.key == setKey) {
            return [objects = term.key == "task" ? linkedTo(term) : inSets(term, within)](const Object& object) {
                return objects.contains(object.id);
            };
        }
        return [&term, reader = ValueReader(term.key),
                materials = term.key == "material" ? named<Material>(term) : IdSet<Material>()](const Object& object) {
            const std::optional<std::string_view> value = reader.of(object);
            return (value && term.accepts(*value)) ||
                   (!materials.empty() &&
                    std::ranges::any_of(object.materials, [&](MaterialId id) { return materials.contains(id); }));
        };
    }

    Test groupTest(const FilterTerm& term) const
    {
        LineageTest<Object> isNamed(m_project, [&term](const Object& group) { return term.accepts(group.name); });
        return [isNamed = std::move(isNamed)](const Object& object) mutable { return isNamed(object.parent); };
    }

    IdSet<Object> linkedTo(const FilterTerm& term) const
    {
        LineageTest<Task> isMeant(m_project, [&term](const Task& task) { return term.accepts(task.code); });
        IdSet<Object> linked;
        for (const Link& link : m_project.links()) {
            if (isMeant(link.task)) {
                linked.insert(link.object);
            }
        }
        return linked;
    }

    IdSet<Object> inSets(const FilterTerm& term, ObjectSetId within)
    {
        IdSet<Object> members;
        for (const ObjectSet* set : setsNamedBy(m_project, term, within)) {
            for (const ObjectId object : set->filter.empty() ? set->objects : foundBy(*set)) {
                members.insert(object);
            }
        }
        return members;
    }

    /// Each search set is worked out once, however many others name it.
    const std::vector<ObjectId>& foundBy(const ObjectSet& set)
    {
        if (!m_found.contains(set.id)) {
            const SetTrail::Step step(m_trail, set);
            m_found.emplace(set.id, pick(set.filter, set.id));
        }
        return m_found.at(set.id);
    }

    const Project& m_project;
    std::map<ObjectSetId, std::vector<ObjectId>> m_found;
    SetTrail m_trail;
};

} // namespace

std::vector<ObjectId> selectObjects(const Project& project, std::string_view expression)
{
    return Picker(project).pick(expression, {});
}

std::vector<ObjectId> membersOf(const Project& project, const ObjectSet& set)
{
    return set.filter.empty() ? set.objects : Picker(project).pick(set.filter, set.id);
}

std::optional<std::string_view> valueOf(const Object& object, std::string_view key)
{
    return ValueReader(key).of(object);
}

} // namespace gantry
