#include "app/window/shell/docks.h"

#include <QAction>
#include <QDockWidget>
#include <QMainWindow>

#include <algorithm>
#include <map>

namespace gantry {

Docks::Docks(QMainWindow& window) : QObject(&window), m_window(window)
{
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setDocumentMode(true);
    // The last lets a panel be dragged by its tab.
    window.setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks | QMainWindow::GroupedDragging);
}

QDockWidget& Docks::add(const DockFacts& facts, QWidget* panel)
{
    auto* dock = new QDockWidget(facts.title, &m_window);
    dock->setObjectName(facts.name + "-dock");
    dock->setWidget(panel);
    m_window.addDockWidget(facts.area, dock);
    // Side by side even for a moment, they would stretch the window past a small screen.
    const auto neighbour = std::ranges::find(m_docks, facts.area, [](const auto& one) { return one.second.area; });
    if (neighbour != m_docks.end()) {
        m_window.tabifyDockWidget(neighbour->first, dock);
    }
    m_docks.emplace_back(dock, facts);
    // Qt would leave it behind the tab that is in front.
    connect(dock->toggleViewAction(), &QAction::triggered, dock, [dock](bool shown) {
        if (shown) {
            dock->raise();
        }
    });
    connect(dock, &QDockWidget::visibilityChanged, this, &Docks::showTitles, Qt::QueuedConnection);
    connect(dock, &QDockWidget::topLevelChanged, this, &Docks::showTitles, Qt::QueuedConnection);
    return *dock;
}

void Docks::bringUp(const QString& name) const
{
    for (const auto& [dock, facts] : m_docks) {
        if (facts.name == name) {
            dock->show();
            dock->raise();
        }
    }
}

std::vector<QDockWidget*> Docks::all() const
{
    std::vector<QDockWidget*> docks;
    docks.reserve(m_docks.size());
    for (const auto& [dock, facts] : m_docks) {
        docks.push_back(dock);
    }
    return docks;
}

/// A panel that has a tab needs no title bar too.
void Docks::showTitles()
{
    for (const auto& [dock, facts] : m_docks) {
        const bool hasTab = !std::ranges::all_of(m_window.tabifiedDockWidgets(dock), &QWidget::isHidden);
        if (const QWidget* blank = dock->titleBarWidget(); hasTab != (blank != nullptr)) {
            dock->setTitleBarWidget(hasTab ? new QWidget : nullptr);
            delete blank;
        }
    }
}

void Docks::reset()
{
    std::map<Qt::DockWidgetArea, QDockWidget*> firsts;
    for (const auto& [dock, facts] : m_docks) {
        dock->setFloating(false);
        m_window.addDockWidget(facts.area, dock);
        dock->show();
        if (const auto [first, isFirst] = firsts.try_emplace(facts.area, dock); !isFirst) {
            m_window.tabifyDockWidget(first->second, dock);
            first->second->raise();
        }
        dock->setVisible(facts.shownAtFirst);
    }
    const int line = m_window.fontMetrics().height();
    for (const auto& [area, dock] : firsts) {
        if (area == Qt::BottomDockWidgetArea) {
            m_window.resizeDocks({dock}, {m_window.height() * 29 / 100}, Qt::Vertical);
        } else {
            m_window.resizeDocks({dock}, {std::min(line * 20, m_window.width() * 21 / 100)}, Qt::Horizontal);
        }
    }
}

} // namespace gantry
