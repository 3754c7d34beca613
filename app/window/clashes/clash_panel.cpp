#include "app/window/clashes/clash_panel.h"

#include "app/window/clashes/clash_forms.h"
#include "app/window/clashes/clash_session.h"
#include "app/window/clashes/clash_spotlight.h"
#include "app/window/clashes/clash_table.h"
#include "app/window/clashes/clash_wording.h"
#include "app/window/clashes/review_pane.h"
#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/widgets/empty_hint.h"
#include "core/analysis/findings.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QToolBar>
#include <QTreeView>

namespace gantry {
namespace {

/// The rows of the status filter. One for each status follows.
enum FilterRow { AllRow, OpenRow, FirstStatusRow };

/// Keeps Select All for its rows. The window's would select every object.
class RowsView : public QTreeView {
public:
    void selectAll() override
    {
        if (const int rows = model()->rowCount(); rows > ClashTable::mostRanges) {
            const QItemSelection topLevel(model()->index(0, 0), model()->index(rows - 1, ClashTable::ColumnCount - 1));
            selectionModel()->select(topLevel, QItemSelectionModel::ClearAndSelect);
        } else {
            QTreeView::selectAll();
        }
    }

protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::ShortcutOverride &&
            static_cast<QKeyEvent*>(event)->matches(QKeySequence::SelectAll)) {
            event->accept();
            return true;
        }
        return QTreeView::event(event);
    }
};

QComboBox* choice(const char* name, const QString& meaning, const QStringList& rows = {})
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(meaning);
    box->setToolTip(meaning);
    box->addItems(rows);
    return box;
}

} // namespace

ClashPanel::ClashPanel(const Shell& shell, Viewport& viewport)
    : m_shell(shell), m_session(new ClashSession(shell, this)), m_spotlight(new ClashSpotlight(shell, viewport)),
      m_model(new ClashTable(this)), m_view(new RowsView), m_hint(new EmptyHint(*m_view)), m_review(new ReviewPane),
      m_tests(choice("clash-tests", tr("Clash test"))),
      m_grouping(
          choice("clash-grouping", tr("Grouping"), {tr("No groups"), tr("By object"), tr("By level"), tr("By task")})),
      m_filter(choice("clash-filter", tr("Which clashes to list"), {tr("Any status"), tr("Still open")})),
      m_tally(plainLabel({})), m_progress(new QProgressBar)
{
    addCommands();
    arrangeView();
    auto* halves = new QSplitter;
    halves->addWidget(m_view);
    halves->addWidget(m_review);
    halves->setSizes({width() * 4, width()});
    halves->setCollapsible(0, false);
    halves->setHandleWidth(1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeToolbar());
    layout->addWidget(halves, 1);
    setFocusProxy(m_view);

    connect(m_session, &ClashSession::changed, this, &ClashPanel::showSession);
    connect(m_session, &ClashSession::runningChanged, this, &ClashPanel::showState);
    connect(m_session, &ClashSession::progressed, m_progress, &QProgressBar::setValue);
    connect(m_spotlight, &ClashSpotlight::left, m_view, &QTreeView::clearSelection);
    connect(m_review, &ReviewPane::reviewed, this, &ClashPanel::review);
    showSession();
}

void ClashPanel::addCommands()
{
    const auto add = [this](CommandFacts command, const std::function<bool()>& also) {
        command.enabled = [this, also] { return m_shell.withObjects()() && !m_session->isRunning() && also(); };
        connect(&m_shell.commands.add(std::move(command)), &QAction::triggered, this, &ClashPanel::wanted);
    };
    const auto always = [] { return true; };
    const auto saved = [this] { return m_session->isSaved(); };
    const auto edit = [this](const ClashTest& test) {
        askForClashTest(m_shell, test, [this](const ClashTest& edited) { m_session->save(edited); });
    };
    add({.name = "clash-run",
         .text = tr("&Find Clashes"),
         .tip = tr("Run the chosen clash test"),
         .keys = {Qt::CTRL | Qt::Key_K},
         .run = [this] { m_session->run(); }},
        always);
    add({.name = "clash-new", .text = tr("&New Test…"), .run = [edit] { edit({}); }}, always);
    add({.name = "clash-edit",
         .text = tr("&Edit or Rename Test…"),
         .shortText = tr("Edit…"),
         .run = [this, edit] { edit(m_session->test()); }},
        saved);
    add({.name = "clash-delete",
         .text = tr("&Delete Test"),
         .shortText = tr("Delete"),
         .tip = tr("Delete this test, with its clashes and comments"),
         .run = [this] { m_session->remove(); }},
        saved);
    add({.name = "clash-save",
         .text = tr("&Save as Test…"),
         .tip = tr("Keep this result in the project, to review it and run it again"),
         .run =
             [this] {
                 askForClashTestName(m_shell, tr("A saved test keeps its clashes, with their status and comments."),
                                     [this](const std::string& name) { m_session->saveResult(name, [] {}); });
             }},
        [this] { return !m_session->isSaved() && m_session->hasRun(); });
    m_shell.commands.add({.name = "clash-cancel",
                          .text = tr("&Cancel Run"),
                          .enabled = [this] { return m_session->isRunning(); },
                          .run =
                              [this] {
                                  m_session->cancel();
                                  emit m_shell.jobs.notice(tr("Cancelled"));
                              }});
}

QToolBar* ClashPanel::makeToolbar()
{
    m_tests->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_tests->setMinimumContentsLength(18);
    for (const FindingStatus status : allStatuses) {
        m_filter->addItem(ClashWording::status(status));
    }
    m_tally->setObjectName("clash-tally");
    m_tally->setWordWrap(false);
    m_tally->setIndent(6);
    m_tally->setMinimumWidth(1);
    m_tally->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(fontMetrics().height() * 10);

    auto* bar = new QToolBar;
    bar->setObjectName("clash-tools");
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addWidget(m_tests);
    m_shell.commands.addTo(*bar, {"clash-run", "-", "clash-new", "clash-edit", "clash-delete", "clash-save", "-"});
    m_progressPlace = bar->addWidget(m_progress);
    m_shell.commands.addTo(*bar, {"clash-cancel"});
    bar->addWidget(m_tally);
    bar->addWidget(m_filter);
    bar->addWidget(m_grouping);

    connect(m_tests, &QComboBox::activated, this, [this] {
        m_spotlight->leave();
        m_view->clearSelection();
        m_session->choose({m_tests->currentData().toLongLong()});
    });
    for (const QComboBox* box : {m_filter, m_grouping}) {
        connect(box, &QComboBox::currentIndexChanged, this, &ClashPanel::rebuild);
    }
    return bar;
}

void ClashPanel::arrangeView()
{
    m_view->setObjectName("clashes");
    m_view->setAccessibleName(tr("Clashes"));
    m_view->setModel(m_model);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setUniformRowHeights(true);
    m_view->setAllColumnsShowFocus(true);
    m_view->setTextElideMode(Qt::ElideMiddle);
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);

    QHeaderView* header = m_view->header();
    header->setStretchLastSection(false);
    header->setSectionsClickable(true);
    header->setSortIndicatorShown(true);
    header->setSortIndicator(ClashTable::Kind, Qt::AscendingOrder);
    header->setSectionResizeMode(ClashTable::A, QHeaderView::Stretch);
    header->setSectionResizeMode(ClashTable::B, QHeaderView::Stretch);
    const auto fit = [&](ClashTable::Column column, const QString& sample) {
        header->resizeSection(column, fontMetrics().horizontalAdvance(sample) + 14);
    };
    fit(ClashTable::Code, "000000-000000");
    fit(ClashTable::Kind, ClashWording::kind(FindingKind::Clearance));
    fit(ClashTable::Measure, ClashWording::measure({.metres = 0.8888}));
    fit(ClashTable::From, Wording::date(siteTime(2028, 5, 28)));
    fit(ClashTable::Until, Wording::date(siteTime(2028, 5, 28)));
    fit(ClashTable::Status, ClashWording::status(FindingStatus::Approved) + "000");
    fit(ClashTable::Assignee, "0000000000");

    connect(header, &QHeaderView::sortIndicatorChanged, this, &ClashPanel::rebuild);
    connect(m_view, &QWidget::customContextMenuRequested, this, &ClashPanel::offerMenu);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (m_rebuilding) {
            return;
        }
        followSelection();
        if (m_selected.size() == 1) {
            attempt(m_shell.window, [this] { m_spotlight->goTo(*m_session->finding(m_selected.front())); });
        }
    });
    connect(m_view, &QTreeView::activated, this, [this](const QModelIndex& row) {
        if (const Finding* finding = m_model->findingAt(row)) {
            attempt(m_shell.window, [&] { m_spotlight->goTo(*finding); });
        }
    });
}

void ClashPanel::showSession()
{
    m_tests->clear();
    m_tests->addItem(tr("Everything (not saved)"), qlonglong{0});
    for (const ClashTest& test : m_shell.workspace.project().table<ClashTest>()) {
        m_tests->addItem(toQt(test.name), qlonglong{test.id.value});
    }
    m_tests->setCurrentIndex(m_tests->findData(qlonglong{m_session->test().id.value}));
    rebuild();
    if (m_spotlight->finding()) {
        const Finding* now = m_session->finding(m_spotlight->finding()->code);
        now != nullptr ? m_spotlight->present(*now) : m_spotlight->leave();
    }
    showState();
}

void ClashPanel::showState()
{
    const bool running = m_session->isRunning();
    m_shell.commands.update();
    m_shell.commands["clash-cancel"].setVisible(running);
    m_shell.commands["clash-save"].setVisible(!m_session->isSaved());
    for (const char* name : {"clash-edit", "clash-delete"}) {
        m_shell.commands[name].setVisible(m_session->isSaved());
    }
    m_progressPlace->setVisible(running);
    m_tests->setEnabled(!running);

    const bool hasResult = !running && (m_session->hasRun() || !m_session->findings().empty());
    const QString tally = hasResult ? ClashWording::tally(m_session->findings()) : QString();
    m_tally->setText(hasResult && m_session->isStale() ? tr("Out of date: run it again.  %1").arg(tally) : tally);
    m_tally->setToolTip(m_tally->text());
    m_tally->setForegroundRole(m_session->isStale() ? QPalette::BrightText : QPalette::WindowText);
    showHint();
}

void ClashPanel::showHint()
{
    QAction* run = &m_shell.commands["clash-run"];
    const std::vector<std::string> warnings = m_session->warnings();
    m_review->setVisible(m_model->rowCount() > 0);
    if (m_model->rowCount() > 0) {
        m_hint->hide();
    } else if (m_session->isRunning()) {
        m_hint->say(tr("Looking for clashes. You can go on working."));
    } else if (!m_session->findings().empty()) {
        m_hint->say(tr("No clash has this status. Choose Any status to list them all."));
    } else if (!m_shell.withObjects()()) {
        m_hint->say(tr("There is nothing to check yet. Import a model."), &m_shell.commands["import"]);
    } else if (m_session->isStale()) {
        m_hint->say(tr("The last run found no clashes, but the project has changed since."), run);
    } else if (!warnings.empty()) {
        m_hint->say(tr("Check the test: %1.").arg(toQt(warnings.front())), &m_shell.commands["clash-edit"]);
    } else if (m_session->hasRun()) {
        m_hint->say(tr("No clashes. To find near misses too, give a test a clearance."));
    } else if (m_session->isSaved()) {
        m_hint->say(tr("This test holds no clashes. Run it to check the project as it is now."), run);
    } else {
        m_hint->say(tr("Check every object against every other, on every date. This changes nothing in the project."),
                    run);
    }
}

void ClashPanel::rebuild()
{
    const QScopedValueRollback rebuilding(m_rebuilding, true);
    const auto shows = [row = m_filter->currentIndex()](FindingStatus status) {
        return row == AllRow ||
               (row == OpenRow ? needsAction(status) : row - FirstStatusRow == static_cast<int>(status));
    };
    const bool grouped = m_grouping->currentIndex() > 0;
    const ClashTable::Arrangement arrangement{
        .shows = shows,
        .grouping = grouped ? std::optional(static_cast<Grouping>(m_grouping->currentIndex() - 1)) : std::nullopt,
        .sortColumn = m_view->header()->sortIndicatorSection(),
        .order = m_view->header()->sortIndicatorOrder()};
    m_model->keepingFolds(*m_view, true, [&] {
        m_model->rebuild(m_shell.workspace.project(), m_session->findings(), arrangement);
        m_view->setRootIsDecorated(grouped);
        m_view->setIndentation(grouped ? 10 : 0);
    });
    // This lays the rows out, after which opening each group would take time in proportion to them all.
    for (int row = 0; grouped && row < m_model->rowCount(); ++row) {
        m_view->setFirstColumnSpanned(row, {}, true);
    }

    const QItemSelection rows = m_model->rowsOf(m_selected);
    if (!rows.isEmpty()) {
        m_view->setAutoScroll(m_selected.size() == 1);
        m_view->selectionModel()->setCurrentIndex(rows.first().topLeft(), QItemSelectionModel::NoUpdate);
        m_view->setAutoScroll(true);
        m_view->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    }
    followSelection();
    showHint();
}

void ClashPanel::followSelection()
{
    const std::vector<const Finding*> findings = m_model->findingsIn(m_view->selectionModel()->selection());
    m_selected.clear();
    for (const Finding* finding : findings) {
        m_selected.push_back(finding->code);
    }
    m_review->present(m_shell.workspace.project(), findings);
}

void ClashPanel::review(const Review& review)
{
    const auto apply = [this, review, codes = m_selected] {
        m_session->review(codes, review, [this, review] { m_review->noteSaved(review); });
    };
    if (m_session->isSaved()) {
        apply();
    } else {
        askForClashTestName(m_shell, tr("A review is kept with its test, so this result must be saved first."),
                            [this, apply](const std::string& name) { m_session->saveResult(name, apply); });
    }
}

void ClashPanel::offerMenu(const QPoint& position)
{
    if (m_selected.empty()) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const FindingStatus status : allStatuses) {
        menu->addAction(swatch(colourOf(status)), tr("Mark as %1").arg(ClashWording::status(status)), this,
                        [this, status] { review({.status = status}); });
    }
    if (const Finding* finding = m_model->findingAt(m_view->indexAt(position))) {
        menu->addSeparator();
        for (const auto& side : {std::pair(finding->a, finding->aName), std::pair(finding->b, finding->bName)}) {
            menu->addAction(tr("Select %1").arg(plainMenuText(toQt(side.second))), this, [this, object = side.first] {
                if (m_shell.workspace.scene().itemOf(object)) {
                    m_shell.workspace.select({object});
                }
            });
        }
    }
    menu->popup(m_view->viewport()->mapToGlobal(position));
}

} // namespace gantry
