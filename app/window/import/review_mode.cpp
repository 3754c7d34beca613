#include "app/window/import/review_mode.h"

#include <QApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QToolBar>

namespace gantry {
namespace {

bool onlyLooks(const QAction& action)
{
    static const QStringList names{"fit-all", "fit-selection", "select-none",  "orbit",    "walk",   "fly",
                                   "play",    "step-back",     "step-forward", "to-start", "to-end", "quit"};
    return names.contains(action.objectName());
}

} // namespace

ReviewMode::ReviewMode(QMainWindow& window, const QString& title, QWidget* panel)
    : m_window(&window), m_layout(window.saveState())
{
    for (QDockWidget* dock : window.findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly)) {
        dock->hide();
    }
    for (QToolBar* bar : window.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly)) {
        bar->hide();
    }
    window.menuBar()->setEnabled(false);
    m_dock = new QDockWidget(title, &window);
    m_dock->setObjectName("review-dock");
    m_dock->setFeatures(QDockWidget::NoDockWidgetFeatures);
    m_dock->setWidget(panel);
    window.addDockWidget(Qt::RightDockWidgetArea, m_dock);
    m_dock->show();
    window.resizeDocks({m_dock}, {std::min(window.fontMetrics().height() * 36, window.width() * 42 / 100)},
                       Qt::Horizontal);
    QCoreApplication::instance()->installEventFilter(this);
}

void ReviewMode::leave()
{
    QCoreApplication::instance()->removeEventFilter(this);
    m_window->removeDockWidget(m_dock);
    m_dock->deleteLater();
    m_window->restoreState(m_layout);
    m_window->menuBar()->setEnabled(true);
    m_window->centralWidget()->setFocus();
}

bool ReviewMode::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Shortcut) {
        const auto* action = qobject_cast<QAction*>(watched);
        return action != nullptr && !action->objectName().isEmpty() && !onlyLooks(*action);
    }
    if (auto* menu = event->type() == QEvent::Polish ? qobject_cast<QMenu*>(watched) : nullptr;
        menu != nullptr && menu->parent() != nullptr && menu->parent()->objectName() == "viewport") {
        for (QAction* action : menu->actions()) {
            if (!onlyLooks(*action)) {
                menu->removeAction(action);
            }
        }
    }
    if (event->type() == QEvent::Close && watched == m_window) {
        emit interrupted();
    }
    return false;
}

} // namespace gantry
