#include "app/window/film/path_panel.h"

#include "app/window/film/path_key_table.h"
#include "app/window/film/path_session.h"
#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/widgets/empty_hint.h"
#include "app/window/widgets/panel_parts.h"
#include "core/roam/path_shaping.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QScopedValueRollback>
#include <QSlider>
#include <QSplitter>
#include <QTableView>
#include <QToolBar>
#include <QToolButton>
#include <QTreeWidget>

namespace gantry {
namespace {

constexpr int stepsPerSecond = 100;

enum PathColumn { NameColumn, LengthColumn, DatesColumn };

double lengthOf(const CameraPath& path)
{
    return path.keys.empty() ? 0 : path.keys.back().seconds;
}

} // namespace

PathPanel::PathPanel(const Shell& shell, Viewport& viewport)
    : m_shell(shell), m_session(new PathSession(shell, viewport, this)), m_paths(new QTreeWidget),
      m_hint(new EmptyHint(*m_paths)), m_table(new PathKeyTable(this)), m_keys(new QTableView), m_chosen(new QWidget),
      m_slider(new QSlider(Qt::Horizontal)), m_clock(plainLabel({}, TextRole::Hint))
{
    arrangePaths();
    arrangeKeys();
    QVBoxLayout* chosen = tightColumn(*m_chosen);
    chosen->addWidget(m_keys, 1);
    chosen->addWidget(makePlayer());
    QVBoxLayout* layout = tightColumn(*this);
    layout->addWidget(makeToolbar({"path-new", "path-views", "path-orbit", "-", "path-settings", "path-delete", "-",
                                   "path-add-key", "path-set-key", "path-remove-key", "path-slow", "-", "path-film"}));
    layout->addWidget(splitPanes(m_paths, 2, m_chosen, 3), 1);
    setFocusProxy(m_paths);

    connect(m_session, &PathSession::changed, this, &PathPanel::showPaths);
    connect(m_session, &PathSession::moved, this, &PathPanel::showMoment);
    showPaths();
}

QToolBar* PathPanel::makeToolbar(const QStringList& commands) const
{
    QToolBar* bar = panelToolbar();
    m_shell.commands.addTo(*bar, commands);
    // These commands are in no menu.
    for (QToolButton* button : bar->findChildren<QToolButton*>()) {
        button->setFocusPolicy(Qt::TabFocus);
    }
    return bar;
}

void PathPanel::arrangePaths()
{
    m_paths->setObjectName("camera-paths");
    m_paths->setAccessibleName(tr("Camera paths"));
    m_paths->setHeaderLabels({tr("Path"), tr("Length"), tr("Dates")});
    arrangeFlatList(*m_paths);
    connect(m_paths, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (!m_following && !m_paths->selectedItems().isEmpty()) {
            m_session->choose({m_paths->selectedItems().first()->data(NameColumn, Qt::UserRole).toLongLong()});
        }
    });
    connect(m_paths, &QTreeWidget::itemActivated, this, [this] { m_shell.commands["path-play"].trigger(); });
}

void PathPanel::arrangeKeys()
{
    m_keys->setObjectName("path-keys");
    m_keys->setAccessibleName(tr("Keys of the chosen path"));
    m_table->showIn(*m_keys, m_shell.window);
    m_keys->setWordWrap(false);
    m_keys->setMinimumHeight(fontMetrics().height() * 3);
    QHeaderView& header = *m_keys->horizontalHeader();
    for (const int narrow : {PathKeyTable::Seconds, PathKeyTable::Angle}) {
        header.setSectionResizeMode(narrow, QHeaderView::Fixed);
        header.resizeSection(narrow, fontMetrics().height() * 5);
    }
    connect(m_table, &PathKeyTable::edited, this, [this](const CameraPath& path, double seconds) {
        attempt(m_shell.window, [&] { m_session->save(path, seconds); });
    });
    connect(m_keys->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        const QModelIndexList rows = m_keys->selectionModel()->selectedRows();
        if (!m_following && !rows.isEmpty() && m_session->path() != nullptr) {
            m_session->goTo(m_session->path()->keys.at(static_cast<std::size_t>(rows.first().row())).seconds);
        }
    });
}

QWidget* PathPanel::makePlayer()
{
    auto* play = new QToolButton;
    play->setDefaultAction(&m_shell.commands["path-play"]);
    play->setAutoRaise(true);
    m_slider->setObjectName("path-moment");
    m_slider->setAccessibleName(tr("Moment of the path"));
    m_slider->setSingleStep(stepsPerSecond / 10);
    m_slider->setPageStep(stepsPerSecond);
    connect(m_slider, &QSlider::valueChanged, this, [this](int steps) {
        if (!m_following) {
            m_session->goTo(static_cast<double>(steps) / stepsPerSecond);
        }
    });
    m_clock->setWordWrap(false);
    m_clock->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_clock->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%1 of %2 s").arg("000.0", "000.0")));
    auto* player = new QWidget;
    auto* row = new QHBoxLayout(player);
    row->setContentsMargins(4, 0, 8, 0);
    row->addWidget(play);
    row->addWidget(m_slider, 1);
    row->addWidget(m_clock);
    return player;
}

void PathPanel::showPaths()
{
    const QScopedValueRollback following(m_following, true);
    const Table<CameraPath>& paths = m_shell.workspace.stored().table<CameraPath>();
    // Rows are reused, since this can run while the list is still telling of a click on one.
    while (static_cast<std::size_t>(m_paths->topLevelItemCount()) > paths.size()) {
        delete m_paths->topLevelItem(m_paths->topLevelItemCount() - 1);
    }
    for (int number = 0; const CameraPath& path : paths) {
        QTreeWidgetItem* row = m_paths->topLevelItem(number++);
        row = row != nullptr ? row : new QTreeWidgetItem(m_paths);
        const std::optional<Period> dates = datesOf(path);
        row->setText(NameColumn, toQt(path.name));
        row->setData(NameColumn, Qt::UserRole, qlonglong{path.id.value});
        row->setText(LengthColumn, tr("%1 s").arg(lengthOf(path), 0, 'f', 1));
        row->setText(DatesColumn, !dates                          ? QString()
                                  : dates->start == dates->finish ? Wording::date(dates->start)
                                                                  : Wording::period(*dates));
        if (&path == m_session->path()) {
            m_paths->setCurrentItem(row);
        }
    }
    const CameraPath* chosen = m_session->path();
    m_table->show(chosen != nullptr ? *chosen : CameraPath(), m_shell.workspace.may(Role::Planner));
    m_chosen->setVisible(chosen != nullptr);
    if (chosen != nullptr) {
        m_hint->hide();
    } else {
        m_hint->say(tr("A camera path flies the camera through a film, and runs its dates. Press New, From Views or "
                       "Orbit, or record a walk with Walk › Record."));
    }
    showMoment();
}

void PathPanel::showMoment()
{
    const QScopedValueRollback following(m_following, true);
    const double length = m_session->path() != nullptr ? lengthOf(*m_session->path()) : 0;
    m_slider->setMaximum(qRound(length * stepsPerSecond));
    m_slider->setValue(qRound(m_session->seconds() * stepsPerSecond));
    m_clock->setText(tr("%1 of %2 s").arg(m_session->seconds(), 0, 'f', 1).arg(length, 0, 'f', 1));
    if (const std::optional<std::size_t> key = m_session->key()) {
        const QModelIndex cell = m_table->index(static_cast<int>(*key), std::max(0, m_keys->currentIndex().column()));
        if (!m_keys->selectionModel()->isRowSelected(cell.row())) {
            m_keys->setCurrentIndex(cell);
        }
    } else {
        m_keys->clearSelection();
    }
}

} // namespace gantry
