#include "core/analysis/access/access_wording.h"

#include "core/base/number_text.h"
#include "core/scene/route_edits.h"

#include <fmt/format.h>

namespace gantry {
namespace {

std::string closingText(const Project& project, const AccessWindow& window)
{
    const Obstruction& by = window.closedBy.value();
    return fmt::format("{}, when task {} brings {}", formatDateAndClock(window.period.finish), project.at(by.task).code,
                       project.at(by.object).name);
}

std::string openingText(const Project& project, const AccessWindow& window)
{
    const Obstruction& by = window.openedBy.value();
    return fmt::format("{}, when task {} takes away {}", formatDateAndClock(window.period.start),
                       project.at(by.task).code, project.at(by.object).name);
}

} // namespace

std::string spanText(std::chrono::seconds span)
{
    using namespace std::chrono;
    const auto text = [](auto whole, std::string_view unit) {
        return counted(static_cast<std::size_t>(whole.count()), unit);
    };
    if (span >= days(2)) {
        return text(floor<days>(span), "day");
    }
    return span >= hours(2) ? text(floor<hours>(span), "hour") : text(floor<minutes>(span), "minute");
}

std::chrono::seconds shiftNeeded(const RouteAccess& access)
{
    using namespace std::chrono;
    const seconds span = -access.floatLeft.value();
    if (span >= days(2)) {
        return ceil<days>(span);
    }
    return span >= hours(2) ? ceil<hours>(span) : ceil<minutes>(span);
}

std::string floatText(const RouteAccess& access)
{
    if (access.verdict == AccessVerdict::NoWindow) {
        return "no window";
    }
    if (access.verdict == AccessVerdict::Inside) {
        return access.floatLeft ? spanText(*access.floatLeft) : "no limit";
    }
    return spanText(shiftNeeded(access)) + (access.verdict == AccessVerdict::TooLate ? " late" : " early");
}

std::string accessSentence(const Project& project, const RouteAccess& access)
{
    const std::string load = loadName(project, project.at(access.route));
    if (access.verdict == AccessVerdict::NoWindow) {
        return fmt::format("The route of {} is never clear{}: {} is in the way.", load,
                           access.windows.empty() ? "" : " for long enough", project.at(access.limit->object).name);
    }
    const std::size_t index = access.window.value();
    const AccessWindow& window = access.windows[index];
    if (access.verdict == AccessVerdict::TooEarly) {
        return fmt::format("{} is {}: its route is clear from {}.", load, floatText(access),
                           openingText(project, window));
    }
    if (access.verdict == AccessVerdict::TooLate) {
        const std::string again = index + 1 == access.windows.size()
                                      ? ""
                                      : fmt::format(" The route is clear again from {}.",
                                                    formatDateAndClock(access.windows[index + 1].period.start));
        return fmt::format("{} is {}: it must be in before {}.{}", load, floatText(access),
                           closingText(project, window), again);
    }
    if (!window.closedBy) {
        return fmt::format("Nothing ever closes the route of {}.", load);
    }
    return fmt::format("{} must be in before {}. That leaves {}.", load, closingText(project, window),
                       floatText(access));
}

} // namespace gantry
