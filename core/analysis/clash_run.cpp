#include "core/analysis/clash_run.h"

#include "core/analysis/clash_finder.h"
#include "core/analysis/findings.h"
#include "core/analysis/ignore_rules.h"
#include "core/base/error.h"
#include "core/project/filter.h"

#include <fmt/format.h>

namespace gantry {
namespace {

Finding findingFor(const Project& project, const Clash& clash)
{
    Finding finding{.code = fmt::format("{}-{}", std::min(clash.a, clash.b).value, std::max(clash.a, clash.b).value),
                    .a = clash.a,
                    .b = clash.b,
                    .aName = project.at(clash.a).name,
                    .bName = project.at(clash.b).name,
                    .kind = clash.kind,
                    .metres = clash.metres,
                    .point = clash.point,
                    .periods = clash.periods};
    finding.shapes = shapesDigest(project, finding);
    return finding;
}

} // namespace

void checkFilters(const ClashTest& test)
{
    const Project none;
    selectObjects(none, test.a);
    selectObjects(none, test.b);
    [[maybe_unused]] const IgnoreRules rules(none, test.ignoreRules);
}

ClashRun runClashTest(const Scene& scene, const Solids& solids, const ClashTest& test, const Progress& progress)
{
    const Project& project = scene.project();
    ClashRun run{.test = test};
    const auto select = [&](const std::string& filter) {
        std::vector<ObjectId> objects = selectObjects(project, filter);
        if (objects.empty() && !filter.empty()) {
            run.warnings.push_back(fmt::format("no object matches '{}', so nothing was checked", filter));
            run.idleFilter = filter;
        }
        return objects;
    };
    const IgnoreRules rules(project, test.ignoreRules);
    for (const std::string& rule : rules.idleRules()) {
        run.warnings.push_back(fmt::format("the ignore rule '{}' matches no object", rule));
    }
    if (constexpr double widestUsualMetres = 0.5; test.toleranceMetres > widestUsualMetres) {
        run.warnings.push_back(fmt::format("a tolerance of {} metres hides nearly every clash", test.toleranceMetres));
    }
    const ClashQuery query{
        .a = select(test.a),
        .b = select(test.b),
        .toleranceMetres = test.toleranceMetres,
        .clearanceMetres = test.clearanceMetres,
        .on = test.on,
        .ignores = [&](const Object& one, const Object& other) { return rules.ignores(one, other); }};
    for (const Clash& clash : findClashes(scene, solids, query, progress)) {
        run.findings.push_back(findingFor(project, clash));
    }
    showSavedDecisions(project, run.findings);
    return run;
}

void requireSomethingChecked(const ClashRun& run)
{
    if (run.idleFilter) {
        throw Error({.cause = fmt::format("no object matches '{}', so nothing was checked or saved", *run.idleFilter)});
    }
}

} // namespace gantry
