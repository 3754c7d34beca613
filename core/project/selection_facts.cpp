#include "core/project/selection_facts.h"

#include "core/project/folded_text.h"

#include <map>
#include <set>
#include <unordered_map>

namespace gantry {
namespace {

class PropertyCounter {
public:
    void add(const Properties& properties)
    {
        for (const Property& property : properties.entries()) {
            PropertyTally*& tally = m_bySpelling[property.key];
            if (tally == nullptr) {
                tally = &m_byKey.try_emplace(foldCase(property.key), PropertyTally{property.key, property.value})
                             .first->second;
            }
            ++tally->holders;
            tally->varies = tally->varies || tally->value != property.value;
        }
    }

    std::vector<PropertyTally> tallies() const
    {
        std::vector<PropertyTally> all;
        all.reserve(m_byKey.size());
        for (const auto& [key, tally] : m_byKey) {
            all.push_back(tally);
        }
        return all;
    }

private:
    std::map<std::string, PropertyTally> m_byKey;
    std::unordered_map<std::string_view, PropertyTally*> m_bySpelling;
};

} // namespace

SelectionFacts factsOfSelection(const Project& project, std::span<const ObjectId> objects, const Progress& progress)
{
    SelectionFacts facts{.objects = objects.size()};
    if (objects.empty()) {
        return facts;
    }
    facts.model = project.at(objects.front()).model;
    facts.colour = project.at(objects.front()).colour;
    PropertyCounter counter;
    std::vector<bool> isChosen(static_cast<std::size_t>(project.objects().lastId()) + 1);
    for (const ObjectId id : objects) {
        progress.throwIfCancelled();
        const Object& object = project.at(id);
        const Mesh& mesh = project.meshOf(object);
        isChosen[static_cast<std::size_t>(id.value)] = true;
        facts.triangles += mesh.triangles.size();
        facts.bounds.add(boundsOf(mesh, object.pose));
        facts.model = object.model == facts.model ? facts.model : ModelId();
        facts.colourVaries = facts.colourVaries || object.colour != facts.colour;
        counter.add(object.properties);
    }
    facts.properties = counter.tallies();

    std::set<std::tuple<SiteTime, TaskId, LinkKind>> works;
    for (const Link& link : project.links()) {
        if (isChosen[static_cast<std::size_t>(link.object.value)]) {
            works.emplace(project.at(link.task).period().start, link.task, link.kind);
        }
    }
    for (const auto& [start, task, kind] : works) {
        facts.works.emplace_back(task, kind);
    }
    return facts;
}

} // namespace gantry
