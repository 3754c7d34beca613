#include "app/cli/commands.h"

#include "app/actions/project_info_edits.h"
#include "app/cli/json_output.h"
#include "app/cli/text_output.h"
#include "app/document/document.h"
#include "core/base/number_text.h"
#include "core/base/path_text.h"

namespace gantry {
namespace {

Output run(const Arguments& arguments, const Progress& progress)
{
    const auto given = [&](const char* option) {
        return arguments.has(option) ? std::optional(arguments.text(option)) : std::nullopt;
    };
    ProjectInfoEdit edit{given("--name"), given("--site"), given("--client"), given("--notes")};
    arguments.refuseTogether("--no-logo", {"--logo"});
    if (arguments.has("--logo")) {
        edit.logo = readLogo(pathFrom(arguments.text("--logo")));
    } else if (arguments.has("--no-logo")) {
        edit.logo = StoredPicture();
    }
    const std::unique_ptr<Document> document = Document::open(arguments.project(), progress);
    if (edit.name || edit.site || edit.client || edit.notes || edit.logo) {
        document->commit([&](const Project& project) { return projectInfoChange(project, edit); });
    }

    const ProjectInfo info = document->snapshot().info();
    const std::size_t logoBytes = info.logo.bytes ? info.logo.bytes->size() : 0;
    if (arguments.wantsJson()) {
        return {jsonText({{"name", info.name},
                          {"site", info.site},
                          {"client", info.client},
                          {"notes", info.notes},
                          {"logo_bytes", logoBytes}})};
    }
    const auto orDash = [](const std::string& text) { return text.empty() ? "-" : text; };
    return {tableText({{"Name", orDash(info.name)},
                       {"Site", orDash(info.site)},
                       {"Client", orDash(info.client)},
                       {"Notes", orDash(info.notes)},
                       {"Logo", logoBytes == 0 ? "-" : counted(logoBytes, "byte")}})};
}

} // namespace

Command projectInfoCommand()
{
    return {.name = "project-info",
            .topic = Topic::Project,
            .summary = "Show or change the project's name, site, client, notes and logo",
            .options = {{"--name", "TEXT", "The project's name"},
                        {"--site", "TEXT", "Where it is built"},
                        {"--client", "TEXT", "Whom it is built for"},
                        {"--notes", "TEXT", "Anything else"},
                        {"--logo", "FILE", "A PNG or JPEG of up to 2 MB, for pictures, films and reports"},
                        {"--no-logo", "", "Remove the logo"}},
            .examples = {"gantry project-info plant.gantry",
                         "gantry project-info plant.gantry --site \"North yard\" --logo logo.png"},
            .run = run};
}

} // namespace gantry
