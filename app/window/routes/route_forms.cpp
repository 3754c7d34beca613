#include "app/window/routes/route_forms.h"

#include "app/window/shell/text.h"
#include "app/window/widgets/form_dialog.h"
#include "app/window/widgets/time_field.h"
#include "core/base/number_text.h"
#include "core/scene/route_edits.h"
#include "core/scene/route_motion.h"
#include "core/schedule/task_queries.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QDateTimeEdit>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>

namespace gantry {
namespace {

QComboBox& addTaskChoice(FormDialog& form, const Project& project, TaskId chosen)
{
    QComboBox& tasks = form.addChoice("task", FormDialog::tr("&Task"), {});
    for (const Task* task : tasksInOrder(project)) {
        if (task->id == chosen || (!task->summary && task->start < task->finish)) {
            tasks.addItem(Wording::task(*task), qlonglong{task->id.value});
        }
    }
    tasks.setEditable(true);
    tasks.setInsertPolicy(QComboBox::NoInsert);
    tasks.completer()->setFilterMode(Qt::MatchContains);
    tasks.completer()->setCompletionMode(QCompleter::PopupCompletion);
    tasks.lineEdit()->setPlaceholderText(FormDialog::tr("Search by ID or name"));
    tasks.setCurrentIndex(tasks.findData(qlonglong{chosen.value}));
    tasks.lineEdit()->setCursorPosition(0);
    return tasks;
}

/// Returns what gives the hours to a route that has its task.
std::function<void(Route&)> addHours(FormDialog& form, const Project& project, const Route& route,
                                     const QComboBox& tasks)
{
    auto* part = new QCheckBox(FormDialog::tr("Only during a part of the task"));
    part->setObjectName("part");
    form.addRow({}, part);
    QDateTimeEdit* from = timeField("from");
    QDateTimeEdit* until = timeField("until");
    form.addRow(FormDialog::tr("&From"), from);
    form.addRow(FormDialog::tr("&Until"), until);
    const auto show = [=, &tasks] {
        const TaskId task{tasks.currentData().toLongLong()};
        from->setEnabled(part->isChecked());
        until->setEnabled(part->isChecked());
        if (task) {
            const Period period =
                task == route.task && part->isChecked() ? periodOf(project, route) : project.at(task).period();
            from->setDateTime(toQt(period.start));
            until->setDateTime(toQt(period.finish));
        }
    };
    part->setChecked(route.fromSeconds || route.untilSeconds);
    show();
    QObject::connect(part, &QCheckBox::toggled, &form, show);
    QObject::connect(&tasks, &QComboBox::currentIndexChanged, &form, show);
    return [=](Route& edited) {
        const auto end = [&](const QDateTimeEdit* field, SiteTime usual) {
            const SiteTime time = toSiteTime(field->dateTime());
            return time == usual ? std::nullopt : std::optional(time);
        };
        const Task& task = project.at(edited.task);
        setRouteHours(project, edited, end(from, task.start), end(until, task.finish));
    };
}

QString standsText(std::span<const Vec3> stands)
{
    QStringList texts;
    std::ranges::transform(stands, std::back_inserter(texts), coordinatesText);
    return texts.join("; ");
}

std::vector<Vec3> standsIn(const QString& text)
{
    std::vector<Vec3> stands;
    std::ranges::transform(text.trimmed().split(';', Qt::SkipEmptyParts), std::back_inserter(stands), placeIn);
    return stands;
}

/// Returns what gives the crane and the weights to a route.
std::function<void(Route&)> addLifting(FormDialog& form, const Project& project, const Route& route)
{
    QComboBox* cranes = &form.addChoice("crane", FormDialog::tr("&Crane"), {FormDialog::tr("None")});
    for (const Crane& crane : project.table<Crane>()) {
        cranes->addItem(toQt(crane.name), qlonglong{crane.id.value});
    }
    cranes->setCurrentIndex(std::max(0, cranes->findData(qlonglong{route.crane.value})));
    QLineEdit* stands = &form.addText("stands", FormDialog::tr("Crawler &stands at"),
                                      FormDialog::tr("Its own place. Or X, Y, Z, with ; between if it travels"));
    stands->setText(standsText(route.craneStands));
    const auto weight = [&](const QString& name, const QString& label, double tonnes) {
        QDoubleSpinBox* field = &form.addNumber(name, label, FormDialog::tr(" t"), 50'000);
        field->setMinimum(0);
        field->setValue(tonnes);
        return field;
    };
    QDoubleSpinBox* load = weight("load", FormDialog::tr("&Load"), route.loadTonnes.value_or(0));
    load->setSpecialValueText(FormDialog::tr("As its objects' properties say"));
    QDoubleSpinBox* rigging = weight("rigging", FormDialog::tr("&Rigging"), route.riggingTonnes);
    const auto show = [=] {
        const Crane* crane = project.find(CraneId{cranes->currentData().toLongLong()});
        stands->setEnabled(crane != nullptr && crane->kind == CraneKind::Crawler);
        load->setEnabled(crane != nullptr);
        rigging->setEnabled(crane != nullptr);
    };
    show();
    QObject::connect(cranes, &QComboBox::currentIndexChanged, &form, show);
    return [=](Route& edited) {
        edited.crane = {cranes->currentData().toLongLong()};
        edited.craneStands = stands->isEnabled() ? standsIn(stands->text()) : std::vector<Vec3>();
        edited.loadTonnes = load->value() > 0 ? std::optional(load->value()) : std::nullopt;
        edited.riggingTonnes = rigging->value();
    };
}

} // namespace

TaskId likeliestTask(const Project& project, std::span<const ObjectId> objects)
{
    std::map<TaskId, std::size_t> counts;
    for (const Link& link : project.links()) {
        if (std::ranges::binary_search(objects, link.object)) {
            ++counts[link.task];
        }
    }
    return counts.empty() ? TaskId()
                          : std::ranges::max_element(counts, {}, [](const auto& one) { return one.second; })->first;
}

QString coordinatesText(const Vec3& place)
{
    const Vec3 shown = glm::round(place * 1e6) / 1e6 + 0.0;
    return QString("%1, %2, %3").arg(shown.x, 0, 'g', 12).arg(shown.y, 0, 'g', 12).arg(shown.z, 0, 'g', 12);
}

Vec3 placeIn(const QString& text)
{
    const QStringList parts = text.split(',');
    Vec3 place(0);
    for (int axis = 0; axis < 3; ++axis) {
        const auto number = parts.size() == 3 ? parseNumber(parts[axis].trimmed().toStdString()) : std::nullopt;
        if (!number) {
            refuse(FormDialog::tr("'%1' is not a place. Write it like 40, -12.5, 0.").arg(text.trimmed()));
        }
        place[axis] = *number;
    }
    return place;
}

std::function<Route()> addRouteFields(FormDialog& form, const Project& project, const Route& route)
{
    const QComboBox* tasks = &addTaskChoice(form, project, route.task);
    const auto giveHours = addHours(form, project, route, *tasks);
    const auto giveLifting = addLifting(form, project, route);
    return [=] {
        Route edited = route;
        edited.task = {tasks->itemData(tasks->findText(tasks->currentText())).toLongLong()};
        if (!edited.task) {
            refuse(FormDialog::tr("Choose a task."));
        }
        giveHours(edited);
        giveLifting(edited);
        Project trial = project;
        Route whole = edited;
        whole.keys = edited.keys.empty() ? std::vector<RouteKey>{{.at = 0}, {.at = 1}} : edited.keys;
        saveRoute(trial, whole);
        return edited;
    };
}

void askAboutRoute(const Shell& shell, const Route& route, const std::function<void(const Route&)>& accepted)
{
    const Project project = shell.workspace.stored();
    auto* form = new FormDialog(shell.window, route.id ? FormDialog::tr("Route Settings") : FormDialog::tr("New Route"),
                                FormDialog::tr("When %1 moves, and what lifts it.").arg(toQt(loadName(project, route))),
                                route.id ? FormDialog::tr("Save") : FormDialog::tr("Add Route"));
    form->ask([accepted, edited = addRouteFields(*form, project, route)] { accepted(edited()); });
}

} // namespace gantry
