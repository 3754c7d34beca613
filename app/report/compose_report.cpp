#include "app/report/compose_report.h"

#include "app/report/findings_report.h"
#include "app/report/lookahead_report.h"
#include "app/report/progress_report.h"
#include "app/report/sequence_report.h"

namespace gantry {

Report composeReport(ReportPictures& pictures, const ReportOptions& options, const Progress& progress)
{
    constexpr std::array composers{sequenceReport, lookaheadReport, progressReport, findingsReport, findingsReport};
    static_assert(composers.size() == wordsFor(ReportKind{}).size());
    pictures.setAppearance(options.appearance);
    Report report = composers.at(static_cast<std::size_t>(options.kind))(pictures, options, progress);
    if (options.mostPictures == 0) {
        report.coverPicture.reset();
    }
    return report;
}

} // namespace gantry
