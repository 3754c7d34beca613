#pragma once

#include "app/demo/programme_csv.h"
#include "core/base/progress.h"
#include "core/project/records.h"

#include <filesystem>

namespace gantry {

/// A property that the demo's objects get after import, since a 3DS file cannot hold one.
struct DemoTag {
    std::string where;
    Property property;
};

/// What `where` picks in each model is one car.
struct DemoElevators {
    std::string where;
    std::vector<double> stops;
};

struct DemoFiles {
    ProjectInfo info;
    std::vector<std::filesystem::path> files; ///< The models, then the schedule.
    std::vector<DemoTag> tags;
    DemoElevators elevators;
    std::vector<demo::UnitStart> units;
};

inline constexpr int mostDemoUnits = 400;

/// Generates a pressurised-water plant as 3DS and CSV files in `folder`, which must exist. Always the same bytes.
DemoFiles writeDemoPlant(const std::filesystem::path& folder, int units = 1, const Progress& progress = {});

} // namespace gantry
