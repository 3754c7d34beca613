#include "app/window/roam/roam_forms.h"

#include "app/actions/door_edits.h"
#include "app/window/roam/record_list.h"
#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/widgets/form_dialog.h"
#include "core/base/number_text.h"
#include "core/project/filter.h"
#include "core/roam/elevator_edits.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QTimer>

namespace gantry {
namespace {

QString stopsText(const std::vector<double>& stops)
{
    QStringList texts;
    for (const double stop : stops) {
        texts << QString::number(stop, 'g', 10);
    }
    return texts.join(", ");
}

std::vector<double> stopsIn(QString text)
{
    std::vector<double> stops;
    for (const QString& word : text.replace(',', ' ').split(' ', Qt::SkipEmptyParts)) {
        const std::optional<double> stop = parseNumber(word.toStdString());
        if (!stop) {
            refuse(RoamForms::tr("“%1” is not a height in metres.").arg(word));
        }
        stops.push_back(*stop);
    }
    return stops;
}

/// Keeps the note saying what `say` makes of the field, or why it cannot.
void annotate(const QLineEdit& field, QLabel& note, const std::function<QString()>& say)
{
    const auto update = [&note, say] {
        if (const auto failure = failureOf([&] { note.setText(say()); })) {
            note.setText(*failure);
        }
    };
    auto* pause = new QTimer(&note);
    pause->setSingleShot(true);
    pause->setInterval(std::chrono::milliseconds(200));
    QObject::connect(pause, &QTimer::timeout, &note, update);
    QObject::connect(&field, &QLineEdit::textChanged, pause, qOverload<>(&QTimer::start));
    update();
}

/// Tries the edit at once, so that a form stays open with its refusal.
void checkAndCommit(const Shell& shell, const Edit& edit)
{
    edit(shell.workspace.stored());
    shell.commit(edit);
}

} // namespace

void RoamForms::markDoors(const Shell& shell)
{
    const std::vector<ObjectId> selection = shell.workspace.selection();
    auto* form = new FormDialog(shell.window, tr("Mark Doors"),
                                tr("A door lets a walker through, and is still solid to clash tests."), tr("Apply"));
    QLineEdit* where = &form->addText("where", tr("&Objects"),
                                      selection.empty() ? tr("A filter, such as name=*door*")
                                                        : tr("The selection, or type a filter such as name=*door*"));
    where->setText(selection.empty() ? "name=*door*" : "");
    const auto picked = [=](const Project& project) {
        return where->text().trimmed().isEmpty() ? selection : selectObjects(project, where->text().toStdString());
    };
    annotate(*where, form->addNote({}), [=] {
        const Project& project = shell.workspace.project();
        const std::vector<ObjectId> objects = picked(project);
        const auto doors =
            std::ranges::count(objects, ObjectRole::Door, [&](ObjectId id) { return roleOf(project.at(id)); });
        return tr("%1. Doors among them: %2.")
            .arg(Wording::objects(objects.size()), Wording::count(static_cast<std::size_t>(doors)));
    });
    const QComboBox* action = &form->addChoice("action", tr("&Make them"), {tr("Doors"), tr("Solid again")});
    form->ask([=] {
        const std::vector<ObjectId> objects = picked(shell.workspace.project());
        if (objects.empty()) {
            refuse(tr("That picks no object."));
        }
        shell.commit([objects, doors = action->currentIndex() == 0](const Project& project) {
            return markDoorsChange(project, objects, doors);
        });
    });
}

void RoamForms::makeElevator(const Shell& shell)
{
    const Project& project = shell.workspace.project();
    const std::vector<ObjectId>& selection = shell.workspace.selection();
    Elevator elevator{.objects = selection};
    if (const Elevator* holder = elevatorHolding(project, selection)) {
        elevator = *holder;
        elevator.objects.clear();
        std::ranges::set_union(holder->objects, selection, std::back_inserter(elevator.objects));
    } else {
        elevator.stops = likelyStops(shell.workspace.solids(), project, selection);
    }
    editElevator(shell, shell.window, elevator);
}

void RoamForms::editElevator(const Shell& shell, QWidget& parent, const Elevator& elevator)
{
    auto* form = new FormDialog(
        parent, elevator.id ? tr("Change Elevator") : tr("Make Elevator"),
        tr("A car of %1, which a walker can call and ride.").arg(Wording::objects(elevator.objects.size())),
        elevator.id ? tr("Apply") : tr("Make"));
    QLineEdit* name = &form->addText("name", tr("&Name"), tr("Optional"));
    name->setText(toQt(elevator.name));
    QLineEdit* stops = &form->addText("stops", tr("&Stops"), tr("Such as 0, 4, 8"));
    stops->setText(stopsText(elevator.stops));
    QLabel& note = form->addNote({});
    QDoubleSpinBox* speed = &form->addNumber("speed", tr("S&peed"), tr(" m/s"), 100);
    speed->setDecimals(2);
    speed->setMinimum(0);
    speed->setSingleStep(0.5);
    speed->setValue(elevator.metresPerSecond);
    const auto filledIn = [=] {
        return Elevator{elevator.id, name->text().toStdString(), elevator.objects, stopsIn(stops->text()),
                        speed->value()};
    };
    annotate(*stops, note, [=] {
        return warningAbout(shell.workspace.project(), filledIn())
                   ? tr("The car has no floor at the first of these, which must be where it is modelled.")
                   : tr("Heights of the car’s floor in metres, starting with the one where it is modelled.");
    });
    form->ask([=] {
        checkAndCommit(shell,
                       [saved = filledIn()](const Project& project) { return saveElevatorChange(project, saved); });
    });
}

void RoamForms::listElevators(const Shell& shell)
{
    const auto rows = [](const Project& project) {
        std::vector<RecordList::Row> all;
        for (const Elevator& elevator : project.table<Elevator>()) {
            all.push_back({elevator.id.value,
                           {toQt(elevator.name), Wording::objects(elevator.objects.size()),
                            tr("%1 m/s").arg(elevator.metresPerSecond), tr("%1 m").arg(stopsText(elevator.stops))}});
        }
        return all;
    };
    auto* list = new RecordList(shell, tr("Elevators"), {tr("Name"), tr("Car"), tr("Speed"), tr("Stops")},
                                tr("Select the objects of a car, then choose Walk › Make Elevator."), rows);
    list->addButton("change", tr("C&hange…"),
                    [=](std::int64_t id) { editElevator(shell, *list, shell.workspace.project().at(ElevatorId{id})); });
    list->addButton("show", tr("&Select Car"), [=](std::int64_t id) {
        shell.workspace.select(shell.workspace.project().at(ElevatorId{id}).objects);
        list->accept();
    });
    list->addButton("remove", tr("&Remove"), [=](std::int64_t id) {
        shell.commit([id](const Project& project) { return removeElevatorChange(project, ElevatorId{id}); });
    });
    list->open();
}

QString RoamForms::clock(double seconds)
{
    const auto whole = static_cast<qlonglong>(std::clamp(seconds, 0.0, 1e9));
    return QString("%1:%2").arg(whole / 60).arg(whole % 60, 2, 10, QChar('0'));
}

} // namespace gantry
