#include "app/cli/commands.h"

#include "app/actions/import_files.h"
#include "app/cli/bcf_import.h"
#include "app/cli/json_output.h"
#include "app/cli/text_output.h"
#include "core/base/number_text.h"
#include "core/base/path_text.h"

#include <fmt/ranges.h>

namespace gantry {
namespace {

/// Of each kind, after a real import. A dry run lists all.
constexpr std::size_t mostListed = 10;

ImportRequest requestOf(const Arguments& arguments)
{
    if (arguments.has("--map-conversion") && arguments.has("--no-map-conversion")) {
        throw UsageError("--map-conversion", "it cannot be given with --no-map-conversion");
    }
    ImportRequest request{.name = arguments.text("--name"),
                          .reading = {.unit = arguments.choice<LengthUnit>("--unit"),
                                      .up = arguments.choice<UpAxis>("--up"),
                                      .encoding = arguments.text("--encoding"),
                                      .dateOrder = arguments.choice<DateOrder>("--date-order"),
                                      .project = arguments.text("--project")},
                          .asBaseline = arguments.has("--as-baseline"),
                          .dryRun = arguments.has("--dry-run"),
                          .placing = {arguments.point("--at"), arguments.number("--turn")},
                          .restore = arguments.text("--restore"),
                          .modelOnly = arguments.has("--model-only")};
    if (arguments.has("--map-conversion") || arguments.has("--no-map-conversion")) {
        request.reading.mapConversion = arguments.has("--map-conversion");
    }
    for (const auto& [heading, field] : arguments.assignments("--column")) {
        request.reading.columns.push_back(fmt::format("{}={}", heading, field));
    }
    for (const std::string& file : arguments.texts("FILE")) {
        request.files.push_back(pathFrom(file));
    }
    return request;
}

/// All that is in a new model or schedule is added, which only a dry run spells out.
std::vector<Difference> listed(const ImportDifferences& differences, bool dryRun)
{
    std::vector<Difference> list = differences.all();
    std::erase_if(list, [&](const Difference& one) { return !dryRun && !differences.isOfARefresh(one); });
    return list;
}

Json toJson(const ImportDifferences& differences, const Difference& difference)
{
    Json entry{{"change", wordFor(difference.kind)}, {"kind", difference.object ? "object" : "task"}};
    if (difference.object) {
        const Object& object = differences.objectOf(difference);
        entry["id"] = object.id.value;
        entry["name"] = object.name;
        entry["model"] = differences.ownerOf(difference);
        entry["guid"] = object.guid.empty() ? Json() : Json(object.guid);
        entry["guess"] = difference.guess ? Json(wordFor(*difference.guess)) : Json();
    } else {
        const Task& task = differences.taskOf(difference);
        entry["id"] = task.code;
        entry["name"] = task.name;
        entry["schedule"] = task.schedule.empty() ? Json() : Json(task.schedule);
    }
    entry["how"] = differences.waysOf(difference);
    return entry;
}

std::string jsonOf(const ImportResult& result, bool dryRun)
{
    Json document{{"added", result.added},
                  {"changed", result.changed},
                  {"removed", result.removed},
                  {"warnings", result.warnings}};
    for (const Difference& difference : listed(result.differences, dryRun)) {
        document["differences"].push_back(toJson(result.differences, difference));
    }
    return jsonText(document);
}

std::string lineOf(const ImportDifferences& differences, const Difference& difference)
{
    std::vector<std::string> ways = differences.waysOf(difference);
    if (difference.guess) {
        ways.push_back(fmt::format("known by {}", wordFor(*difference.guess)));
    }
    const std::string owner = differences.ownerOf(difference);
    return printable(fmt::format("  {} {}{}{}{}", difference.object ? "object" : "task", differences.nameOf(difference),
                                 owner.empty() ? "" : " (" + owner + ")", ways.empty() ? "" : ": ",
                                 fmt::join(ways, "; "))) +
           '\n';
}

std::string textOf(const ImportResult& result, bool dryRun)
{
    constexpr std::array headings{"Added", "Changed", "Removed", "Matched by a guess"};
    std::array<std::vector<Difference>, headings.size()> sections;
    for (const Difference& difference : listed(result.differences, dryRun)) {
        sections[difference.guess ? headings.size() - 1 : static_cast<std::size_t>(difference.kind)].push_back(
            difference);
    }
    std::string text;
    for (std::size_t index = 0; index < sections.size(); ++index) {
        const std::vector<Difference>& section = sections[index];
        const std::size_t shown = dryRun ? section.size() : std::min(section.size(), mostListed);
        text += section.empty() ? "" : fmt::format("{}:\n", headings[index]);
        for (const Difference& difference : std::span(section).first(shown)) {
            text += lineOf(result.differences, difference);
        }
        text += shown < section.size() ? fmt::format("  and {} more\n", formatCount(section.size() - shown)) : "";
    }
    for (const std::string& note : result.notes) {
        text += printable(note) + '\n';
    }
    return text +
           fmt::format("Objects and tasks: {} added, {} changed{}, {} removed{}\n", formatCount(result.added),
                       formatCount(result.changed),
                       result.guessed > 0 ? fmt::format(" ({} matched by a guess)", formatCount(result.guessed)) : "",
                       formatCount(result.removed), dryRun ? " (a dry run, so nothing was saved)" : "");
}

Output run(const Arguments& arguments, const Progress& progress)
{
    if (std::optional<Output> replies = runBcfImport(arguments, progress)) {
        return std::move(*replies);
    }
    const ImportRequest request = requestOf(arguments);
    const ImportResult result = importFiles(arguments.project(), request, progress);
    return {.text = (arguments.wantsJson() ? jsonOf : textOf)(result, request.dryRun), .warnings = result.warnings};
}

} // namespace

Command importCommand()
{
    return {
        .name = "import",
        .topic = Topic::Import,
        .summary = "Add or refresh models and schedules, making the project if there is none",
        .options = {{"FILE", "FILE",
                     "Models (IFC, 3DS, glTF, OBJ, STL, FBX, DAE), schedules (XER, XML, XLSX, CSV) or BCF", true, true},
                    {"--name", "NAME", "Names the model (default: its file's stem), or a further schedule"},
                    choiceOption<LengthUnit>("--unit", "The model's unit (default: as last time, the file's, or m)"),
                    choiceOption<UpAxis>("--up", "The model's vertical axis (default: as last time, or the format's)"),
                    {"--at", "X,Y,Z", "Where the model's origin goes, in metres (default: as last time, or 0,0,0)"},
                    {"--turn", "DEGREES", "Turns the model about its origin, anticlockwise seen from above"},
                    {"--map-conversion", "", "Put an IFC model at the survey coordinates that it states"},
                    {"--no-map-conversion", "", "Stop doing so"},
                    {"--restore", "PATTERN", "Bring back the objects of these names that were deleted in Gantry"},
                    {"--model-only", "", "Leave out the schedule that an IFC file holds"},
                    {"--project", "NAME", "Which of a schedule file's projects, or of a workbook's sheets"},
                    {"--column", "HEADING=FIELD", "What a table's column holds, such as Begins=start", false, true},
                    {"--encoding", "NAME", "Of text that is not UTF-8, such as windows-1251 or GBK"},
                    choiceOption<DateOrder>("--date-order", "Settles dates such as 01/02/2027"),
                    {"--as-baseline", "", "Take the schedule's dates as the baseline"},
                    {"--dry-run", "", "List what would change, and save nothing"}},
        .examples = {"gantry import plant.gantry site.3ds schedule.csv",
                     "gantry import plant.gantry steel-week-12.ifc --name steel --dry-run",
                     "gantry import plant.gantry pump.stl --unit mm --at 40,12,0 --turn 90",
                     "gantry import plant.gantry reply.bcf",
                     "gantry import postgresql://planner@localhost/unit3 master.xer --project UNIT3"},
        .run = run};
}

} // namespace gantry
