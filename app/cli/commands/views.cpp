#include "app/cli/commands.h"

#include "app/cli/text_output.h"
#include "app/cli/view_output.h"
#include "app/document/document.h"
#include "core/project/view_edits.h"

namespace gantry {
namespace {

std::string listing(const Project& project, bool asJson)
{
    Json list = Json::array();
    std::vector<TextRow> rows{{"View", "Date", "Eye", "Shows"}};
    for (const SavedView& view : project.table<SavedView>()) {
        list.push_back(viewJson(view));
        rows.push_back({view.name, view.date ? timeText(*view.date) : "", pointText(view.eye), viewSummary(view)});
    }
    if (asJson) {
        return jsonText({{"views", list}});
    }
    return list.empty() ? "There are no saved views. Save one with `gantry view PROJECT NAME`.\n" : tableText(rows);
}

Output run(const Arguments& arguments, const Progress& progress)
{
    const auto renames = arguments.assignments("--rename");
    arguments.refuseTogether("--remove", {"--rename"});
    const auto document = Document::open(arguments.project(), progress);
    if (arguments.has("--remove")) {
        document->commit([&](const Project& project) {
            return removeViewChange(project, viewNamed(project, arguments.text("--remove")).id);
        });
    } else if (!renames.empty()) {
        document->commit([&](const Project& project) {
            return renameViewChange(project, viewNamed(project, renames.front().first).id, renames.front().second);
        });
    }
    return {listing(document->snapshot(), arguments.wantsJson())};
}

} // namespace

Command viewsCommand()
{
    return {.name = "views",
            .topic = Topic::Output,
            .summary = "List, rename or remove saved views",
            .options = {{"--rename", "OLD=NEW", "Rename a view"}, {"--remove", "NAME", "Remove this view"}},
            .examples = {"gantry views plant.gantry", "gantry views plant.gantry --rename \"Overview=Whole site\""},
            .run = run};
}

} // namespace gantry
