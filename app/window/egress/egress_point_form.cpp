#include "app/window/egress/egress_point_form.h"

#include "app/window/shell/text.h"
#include "app/window/tasks/task_chooser.h"
#include "app/window/widgets/form_dialog.h"
#include "core/analysis/egress/egress_edits.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>

namespace gantry {

void EgressPointForm::ask(const Shell& shell, const EgressPoint& point)
{
    const Project& project = shell.workspace.stored();
    const bool isMuster = point.kind == EgressPointKind::Muster;
    auto* form = new FormDialog(shell.window, isMuster ? tr("Muster Point") : tr("Work Place"),
                                isMuster ? tr("People gather here in an emergency.")
                                         : tr("People work here, and must be able to reach a muster point."),
                                point.id ? tr("Save") : tr("Add"));
    QLineEdit* name = &form->addText("name", tr("&Name"), tr("The next free number"));
    name->setText(toQt(point.name));

    std::array<QDoubleSpinBox*, 3> place{};
    for (int axis = 0; axis < 3; ++axis) {
        const QString letter(QChar('X' + axis));
        place[axis] = &form->addNumber(letter.toLower(), "&" + letter, tr(" m"), farthestCoordinateMetres);
        place[axis]->setValue(point.point[axis]);
    }
    QDoubleSpinBox* limit = &form->addNumber("limit", tr("&Longest walk"), tr(" m"), 100'000);
    limit->setMinimum(0);
    limit->setDecimals(1);
    limit->setSpecialValueText(tr("No limit"));
    limit->setValue(point.limitMetres.value_or(0));

    enum Use { Always, DuringChosenTask, DuringItsTask };
    QComboBox* use = &form->addChoice("use", tr("&In use"), {tr("Always"), tr("During the task chosen below")});
    auto* chooser = new TaskChooser(project);
    form->addRow(tr("&Task"), chooser);
    chooser->setEnabled(false);
    QObject::connect(use, &QComboBox::currentIndexChanged, chooser,
                     [chooser](int index) { chooser->setEnabled(index == DuringChosenTask); });
    if (const Task* task = project.find(point.task)) {
        use->addItem(tr("During %1").arg(Wording::task(*task)));
        use->setCurrentIndex(DuringItsTask);
    }

    form->ask([=] {
        if (use->currentIndex() == DuringChosenTask && !chooser->task()) {
            refuse(tr("Choose the task during which it is in use."));
        }
        EgressPoint edited = point;
        edited.name = name->text().toStdString();
        edited.point = {place[0]->value(), place[1]->value(), place[2]->value()};
        edited.limitMetres = limit->value() > 0 ? std::optional(limit->value()) : std::nullopt;
        edited.task =
            std::array{TaskId(), chooser->task(), point.task}.at(static_cast<std::size_t>(use->currentIndex()));
        putEgressPoint(shell.workspace.stored(), edited); // So that a mistake is shown in the form.
        shell.commit([edited](const Project& latest) { return putEgressPoint(latest, edited); });
    });
}

} // namespace gantry
