#pragma once

#include "app/report/report_pictures.h"

namespace gantry {

struct SequenceOptions {
    std::string untitledName;
    std::optional<std::int64_t> revision;
    std::optional<Camera> camera;
    std::optional<SiteTime> time;
};

/// Of the scene that `pictures` draws: a cover, an overview of the phases, and a section for each. With no schedule
/// there is only the cover, and with no model there are no pictures. Throws if there is neither.
Report sequenceReport(ReportPictures& pictures, const SequenceOptions& options, const Progress& progress = {});

} // namespace gantry
