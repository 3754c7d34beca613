#include "app/cli/test_options.h"

#include "app/actions/clash_edits.h"
#include "app/cli/shared_options.h"
#include "app/cli/text_output.h"
#include "core/analysis/clash_finder.h"
#include "core/analysis/findings.h"
#include "core/base/number_text.h"
#include "core/schedule/task_queries.h"

#include <fmt/format.h>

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

const ClashTest* savedTest(const Project& project, const Arguments& arguments, bool rehearsal)
{
    const ClashTest* saved = findClashTest(project, arguments.text("--test"));
    if (saved != nullptr && saved->rehearsal != rehearsal) {
        throw Error({.cause = fmt::format("'{}' is a saved {}; run it with 'gantry {}', or choose another name",
                                          saved->name, saved->rehearsal ? "rehearsal" : "clash test",
                                          saved->rehearsal ? "rehearse" : "clash")});
    }
    return saved;
}

} // namespace

Option toleranceOption()
{
    return {"--tolerance", "METRES", "A shallower overlap only counts as touching (default: 0.001)"};
}

Option ignoreOption()
{
    return {"--ignore", "RULE", "same-model, same-parent, FILTER, or \"FILTER vs FILTER\"; repeat for more", false,
            true};
}

Option testOption()
{
    return {"--test", "NAME", "Save the test and its findings, or run a saved one again"};
}

RanTest runTestOf(const Arguments& arguments, bool rehearsal, const Progress& progress)
{
    const bool named = arguments.has("--test");
    if (named && arguments.text("--dates") == "baseline") {
        throw UsageError("--dates", "a saved test follows the current dates; leave out --test to check the baseline");
    }
    if (named && arguments.has("--task")) {
        throw UsageError("--task", "a saved rehearsal covers every task; leave out --test to check one");
    }
    const auto document = Document::open(arguments.project(), progress.part(0, 0.1));
    const Scene scene(withChosenDates(document->snapshot(), arguments));
    const ClashTest* saved = named ? savedTest(scene.project(), arguments, rehearsal) : nullptr;
    const ClashTest test = withOptions(
        saved != nullptr ? *saved : ClashTest{.name = arguments.text("--test"), .rehearsal = rehearsal}, arguments);
    const TaskId task = arguments.has("--task") ? taskWithCode(scene.project(), arguments.text("--task")).id : TaskId();
    RanTest ran{runTest(scene, Solids(scene), test, progress.part(0.1, 0.9), task, named || arguments.has("--egress")),
                scene.project()};

    if (arguments.has("--check")) {
        requireSomethingChecked(ran.run);
    }
    if (saved != nullptr && *saved != test) {
        ran.run.warnings.push_back(fmt::format(
            "the test '{}' keeps these new settings, and findings outside them count as resolved", test.name));
    }
    if (test.on) {
        ran.note = "Only what is present at " + timeText(*test.on) + " was checked.\n";
    }
    if (named) {
        const ClashTestId id = commitClashRun(*document, ran.run, progress.part(0.9, 1));
        ran.project = document->snapshot();
        ran.run.findings = savedFindings(ran.project, id);
        const std::size_t resolved =
            std::erase_if(ran.run.findings, [](const Finding& one) { return one.status == FindingStatus::Resolved; });
        ran.note += fmt::format("Saved in the {}test '{}'{}.\n", saved != nullptr ? "" : "new ", printable(test.name),
                                resolved > 0 ? ", which also holds " + formatCount(resolved) + " resolved" : "");
    }
    return ran;
}

} // namespace gantry
