#include "app/cli/commands.h"

#include "app/actions/set_edits.h"
#include "app/cli/json_output.h"
#include "app/cli/text_output.h"
#include "app/document/document.h"
#include "core/base/number_text.h"
#include "core/project/set_references.h"

namespace gantry {
namespace {

Output run(const Arguments& arguments, const Progress& progress)
{
    const Project project = Document::open(arguments.project(), progress)->snapshot();
    Json list = Json::array();
    std::vector<TextRow> rows{{"Set", "Kind", "Objects", "Filter"}};
    for (const ObjectSet* set : setsInOrder(project)) {
        const std::size_t count = membersOf(project, *set).size();
        const std::string kind = set->filter.empty() ? "fixed" : "search";
        list.push_back({{"name", set->name}, {"kind", kind}, {"objects", count}, {"filter", textJson(set->filter)}});
        rows.push_back({set->name, kind, formatCount(count), set->filter});
    }
    if (arguments.wantsJson()) {
        return {jsonText({{"sets", list}})};
    }
    return {list.empty() ? "There are no sets. Save one with gantry set.\n" : tableText(rows)};
}

} // namespace

Command setsCommand()
{
    return {.name = "sets",
            .topic = Topic::Project,
            .summary = "List the saved sets of objects",
            .examples = {"gantry sets plant.gantry"},
            .run = run};
}

} // namespace gantry
