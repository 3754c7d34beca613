#include "app/cli/commands.h"

#include "app/actions/clash_edits.h"
#include "app/cli/json_output.h"
#include "app/cli/text_output.h"
#include "core/analysis/findings.h"
#include "core/base/number_text.h"

#include <fmt/ranges.h>

namespace gantry {
namespace {

Output listing(const Project& project, bool asJson)
{
    Json list = Json::array();
    std::vector<TextRow> rows{
        {"Test", "Kind", "A", "B", "Tolerance", "Clearance", "On", "Ignores", "Open", "Approved", "Resolved"}};
    for (const ClashTest& test : project.table<ClashTest>()) {
        const std::vector<Finding> findings = savedFindings(project, test.id);
        const auto count = [&](FindingStatus status) {
            return static_cast<std::size_t>(std::ranges::count(findings, status, &Finding::status));
        };
        const std::size_t approved = count(FindingStatus::Approved);
        const std::size_t resolved = count(FindingStatus::Resolved);
        const std::size_t open = findings.size() - approved - resolved;
        const std::string kind = test.rehearsal ? "rehearsal" : "clash";
        list.push_back({{"name", test.name},
                        {"kind", kind},
                        {"a", test.a},
                        {"b", test.b},
                        {"tolerance", test.toleranceMetres},
                        {"clearance", test.clearanceMetres ? Json(*test.clearanceMetres) : Json()},
                        {"on", toJson(test.on)},
                        {"ignore", test.ignoreRules},
                        {"open", open},
                        {"approved", approved},
                        {"resolved", resolved}});
        rows.push_back({test.name, kind, test.a.empty() ? "all" : test.a, test.b.empty() ? "all" : test.b,
                        fmt::to_string(test.toleranceMetres),
                        test.clearanceMetres ? fmt::to_string(*test.clearanceMetres) : "",
                        test.on ? formatDate(*test.on) : "", fmt::to_string(fmt::join(test.ignoreRules, "; ")),
                        formatCount(open), formatCount(approved), formatCount(resolved)});
    }
    if (asJson) {
        return {jsonText({{"tests", list}})};
    }
    return {list.empty() ? "There are no saved clash tests.\n" : tableText(rows)};
}

Output run(const Arguments& arguments, const Progress& progress)
{
    const auto renames = arguments.assignments("--rename");
    if (arguments.has("--remove") && !renames.empty()) {
        throw UsageError("clash-tests", "give --remove or --rename, not both");
    }
    const auto document = Document::open(arguments.project(), progress);
    if (arguments.has("--remove")) {
        commitClashTestRemoval(*document, clashTestNamed(document->snapshot(), arguments.text("--remove")).id);
    }
    for (const auto& [from, to] : renames) {
        ClashTest test = clashTestNamed(document->snapshot(), from);
        test.name = to;
        commitClashTest(*document, test);
    }
    return listing(document->snapshot(), arguments.wantsJson());
}

} // namespace

Command clashTestsCommand()
{
    return {.name = "clash-tests",
            .topic = Topic::Check,
            .summary = "List the saved clash tests and rehearsals, or rename or remove one",
            .options = {{"--rename", "OLD=NEW", "First rename this test"},
                        {"--remove", "NAME", "First remove this test, with its findings and comments"}},
            .examples = {"gantry clash-tests plant.gantry", "gantry clash-tests plant.gantry --remove Weekly"},
            .run = run};
}

} // namespace gantry
