#include "app/actions/scene_edits.h"

#include "app/actions/edits.h"
#include "app/actions/import_batch.h"
#include "app/actions/model_edits.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/base/path_text.h"
#include "core/project/model_import.h"
#include "core/project/name_pattern.h"
#include "core/project/object_copies.h"
#include "core/project/object_grouping.h"
#include "core/project/shared_records.h"
#include "core/scene/cranes/crane_edits.h"
#include "core/scene/cranes/crane_parts.h"
#include "core/scene/cranes/whole_cranes.h"
#include "core/scene/dropping.h"
#include "core/scene/equipment/equipment_edits.h"
#include "core/schedule/link_rules.h"
#include "core/schedule/links.h"

#include <fmt/format.h>

#include <set>
#include <unordered_map>
#include <unordered_set>

namespace gantry {
namespace {

constexpr std::size_t mostCraneCopies = 100;

std::string freeGroupName(const Project& project)
{
    std::unordered_set<std::string_view> taken;
    for (const Object& object : project.objects()) {
        if (object.isGroup()) {
            taken.insert(object.name);
        }
    }
    int number = 1;
    while (taken.contains(fmt::format("Group {}", number))) {
        ++number;
    }
    return fmt::format("Group {}", number);
}

/// Takes the cranes' parts out of `objects`.
std::vector<ObjectCopy> copyCranes(Project& draft, std::vector<ObjectId>& objects, std::span<const Pose> shifts)
{
    std::vector<ObjectCopy> copies;
    for (const Crane& crane : Table<Crane>(draft.table<Crane>())) {
        const auto isPart = [&](ObjectId id) { return std::ranges::binary_search(crane.parts, id); };
        const std::size_t chosen = std::erase_if(objects, isPart);
        if (chosen == 0) {
            continue;
        }
        const std::string place = fmt::format("crane '{}'", crane.name);
        if (chosen < crane.parts.size()) {
            throw Error({.place = place,
                         .cause = fmt::format("it can be copied only as a whole; pick all of it, with {}=\"{}\"",
                                              craneProperty, crane.name)});
        }
        if (shifts.size() > mostCraneCopies) {
            throw Error({.place = place, .cause = fmt::format("it can be copied {} times at most", mostCraneCopies)});
        }
        int number = 1;
        for (const Pose& shift : shifts) {
            Crane copy = crane;
            copy.id = {};
            while (findCrane(draft, copy.name) != nullptr) {
                copy.name = fmt::format("{} ({})", crane.name, ++number);
            }
            copy.base = shift.toWorld(crane.base);
            copy.headingDegrees = std::remainder(crane.headingDegrees + turnDegreesOf(shift), 360);
            const CraneId made = putCrane(draft, std::move(copy));
            for (const ObjectId part : draft.at(made).parts) {
                const ObjectId original = partOf(draft, crane, craneJobOf(draft.at(part)).value_or(CraneJob::Base));
                copies.push_back({original, part});
            }
        }
    }
    return copies;
}

/// What no rule gives a copy, it gets by hand.
void linkAsTheOriginals(Project& draft, std::span<const ObjectCopy> copies)
{
    const Project before = draft;
    std::unordered_map<ObjectId, std::vector<ObjectId>> copiesOf;
    for (const ObjectCopy& one : copies) {
        copiesOf[one.original].push_back(one.copy);
    }
    const auto forEachCopy = [&](ObjectId original, const auto& visit) {
        if (const auto found = copiesOf.find(original); found != copiesOf.end()) {
            std::ranges::for_each(found->second, visit);
        }
    };
    const auto linkByHand = [&](const Link& link, ObjectId copy) {
        draft.put(Link{.object = copy, .task = link.task, .kind = link.kind});
    };
    for (const LinkExclusion& exclusion : before.table<LinkExclusion>()) {
        forEachCopy(exclusion.object,
                    [&](ObjectId copy) { draft.put(LinkExclusion{.object = copy, .task = exclusion.task}); });
    }
    for (const Link& link : before.links()) {
        if (!link.rule) {
            forEachCopy(link.object, [&](ObjectId copy) { linkByHand(link, copy); });
        }
    }
    applyLinkRules(draft);
    std::set<std::pair<ObjectId, TaskId>> fresh;
    for (const Link& link : draft.links()) {
        if (before.find(link.id) == nullptr) {
            fresh.emplace(link.object, link.task);
        }
    }
    for (const Link& link : before.links()) {
        forEachCopy(link.object, [&](ObjectId copy) {
            if (!fresh.contains({copy, link.task})) {
                linkByHand(link, copy);
            }
        });
    }
}

void linkAddition(Project& draft, std::span<const ObjectId> objects, const Addition& addition)
{
    if (addition.task) {
        linkObjects(draft, objects, addition.task, LinkKind::Temporary);
    }
    applyLinkRules(draft);
}

} // namespace

Change groupChange(const Project& project, std::span<const ObjectId> objects, std::string_view name)
{
    Project draft = project;
    const ObjectId group =
        groupObjects(draft, objects, trimmed(name).empty() ? freeGroupName(project) : std::string(name));
    keepCranesWhole(project, draft);
    applyLinkRules(draft);
    return {fmt::format("Group {} as {}", described(project, objects), draft.at(group).name), project, draft};
}

Change ungroupChange(const Project& project, std::span<const ObjectId> objects)
{
    Project draft = project;
    ungroupObjects(draft, objects);
    keepCranesWhole(project, draft);
    applyLinkRules(draft);
    return {"Ungroup " + described(project, objects), project, draft};
}

Change renameGroupChange(const Project& project, std::span<const ObjectId> objects, std::string_view name)
{
    const Object* group = groupOfExactly(project, objects);
    if (group == nullptr) {
        throw Error({.cause = "no group holds just those objects; pick all of one, as with group=NAME"});
    }
    Project draft = project;
    editObjects(draft, std::array{group->id}, {.properties = {{"name", std::string(trimmed(name))}}});
    applyLinkRules(draft);
    return {fmt::format("Rename group {} to {}", group->name, trimmed(name)), project, draft};
}

Change copyChange(const Project& project, std::span<const ObjectId> objects, std::span<const Pose> shifts)
{
    Project draft = project;
    std::vector<ObjectId> plain(objects.begin(), objects.end());
    std::vector<ObjectCopy> copies = copyCranes(draft, plain, shifts);
    std::ranges::copy(copyObjects(draft, plain, shifts), std::back_inserter(copies));
    linkAsTheOriginals(draft, copies);
    return {shifts.size() == 1
                ? "Duplicate " + described(project, objects)
                : fmt::format("Copy {} {} times", described(project, objects), formatCount(shifts.size())),
            project, draft};
}

Change dropChange(const Project& project, std::span<const ObjectId> objects, const Scene& scene, const Solids& solids,
                  const Progress& progress)
{
    const std::optional<double> metres = dropMetres(scene, solids, objects, progress);
    if (!metres) {
        throw Error({.cause = fmt::format("nothing lies below {}{}", described(project, objects),
                                          scene.time() == endOfTime ? "" : " on " + formatDate(scene.time()))});
    }
    Project draft = project;
    editObjectsChange(project, objects, {.moveMetres = {0, 0, -*metres}}).applyTo(draft);
    return {"Drop " + described(project, objects), project, draft};
}

Change moveModelChange(const Project& project, ModelId model, const Pose& shift)
{
    const Pose placement = shift * project.at(model).placement;
    return editModelChange(project, model, {.placing = {placement.position, turnDegreesOf(placement)}});
}

Change addEquipmentChange(const Project& project, const Equipment& equipment, const Addition& addition)
{
    Project draft = project;
    const ObjectId object = addEquipment(draft, equipment, addition.name);
    linkAddition(draft, {&object, 1}, addition);
    return {"Add " + draft.at(object).name, project, draft};
}

LooseModel readLooseModel(const std::filesystem::path& file, const ReadOptions& reading, const Progress& progress)
{
    LooseModel model{.file = {.path = file, .reading = reading, .modelOnly = true}};
    model.read = std::make_shared<const ReadFile>(readForImport(model.file, Project(), progress));
    if (const std::optional<SourceModel>& source = model.read->content.model) {
        for (const SourceObject& object : source->objects) {
            model.bounds.add(object.mesh ? boundsOf(*source->meshes[*object.mesh], object.pose) : Box());
        }
    }
    if (model.bounds.empty()) {
        throw Error({.file = pathText(file), .cause = "it holds no model to place"});
    }
    return model;
}

Change addModelChange(const Project& project, const LooseModel& model, const Vec3& at, double headingDegrees,
                      const Addition& addition)
{
    ImportFile file = model.file;
    file.name =
        trimmed(addition.name).empty() ? freeModelName(project, file.modelName()) : std::string(trimmed(addition.name));
    if (const Model* other = findModel(project, file.name)) {
        throw Error(
            {.cause = fmt::format("there is a model named '{}' already; to refresh it, import the file", other->name)});
    }
    file.placing = {at - turnAboutZ(glm::radians(headingDegrees)) * footOf(model.bounds), headingDegrees};
    Project draft = project;
    ImportBatch(std::vector<ImportItem>{{file, model.read}}).mergeInto(draft);
    linkAddition(draft, addedObjects(Change({}, project, draft)), addition);
    return {"Add model " + file.name, project, draft};
}

std::vector<ObjectId> addedObjects(const Change& change)
{
    std::vector<ObjectId> objects;
    for (const RecordChange<Object>& one : change.of<Object>()) {
        if (!one.before && !one.after->isGroup()) {
            objects.push_back(one.id());
        }
    }
    return objects;
}

} // namespace gantry
