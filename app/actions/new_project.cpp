#include "app/actions/new_project.h"

#include "app/actions/demo_views.h"
#include "app/actions/import_batch.h"
#include "app/demo/demo_plant.h"
#include "app/demo/egress_case.h"
#include "app/demo/lifts.h"
#include "core/base/error.h"
#include "core/base/path_text.h"
#include "core/project/filter.h"
#include "core/project/object_edits.h"
#include "db/connection.h"

#include <QTemporaryDir>

#include <map>

namespace gantry {
namespace {

void addElevators(Project& draft, const DemoElevators& elevators)
{
    std::map<ModelId, std::vector<ObjectId>> cars;
    for (const ObjectId object : selectObjects(draft, elevators.where)) {
        cars[draft.at(object).model].push_back(object);
    }
    for (const auto& [model, parts] : cars) {
        const Object& group = draft.at(draft.at(parts.front()).parent);
        draft.put(Elevator{.name = group.name, .objects = parts, .stops = elevators.stops});
    }
}

} // namespace

Project blankProject(const std::string& location, ProjectInfo info)
{
    if (info.name.empty()) {
        info.name = connectionTo(location)->shortName();
    }
    Project project;
    project.put(std::move(info));
    return project;
}

std::unique_ptr<Document> newProject(const std::string& location, ProjectInfo info)
{
    const Project project = blankProject(location, std::move(info));
    return Document::create(location, [&](const Project& none) { return Change("New project", none, project); });
}

std::unique_ptr<Document> newDemoProject(const std::string& location, int units, const Progress& progress,
                                         const std::filesystem::path& keepFilesIn)
{
    if (Document::exists(location)) {
        throw Error({.file = connectionTo(location)->displayName(),
                     .cause = "it exists already, and the demo needs a new project"});
    }
    const QTemporaryDir scratch;
    if (keepFilesIn.empty() && !scratch.isValid()) {
        throw Error({.cause = "a temporary folder cannot be made: " + scratch.errorString().toStdString()});
    }
    const std::filesystem::path folder = keepFilesIn.empty() ? pathFrom(scratch.path().toStdString()) : keepFilesIn;
    std::error_code failure;
    if (std::filesystem::create_directories(folder, failure); failure) {
        throw Error({.file = pathText(folder), .cause = "the folder cannot be made: " + failure.message()});
    }

    const DemoFiles demo = writeDemoPlant(folder, units, progress.part(0, 0.2));
    Project draft = blankProject(location, demo.info);
    ImportBatch({.files = demo.files}, draft, progress.part(0.2, 0.7)).mergeInto(draft);
    demo::addCranesAndLifts(draft, demo.units);
    demo::addEgressPoints(draft, demo.units);
    for (const DemoTag& tag : demo.tags) {
        editObjects(draft, selectObjects(draft, tag.where), {.properties = {tag.property}});
    }
    addElevators(draft, demo.elevators);
    addDemoViews(draft);
    return Document::create(
        location, [&](const Project& none) { return Change("Make the demo plant", none, draft); },
        progress.part(0.7, 1));
}

} // namespace gantry
