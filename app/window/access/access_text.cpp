#include "app/window/access/access_text.h"

#include "app/window/shell/text.h"
#include "core/analysis/access/access_wording.h"
#include "core/scene/route_edits.h"

#include <set>

namespace gantry {

QString AccessText::span(std::chrono::seconds span)
{
    using namespace std::chrono;
    if (span >= days(2)) {
        return Wording::days(floor<days>(span).count());
    }
    return span >= hours(2) ? tr("%1 hours").arg(floor<hours>(span).count())
                            : tr("%1 min").arg(floor<minutes>(span).count());
}

QString AccessText::floatLeft(const RouteAccess& access)
{
    if (access.verdict == AccessVerdict::NoWindow) {
        return tr("No window");
    }
    if (access.verdict == AccessVerdict::Inside) {
        return access.floatLeft ? span(*access.floatLeft) : tr("No limit");
    }
    return (access.verdict == AccessVerdict::TooLate ? tr("%1 late") : tr("%1 early")).arg(span(shiftNeeded(access)));
}

QString AccessText::limit(const RouteAccess& access)
{
    if (!access.window || !access.limit) {
        return {};
    }
    const Period& open = access.windows[*access.window].period;
    return access.verdict == AccessVerdict::TooEarly ? tr("After %1").arg(Wording::dateAndTime(open.start))
                                                     : tr("Before %1").arg(Wording::dateAndTime(open.finish));
}

QString AccessText::obstruction(const Project& project, const std::optional<Obstruction>& by)
{
    if (!by) {
        return {};
    }
    const QString name = Wording::name(project.at(by->object));
    return by->task ? tr("%1 (%2)").arg(name, toQt(project.at(by->task).code)) : name;
}

QString AccessText::window(const AccessWindow& window)
{
    if (!window.openedBy) {
        return window.closedBy ? tr("Clear until %1").arg(Wording::dateAndTime(window.period.finish))
                               : tr("Always clear");
    }
    const QString from = Wording::dateAndTime(window.period.start);
    return window.closedBy ? tr("Clear from %1 until %2").arg(from, Wording::dateAndTime(window.period.finish))
                           : tr("Clear from %1").arg(from);
}

QString AccessText::sentence(const Project& project, const RouteAccess& access)
{
    const QString load = toQt(loadName(project, project.at(access.route)));
    if (!access.limit) {
        return tr("Nothing ever closes the route of %1.").arg(load);
    }
    const QString object = Wording::name(project.at(access.limit->object));
    if (!access.window) {
        return tr("The route of %1 is never clear for long enough: %2 is in the way.").arg(load, object);
    }
    const Period& open = access.windows[*access.window].period;
    const QString task = toQt(project.at(access.limit->task).code);
    if (access.verdict == AccessVerdict::TooEarly) {
        return tr("%1 has to wait until %2, when task %3 takes away %4.")
            .arg(load, Wording::dateAndTime(open.start), task, object);
    }
    return tr("%1 must be in before %2, when task %3 brings %4.")
        .arg(load, Wording::dateAndTime(open.finish), task, object);
}

std::vector<AccessBar> AccessText::bars(const Project& project, std::span<const RouteAccess> all)
{
    // The route with the least float comes first, and speaks for its task.
    std::set<TaskId> drawn;
    std::vector<AccessBar> bars;
    for (const RouteAccess& access : all) {
        const TaskId task = project.at(access.route).task;
        if (!drawn.insert(task).second) {
            continue;
        }
        const bool isInside = access.verdict == AccessVerdict::Inside;
        AccessBar& bar =
            bars.emplace_back(AccessBar{.task = task, .holdsTask = isInside, .tip = sentence(project, access)});
        std::ranges::transform(access.windows, std::back_inserter(bar.open), &AccessWindow::period);
        if (access.limit) {
            bar.label = isInside ? tr("Float: %1").arg(floatLeft(access)) : floatLeft(access);
        }
    }
    return bars;
}

} // namespace gantry
