#include "core/analysis/rehearsal.h"

#include "core/analysis/access/access_windows.h"
#include "core/analysis/egress/egress_findings.h"
#include "core/analysis/findings.h"
#include "core/analysis/rehearsal_findings.h"

#include <fmt/format.h>

namespace gantry {
namespace {

template <typename Item>
void append(std::vector<Item>& all, std::vector<Item>& more)
{
    std::ranges::move(more, std::back_inserter(all));
}

void name(const Project& project, ObjectId object, std::string& text)
{
    if (object && text.empty()) {
        text = project.at(object).name;
    }
}

} // namespace

Rehearsal rehearse(const Scene& scene, const Solids& solids, const RehearsalQuery& query, const Progress& progress)
{
    const double share = query.egress && !scene.project().table<EgressPoint>().empty() ? 0.3 : 1;
    const Progress moving = progress.part(0, share);
    Rehearsal all = findCollisions(scene, solids, query, moving.part(0, 0.6));
    for (Rehearsal part :
         {findAccessFaults(scene, solids, query, all.findings, moving.part(0.6, 0.7)), findCraneFaults(scene, query),
          findSequenceFaults(scene, solids, query, moving.part(0.7, 1)),
          query.egress ? findEgressFaults(scene, solids, query, progress.part(share, 1)) : Rehearsal()}) {
        append(all.findings, part.findings);
        append(all.warnings, part.warnings);
        if (part.egress) {
            all.egress = std::move(part.egress);
        }
    }
    std::ranges::stable_sort(all.findings, {}, &Finding::time);

    const Project& project = scene.project();
    std::unordered_map<std::string, int> uses;
    for (Finding& finding : all.findings) {
        name(project, finding.a, finding.aName);
        name(project, finding.b, finding.bName);
        finding.code = finding.code.empty() ? rehearsalCode(finding) : finding.code;
        if (const int use = ++uses[finding.code]; use > 1) {
            finding.code += fmt::format(".{}", use);
        }
        finding.shapes = shapesDigest(project, finding);
    }
    showSavedDecisions(project, all.findings);
    return all;
}

} // namespace gantry
