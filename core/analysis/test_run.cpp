#include "core/analysis/test_run.h"

#include "core/analysis/ignore_rules.h"

#include <fmt/format.h>

namespace gantry {

TestRun runTest(const Scene& scene, const Solids& solids, const ClashTest& test, const Progress& progress, TaskId task,
                bool egress)
{
    if (!test.rehearsal) {
        return {runClashTest(scene, solids, test, progress)};
    }
    const Project& project = scene.project();
    const IgnoreRules rules(project, test.ignoreRules);
    Rehearsal found = rehearse(scene, solids, {task, test.toleranceMetres, test.clearanceMetres, 0, egress}, progress);
    std::erase_if(found.findings, [&](const Finding& finding) {
        return finding.a && finding.b && rules.ignores(project.at(finding.a), project.at(finding.b));
    });
    for (const std::string& rule : rules.idleRules()) {
        found.warnings.push_back(fmt::format("the ignore rule '{}' matches no object", rule));
    }
    return {
        {test, std::move(found.findings), std::move(found.warnings)}, std::move(found.gaps), std::move(found.egress)};
}

} // namespace gantry
