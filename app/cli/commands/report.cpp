#include "app/cli/commands.h"

#include "app/actions/export_report.h"
#include "app/cli/shared_options.h"
#include "app/document/document.h"
#include "app/render/saved_view.h"
#include "core/analysis/finding_groups.h"
#include "core/analysis/findings.h"
#include "core/base/number_text.h"
#include "core/base/path_text.h"

#include <fmt/format.h>

namespace gantry {
namespace {

constexpr std::int64_t mostPicturesAllowed = 100'000;

/// Unless it is given, it follows from the other options.
ReportKind kindOf(const Arguments& arguments, ReportFormat format, const Project& project)
{
    if (const auto kind = arguments.choice<ReportKind>("--kind")) {
        return *kind;
    }
    if (arguments.has("--test")) {
        return clashTestNamed(project, arguments.text("--test")).rehearsal ? ReportKind::Rehearsal
                                                                           : ReportKind::Clashes;
    }
    if (format == ReportFormat::Bcf) {
        return ReportKind::Clashes;
    }
    return arguments.has("--weeks") ? ReportKind::Lookahead : ReportKind::Sequence;
}

/// An option that would be passed over is refused, so that nobody takes the report for a filtered one.
void checkOptionsSuit(const Arguments& arguments, ReportKind kind, ReportFormat format)
{
    const bool ofFindings = isOfFindings(kind);
    const auto onlyIf = [&](bool suits, const std::string& option, std::string_view kinds) {
        if (!suits && arguments.has(option)) {
            throw UsageError(option, fmt::format("it goes with --kind {}", kinds));
        }
    };
    onlyIf(kind == ReportKind::Lookahead, "--weeks", "lookahead");
    onlyIf(kind == ReportKind::Lookahead || kind == ReportKind::Progress, "--only", "lookahead or progress");
    onlyIf(kind != ReportKind::Sequence, "--group-by", "lookahead, progress, clashes or rehearsal");
    onlyIf(ofFindings, "--test", "clashes or rehearsal");
    onlyIf(ofFindings, "--open", "clashes or rehearsal");
    if (format == ReportFormat::Bcf && !ofFindings) {
        throw UsageError("--kind", "a BCF file holds clashes or a rehearsal's findings");
    }
    if (ofFindings && arguments.has("--group-by") && !arguments.choice<Grouping>("--group-by")) {
        throw UsageError("--group-by", "findings are grouped by object, level or task");
    }
}

ReportOptions optionsOf(const Arguments& arguments, ReportFormat format, Document& document)
{
    const Project project = document.snapshot();
    ReportOptions options{
        .kind = kindOf(arguments, format, project),
        .origin = originOf(document),
        .baselineDates = arguments.text("--dates") == "baseline",
        .time = arguments.time("--on"),
        .weeks =
            static_cast<int>(arguments.wholeNumber("--weeks", 1, mostLookaheadWeeks).value_or(usualLookaheadWeeks)),
        .groupBy = arguments.text("--group-by"),
        .test = arguments.text("--test"),
        .openOnly = arguments.has("--open"),
        .mostPictures = static_cast<std::size_t>(
            arguments.wholeNumber("--pictures", 0, mostPicturesAllowed).value_or(usualMostFindingPictures))};
    checkOptionsSuit(arguments, options.kind, format);
    options.origin.untitledName = pathText(pathFrom(document.displayLocation()).stem());
    options.origin.projectKey = format == ReportFormat::Bcf ? projectKeyOf(document) : "";
    for (const auto& [key, value] : arguments.assignments("--only")) {
        options.only.push_back({key, value});
    }
    if (arguments.has("--view")) {
        const SavedView& view = viewNamed(project, arguments.text("--view"));
        options.camera = cameraOf(view);
        options.appearance = view.appearance();
    }
    return options;
}

Output run(const Arguments& arguments, const Progress& progress)
{
    const std::string file = arguments.text("--output");
    const ReportFormat format = reportFormatOf(pathFrom(file));
    const auto document = Document::open(arguments.project(), progress.part(0, 0.05));
    const ReportOptions options = optionsOf(arguments, format, *document);
    ReportResult result =
        exportReport(withChosenDates(document->snapshot(), arguments), pathFrom(file), options, progress.part(0.05, 1));

    if (options.kind == ReportKind::Rehearsal && options.time) {
        result.warnings.emplace_back("a rehearsal covers the whole schedule, so --on has no effect");
    }

    constexpr auto nouns = std::to_array<std::pair<const char*, const char*>>(
        {{"phase", "phases"}, {"week", "weeks"}, {"task", "tasks"}, {"clash", "clashes"}, {"finding", "findings"}});
    const auto [noun, plural] = nouns.at(static_cast<std::size_t>(options.kind));
    std::vector<Fact> facts{{"file", file}, {"kind", std::string(wordFor(options.kind))}, {plural, result.items}};
    if (format == ReportFormat::Pdf) {
        facts.push_back({"pages", result.pages});
    }
    const std::string pages = format == ReportFormat::Pdf ? " on " + counted(result.pages, "page") : "";
    return {
        outcomeText(arguments, facts, fmt::format("Wrote {}: {}{}.", file, counted(result.items, noun, plural), pages)),
        result.warnings};
}

} // namespace

Command reportCommand()
{
    return {
        .name = "report",
        .topic = Topic::Output,
        .summary = "Write a report of the sequence, the weeks ahead, progress, clashes or a rehearsal",
        .options = {{"-o,--output", "FILE", "A .pdf, .html, .xlsx, .csv or .bcf file", true},
                    choiceOption<ReportKind>("--kind", "Which report (default: sequence, or for .bcf, clashes)"),
                    onOption("The cover's date, the first week, the status date, or the one date to check for clashes"),
                    {"--weeks", "N", "How far a look-ahead looks (default: 4)"},
                    {"--only", "KEY=PATTERN", "Only tasks with that code, such as Contractor=Acme*", false, true},
                    {"--group-by", "KEY", "Tasks by phase or any code; findings by object, level or task"},
                    {"--test", "NAME", "A saved clash test or rehearsal (default: everything)"},
                    {"--open", "", "Leave out what is approved or resolved"},
                    {"--view", "NAME", "Draw the work from a saved view (default: framed on the work)"},
                    {"--pictures", "N", "For at most that many findings (default: 2000); 0 for none at all"},
                    datesOption()},
        .examples = {"gantry report plant.gantry -o sequence.pdf",
                     "gantry report plant.gantry -o ahead.pdf --kind lookahead --on 2028-11-13 --group-by discipline",
                     "gantry report plant.gantry -o progress.xlsx --kind progress",
                     "gantry report plant.gantry -o clashes.bcf"},
        .run = run,
        .draws = true};
}

} // namespace gantry
