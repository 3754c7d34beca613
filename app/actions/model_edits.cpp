#include "app/actions/model_edits.h"

#include "core/analysis/ignore_rules.h"
#include "core/base/error.h"
#include "core/project/filter.h"
#include "core/project/model_import.h"
#include "core/project/name_pattern.h"
#include "core/project/object_removal.h"
#include "core/schedule/link_rules.h"

#include <fmt/ranges.h>

#include <unordered_map>
#include <unordered_set>

namespace gantry {

std::vector<ModelFacts> factsOfModels(const Project& project)
{
    std::vector<ModelFacts> all;
    std::unordered_map<ModelId, std::size_t> places;
    for (const Model& model : project.models()) {
        places[model.id] = all.size();
        all.push_back({&model});
    }
    std::unordered_set<ObjectId> linked;
    for (const Link& link : project.links()) {
        linked.insert(link.object);
    }
    for (const Object& object : project.objects()) {
        if (!object.isGroup()) {
            ModelFacts& facts = all[places[object.model]];
            facts.objects.push_back(object.id);
            facts.linked += linked.contains(object.id) ? 1 : 0;
        }
    }
    for (const DeletedObject& gone : project.table<DeletedObject>()) {
        all[places[gone.model]].deleted.push_back(&gone);
    }
    return all;
}

const Model& modelNamed(const Project& project, std::string_view name)
{
    if (const Model* model = findModel(project, trimmed(name))) {
        return *model;
    }
    std::vector<std::string> names;
    for (const Model& model : project.models()) {
        names.push_back(fmt::format("'{}'", model.name));
    }
    throw Error({.cause = names.empty() ? "the project has no models"
                                        : fmt::format("no model is named '{}'; the project has {}", name,
                                                      fmt::join(names, ", "))});
}

Change editModelChange(const Project& project, ModelId model, const ModelEdit& edit)
{
    const Model& was = project.at(model);
    Project draft = project;
    placeModel(draft, model, edit.placing.appliedTo(was.placement));
    if (!edit.name) {
        return {"Place model " + was.name, project, draft};
    }
    Model renamed = draft.at(model);
    renamed.name = trimmed(*edit.name);
    if (renamed.name.empty()) {
        throw Error({.cause = "a model's name cannot be empty"});
    }
    if (const Model* other = findModel(project, renamed.name); other != nullptr && other->id != model) {
        throw Error({.cause = fmt::format("there is a model named '{}' already", other->name)});
    }
    draft.put(renamed);
    applyLinkRules(draft);
    return {fmt::format("Rename model {} to {}", was.name, renamed.name), project, draft};
}

Change removeModelChange(const Project& project, ModelId model)
{
    std::vector<ObjectId> objects;
    for (const Object& object : project.objects()) {
        if (object.model == model) {
            objects.push_back(object.id);
        }
    }
    Project draft = project;
    discardObjects(draft, objects);
    applyLinkRules(draft);
    return {"Remove model " + project.at(model).name, project, draft};
}

std::vector<std::string> filtersUpsetBy(const Project& before, const Project& after)
{
    const auto differs = [&](std::string_view filter) {
        return foldCase(filter).find("model") != std::string::npos &&
               selectObjects(before, filter) != selectObjects(after, filter);
    };
    const auto ignoresOthers = [&](const std::string& rule) {
        return std::ranges::any_of(filtersOfIgnoreRule(rule), differs);
    };
    std::vector<std::string> upset;
    for (const LinkRule& rule : after.table<LinkRule>()) {
        if (differs(rule.where)) {
            upset.push_back("the link rule " + describeRule(after, rule));
        }
    }
    for (const ClashTest& test : after.table<ClashTest>()) {
        if (differs(test.a) || differs(test.b) || std::ranges::any_of(test.ignoreRules, ignoresOthers)) {
            upset.push_back(fmt::format("the saved test '{}'", test.name));
        }
    }
    for (const ObjectSet& set : after.table<ObjectSet>()) {
        if (differs(set.filter)) {
            upset.push_back(fmt::format("the set '{}'", set.name));
        }
    }
    return upset;
}

} // namespace gantry
