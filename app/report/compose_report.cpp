#include "app/report/compose_report.h"

#include "app/report/findings_report.h"
#include "app/report/lookahead_report.h"
#include "app/report/progress_report.h"
#include "app/report/sequence_report.h"
#include "core/project/colour_key.h"

namespace gantry {
namespace {

ReportSection keySection(const ColourKey& key)
{
    ReportTable table{.columns = {{key.title, CellKind::LongText}, {"Objects", CellKind::Number}}};
    for (const ColourKeyRow& row : key.rows) {
        table.rows.push_back({.cells = {row.label, row.objects.size()}, .mark = row.colour});
    }
    return {.label = "Key",
            .title = "Colours in the pictures",
            .subtitle = "By " + key.title,
            .blocks = {std::move(table)},
            .runsOn = true};
}

} // namespace

Report composeReport(ReportPictures& pictures, const ReportOptions& options, const Progress& progress)
{
    constexpr std::array composers{sequenceReport, lookaheadReport, progressReport, findingsReport, findingsReport};
    static_assert(composers.size() == wordsFor(ReportKind{}).size());
    pictures.setAppearance(options.appearance);
    Report report = composers.at(static_cast<std::size_t>(options.kind))(pictures, options, progress);
    if (options.mostPictures == 0) {
        report.coverPicture.reset();
    } else if (!options.appearance.colourBy.empty()) {
        report.sections.push_back(keySection(colourKeyOf(pictures.scene().project(), options.appearance.colourBy)));
    }
    return report;
}

} // namespace gantry
