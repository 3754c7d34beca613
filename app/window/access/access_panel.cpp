#include "app/window/access/access_panel.h"

#include "app/window/access/access_session.h"
#include "app/window/access/access_text.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/widgets/empty_hint.h"
#include "app/window/widgets/panel_parts.h"
#include "core/scene/route_edits.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QStyledItemDelegate>
#include <QToolBar>
#include <QTreeWidget>

namespace gantry {
namespace {

enum AccessColumn { LoadColumn, TaskColumn, StartColumn, FloatColumn, LimitColumn, CauseColumn };

constexpr int routeRole = Qt::UserRole;
constexpr int outsideRole = Qt::UserRole + 1;

/// Takes its colour from the palette as it is when it paints.
class FloatDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.data(outsideRole).toBool()) {
            option->palette.setBrush(QPalette::Text, option->palette.brightText());
            option->font.setBold(true);
        }
    }
};

/// Without those that have been deleted since the windows were worked out.
std::vector<ObjectId> stillThere(const Project& project, std::vector<ObjectId> objects)
{
    std::erase_if(objects, [&](ObjectId object) { return project.find(object) == nullptr; });
    return objects;
}

} // namespace

AccessPanel::AccessPanel(const Shell& shell, const AccessSession& session)
    : m_shell(shell), m_session(session), m_loads(new QTreeWidget), m_facts(plainLabel({})),
      m_hint(new EmptyHint(*m_loads))
{
    shell.commands.add({.name = "access-limit",
                        .text = tr("Show What &Closes the Way"),
                        .shortText = tr("Show What Closes It"),
                        .tip = tr("Go to when the chosen load's way is shut, and select what shuts it"),
                        .enabled = [this] { return chosen() != nullptr && chosen()->limit; },
                        .run = [this] { showLimit(); }});
    QToolBar* bar = panelToolbar();
    shell.commands.addTo(*bar, {"access-limit", "route-find"});

    m_loads->setObjectName("access");
    m_loads->setAccessibleName(tr("Access windows"));
    m_loads->setFrameShape(QFrame::NoFrame);
    m_loads->setUniformRowHeights(true);
    m_loads->setExpandsOnDoubleClick(false);
    m_loads->setHeaderLabels({tr("Load"), tr("Task"), tr("Starts"), tr("Float"), tr("Must move"), tr("Because of")});
    m_loads->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_loads->setItemDelegateForColumn(FloatColumn, new FloatDelegate(this));
    m_facts->setObjectName("access-facts");
    m_facts->setContentsMargins(8, 3, 8, 3);

    QVBoxLayout* layout = tightColumn(*this);
    layout->addWidget(bar);
    layout->addWidget(m_loads, 1);
    layout->addWidget(m_facts);
    setFocusProxy(m_loads);

    connect(m_loads, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const RouteAccess* access = chosen()) {
            m_shell.workspace.select(
                stillThere(m_shell.workspace.project(), m_session.project().at(access->route).objects));
        }
        showChosen();
    });
    connect(m_loads, &QTreeWidget::itemActivated, this, [this] { m_shell.commands["access-limit"].trigger(); });
    connect(&session, &AccessSession::changed, this, &AccessPanel::list);
    list();
}

const RouteAccess* AccessPanel::chosen() const
{
    const QList<QTreeWidgetItem*> rows = m_loads->selectedItems();
    const RouteId route{rows.isEmpty() ? 0 : rows.first()->data(LoadColumn, routeRole).toLongLong()};
    const auto found = std::ranges::find(m_session.results(), route, &RouteAccess::route);
    return found == m_session.results().end() ? nullptr : &*found;
}

void AccessPanel::list()
{
    const QSignalBlocker quiet(m_loads);
    const RouteId kept = chosen() != nullptr ? chosen()->route : RouteId();
    const Project& project = m_session.project();
    m_loads->clear();
    for (const RouteAccess& access : m_session.results()) {
        const Route& route = project.at(access.route);
        auto* row =
            new QTreeWidgetItem(m_loads, {toQt(loadName(project, route)), toQt(project.at(route.task).code),
                                          Wording::dateAndTime(access.period.start), AccessText::floatLeft(access),
                                          AccessText::limit(access), AccessText::obstruction(project, access.limit)});
        row->setData(LoadColumn, routeRole, qlonglong{route.id.value});
        row->setData(FloatColumn, outsideRole, access.verdict != AccessVerdict::Inside);
        row->setToolTip(TaskColumn, plainToolTip(Wording::task(project.at(route.task))));
        for (const AccessWindow& window : access.windows) {
            const QString open = AccessText::window(window);
            auto* child = new QTreeWidgetItem(
                row,
                {window.closedBy ? tr("%1, closed by %2").arg(open, AccessText::obstruction(project, window.closedBy))
                                 : open});
            child->setData(LoadColumn, routeRole, qlonglong{route.id.value});
            child->setFirstColumnSpanned(true);
        }
        if (route.id == kept) {
            m_loads->setCurrentItem(row);
        }
    }
    if (!m_session.results().empty()) {
        m_hint->hide();
    } else if (!m_session.isOn()) {
        m_hint->say(tr("Access windows are turned off."), &m_shell.commands["access-follow"]);
    } else if (m_session.isWorking()) {
        m_hint->say(tr("Finding when each route is clear…"));
    } else {
        m_hint->say(tr("This lists until when each load can get in. Select a load and give it a route first."));
    }
    m_facts->setVisible(!m_session.results().empty());
    showChosen();
}

void AccessPanel::showChosen()
{
    if (m_session.isWorking()) {
        m_facts->setText(tr("Catching up with the latest change…"));
    } else if (const RouteAccess* access = chosen()) {
        m_facts->setText(AccessText::sentence(m_session.project(), *access));
    } else {
        m_facts->setText(tr("Float is how much later a load can move before something closes its route."));
    }
    m_shell.commands.update();
}

void AccessPanel::showLimit()
{
    const RouteAccess& access = *chosen();
    SiteTime time = access.period.start;
    if (access.verdict == AccessVerdict::Inside) {
        // What is lifted into the way is there only once that is done.
        time = m_session.project().at(access.limit->task).finish - std::chrono::seconds(1);
        time = std::max(time, access.windows[access.window.value()].period.finish);
    }
    const std::vector<ObjectId> objects = stillThere(m_shell.workspace.project(), {access.limit->object});
    m_shell.workspace.setTime(time);
    m_shell.workspace.select(objects);
    m_shell.commands["fit-selection"].trigger();
}

} // namespace gantry
