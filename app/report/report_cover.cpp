#include "app/report/report_cover.h"

#include "app/render/legend.h"
#include "app/render/state_colours.h"
#include "app/report/report_text.h"
#include "core/base/number_text.h"
#include "core/schedule/task_queries.h"

#include <fmt/format.h>

namespace gantry {
namespace {

constexpr std::size_t mostModelsNamed = 12;

std::string modelsText(const Project& project)
{
    std::vector<std::string> names;
    for (const Model& model : project.models()) {
        names.push_back(model.name);
    }
    const std::size_t more = names.size() - std::min(names.size(), mostModelsNamed);
    names.resize(names.size() - more);
    return joinedFacts(names, ", ") + (more > 0 ? fmt::format(" and {} more", formatCount(more)) : "");
}

} // namespace

Report startReport(const Scene& scene, const ReportOptions& options, std::string kind,
                   const std::vector<ReportFact>& more)
{
    const Project& project = scene.project();
    const ProjectInfo info = project.info();
    const ReportOrigin& origin = options.origin;
    Report report{.kind = std::move(kind), .title = info.name, .logo = info.logo};
    if (report.title.empty()) {
        report.title = origin.untitledName.empty() ? "Untitled project" : origin.untitledName;
    }
    if (origin.revision) {
        report.edition = fmt::format("Revision {}", *origin.revision);
    }

    const std::optional<Period> period = schedulePeriod(project);
    report.titleBlock = {
        {"Site", info.site},
        {"Client", info.client},
        {options.baselineDates ? "Baseline schedule" : "Schedule", period ? shortDates(*period) : ""},
        {"Revision", origin.revision ? std::to_string(*origin.revision) : ""},
        {"Issued", origin.issued ? shortTime(*origin.issued) : ""},
        {"Issued by", origin.author},
    };
    report.titleBlock.insert(report.titleBlock.end(), more.begin(), more.end());
    report.facts = {
        {project.models().size() > 1 ? "Models" : "Model",
         scene.items().empty() ? "None has been imported, so there are no pictures." : modelsText(project)},
        {"Notes", info.notes},
    };
    for (std::vector<ReportFact>* facts : {&report.titleBlock, &report.facts}) {
        std::erase_if(*facts, [](const ReportFact& fact) { return fact.value.empty(); });
    }
    return report;
}

Camera wholeViewOf(const Scene& scene, const ReportOptions& options)
{
    return options.camera ? *options.camera : defaultView(scene, ReportPicture::aspect);
}

std::optional<ReportPicture> plantPicture(const Scene& scene, const ReportOptions& options, SiteTime time)
{
    if (scene.items().empty()) {
        return std::nullopt;
    }
    std::vector<std::size_t> present;
    for (std::size_t item = 0; item < scene.items().size(); ++item) {
        if (stateAt(scene.work(item), time) != ObjectState::Absent) {
            present.push_back(item);
        }
    }
    const Camera wholeView = wholeViewOf(scene, options);
    const Camera close = fitted(wholeView, scene, present, ReportPicture::aspect);
    return ReportPicture{.time = time,
                         .camera = !options.camera && close.focusMetres < wholeView.focusMetres ? close : wholeView,
                         .caption = dateCaption(time).toStdString(),
                         .key = time == endOfTime ? std::vector<ReportKey>() : stateKey()};
}

std::vector<ReportKey> stateKey()
{
    std::vector<ReportKey> key;
    key.reserve(stateStyles.size());
    for (const StateStyle& style : stateStyles) {
        key.push_back({style.colour, std::string(style.label)});
    }
    return key;
}

} // namespace gantry
