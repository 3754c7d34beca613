#include "app/window/shell/status_line.h"

#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"

#include <QAction>
#include <QLabel>

namespace gantry {
namespace {

constexpr int noticeMilliseconds = 8000;

} // namespace

StatusLine::StatusLine(const Shell& shell)
    : m_workspace(shell.workspace), m_hint(plainLabel({}, TextRole::Hint)), m_counts(plainLabel({}, TextRole::Hint))
{
    setSizeGripEnabled(false);
    for (QLabel* label : {m_hint, m_counts}) {
        label->setWordWrap(false);
        label->setContentsMargins(6, 0, 6, 0);
    }
    m_hint->setMinimumWidth(1);
    m_counts->setObjectName("project-counts");
    addWidget(m_hint, 1);
    addPermanentWidget(m_counts);

    const QAction* orbit = &shell.commands["orbit"];
    const auto showHint = [this, orbit] {
        m_hint->setText(
            orbit->isEnabled() && orbit->isChecked()
                ? tr("Drag to orbit  ·  right-drag to pan  ·  wheel to zoom  ·  double-click a floor to walk")
                : QString());
    };
    connect(orbit, &QAction::changed, this, showHint);
    connect(&shell.jobs, &Jobs::notice, this, [this](const QString& text) { showMessage(text, noticeMilliseconds); });
    connect(&shell.workspace, &Workspace::projectReplaced, this, &QStatusBar::clearMessage);
    connect(&shell.workspace, &Workspace::selectionChanged, this, &StatusLine::showCounts);
}

void StatusLine::showCounts()
{
    if (!m_workspace.document()) {
        m_counts->clear();
        return;
    }
    const Project& stored = m_workspace.stored();
    const auto objects = m_workspace.showsPreview() ? std::ranges::count(stored.objects(), false, &Object::isGroup)
                                                    : std::ssize(m_workspace.scene().items());
    const auto work = std::ranges::count_if(stored.tasks(), [](const Task& task) { return !task.summary; });
    QStringList parts{Wording::objects(static_cast<std::size_t>(objects)),
                      Wording::tasks(static_cast<std::size_t>(work))};
    if (!m_workspace.selection().empty()) {
        parts.prepend(tr("%1 selected").arg(Wording::count(m_workspace.selection().size())));
    }
    m_counts->setText(parts.join("  ·  "));
    m_counts->setToolTip(plainToolTip(toQt(m_workspace.document()->displayLocation())));
}

} // namespace gantry
