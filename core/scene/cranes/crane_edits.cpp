#include "core/scene/cranes/crane_edits.h"

#include "core/base/error.h"
#include "core/project/named_records.h"
#include "core/project/object_removal.h"
#include "core/project/shared_records.h"
#include "core/scene/cranes/crane_limits.h"
#include "core/scene/cranes/crane_parts.h"
#include "core/scene/cranes/crane_shapes.h"

#include <fmt/format.h>

#include <map>

namespace gantry {
namespace {

constexpr std::string_view modelName = "Generated cranes";

/// The one that other cranes are in, or a new one.
ModelId modelForCranes(Project& draft)
{
    for (const Crane& crane : draft.table<Crane>()) {
        return draft.at(crane.parts.front()).model;
    }
    return draft.put(Model{.name = freeModelName(draft, modelName)});
}

/// Keeps a name that someone has chosen.
void giveName(Object& object, const std::string& name)
{
    object.name = object.name == object.sourceName ? name : object.name;
    object.sourceName = name;
}

/// Makes the objects of one crane, reusing those that it has.
class PartMaker {
public:
    PartMaker(Project& draft, const Crane& crane) : m_draft(draft), m_crane(crane)
    {
        Object group;
        if (const Crane* old = draft.find(crane.id)) {
            for (const ObjectId part : old->parts) {
                m_spares[craneJobOf(draft.at(part))].push_back(part);
            }
            const Object& first = draft.at(old->parts.front());
            group = first.parent ? draft.at(first.parent) : Object{.model = first.model};
        } else {
            group.model = modelForCranes(draft);
        }
        giveName(group, crane.name);
        m_model = group.model;
        m_group = draft.put(std::move(group));
    }

    ObjectId make(const SourceModel& model, const SourceObject& source)
    {
        const std::optional<CraneJob> job = fromWord<CraneJob>(*source.properties.find(craneJobProperty));
        std::vector<ObjectId>& spares = m_spares[job];
        Object object{.model = m_model};
        if (!spares.empty()) {
            object = m_draft.at(spares.front());
            spares.erase(spares.begin());
        } else if (m_last) {
            object.properties = m_draft.at(m_last).properties;
            object.colour = m_draft.at(m_last).colour;
        }
        object.parent = job == m_lastJob ? furtherPieces(*job, object) : m_group;
        giveName(object, source.name);
        MeshId& mesh = m_meshes[*source.mesh];
        object.mesh = mesh = mesh ? mesh : sharedMesh(m_draft, model.meshes[*source.mesh]);
        object.materials.clear();
        for (const std::size_t material : source.materials) {
            object.materials.push_back(sharedMaterial(m_draft, model.materials[material]));
        }
        object.pose = object.sourcePose = source.pose;
        for (const Property& property : source.properties.entries()) {
            object.properties = object.properties.with(property);
        }
        m_lastJob = job;
        return m_last = m_draft.put(std::move(object));
    }

    std::vector<ObjectId> unused() const
    {
        std::vector<ObjectId> all;
        for (const auto& [job, spares] : m_spares) {
            all.insert(all.end(), spares.begin(), spares.end());
        }
        return all;
    }

private:
    /// The group that folds a part's further pieces away in the tree.
    ObjectId furtherPieces(CraneJob job, const Object& piece)
    {
        ObjectId& id = m_pieceGroups[job];
        if (!id) {
            Object group = piece.parent && piece.parent != m_group ? m_draft.at(piece.parent)
                                                                   : Object{.model = m_model, .parent = m_group};
            giveName(group, fmt::format("{} {} pieces", m_crane.name, wordFor(job)));
            id = m_draft.put(std::move(group));
        }
        return id;
    }

    Project& m_draft;
    const Crane& m_crane;
    ModelId m_model;
    ObjectId m_group;
    ObjectId m_last;
    std::optional<CraneJob> m_lastJob;
    std::map<std::optional<CraneJob>, std::vector<ObjectId>> m_spares;
    std::map<CraneJob, ObjectId> m_pieceGroups;
    std::map<std::size_t, MeshId> m_meshes;
};

template <typename Record>
void copyRecordsOf(Project& draft, ObjectId pattern, std::span<const ObjectId> objects)
{
    for (const Record& record : Table<Record>(draft.table<Record>())) {
        for (const ObjectId object : record.object == pattern ? objects : std::span<const ObjectId>()) {
            Record copy = record;
            copy.id = {};
            copy.object = object;
            draft.put(std::move(copy));
        }
    }
}

} // namespace

Crane typicalCrane(CraneKind kind)
{
    if (kind == CraneKind::Tower) {
        return {.kind = kind,
                .heightMetres = 45,
                .lengthMetres = 50,
                .tailMetres = 15,
                .widthMetres = 2,
                .leastRadiusMetres = 3};
    }
    if (kind == CraneKind::Crawler) {
        return {.kind = kind,
                .heightMetres = 3,
                .lengthMetres = 60,
                .tailMetres = 7,
                .widthMetres = 8,
                .leastRadiusMetres = 9};
    }
    return {.kind = kind, .heightMetres = 30, .lengthMetres = 20, .widthMetres = 6};
}

const Crane* findCrane(const Project& project, std::string_view name)
{
    return findNamed<Crane>(project, name);
}

const Crane& craneNamed(const Project& project, std::string_view name)
{
    if (const Crane* crane = findCrane(project, name)) {
        return *crane;
    }
    constexpr std::size_t mostListed = 8;
    std::string known;
    std::size_t count = 0;
    for (const Crane& crane : project.table<Crane>()) {
        known += ++count > mostListed ? "" : fmt::format("{}'{}'", count == 1 ? "" : ", ", crane.name);
    }
    throw Error({.cause = fmt::format("no crane is named '{}'; the project has {}{}", name, count == 0 ? "none" : known,
                                      count > mostListed ? " and more" : "")});
}

CraneId putCrane(Project& draft, Crane crane)
{
    crane.name = trimmed(crane.name);
    checkCrane(crane);
    std::ranges::sort(crane.chart, {}, &Capacity::radiusMetres);
    if (const Crane* namesake = findCrane(draft, crane.name); namesake != nullptr && namesake->id != crane.id) {
        throw Error({.place = fmt::format("crane '{}'", crane.name), .cause = "another crane has that name"});
    }
    const std::optional<Crane> old = crane.id ? std::optional(draft.at(crane.id)) : std::nullopt;
    const ObjectId rope = old ? partOf(draft, *old, CraneJob::Rope) : ObjectId();

    const SourceModel model = craneModel(crane);
    PartMaker maker(draft, crane);
    crane.parts.clear();
    for (const SourceObject& source : model.objects) {
        crane.parts.push_back(maker.make(model, source));
    }
    std::ranges::sort(crane.parts);
    const CraneId id = draft.put(crane);
    if (!old) {
        return id;
    }

    std::vector<ObjectId> added;
    std::ranges::set_difference(crane.parts, old->parts, std::back_inserter(added));
    copyRecordsOf<Link>(draft, rope, added);
    copyRecordsOf<LinkExclusion>(draft, rope, added);
    discardObjects(draft, maker.unused());
    for (Route route : Table<Route>(draft.table<Route>())) {
        if (route.crane == id && crane.kind != CraneKind::Crawler) {
            route.craneStands.clear();
            draft.put(std::move(route));
        }
    }
    return id;
}

void removeCrane(Project& draft, CraneId crane)
{
    discardObjects(draft, std::vector(draft.at(crane).parts));
}

} // namespace gantry
