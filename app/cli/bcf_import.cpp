#include "app/cli/bcf_import.h"

#include "app/actions/import_bcf.h"
#include "app/cli/json_output.h"
#include "app/cli/text_output.h"
#include "app/report/bcf/bcf_reader.h"
#include "core/base/number_text.h"
#include "core/base/path_text.h"

#include <fmt/format.h>

namespace gantry {
namespace {

std::string textOf(const BcfImport& result, bool dryRun)
{
    std::string text;
    for (const std::string& test : result.savedTests) {
        text += fmt::format("The findings that were sent are saved in the test '{}'.\n", printable(test));
    }
    const std::size_t kept = result.topics - result.matched;
    return text + fmt::format(
                      "Read {}: {} updated, {}{}{}.\n", counted(result.topics, "topic"),
                      counted(result.changedFindings, "finding"), counted(result.comments, "new comment"),
                      kept > 0 ? fmt::format(", {} kept as {}", formatCount(kept), kept == 1 ? "a note" : "notes") : "",
                      dryRun ? " (a dry run, so nothing was saved)" : "");
}

} // namespace

std::optional<Output> runBcfImport(const Arguments& arguments, const Progress& progress)
{
    std::vector<std::filesystem::path> files;
    for (const std::string& file : arguments.texts("FILE")) {
        files.push_back(pathFrom(file));
    }
    if (std::ranges::none_of(files, isBcfFile)) {
        return std::nullopt;
    }
    if (!std::ranges::all_of(files, isBcfFile)) {
        throw UsageError("FILE", "import BCF files by themselves, after the models that they are about");
    }
    const bool dryRun = arguments.has("--dry-run");
    const auto document = Document::open(arguments.project(), progress.part(0, 0.1));
    const BcfImport result = importBcf(*document, files, dryRun, progress.part(0.1, 1));
    if (!arguments.wantsJson()) {
        return Output{textOf(result, dryRun), result.warnings};
    }
    return Output{jsonText({{"added", result.addedNotes},
                            {"changed", result.changedFindings + result.changedNotes},
                            {"removed", 0},
                            {"warnings", result.warnings},
                            {"topics", result.topics},
                            {"matched", result.matched},
                            {"comments", result.comments},
                            {"saved_tests", result.savedTests}}),
                  result.warnings};
}

} // namespace gantry
