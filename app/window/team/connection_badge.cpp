#include "app/window/team/connection_badge.h"

#include "app/window/shell/text.h"
#include "app/window/team/history_dialog.h"
#include "app/window/team/users_dialog.h"

namespace gantry {

ConnectionBadge::ConnectionBadge(const Shell& shell) : m_shell(shell)
{
    setObjectName("connection");
    setTextFormat(Qt::PlainText);
    setContentsMargins(6, 0, 6, 0);
    connect(&shell.workspace, &Workspace::projectReplaced, this, &ConnectionBadge::watch);
}

void ConnectionBadge::watch()
{
    m_watcher.reset();
    if (!m_shell.workspace.document()) {
        return;
    }
    m_watcher = std::make_unique<Watcher>(m_shell.workspace.document());
    // With the watcher as their receiver, what it said is dropped when it goes.
    const Watcher* watcher = m_watcher.get();
    connect(watcher, &Watcher::lost, watcher, [this](const QString& why) { showState(why); }, Qt::QueuedConnection);
    connect(watcher, &Watcher::regained, watcher, [this] { showState({}); }, Qt::QueuedConnection);
    connect(
        watcher, &Watcher::heard, watcher,
        [this](const QString& author, const QString& summary) {
            showState({});
            emit m_shell.jobs.notice(tr("%1: %2").arg(author, summary));
            if (auto* history = m_shell.window.findChild<HistoryDialog*>()) {
                history->reload();
            }
        },
        Qt::QueuedConnection);
    m_watcher->start();
    showState({});
}

void ConnectionBadge::showState(const std::optional<QString>& loss)
{
    const Document& document = *m_shell.workspace.document();
    if (loss) {
        setText(document.isOnServer() ? tr("Connection lost. Trying again…")
                                      : tr("The project's file cannot be read. Trying again…"));
    } else if (document.isOnServer()) {
        setText(
            tr("Connected as %1 (%2)").arg(toQt(document.userName()), UsersDialog::wordsOf(document.role()).toLower()));
    } else {
        setText(tr("Changes are saved as you make them"));
    }
    setToolTip(plainToolTip(loss.value_or(toQt(document.displayLocation()))));
    setForegroundRole(loss ? QPalette::BrightText : QPalette::PlaceholderText);
    m_shell.commands.update();
}

} // namespace gantry
