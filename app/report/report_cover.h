#pragma once

#include "app/report/report.h"
#include "app/report/report_options.h"
#include "core/scene/scene.h"

namespace gantry {

/// A report with the title block and the facts that every kind has. `more` joins the title block.
Report startReport(const Scene& scene, const ReportOptions& options, std::string kind,
                   const std::vector<ReportFact>& more = {});

/// The camera that was asked for, or else one that holds all that is ever on site.
Camera wholeViewOf(const Scene& scene, const ReportOptions& options);

/// The whole plant, framed on what is there then, which leaves no room for cranes that have gone. None with no model.
std::optional<ReportPicture> plantPicture(const Scene& scene, const ReportOptions& options, SiteTime time);

/// What the colours of work under way mean.
std::vector<ReportKey> stateKey();

} // namespace gantry
