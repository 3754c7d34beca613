#include "app/window/tasks/task_wording.h"

#include "app/render/variance_colours.h"
#include "app/window/shell/text.h"
#include "core/schedule/schedule_effects.h"
#include "core/schedule/task_queries.h"

namespace gantry {

QString TaskWording::effects(const Project& before, const Project& after, TaskId edited)
{
    const std::optional<Period> was = schedulePeriod(before);
    const std::optional<Period> is = schedulePeriod(after);
    if (!was || !is) {
        return {};
    }
    const auto others = static_cast<std::size_t>(
        std::ranges::count_if(movedTasks(before, after), [&](const TaskMove& move) { return move.task != edited; }));
    QString moves = edited ? tr("No other task moves.") : tr("No task moves.");
    if (others > 0) {
        moves = (edited ? tr("It moves %1 with it.") : tr("It moves %1.")).arg(Wording::tasks(others));
    }
    const qint64 days = toQt(was->finish).date().daysTo(toQt(is->finish).date());
    if (days == 0) {
        return moves + ' ' + tr("The finish stays %1.").arg(Wording::date(is->finish));
    }
    const QString length = std::abs(days) == 1 ? tr("1 day") : tr("%1 days").arg(std::abs(days));
    return moves + ' ' +
           (days > 0 ? tr("The finish is %1 later, on %2.") : tr("The finish is %1 earlier, on %2."))
               .arg(length, Wording::date(is->finish));
}

LegendNotes TaskWording::legendNotes(const Workspace& workspace)
{
    const auto isVariance = [](const auto& tint) { return tint.second == lateColour || tint.second == earlyColour; };
    LegendNotes notes{.lateAndEarly = std::ranges::any_of(workspace.tints(), isVariance)};
    if (workspace.dates() == Dates::Baseline) {
        notes.dates = tr("baseline");
    } else if (workspace.showsPreview()) {
        notes.dates = tr("preview");
    }
    return notes;
}

} // namespace gantry
