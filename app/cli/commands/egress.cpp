#include "app/cli/commands.h"

#include "app/cli/egress_output.h"
#include "app/cli/finding_output.h"
#include "app/cli/shared_options.h"
#include "app/cli/text_output.h"
#include "core/analysis/egress/egress_findings.h"
#include "core/analysis/findings.h"

#include <fmt/format.h>

namespace gantry {
namespace {

WaySettings settingsFrom(const Arguments& arguments)
{
    WaySettings settings{.openGround = arguments.number("--ground")};
    WalkerSettings& body = settings.body;
    body.heightMetres = arguments.number("--height").value_or(body.heightMetres);
    body.widthMetres = arguments.number("--width").value_or(body.widthMetres);
    body.stepMetres = arguments.number("--step").value_or(std::min(body.stepMetres, body.heightMetres / 2));
    try {
        checkSettings(body);
    } catch (const Error& error) {
        throw UsageError("egress", error.what());
    }
    constexpr std::int64_t mostSteps = 100'000'000;
    settings.budgetSteps =
        static_cast<std::size_t>(arguments.wholeNumber("--budget", 1, mostSteps).value_or(defaultWayBudget));
    return settings;
}

Output findOneWay(const Arguments& arguments, const Progress& progress)
{
    if (!arguments.has("--from") || !arguments.has("--to")) {
        throw UsageError(arguments.has("--from") ? "--to" : "--from", "a way needs both --from and --to");
    }
    if (arguments.has("--limit")) {
        throw UsageError("--limit", "it is for the check of work places, without --from and --to");
    }
    const Vec3 from = *arguments.point("--from");
    const Vec3 to = *arguments.point("--to");
    const WaySettings settings = settingsFrom(arguments);
    const Scene scene = openScene(arguments, progress.part(0, 0.1));
    const WalkingWay way = findWay(Solids(scene), from, to, settings, progress.part(0.1, 1));
    if (way.outcome == WayOutcome::BadStart || way.outcome == WayOutcome::BadEnd) {
        const bool isStart = way.outcome == WayOutcome::BadStart;
        const bool wantsGround = way.footing.kind == BadFooting::Kind::OffFloor && !way.footing.object;
        throw Error({.place = isStart ? "--from" : "--to",
                     .cause = fmt::format("{}the {}, {}, {}{}",
                                          arguments.has("--on") ? "on " + formatDate(scene.time()) + " " : "",
                                          isStart ? "start" : "end", pointText(isStart ? from : to),
                                          describeFooting(scene.project(), way.footing),
                                          wantsGround ? "; if the model leaves out the ground, give --ground Z" : "")});
    }
    Output output{.text = arguments.wantsJson() ? jsonText(wayJson(way)) : wayText(way),
                  .failsCheck = arguments.has("--check") && way.outcome != WayOutcome::Found};
    if (way.openGround && !settings.openGround) {
        output.warnings.push_back(fmt::format(
            "an end is off the model's floors, and the model has no ground, so there is open ground at {} m",
            metresText(*way.openGround)));
    }
    return output;
}

Output checkWorkPlaces(const Arguments& arguments, const Progress& progress)
{
    if (arguments.has("--on")) {
        throw UsageError("--on", "it needs --from and --to; without them, every date is checked");
    }
    const EgressQuery query{arguments.number("--limit"), settingsFrom(arguments)};
    if (query.limitMetres && *query.limitMetres <= 0) {
        throw UsageError("--limit", "it must be more than 0");
    }
    const Scene scene = openScene(arguments, progress.part(0, 0.1));
    const Project& project = scene.project();
    if (!hasMusterPoints(project)) {
        throw Error({.cause = "there is no muster point: place one with `gantry egress-points --muster NAME --at "
                              "X,Y,Z`, or give --from and --to for one way"});
    }
    const EgressCheck check = checkEgress(scene, Solids(scene), query, progress.part(0.1, 1));
    std::vector<Finding> findings = egressFindings(project, check);
    for (Finding& finding : findings) {
        finding.shapes = shapesDigest(project, finding);
    }
    showSavedDecisions(project, findings);
    return {arguments.wantsJson() ? jsonText(egressJson(project, check, findings))
                                  : egressText(project, check, findings),
            check.warnings, failsCheck(findings, arguments)};
}

Output run(const Arguments& arguments, const Progress& progress)
{
    return arguments.has("--from") || arguments.has("--to") ? findOneWay(arguments, progress)
                                                            : checkWorkPlaces(arguments, progress);
}

} // namespace

Command egressCommand()
{
    return {.name = "egress",
            .topic = Topic::Roam,
            .summary = "Find the shortest way on foot, or check that every work place has a way out on every day",
            .options = {{"--from", "X,Y,Z", "Where the way starts, on a floor"},
                        {"--to", "X,Y,Z", "Where it ends. Without these two, all work places are checked"},
                        onOption("Walk among what is present on that date (default: the finished plant)"),
                        datesOption(),
                        {"--limit", "METRES", "The longest walk from a work place that has no limit of its own"},
                        {"--height", "METRES", "The body's height (default: 1.8)"},
                        {"--width", "METRES", "The body's width (default: 0.6)"},
                        {"--step", "METRES", "The highest step, up or down (default: 0.3)"},
                        {"--ground", "Z", "Where the model ends, walk on level ground at this height"},
                        {"--budget", "STEPS", "Give up a search after this many steps (default: 5000000)"},
                        {"--check", "", "Exit with status 3 if there is no way, or a finding is not approved"}},
            .examples = {"gantry egress plant.gantry --from=-8,0,16.2 --to=-34,-70,0.06 --on 2030-06-01",
                         "gantry egress plant.gantry --limit 200 --check"},
            .run = run};
}

} // namespace gantry
