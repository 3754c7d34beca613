#include "app/window/shell/shell.h"

#include "app/window/shell/text.h"

namespace gantry {

void Shell::commit(Edit edit) const
{
    const auto work = [shell = *this, document = workspace.document(), basis = openFormsBasis(),
                       edit = std::move(edit)](const Progress& progress) -> Jobs::Finish {
        const Change change = document->commit(edit, progress, basis);
        const QString text =
            change.empty() ? QCoreApplication::translate("Shell", "That changed nothing") : toQt(change.summary());
        return [shell, text] { emit shell.jobs.notice(text); };
    };
    jobs.run(QCoreApplication::translate("Shell", "Saving the change"), work);
}

std::function<bool()> Shell::withProject() const
{
    return [seen = &workspace] { return seen->document() != nullptr; };
}

std::function<bool()> Shell::withObjects() const
{
    return [seen = &workspace] { return !seen->scene().items().empty(); };
}

std::function<bool()> Shell::withSchedule() const
{
    return [seen = &workspace] { return seen->period().has_value(); };
}

std::function<bool()> Shell::withSelection() const
{
    return [seen = &workspace] { return !seen->selection().empty(); };
}

} // namespace gantry
