#include "app/window/cranes/crane_form.h"

#include "app/window/cranes/chart_editor.h"
#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/widgets/fields.h"
#include "core/analysis/lift_summary.h"
#include "core/scene/cranes/load_chart.h"
#include "core/scene/route_edits.h"
#include "core/schedule/task_queries.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace gantry {
namespace {

constexpr Colour previewColour{37, 105, 199};

/// A field shows a few decimals, and a value that has not been touched keeps the rest.
double valueOf(const QDoubleSpinBox& field, double before)
{
    return std::abs(field.value() - before) <= 0.5 * std::pow(10, -field.decimals()) ? before : field.value();
}

} // namespace

CraneForm::CraneForm(const Shell& shell, const Crane& crane)
    : FormDialog(shell.window, crane.id ? tr("Change Crane") : tr("Add Crane"),
                 tr("The view shows the crane as you describe it."), crane.id ? tr("Change") : tr("Add")),
      m_shell(shell), m_plan(crane.id ? planOf(crane) : CranePlan{.crane = crane, .typicalChart = true}),
      m_name(&addText("name", tr("&Name")))
{
    constexpr int pauseMilliseconds = 60;
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &CraneForm::preview);
    m_name->setText(toQt(crane.name));
    connect(m_name, &QLineEdit::textChanged, this, [this] { m_pause.start(); });

    QComboBox& kind = addChoice("kind", tr("&Kind"), {tr("Tower"), tr("Crawler"), tr("Polar")});
    kind.setCurrentIndex(static_cast<int>(crane.kind));
    connect(&kind, &QComboBox::currentIndexChanged, this, [this, original = m_plan](int index) {
        const double heading = m_dimensions.front().field->value();
        const auto chosen = static_cast<CraneKind>(index);
        m_plan = chosen == original.crane.kind ? original : planAsKind(original, chosen);
        m_plan.crane.headingDegrees = heading;
        showDimensions();
        m_pause.start();
    });
    addPlace();
    addDimensions();
    addTasks();
    addChart();
    showDimensions();
    preview();

    connect(&shell.workspace, &Workspace::projectReplaced, this, &CraneForm::reject);
    connect(&shell.workspace, &Workspace::projectChanged, &m_pause, [this] {
        if (!m_shell.workspace.showsPreview()) {
            m_pause.start();
        }
    });
    ask([this] {
        const CranePlan chosen = plan();
        craneChange(m_shell.workspace.stored(), chosen);
        m_shell.commit([chosen](const Project& project) { return craneChange(project, chosen); });
    });
    standBesideTheView();
}

void CraneForm::standBesideTheView()
{
    // Modality can change only while hidden.
    hide();
    setWindowModality(Qt::NonModal);
    const int wide = fontMetrics().height() * 32;
    resize(wide, heightForWidth(wide));
    const QRect window = m_shell.window.geometry();
    move(window.right() - width(), std::max(window.top(), window.center().y() - height() / 2));
    show();
}

void CraneForm::done(int result)
{
    disconnect(&m_shell.workspace, nullptr, &m_pause, nullptr);
    m_pause.stop();
    m_shell.workspace.setPreview(std::nullopt);
    FormDialog::done(result);
}

QDoubleSpinBox* CraneForm::measureField(const QString& name, const QString& unit, double least, double most)
{
    QDoubleSpinBox* field = numberField({.name = name, .least = least, .most = most, .decimals = 2, .unit = unit});
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(field, &QDoubleSpinBox::valueChanged, this, [this] { m_pause.start(); });
    return field;
}

void CraneForm::addPlace()
{
    auto* place = new QWidget;
    auto* layout = new QHBoxLayout(place);
    layout->setContentsMargins({});
    for (int axis = 0; axis < 3; ++axis) {
        QDoubleSpinBox* field =
            measureField(QChar('x' + axis), {}, -farthestCoordinateMetres, farthestCoordinateMetres);
        field->setDecimals(3);
        field->setValue(m_plan.crane.base[axis]);
        layout->addWidget(field);
        m_base[static_cast<std::size_t>(axis)] = field;
    }
    place->setFocusProxy(m_base.front());
    addRow(tr("&Base X, Y, Z (m)"), place);
}

void CraneForm::addDimensions()
{
    constexpr double longestMetres = 1000;
    for (const auto& [name, member] : {std::pair("heading", &Crane::headingDegrees),
                                       {"height", &Crane::heightMetres},
                                       {"length", &Crane::lengthMetres},
                                       {"width", &Crane::widthMetres},
                                       {"tail", &Crane::tailMetres},
                                       {"least-radius", &Crane::leastRadiusMetres}}) {
        QDoubleSpinBox* field = member == &Crane::headingDegrees ? measureField(name, tr("°"), -360, 360)
                                                                 : measureField(name, tr(" m"), 0, longestMetres);
        field->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        addRow(name, field);
        m_dimensions.push_back({member, field, qobject_cast<QLabel*>(findChild<QFormLayout*>()->labelForField(field))});
    }
    m_dimensions.front().field->setSingleStep(5);
    m_dimensions.front().field->setToolTip(tr("Anticlockwise from X, seen from above"));
}

void CraneForm::showDimensions()
{
    const std::array<QStringList, 3> labelsByKind{
        QStringList{tr("Jib &height"), tr("Jib &reach"), tr("Mast &width")},
        QStringList{tr("Boom foot &height"), tr("Boom &length"), tr("&Width over tracks")},
        QStringList{tr("Rail &height"), tr("Rail &radius"), tr("Bridge &width")}};
    QStringList labels = QStringList{tr("&Parked heading")} +
                         labelsByKind[static_cast<std::size_t>(m_plan.crane.kind)] +
                         QStringList{tr("&Tail radius"), tr("L&east radius")};
    for (const Dimension& dimension : m_dimensions) {
        dimension.label->setText(labels.takeFirst());
        dimension.field->setValue(m_plan.crane.*dimension.member);
        dimension.field->setEnabled(dimension.member != &Crane::tailMetres || m_plan.crane.kind != CraneKind::Polar);
    }
    m_chart->setChart(m_plan.crane.chart);
}

void CraneForm::addTasks()
{
    const Project& project = m_shell.workspace.stored();
    m_task = &addChoice("on-site", tr("&On site"), {});
    QStringList present;
    for (const Task* task : tasksOfCrane(project, m_plan.crane)) {
        present.push_back(Wording::task(*task));
    }
    // The first choice always leaves the links as they are.
    m_task->addItem(present.isEmpty() ? tr("Always") : present.join(QStringLiteral("; ")));
    if (!present.isEmpty()) {
        m_task->addItem(tr("Always"), qlonglong(0));
    }
    for (const Task* task : tasksInOrder(project)) {
        if (!task->milestone) {
            m_task->addItem(Wording::task(*task), static_cast<qlonglong>(task->id.value));
        }
    }
    connect(m_task, &QComboBox::currentIndexChanged, this, [this] { m_pause.start(); });
}

void CraneForm::addChart()
{
    m_chart = new ChartEditor;
    addRow(tr("Load &chart"), m_chart);
    m_verdict = &addNote({});
    m_verdict->setObjectName("verdict");
    m_verdict->setAlignment(Qt::AlignTop);
    m_verdict->setMinimumHeight(fontMetrics().lineSpacing() * 4);
    connect(m_chart, &ChartEditor::edited, this, [this] {
        m_plan.typicalChart = false;
        m_pause.start();
    });
    connect(m_chart, &ChartEditor::typicalAsked, this, [this] {
        m_plan.typicalChart = true;
        preview();
    });
}

CranePlan CraneForm::plan() const
{
    CranePlan plan = m_plan;
    Crane& crane = plan.crane;
    crane.name = m_name->text().toStdString();
    for (int axis = 0; axis < 3; ++axis) {
        crane.base[axis] = valueOf(*m_base[static_cast<std::size_t>(axis)], crane.base[axis]);
    }
    for (const Dimension& dimension : m_dimensions) {
        crane.*dimension.member = valueOf(*dimension.field, crane.*dimension.member);
    }
    if (!plan.typicalChart) {
        crane.chart = m_chart->chart();
    }
    if (m_task->currentIndex() > 0) {
        const TaskId task{m_task->currentData().toLongLong()};
        plan.tasks = task ? std::vector{task} : std::vector<TaskId>();
    }
    return plan;
}

void CraneForm::preview()
{
    const std::optional<QString> failure = failureOf([this] {
        Project draft = m_shell.workspace.stored();
        const CraneId id = applyCranePlan(draft, plan());
        const Crane crane = draft.at(id);
        if (m_plan.typicalChart) {
            m_chart->setChart(crane.chart);
        }
        m_verdict->setText(verdictOn(draft, id));
        // It shows whatever the date, and stands out from the other cranes.
        for (const ObjectId part : crane.parts) {
            Object object = draft.at(part);
            object.colour = previewColour;
            draft.put(std::move(object));
        }
        draft.table<Link>().removeIf(
            [&](const Link& link) { return std::ranges::binary_search(crane.parts, link.object); });
        m_shell.workspace.setPreview(std::move(draft));
    });
    if (failure) {
        m_verdict->setText(*failure);
    }
}

QString CraneForm::verdictOn(const Project& draft, CraneId id) const
{
    const Crane& crane = draft.at(id);
    QStringList sentences{
        tr("It works from %1 to %2 m.").arg(crane.leastRadiusMetres, 0, 'f', 1).arg(reachOf(crane), 0, 'f', 1)};
    const std::vector<const Route*> lifts = liftsOfCrane(draft, id);
    const auto faulty =
        std::ranges::find_if(lifts, [&](const Route* route) { return !summariseLift(draft, *route).faults.empty(); });
    if (faulty != lifts.end()) {
        sentences.push_back(
            tr("It cannot lift “%1”: %2")
                .arg(toQt(loadName(draft, **faulty)), toQt(summariseLift(draft, **faulty).faults.front().detail)));
    } else if (!lifts.empty()) {
        sentences.push_back(tr("None of its lifts is out of reach or known to be over capacity."));
    }
    if (m_plan.typicalChart) {
        sentences.push_back(tr("This chart is only typical: type or open the maker's."));
    }
    return sentences.join(' ');
}

} // namespace gantry
