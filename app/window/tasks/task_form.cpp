#include "app/window/tasks/task_form.h"

#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/tasks/predecessor_list.h"
#include "app/window/widgets/fields.h"
#include "app/window/widgets/time_field.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDateTimeEdit>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace gantry {
namespace {

QString introFor(const Project& project, const Task& task)
{
    if (!task.id) {
        const Task* parent = project.find(task.parent);
        return parent == nullptr
                   ? TaskForm::tr("Adds a local task, which imports leave alone.")
                   : TaskForm::tr("Adds a local task under %1. Imports keep it, and it moves with that task.")
                         .arg(Wording::task(*parent));
    }
    if (task.summary) {
        return TaskForm::tr("This is a summary, so its dates are those of its tasks.");
    }
    return task.origin == TaskOrigin::Local
               ? TaskForm::tr("This task is local, so imports leave it alone.")
               : TaskForm::tr("This task was imported. Changes here do not reach the schedule's own file.");
}

QDateTimeEdit* timeFieldAt(const QString& name, SiteTime time)
{
    QDateTimeEdit* field = timeField(name);
    field->setDateTime(toQt(time));
    return field;
}

/// Two fields of equal width, with the second's label between them.
QWidget* sideBySide(QWidget* first, const QString& text, QWidget* second)
{
    auto* label = new QLabel(text);
    label->setBuddy(second);
    auto* pair = new QWidget;
    auto* layout = new QHBoxLayout(pair);
    layout->setContentsMargins({});
    for (QWidget* field : {first, second}) {
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    label->setFixedWidth(label->fontMetrics().horizontalAdvance('0') * 9);
    layout->addWidget(first, 1);
    layout->addSpacing(10);
    layout->addWidget(label);
    layout->addWidget(second, 1);
    pair->setFocusProxy(first);
    return pair;
}

template <typename Value>
std::optional<Value> ifChanged(const Value& value, const Value& was)
{
    return value != was ? std::optional<Value>(std::in_place, value) : std::nullopt;
}

} // namespace

TaskForm::TaskForm(QWidget& parent, const Project& project, const Task& task, bool pushes)
    : FormDialog(parent, task.id ? tr("Edit Task") : tr("Add Task"), introFor(project, task),
                 task.id ? tr("Save") : tr("Add")),
      m_task(task), m_calendars(project), m_givenPredecessors(predecessorsOf(project, task.id)), m_period(task.period())
{
    m_name = &addText("name", tr("&Name"));
    m_name->setText(toQt(task.name));
    m_code = new QLineEdit;
    m_code->setObjectName("id");
    m_code->setPlaceholderText(tr("The next free one"));
    m_code->setText(toQt(task.code));
    m_code->setEnabled(task.origin == TaskOrigin::Local);

    QStringList calendars{tr("Monday to Friday")};
    int chosen = 0;
    for (const Calendar& one : project.table<Calendar>()) {
        if (one.schedule == task.schedule || one.id == task.calendar) {
            chosen = one.id == task.calendar ? static_cast<int>(calendars.size()) : chosen;
            calendars << toQt(one.name);
            m_calendarChoices.push_back(one.id);
        }
    }
    m_calendar = choiceField("calendar", calendars, chosen);
    addDates();
    addKinds();
    addRow(tr("&ID"), sideBySide(m_code, tr("C&omplete"), m_percent));
    m_predecessors = new PredecessorList(project, m_givenPredecessors);
    addRow(tr("A&fter"), m_predecessors);
    m_pushes = new QCheckBox(tr("Push tasks later where that keeps a dependenc&y"));
    m_pushes->setObjectName("pushes");
    m_pushes->setChecked(pushes);
    addRow({}, m_pushes);
    setMinimumWidth(fontMetrics().height() * 40);
}

void TaskForm::addDates()
{
    m_start = timeFieldAt("start", m_task.start);
    m_finish = timeFieldAt("finish", m_task.finish);
    m_duration = new QLineEdit;
    m_duration->setObjectName("duration");
    m_duration->setToolTip(tr("Working time, such as 2w, 3d or 4h. 0 makes a milestone."));
    addRow(tr("&Start"), sideBySide(m_start, tr("Finis&h"), m_finish));
    addProgress();
    addRow(tr("&Duration"), sideBySide(m_duration, tr("&Calendar"), m_calendar));
    for (QWidget* field : std::initializer_list<QWidget*>{m_start, m_finish, m_duration, m_calendar}) {
        field->setEnabled(!m_task.summary);
    }
    showPeriod(m_period);

    connect(m_start, &QDateTimeEdit::dateTimeChanged, this, [this] {
        showPeriod(m_hasFinished->isChecked() ? period() : calendar().startingAt(m_period, period().start));
    });
    connect(m_finish, &QDateTimeEdit::dateTimeChanged, this, [this] { showPeriod(period()); });
    connect(m_duration, &QLineEdit::textEdited, this, &TaskForm::takeDuration);
    connect(m_calendar, &QComboBox::currentIndexChanged, this, &TaskForm::takeDuration);
}

void TaskForm::addProgress()
{
    m_hasStarted = new QCheckBox(tr("It did start then"));
    m_hasStarted->setObjectName("started");
    m_hasStarted->setChecked(m_task.actualStart.has_value());
    m_hasFinished = new QCheckBox(tr("It did finish then"));
    m_hasFinished->setObjectName("finished");
    m_hasFinished->setChecked(m_task.actualFinish.has_value());
    QWidget* actuals = sideBySide(m_hasStarted, QString(), m_hasFinished);
    actuals->setEnabled(!m_task.summary);
    addRow(tr("&Actual"), actuals);

    m_percent = new QSpinBox;
    m_percent->setObjectName("percent");
    m_percent->setRange(0, 100);
    m_percent->setSuffix("%");
    m_percent->setValue(qRound(m_task.percentComplete.value_or(0)));
    connect(m_hasFinished, &QCheckBox::clicked, this, [this](bool isDone) {
        if (isDone) {
            m_hasStarted->setChecked(true);
            m_percent->setValue(100);
        }
    });
}

void TaskForm::addKinds()
{
    m_kind = choiceField("kind", {}, 0);
    for (const LinkKind kind : {LinkKind::Build, LinkKind::Demolish, LinkKind::Temporary}) {
        m_kind->addItem(swatch(colourOf(kind)), Wording::kind(kind));
    }
    m_kind->setCurrentIndex(static_cast<int>(m_task.kind));
    m_growth = choiceField("growth",
                           {tr("All at once"), tr("Bottom up"), tr("Top down"), tr("Along +X"), tr("Along −X"),
                            tr("Along +Y"), tr("Along −Y")},
                           static_cast<int>(m_task.growth));
    addRow(tr("&Type"), sideBySide(m_kind, tr("Dra&wn"), m_growth));
}

const WorkingTime& TaskForm::calendar() const
{
    return m_calendars.of(m_calendarChoices.at(static_cast<std::size_t>(m_calendar->currentIndex())));
}

Period TaskForm::period() const
{
    return {toSiteTime(m_start->dateTime()), toSiteTime(m_finish->dateTime())};
}

void TaskForm::showPeriod(const Period& period)
{
    m_period = period;
    const QSignalBlocker quiet(m_finish);
    m_finish->setDateTime(toQt(period.finish));
    m_duration->setText(toQt(shortWorkText(calendar().between(period.start, period.finish), calendar())));
}

void TaskForm::takeDuration()
{
    // Half-typed text is no fault yet. edit() refuses it if it stays.
    WorkSpan span{-1};
    if (failureOf([&] { span = parseWorkSpan(m_duration->text().toStdString()); }) || span.amount < 0) {
        return;
    }
    const Worked work = workIn(span, calendar());
    m_period.finish =
        work == Worked(0) ? m_period.start : calendar().finishAt(calendar().workedBy(m_period.start) + work);
    const QSignalBlocker quiet(m_finish);
    m_finish->setDateTime(toQt(m_period.finish));
}

TaskEdit TaskForm::edit() const
{
    if (parseWorkSpan(m_duration->text().toStdString()).amount < 0 && period().start <= period().finish) {
        refuse(tr("A duration cannot be negative."));
    }
    const bool isNew = !m_task.id;
    const auto actual = [](const QCheckBox* isActual, SiteTime time, SiteTime wasTime, std::optional<SiteTime> was) {
        const SiteTime value = time == wasTime ? was.value_or(time) : time;
        return ifChanged(isActual->isChecked() ? std::optional(value) : std::nullopt, was);
    };
    const CalendarId chosen = m_calendarChoices.at(static_cast<std::size_t>(m_calendar->currentIndex()));
    TaskEdit edit{.code = ifChanged(m_code->text().trimmed().toStdString(), m_task.code),
                  .name = ifChanged(m_name->text().toStdString(), m_task.name),
                  .actualStart = actual(m_hasStarted, period().start, m_task.start, m_task.actualStart),
                  .actualFinish = actual(m_hasFinished, period().finish, m_task.finish, m_task.actualFinish),
                  .kind = ifChanged(static_cast<LinkKind>(m_kind->currentIndex()), m_task.kind),
                  .growth = ifChanged(static_cast<Growth>(m_growth->currentIndex()), m_task.growth),
                  .calendar = ifChanged(chosen, m_task.calendar),
                  .predecessors = ifChanged(m_predecessors->predecessors(), m_givenPredecessors),
                  .successors = m_pushes->isChecked() ? Successors::Push : Successors::Stay};
    if (isNew || period() != m_task.period() || edit.calendar) {
        edit.start = period().start;
        edit.finish = period().finish;
    }
    if (m_percent->value() != qRound(m_task.percentComplete.value_or(0))) {
        edit.percentComplete.emplace(m_percent->value());
    }
    return edit;
}

} // namespace gantry
