#include "app/cli/commands.h"

#include "app/actions/clash_edits.h"
#include "app/cli/finding_output.h"
#include "app/cli/shared_options.h"
#include "app/cli/text_output.h"
#include "core/analysis/clash_finder.h"
#include "core/analysis/findings.h"
#include "core/base/number_text.h"

#include <fmt/core.h>

namespace gantry {
namespace {

double metresFrom(const Arguments& arguments, const std::string& option, double most)
{
    const double metres = *arguments.number(option);
    if (metres < 0 || metres > most) {
        throw UsageError(option, fmt::format("'{}' is not a length from 0 to {} metres", arguments.text(option), most));
    }
    return metres;
}

/// Options that are given replace the saved ones, and "none" clears one.
ClashTest withOptions(ClashTest test, const Arguments& arguments)
{
    const auto isCleared = [&](const char* option) { return arguments.text(option) == "none"; };
    test.a = arguments.has("--a") ? arguments.text("--a") : test.a;
    test.b = arguments.has("--b") ? arguments.text("--b") : test.b;
    if (arguments.has("--tolerance")) {
        test.toleranceMetres = metresFrom(arguments, "--tolerance", largestToleranceMetres);
    }
    if (isCleared("--clearance")) {
        test.clearanceMetres.reset();
    } else if (arguments.has("--clearance")) {
        test.clearanceMetres = metresFrom(arguments, "--clearance", largestClearanceMetres);
    }
    if (arguments.has("--on")) {
        test.on = isCleared("--on") ? std::nullopt : arguments.time("--on");
    }
    if (arguments.has("--ignore")) {
        test.ignoreRules = isCleared("--ignore") ? std::vector<std::string>() : arguments.texts("--ignore");
    }
    try {
        checkFilters(test);
    } catch (const Error& error) {
        throw UsageError(error.facts().place, error.facts().cause);
    }
    return test;
}

Output run(const Arguments& arguments, const Progress& progress)
{
    const bool named = arguments.has("--test");
    if (named && arguments.text("--dates") == "baseline") {
        throw UsageError("--dates", "a saved test follows the current dates; leave out --test to check the baseline");
    }
    const auto document = Document::open(arguments.project(), progress.part(0, 0.1));
    const Scene scene(withChosenDates(document->snapshot(), arguments));
    const ClashTest* saved = named ? findClashTest(scene.project(), arguments.text("--test")) : nullptr;
    const ClashTest test =
        withOptions(saved != nullptr ? *saved : ClashTest{.name = arguments.text("--test")}, arguments);
    ClashRun found = runClashTest(scene, Solids(scene), test, progress.part(0.1, 0.9));

    if (arguments.has("--check")) {
        requireSomethingChecked(found);
    }
    if (saved != nullptr && *saved != test) {
        found.warnings.push_back(fmt::format(
            "the test '{}' keeps these new settings, and clashes outside them count as resolved", test.name));
    }
    std::size_t resolved = 0;
    if (named) {
        const ClashTestId id = commitClashRun(*document, found, progress.part(0.9, 1));
        found.findings = savedFindings(document->snapshot(), id);
        resolved =
            std::erase_if(found.findings, [](const Finding& one) { return one.status == FindingStatus::Resolved; });
    }
    Output output = findingsOutput(document->snapshot(), found.findings, arguments);
    output.warnings = found.warnings;
    if (test.on && !arguments.wantsJson()) {
        output.text += "Only what is present at " + timeText(*test.on) + " was checked.\n";
    }
    if (named && !arguments.wantsJson()) {
        output.text +=
            fmt::format("Saved in the {}test '{}'{}.\n", saved != nullptr ? "" : "new ", printable(test.name),
                        resolved > 0 ? ", which also holds " + formatCount(resolved) + " resolved" : "");
    }
    return output;
}

} // namespace

Command clashCommand()
{
    return {
        .name = "clash",
        .topic = Topic::Check,
        .summary = "Find objects that overlap, repeat or come too close while both are present",
        .options = {{"--a", "FILTER", "These objects (default: all)"},
                    {"--b", "FILTER", "Against these (default: all)"},
                    {"--tolerance", "METRES", "A shallower overlap only counts as touching (default: 0.001)"},
                    {"--clearance", "METRES", "Also find pairs that are nearer than this"},
                    onOption("Only pairs that are present on that date (default: on any)"),
                    datesOption(),
                    {"--ignore", "RULE", "same-model, same-parent, FILTER, or \"FILTER vs FILTER\"; repeat for more",
                     false, true},
                    {"--test", "NAME", "Save the test and its findings, or run a saved one again"},
                    groupByOption(),
                    {"--check", "", "Exit with status 3 if a clash is not approved"}},
        .examples =
            {"gantry clash plant.gantry",
             "gantry clash plant.gantry --a \"discipline=mechanical\" --b \"discipline=structural\" --clearance 0.05",
             "gantry clash plant.gantry --test Weekly --ignore same-parent --group-by task",
             "gantry clash plant.gantry --test Weekly --check"},
        .run = run};
}

} // namespace gantry
