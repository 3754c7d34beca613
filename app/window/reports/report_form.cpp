#include "app/window/reports/report_form.h"

#include "app/actions/export_report.h"
#include "app/render/saved_view.h"
#include "app/report/status_date.h"
#include "app/report/task_codes.h"
#include "app/window/commands/project_commands.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/widgets/fields.h"
#include "core/schedule/task_queries.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDateEdit>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace gantry {
namespace {

/// The rows of the choice of pictures. Saved views follow.
enum ViewRow { FramedRow, NoPicturesRow, ThisViewRow };

constexpr qsizetype mostValuesOffered = 500;

std::string dataOf(const QComboBox& box)
{
    return box.currentData().toString().toStdString();
}

/// Keeps the choice where it is still on offer.
void refill(QComboBox& box, const QList<std::pair<QString, QString>>& labelsAndData)
{
    const QSignalBlocker quiet(box);
    const QVariant chosen = box.currentData();
    box.clear();
    for (const auto& [label, data] : labelsAndData) {
        box.addItem(label, data);
    }
    box.setCurrentIndex(std::max(box.findData(chosen), 0));
}

} // namespace

ReportForm::ReportForm(const Shell& shell, const ReportOptions& first, ReportFormat format)
    : m_project(shell.workspace.stored()), m_first(first), m_appearance(shell.workspace.appearance()),
      m_shownTime(shell.workspace.time()), m_form(new QFormLayout(this))
{
    m_first.origin = originOf(*shell.workspace.document());
    m_first.origin.untitledName = projectName(shell.workspace).toStdString();
    m_first.baselineDates = shell.workspace.dates() == Dates::Baseline;
    m_form->setContentsMargins({});
    m_form->setHorizontalSpacing(14);
    m_form->setVerticalSpacing(8);
    addFields();
    m_kind->setCurrentIndex(static_cast<int>(first.kind));
    followKind();
    m_format->setCurrentIndex(std::min(static_cast<int>(format), m_format->count() - 1));
    m_test->setCurrentIndex(std::max(m_test->findData(toQt(first.test)), 0));
    setFocusProxy(m_kind);

    connect(m_kind, &QComboBox::currentIndexChanged, this, &ReportForm::followKind);
    connect(m_onlyKey, &QComboBox::currentIndexChanged, this, &ReportForm::offerValues);
    for (const QComboBox* box : {m_kind, m_test, m_groupBy, m_onlyKey, m_onlyValue, m_view}) {
        connect(box, &QComboBox::currentIndexChanged, this, &ReportForm::optionsChanged);
    }
    connect(m_date, &QDateEdit::dateChanged, this, &ReportForm::optionsChanged);
    connect(m_weeks, &QSpinBox::valueChanged, this, &ReportForm::optionsChanged);
    connect(m_openOnly, &QCheckBox::toggled, this, &ReportForm::optionsChanged);
    connect(m_format, &QComboBox::currentIndexChanged, this, &ReportForm::formatChanged);
}

ReportForm::~ReportForm() = default;

QComboBox* ReportForm::addChoice(const QString& name, const QString& label, const QStringList& rows)
{
    QComboBox* box = choiceField(name, rows);
    m_form->addRow(label, box);
    return box;
}

void ReportForm::addFields()
{
    m_kind = addChoice("report-kind", tr("&Report"),
                       {tr("Construction sequence"), tr("Look-ahead"), tr("Progress"), tr("Clashes"), tr("Rehearsal")});
    m_about = plainLabel({}, TextRole::Hint);
    m_form->addRow(QString(), m_about);
    m_format =
        addChoice("report-format", tr("&Format"), {tr("PDF"), tr("Web page (HTML)"), tr("Excel workbook"), tr("CSV")});

    m_date = new QDateEdit;
    m_date->setObjectName("report-date");
    m_date->setCalendarPopup(true);
    m_date->setDisplayFormat("yyyy-MM-dd");
    m_form->addRow(tr("&Date"), m_date);
    m_weeks = new QSpinBox;
    m_weeks->setObjectName("report-weeks");
    m_weeks->setRange(1, mostLookaheadWeeks);
    m_weeks->setValue(usualLookaheadWeeks);
    m_form->addRow(tr("&Weeks"), m_weeks);

    m_test = addChoice("report-test", tr("&Test"));
    m_groupBy = addChoice("report-group", tr("&Group by"));
    m_onlyKey = addChoice("report-only-key", tr("F&ilter by"));
    m_onlyValue = addChoice("report-only-value", tr("&Equal to"));
    m_view = addChoice("report-view", tr("&Pictures"), {tr("Framed on the work"), tr("None"), tr("From this view")});
    for (const SavedView& view : m_project.table<SavedView>()) {
        m_view->addItem(tr("From “%1”").arg(toQt(view.name)), qlonglong{view.id.value});
    }
    m_openOnly = new QCheckBox(tr("Only what is &still open"));
    m_openOnly->setObjectName("report-open");
    m_form->addRow(QString(), m_openOnly);
}

ReportKind ReportForm::kind() const
{
    return static_cast<ReportKind>(m_kind->currentIndex());
}

ReportFormat ReportForm::format() const
{
    return static_cast<ReportFormat>(m_format->currentIndex());
}

void ReportForm::followKind()
{
    const std::array abouts{tr("The whole build, with a picture and the tasks of each phase."),
                            tr("The weeks from the date, with a picture of each, and what starts and finishes."),
                            tr("Planned against actual on the date: the S-curve, late tasks and quantities."),
                            tr("Each clash with its picture, place, dates, status and comments."),
                            tr("Each finding with its picture, and the routes, access windows and egress.")};
    m_about->setText(abouts.at(m_kind->currentIndex()));
    const bool ofFindings = isOfFindings(kind());
    const bool scheduled = !m_project.tasks().empty();
    const bool ofTasks = scheduled && !ofFindings && kind() != ReportKind::Sequence;
    if (constexpr int bcfRow = static_cast<int>(ReportFormat::Bcf); !ofFindings) {
        m_format->setCurrentIndex(format() == ReportFormat::Bcf ? 0 : m_format->currentIndex());
        m_format->removeItem(bcfRow);
    } else if (m_format->count() == bcfRow) {
        m_format->addItem(tr("BCF, for designers' tools"));
    }
    if (ofTasks && !m_codes) {
        m_codes = std::make_unique<TaskCodes>(m_project);
    }
    if (scheduled) {
        const std::optional<SiteTime> recorded =
            kind() == ReportKind::Progress ? recordedUntil(m_project) : std::nullopt;
        m_date->setDate(toQt(recorded.value_or(m_shownTime)).date());
    }
    m_form->setRowVisible(m_date, scheduled && !ofFindings);
    m_form->setRowVisible(m_weeks, kind() == ReportKind::Lookahead);
    m_form->setRowVisible(m_test, ofFindings);
    m_form->setRowVisible(m_openOnly, ofFindings);
    m_form->setRowVisible(m_groupBy, ofFindings || ofTasks);
    m_form->setRowVisible(m_onlyKey, ofTasks);
    offerGroupings();
    offerTests();
    offerValues();
}

void ReportForm::offerGroupings()
{
    QList<std::pair<QString, QString>> keys;
    if (isOfFindings(kind())) {
        keys = {{tr("Object"), "object"}, {tr("Level"), "level"}, {tr("Task"), "task"}};
    } else if (m_codes && kind() != ReportKind::Sequence) {
        for (const std::string& key : m_codes->keys()) {
            keys.append({key == "phase" ? tr("Phase") : key == "model" ? tr("Model") : toQt(key), toQt(key)});
        }
    }
    const auto after = [&](const QString& none) { return QList<std::pair<QString, QString>>{{none, ""}} + keys; };
    refill(*m_groupBy, kind() == ReportKind::Progress ? keys : after(tr("No groups")));
    if (isOfFindings(kind())) {
        keys.clear();
    }
    refill(*m_onlyKey, after(tr("No filter")));
}

void ReportForm::offerTests()
{
    QList<std::pair<QString, QString>> tests{{tr("Everything"), ""}};
    for (const ClashTest& test : m_project.table<ClashTest>()) {
        if (isOfFindings(kind()) && test.rehearsal == (kind() == ReportKind::Rehearsal)) {
            tests.append({toQt(test.name), toQt(test.name)});
        }
    }
    refill(*m_test, tests);
}

void ReportForm::offerValues()
{
    QList<std::pair<QString, QString>> values;
    if (const std::string key = dataOf(*m_onlyKey); !key.empty()) {
        for (const TaskGroup& group : m_codes->grouped(m_codes->tasksMatching({}), key)) {
            values.append({toQt(group.name), toQt(m_codes->valueOf(*group.tasks.front(), key))});
        }
    }
    refill(*m_onlyValue, values.mid(0, mostValuesOffered));
    m_form->setRowVisible(m_onlyValue, !values.isEmpty());
}

ReportOptions ReportForm::options() const
{
    ReportOptions options{.kind = kind(),
                          .origin = m_first.origin,
                          .baselineDates = m_first.baselineDates && kind() != ReportKind::Progress,
                          .weeks = m_weeks->value(),
                          .groupBy = dataOf(*m_groupBy),
                          .test = dataOf(*m_test),
                          .openOnly = m_openOnly->isChecked()};
    if (m_form->isRowVisible(m_date)) {
        const QDate date = m_date->date();
        options.time = siteTime(date.year(), date.month(), date.day(), noon);
    }
    if (m_onlyValue->count() > 0) {
        options.only = {{dataOf(*m_onlyKey), dataOf(*m_onlyValue)}};
    }
    if (m_view->currentIndex() == NoPicturesRow) {
        options.mostPictures = 0;
    } else if (m_view->currentIndex() == ThisViewRow) {
        options.camera = m_first.camera;
        options.appearance = m_appearance;
    } else if (const SavedView* view = m_project.find(SavedViewId{m_view->currentData().toLongLong()})) {
        options.camera = cameraOf(*view);
        options.appearance = view->appearance();
    }
    return options;
}

} // namespace gantry
