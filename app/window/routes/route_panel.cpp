#include "app/window/routes/route_panel.h"

#include "app/window/routes/key_table.h"
#include "app/window/routes/route_commands.h"
#include "app/window/routes/route_overlay.h"
#include "app/window/routes/route_session.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/widgets/empty_hint.h"
#include "app/window/widgets/panel_parts.h"
#include "core/analysis/lift_summary.h"
#include "core/scene/route_edits.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QTableView>
#include <QToolBar>
#include <QTreeWidget>

namespace gantry {
namespace {

enum RouteColumn { LoadColumn, TaskColumn, StartColumn, CraneColumn, GapColumn };

RouteId routeIn(const QTreeWidgetItem& row)
{
    return {row.data(LoadColumn, Qt::UserRole).toLongLong()};
}

QString gapText(const RouteGap& gap)
{
    return gap.metres > 0 ? RoutePanel::tr("%1 m").arg(gap.metres, 0, 'f', 3) : RoutePanel::tr("Contact");
}

} // namespace

RoutePanel::RoutePanel(const Shell& shell, Viewport& viewport)
    : m_shell(shell), m_session(new RouteSession(shell, this)),
      m_overlay(new RouteOverlay(shell, viewport, *m_session)), m_routes(new QTreeWidget), m_keys(new QTableView),
      m_facts(plainLabel({})), m_hint(new EmptyHint(*m_routes))
{
    new RouteCommands(shell, viewport, *m_session);
    arrangeLists();
    m_facts->setObjectName("route-facts");
    m_facts->setContentsMargins(8, 3, 8, 3);
    QVBoxLayout* layout = tightColumn(*this);
    layout->addWidget(makeToolbar());
    layout->addWidget(splitPanes(m_routes, 3, m_keys, 2), 1);
    layout->addWidget(m_facts);
    setFocusProxy(m_routes);

    connect(m_session, &RouteSession::changed, this, &RoutePanel::showChosen);
    connect(m_session, &RouteSession::added, this, [this] {
        emit wanted();
        m_overlay->fitRoute();
    });
    connect(&shell.workspace, &Workspace::projectReplaced, this, &RoutePanel::listRoutes);
    connect(&shell.workspace, &Workspace::projectChanged, this, [this](const Change& change) {
        if (change.touches<Route, Task, Object, Crane>()) {
            listRoutes();
        }
    });
    listRoutes();
}

QToolBar* RoutePanel::makeToolbar()
{
    const auto hasRoute = [this] { return m_session->motion().has_value(); };
    m_shell.commands.add({.name = "route-play",
                          .text = tr("&Play Route"),
                          .shortText = tr("Play"),
                          .tip = tr("Play the chosen route from its start to its end"),
                          .enabled = hasRoute,
                          .run = [this] { emit playWanted(m_session->motion().value().period); }});
    m_shell.commands.add(
        {.name = "route-gap",
         .text = tr("Show Least &Gap"),
         .shortText = tr("Least Gap"),
         .tip = tr("Go to where and when the load comes nearest to something. Rehearse first"),
         .enabled = [this] { return m_session->motion() && gapOf(m_session->motion()->route.id) != nullptr; },
         .run = [this] { showGap(); }});
    QToolBar* bar = panelToolbar();
    bar->setObjectName("route-tools");
    m_shell.commands.addTo(*bar,
                           {"route-find", "route-lower", "route-slide", "route-lift", "route-import", "-", "route-play",
                            "route-settings", "route-gap", "route-delete", "-", "route-add-key", "route-remove-key"});
    return bar;
}

void RoutePanel::arrangeLists()
{
    m_routes->setObjectName("routes");
    m_routes->setAccessibleName(tr("Routes"));
    m_routes->setHeaderLabels({tr("Load"), tr("Task"), tr("Starts"), tr("Crane"), tr("Least gap")});
    arrangeFlatList(*m_routes);
    // Not on a change of the current row, which merely taking the focus brings about.
    connect(m_routes, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (!m_following && !m_routes->selectedItems().isEmpty()) {
            m_session->choose(routeIn(*m_routes->selectedItems().first()));
            m_shell.workspace.select(m_session->motion().value().route.objects);
            m_overlay->fitRoute();
        }
    });
    connect(m_routes, &QTreeWidget::itemActivated, this, [this] { m_shell.commands["route-settings"].trigger(); });

    auto* table = new KeyTable(*m_session, this);
    m_keys->setObjectName("route-keys");
    m_keys->setAccessibleName(tr("Keys of the chosen route"));
    table->showIn(*m_keys, m_shell.window);
    m_keys->horizontalHeader()->setSectionResizeMode(KeyTable::Time, QHeaderView::Fixed);
    m_keys->horizontalHeader()->resizeSection(KeyTable::Time,
                                              fontMetrics().horizontalAdvance("0000-00-00 00:00:00") + 12);
    connect(m_keys->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& row) {
        if (!m_following && row.isValid()) {
            m_session->chooseKey(static_cast<std::size_t>(row.row()));
        }
    });
}

void RoutePanel::setInSight(bool inSight)
{
    m_overlay->setVisible(inSight);
}

void RoutePanel::setGaps(const std::vector<RouteGap>& gaps)
{
    if (gaps != m_gaps) {
        m_gaps = gaps;
        listRoutes();
        m_shell.commands.update();
    }
}

const RouteGap* RoutePanel::gapOf(RouteId route) const
{
    const Project& project = m_shell.workspace.project();
    const auto found = std::ranges::find(m_gaps, route, &RouteGap::route);
    const bool known =
        found != m_gaps.end() && project.find(found->mover) != nullptr && project.find(found->obstacle) != nullptr;
    return known ? &*found : nullptr;
}

void RoutePanel::listRoutes()
{
    const QScopedValueRollback following(m_following, true);
    const Project& project = m_shell.workspace.project();
    m_routes->clear();
    for (const Route* route : routesInOrder(project)) {
        const RouteGap* gap = gapOf(route->id);
        auto* row = new QTreeWidgetItem(m_routes, {toQt(loadName(project, *route)), toQt(project.at(route->task).code),
                                                   Wording::dateAndTime(periodOf(project, *route).start),
                                                   route->crane ? toQt(project.at(route->crane).name) : QString(),
                                                   gap != nullptr ? gapText(*gap) : QString()});
        row->setData(LoadColumn, Qt::UserRole, qlonglong{route->id.value});
        row->setToolTip(TaskColumn, plainToolTip(Wording::task(project.at(route->task))));
    }
    m_keys->setVisible(m_routes->topLevelItemCount() > 0);
    m_facts->setVisible(m_routes->topLevelItemCount() > 0);
    if (m_routes->topLevelItemCount() > 0) {
        m_hint->hide();
    } else if (m_shell.withSchedule()()) {
        m_hint->say(tr("Nothing moves yet. Select a load in the 3D view, then press Find, Lower, Slide or Lift."));
    } else {
        m_hint->say(tr("A load moves during a task. Import a schedule first."), &m_shell.commands["import"]);
    }
    showChosen();
}

void RoutePanel::showChosen()
{
    const QScopedValueRollback following(m_following, true);
    const RouteId chosen = m_session->motion() ? m_session->motion()->route.id : RouteId();
    for (int number = 0; number < m_routes->topLevelItemCount(); ++number) {
        QTreeWidgetItem* row = m_routes->topLevelItem(number);
        row->setSelected(routeIn(*row) == chosen);
        if (row->isSelected()) {
            m_routes->setCurrentItem(row);
        }
    }
    const int column = std::max(0, m_keys->currentIndex().column());
    m_keys->setCurrentIndex(m_keys->model()->index(static_cast<int>(m_session->key()), column));
    m_facts->setText(facts());
}

QString RoutePanel::facts() const
{
    const Project& project = m_shell.workspace.project();
    const Route* route = m_session->motion() ? project.find(m_session->motion()->route.id) : nullptr;
    if (route == nullptr) {
        return tr("Pick a route to see it, and to drag its keys in the 3D view.");
    }
    QStringList sentences;
    if (const RouteGap* gap = gapOf(route->id)) {
        const QString obstacle = Wording::name(project.at(gap->obstacle));
        sentences
            << (gap->metres > 0
                    ? tr("Least gap: %1 to %2, on %3.").arg(gapText(*gap), obstacle, Wording::dateAndTime(gap->time))
                    : tr("Meets %1 on %2.").arg(obstacle, Wording::dateAndTime(gap->time)));
    }
    if (route->crane) {
        sentences << tr("The lift: %1.").arg(toQt(describeLift(summariseLift(project, *route))));
    }
    return sentences.isEmpty()
               ? tr("Click a numbered key, then drag an arrow or a ring. Rehearse to find the least gap.")
               : sentences.join("  ");
}

void RoutePanel::showGap()
{
    const Project& project = m_shell.workspace.project();
    const Route& route = m_session->motion().value().route;
    const RouteGap& gap = *gapOf(route.id);
    emit gapWanted({.code = tr("Least gap").toStdString(),
                    .a = gap.mover,
                    .b = gap.obstacle,
                    .aName = project.at(gap.mover).name,
                    .bName = project.at(gap.obstacle).name,
                    .kind = FindingKind::NearMiss,
                    .metres = gap.metres,
                    .point = gap.point,
                    .task = route.task,
                    .time = gap.time});
}

} // namespace gantry
