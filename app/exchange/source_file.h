#pragma once

#include "app/exchange/read_options.h"
#include "core/base/progress.h"
#include "core/project/source_model.h"
#include "core/schedule/source_schedule.h"

#include <filesystem>

namespace gantry {

/// At least one of the two. An IFC file may hold both.
struct SourceContent {
    std::optional<SourceModel> model;
    std::optional<SourceSchedule> schedule;
};

/// Reads a model or a schedule, whichever the file is. Touches no project. Errors and warnings name the file.
SourceContent readSourceFile(const std::filesystem::path& file, const ReadOptions& options,
                             const Progress& progress = {});

/// In lower case and without the dot, for file dialogs and messages.
std::vector<std::string> modelExtensions();
std::vector<std::string> scheduleExtensions();

} // namespace gantry
