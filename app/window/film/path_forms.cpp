#include "app/window/film/path_forms.h"

#include "app/actions/film/path_cameras.h"
#include "app/window/shell/text.h"
#include "app/window/widgets/form_dialog.h"
#include "app/window/widgets/time_field.h"
#include "core/roam/camera_paths.h"
#include "core/roam/path_shaping.h"
#include "core/scene/route_edits.h"
#include "core/scene/route_motion.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDateTimeEdit>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace gantry {
namespace {

QDoubleSpinBox* addSeconds(FormDialog& form, const QString& label, double seconds)
{
    QDoubleSpinBox& field = form.addNumber("seconds", label, PathForms::tr(" s"), longestPathSeconds);
    field.setDecimals(1);
    field.setMinimum(0.1);
    field.setValue(seconds);
    return &field;
}

/// Adds the fields for a path's dates, and returns what applies them. `own` names the choice that leaves the keys'
/// dates alone, if there is to be one.
std::function<CameraPath(CameraPath)> addDates(FormDialog& form, const Workspace& workspace, const QString& own,
                                               const std::optional<Period>& usual = {})
{
    if (!workspace.period()) {
        return [](CameraPath path) { return path; };
    }
    enum Kind { Own, Running, Fixed };
    QComboBox* kind = &form.addChoice("dates", PathForms::tr("&Dates"), {});
    if (!own.isEmpty()) {
        kind->addItem(own, Own);
    }
    kind->addItem(PathForms::tr("Run evenly between two dates"), Running);
    kind->addItem(PathForms::tr("Stay on %1").arg(Wording::date(workspace.time())), Fixed);
    QDateTimeEdit* from = timeField("from");
    QDateTimeEdit* until = timeField("until");
    from->setDateTime(toQt(usual.value_or(*workspace.period()).start));
    until->setDateTime(toQt(usual.value_or(*workspace.period()).finish));
    form.addRow(PathForms::tr("&From"), from);
    form.addRow(PathForms::tr("&Until"), until);
    const auto enable = [=] {
        from->setEnabled(kind->currentData() == Running);
        until->setEnabled(from->isEnabled());
    };
    QObject::connect(kind, &QComboBox::currentIndexChanged, &form, enable);
    enable();
    return [=, today = workspace.time()](CameraPath path) {
        if (kind->currentData() == Own) {
            return path;
        }
        const Period dates = kind->currentData() == Fixed
                                 ? Period{today, today}
                                 : Period{toSiteTime(from->dateTime()), toSiteTime(until->dateTime())};
        if (dates.finish < dates.start) {
            refuse(PathForms::tr("The last date is before the first."));
        }
        return runningThrough(std::move(path), dates);
    };
}

/// Each can be ticked, and moved up or down.
QListWidget* addViewList(FormDialog& form, const Project& project)
{
    std::vector<const SavedView*> views;
    for (const SavedView& view : project.table<SavedView>()) {
        views.push_back(&view);
    }
    std::ranges::stable_sort(views, {}, [](const SavedView* view) { return view->date.value_or(endOfTime); });
    auto* list = new QListWidget;
    list->setObjectName("path-views");
    list->setDragDropMode(QAbstractItemView::InternalMove);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setMaximumHeight(list->fontMetrics().height() * 12);
    for (const SavedView* view : views) {
        auto* row = new QListWidgetItem(
            view->date ? PathForms::tr("%1 (%2)").arg(toQt(view->name), Wording::date(*view->date)) : toQt(view->name),
            list);
        row->setData(Qt::UserRole, qlonglong{view->id.value});
        row->setCheckState(Qt::Checked);
    }
    list->setCurrentRow(0);
    auto* buttons = new QVBoxLayout;
    for (const int step : {-1, 1}) {
        auto* button = new QPushButton(step < 0 ? PathForms::tr("&Earlier") : PathForms::tr("&Later"));
        button->setObjectName(step < 0 ? "view-earlier" : "view-later");
        button->setAutoDefault(false);
        QObject::connect(button, &QPushButton::clicked, list, [list, step] {
            const int row = std::max(0, list->currentRow());
            const int moved = std::clamp(row + step, 0, list->count() - 1);
            list->insertItem(moved, list->takeItem(row));
            list->setCurrentRow(moved);
        });
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* body = new QWidget;
    auto* halves = new QHBoxLayout(body);
    halves->setContentsMargins({});
    halves->addWidget(list);
    halves->addLayout(buttons);
    body->setFocusProxy(list);
    form.addRow(PathForms::tr("&Views"), body);
    return list;
}

} // namespace

void PathForms::throughViews(const Shell& shell, const Save& save)
{
    const Project project = shell.workspace.stored();
    auto* form =
        new FormDialog(shell.window, tr("Path Through Saved Views"),
                       tr("The camera flies smoothly through the ticked views, from the top down."), tr("Add"));
    const QLineEdit* name = &form->addText("name", tr("&Name"), tr("Optional"));
    const QListWidget* views = addViewList(*form, project);
    const QDoubleSpinBox* leg = addSeconds(*form, tr("&Time between views"), usualLegSeconds);
    const auto dated = addDates(*form, shell.workspace, tr("The views’ own"));
    form->ask([=] {
        std::vector<CameraKey> keys;
        for (int row = 0; row < views->count(); ++row) {
            if (const QListWidgetItem* view = views->item(row); view->checkState() == Qt::Checked) {
                keys.push_back(keyFrom(project.at(SavedViewId{view->data(Qt::UserRole).toLongLong()})));
            }
        }
        if (keys.size() < 2) {
            refuse(tr("Tick at least two views."));
        }
        const double seconds = leg->value() * static_cast<double>(keys.size() - 1);
        CameraPath path = withDates(dated(pathThrough(std::move(keys), seconds)), project);
        path.name = name->text().toStdString();
        save(path);
    });
}

void PathForms::orbit(const Shell& shell, const Camera& camera, const Save& save)
{
    auto* form = new FormDialog(shell.window, tr("Orbit"),
                                tr("The camera starts where it is now, and circles what it looks at. A negative angle "
                                   "goes clockwise."),
                                tr("Add"));
    const QLineEdit* name = &form->addText("name", tr("&Name"), tr("Optional"));
    QDoubleSpinBox* degrees = &form->addNumber("degrees", tr("&Angle"), "°", 3600);
    degrees->setDecimals(0);
    degrees->setSingleStep(45);
    degrees->setValue(360);
    const QDoubleSpinBox* seconds = addSeconds(*form, tr("&Length"), usualOrbitSeconds);
    const auto dated = addDates(*form, shell.workspace, {});
    form->ask([=] {
        CameraPath path = dated(orbitFrom(keyFrom(camera), degrees->value(), seconds->value()));
        path.name = name->text().toStdString();
        save(path);
    });
}

void PathForms::slowDown(const Shell& shell, const CameraPath& path, const Camera& camera, const Save& save)
{
    const Workspace& workspace = shell.workspace;
    const Project project = workspace.project();
    auto* form = new FormDialog(shell.window, tr("Slow Down"),
                                tr("Gives a lift, or any other period, some seconds of its own in “%1”. What follows "
                                   "comes that much later.")
                                    .arg(toQt(path.name)),
                                tr("Slow Down"));
    QComboBox* subject = &form->addChoice("subject", tr("F&or"), {});
    std::vector<Period> periods;
    if (const Task* task = project.find(workspace.selectedTask())) {
        subject->addItem(Wording::task(*task));
        periods.push_back(liftPeriod(project, task->id));
    }
    const bool hasTask = !periods.empty();
    for (const Route* route : routesInOrder(project)) {
        periods.push_back(periodOf(project, *route));
        subject->addItem(tr("%1 (%2)").arg(toQt(loadName(project, *route)), Wording::date(periods.back().start)));
    }
    subject->addItem(tr("Another period"));
    periods.push_back({workspace.time(), workspace.time() + std::chrono::hours(4)});

    QDateTimeEdit* from = timeField("from");
    QDateTimeEdit* until = timeField("until");
    form->addRow(tr("&From"), from);
    form->addRow(tr("&Until"), until);
    const auto follow = [=] {
        const Period& period = periods.at(static_cast<std::size_t>(subject->currentIndex()));
        from->setDateTime(toQt(period.start));
        until->setDateTime(toQt(period.finish));
    };
    const auto next = std::ranges::find_if(periods, [&](const Period& one) { return one.finish >= workspace.time(); });
    subject->setCurrentIndex(hasTask ? 0 : static_cast<int>(next - periods.begin()));
    QObject::connect(subject, &QComboBox::currentIndexChanged, form, follow);
    follow();

    const QDoubleSpinBox* seconds = addSeconds(*form, tr("&Length"), usualLiftSeconds);
    auto* watches = new QCheckBox(tr("&Watch it from where the camera is now"));
    watches->setObjectName("watch");
    form->addRow({}, watches);
    form->ask([=] {
        save(slowedFor(withDates(path, project), {toSiteTime(from->dateTime()), toSiteTime(until->dateTime())},
                       seconds->value(), watches->isChecked() ? std::optional(keyFrom(camera)) : std::nullopt));
    });
}

void PathForms::settings(const Shell& shell, const CameraPath& path, const Save& save)
{
    auto* form = new FormDialog(shell.window, tr("Camera Path"),
                                tr("A new length spreads out the keys of “%1”, or draws them in.").arg(toQt(path.name)),
                                tr("Apply"));
    QLineEdit* name = &form->addText("name", tr("&Name"));
    name->setText(toQt(path.name));
    name->selectAll();
    const QDoubleSpinBox* seconds = addSeconds(*form, tr("&Length"), path.keys.empty() ? 0 : path.keys.back().seconds);
    QComboBox* motion = &form->addChoice("motion", tr("&Motion"), {tr("Smooth"), tr("Straight from key to key")});
    motion->setCurrentIndex(path.smooth ? 0 : 1);
    const auto dated = addDates(*form, shell.workspace, tr("The keys’ own"), datesOf(path));
    form->ask([=, shown = seconds->value()] {
        if (name->text().trimmed().isEmpty()) {
            refuse(tr("A camera path needs a name."));
        }
        CameraPath changed = dated(seconds->value() == shown ? path : lasting(path, seconds->value()));
        changed.name = name->text().toStdString();
        changed.smooth = motion->currentIndex() == 0;
        save(changed);
    });
}

} // namespace gantry
