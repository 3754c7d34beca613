#include "app/window/clashes/clash_panel.h"

#include "app/window/clashes/clash_forms.h"
#include "app/window/clashes/clash_session.h"
#include "app/window/clashes/clash_spotlight.h"
#include "app/window/clashes/clash_view.h"
#include "app/window/clashes/clash_wording.h"
#include "app/window/clashes/review_pane.h"
#include "app/window/reports/report_commands.h"
#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/widgets/empty_hint.h"
#include "app/window/widgets/panel_parts.h"
#include "app/window/widgets/popup_menu.h"
#include "core/analysis/findings.h"
#include "core/analysis/rehearsal_findings.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QToolBar>
#include <QToolButton>

namespace gantry {
namespace {

/// The rows of the status filter. One for each status follows.
enum FilterRow { AllRow, OpenRow, FirstStatusRow };

QComboBox* choice(const QString& name, const QString& meaning, const QStringList& rows = {})
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(meaning);
    box->setToolTip(meaning);
    box->addItems(rows);
    return box;
}

} // namespace

ClashPanel::ClashPanel(const Shell& shell, ClashSpotlight& spotlight, bool rehearsal)
    : m_shell(shell), m_rehearsal(rehearsal),
      m_words(rehearsal ? PanelWording::ofRehearsal() : PanelWording::ofClashes()),
      m_session(new ClashSession(shell, rehearsal, this)), m_spotlight(&spotlight), m_view(new ClashView(rehearsal)),
      m_hint(new EmptyHint(*m_view)), m_review(new ReviewPane(rehearsal)),
      m_tests(choice(m_words.prefix + "tests", tr("Saved test"))),
      m_grouping(choice(m_words.prefix + "grouping", tr("Grouping"),
                        {tr("No groups"), tr("By object"), tr("By level"), tr("By task")})),
      m_filter(choice(m_words.prefix + "filter", tr("Which rows to list"), {tr("Any status"), tr("Still open")})),
      m_tally(plainLabel({})), m_progress(new QProgressBar)
{
    addCommands();
    arrangeView();
    QSplitter* halves = splitPanes(m_view, 4, m_review, 1);
    halves->setCollapsible(1, true);
    QVBoxLayout* layout = tightColumn(*this);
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
        (m_rehearsal ? askForRehearsal : askForClashTest)(m_shell, test,
                                                          [this](const ClashTest& edited) { m_session->save(edited); });
    };
    add({.name = m_words.prefix + "run",
         .text = m_words.run,
         .tip = m_words.runTip,
         .keys = {Qt::CTRL | (m_rehearsal ? Qt::Key_R : Qt::Key_K)},
         .run = [this] { m_session->run(); }},
        [this] { return !m_session->isSaved() || m_shell.workspace.may(Role::Planner); });
    add({.name = m_words.prefix + "new", .text = m_words.newTest, .run = [edit] { edit({}); }}, always);
    add({.name = m_words.prefix + "edit",
         .text = m_words.editTest,
         .shortText = tr("Edit…"),
         .run = [this, edit] { edit(m_session->test()); }},
        saved);
    add({.name = m_words.prefix + "delete",
         .text = m_words.deleteTest,
         .shortText = tr("Delete"),
         .tip = tr("Delete this test, with its findings and comments"),
         .run = [this] { m_session->remove(); }},
        saved);
    add({.name = m_words.prefix + "save",
         .text = m_words.saveTest,
         .tip = tr("Keep this result in the project, to review it and run it again"),
         .run =
             [this] {
                 askForClashTestName(m_shell, tr("A saved test keeps its findings, with their status and comments."),
                                     [this](const std::string& name) { m_session->saveResult(name, [] {}); });
             }},
        [this] { return !m_session->isSaved() && m_session->hasRun(); });
    m_shell.commands.add({.name = m_words.prefix + "cancel",
                          .text = m_words.cancel,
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
    m_tally->setObjectName(m_words.prefix + "tally");
    m_tally->setWordWrap(false);
    m_tally->setIndent(6);
    m_tally->setMinimumWidth(1);
    m_tally->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(fontMetrics().height() * 10);

    QToolBar* bar = panelToolbar();
    bar->setObjectName(m_words.prefix + "tools");
    bar->addWidget(m_tests);
    bar->addAction(&command("run"));
    bar->addSeparator();
    for (const char* name : {"new", "edit", "delete", "save"}) {
        command(name).setIcon(icon(QString("clash-") + name));
        bar->addAction(&command(name));
    }
    bar->addSeparator();
    bar->addWidget(makeReportButton());
    m_progressPlace = bar->addWidget(m_progress);
    command("cancel").setIcon(icon("clash-cancel"));
    bar->addAction(&command("cancel"));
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

QToolButton* ClashPanel::makeReportButton()
{
    auto* menu = new QMenu(this);
    const auto offer = [&](const QString& name, const QString& text, ReportFormat format) {
        menu->addAction(text, this,
                        [this, format] {
                            ReportCommands::in(m_shell).ask(m_rehearsal ? ReportKind::Rehearsal : ReportKind::Clashes,
                                                            format, m_session->test().name);
                        })
            ->setObjectName(m_words.prefix + name);
    };
    offer("report", tr("Export &Report…"), ReportFormat::Pdf);
    offer("bcf", tr("Export &BCF…"), ReportFormat::Bcf);
    // The command is added after this panel is made.
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { menu->addAction(&m_shell.commands["report-replies"]); });

    auto* button = new QToolButton;
    button->setText(tr("Report"));
    button->setToolTip(tr("Export these findings as a report or as BCF, or import the replies"));
    button->setIcon(icon("report"));
    button->setIconSize({16, 16});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    return button;
}

void ClashPanel::arrangeView()
{
    m_view->setObjectName(m_words.rowsName);
    m_view->setAccessibleName(m_words.title);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);

    connect(m_view->header(), &QHeaderView::sortIndicatorChanged, this, &ClashPanel::rebuild);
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
        if (const Finding* finding = m_view->table().findingAt(row)) {
            attempt(m_shell.window, [&] { m_spotlight->goTo(*finding); });
        }
    });
}

void ClashPanel::showSession()
{
    m_tests->clear();
    m_tests->addItem(tr("Everything (not saved)"), qlonglong{0});
    for (const ClashTest& test : m_shell.workspace.project().table<ClashTest>()) {
        if (test.rehearsal == m_rehearsal) {
            m_tests->addItem(toQt(test.name), qlonglong{test.id.value});
        }
    }
    m_tests->setCurrentIndex(m_tests->findData(qlonglong{m_session->test().id.value}));
    rebuild();
    if (m_spotlight->finding() && isOfRehearsal(m_spotlight->finding()->kind) == m_rehearsal) {
        const Finding* now = m_session->finding(m_spotlight->finding()->code);
        now != nullptr ? m_spotlight->present(*now) : m_spotlight->leave();
    }
    showState();
    emit findingsChanged();
}

std::vector<TimeMark> ClashPanel::marks() const
{
    std::vector<TimeMark> marks;
    for (const Finding& finding : m_session->findings()) {
        if (const std::optional<SiteTime> time = firstMet(finding); time && needsAction(finding.status)) {
            const QString text = m_rehearsal ? toQt(rehearsalSentence(finding))
                                             : tr("%1 and %2").arg(toQt(finding.aName), toQt(finding.bName));
            marks.push_back({*time, finding.code, tr("%1: %2").arg(ClashWording::kind(finding.kind), text),
                             colourOf(finding.status)});
        }
    }
    return marks;
}

std::vector<RouteGap> ClashPanel::gaps() const
{
    return m_session->gaps();
}

void ClashPanel::pick(const std::string& code)
{
    if (const Finding* finding = m_session->finding(code)) {
        m_selected = {code};
        rebuild();
        m_spotlight->goTo(*finding);
        emit wanted();
    }
}

void ClashPanel::showState()
{
    const bool running = m_session->isRunning();
    m_shell.commands.update();
    command("cancel").setVisible(running);
    command("save").setVisible(!m_session->isSaved());
    for (const char* name : {"edit", "delete"}) {
        command(name).setVisible(m_session->isSaved());
    }
    m_progressPlace->setVisible(running);
    m_tests->setEnabled(!running);

    const bool hasResult = !running && (m_session->hasRun() || !m_session->findings().empty());
    const QString tally = hasResult ? ClashWording::tally(m_session->findings(), m_rehearsal) : QString();
    if (hasResult && m_session->isStale()) {
        m_tally->setText(tr("Out of date: run it again.  %1").arg(tally));
    } else if (hasResult && !m_session->hasRun()) {
        m_tally->setText(tr("From an earlier run, so it may be out of date.  %1").arg(tally));
    } else {
        m_tally->setText(tally);
    }
    QStringList notes{m_tally->text()};
    for (const std::string& warning : m_session->warnings()) {
        notes << toQt(warning);
    }
    if (hasResult && m_rehearsal && notes.size() > 1) {
        m_tally->setText(tr("%1.  Note: %2").arg(notes[0], notes[1]));
    }
    m_tally->setToolTip(plainToolTip(notes.join('\n')));
    m_tally->setForegroundRole(m_session->isStale() ? QPalette::BrightText : QPalette::WindowText);
    showHint();
}

void ClashPanel::showHint()
{
    QAction* run = &command("run");
    const std::vector<std::string> warnings = m_session->warnings();
    m_review->setVisible(m_view->table().rowCount() > 0);
    if (m_view->table().rowCount() > 0) {
        m_hint->hide();
    } else if (m_session->isRunning()) {
        m_hint->say(m_words.running);
    } else if (!m_session->findings().empty()) {
        m_hint->say(tr("No row has this status. Choose Any status to list them all."));
    } else if (!m_shell.withObjects()()) {
        m_hint->say(tr("There is nothing to check yet. Import a model."), &m_shell.commands["import"]);
    } else if (m_session->isStale()) {
        m_hint->say(tr("The last run found nothing, but the project has changed since."), run);
    } else if (!warnings.empty() && !m_rehearsal) {
        m_hint->say(tr("Check the test: %1.").arg(toQt(warnings.front())), &command("edit"));
    } else if (m_session->hasRun()) {
        m_hint->say(m_words.foundNothing);
    } else if (m_session->isSaved()) {
        m_hint->say(tr("This test holds no findings. Run it to check the project as it is now."), run);
    } else {
        m_hint->say(m_words.notRun, run);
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
    const auto grouping = grouped ? std::optional(static_cast<Grouping>(m_grouping->currentIndex() - 1)) : std::nullopt;
    m_view->list(m_shell.workspace.project(), m_session->findings(), {.shows = shows, .grouping = grouping},
                 m_selected);
    followSelection();
    showHint();
}

void ClashPanel::followSelection()
{
    const std::vector<const Finding*> findings = m_view->table().findingsIn(m_view->selectionModel()->selection());
    m_selected.clear();
    for (const Finding* finding : findings) {
        m_selected.push_back(finding->code);
    }
    m_review->present(m_shell.workspace.project(), findings, m_shell.workspace.may(Role::Planner));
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
    QMenu* menu = popupMenu(*this);
    for (const FindingStatus status : allStatuses) {
        menu->addAction(swatch(colourOf(status)), tr("Mark as %1").arg(ClashWording::status(status)), this,
                        [this, status] { review({.status = status}); })
            ->setEnabled(m_shell.workspace.may(Role::Planner));
    }
    if (const Finding* finding = m_view->table().findingAt(m_view->indexAt(position))) {
        menu->addSeparator();
        for (const auto& side : {std::pair(finding->a, finding->aName), std::pair(finding->b, finding->bName)}) {
            if (side.second.empty()) {
                continue;
            }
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
