#include "app/window/editing/object_forms.h"

#include "app/actions/edits.h"
#include "app/actions/scene_edits.h"
#include "app/window/editing/measure_fields.h"
#include "app/window/editing/tool_form.h"
#include "app/window/editing/transform_session.h"
#include "app/window/editing/vector_field.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "core/base/enum_words.h"
#include "core/project/object_copies.h"
#include "core/project/object_grouping.h"
#include "core/scene/equipment/equipment_edits.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>

namespace gantry {
namespace {

enum ArrayKind { InARow, InAGrid, InACircle };

constexpr std::size_t mostOutlines = 200;
constexpr std::size_t mostObjectsSampled = 2000;
constexpr std::size_t namesSampled = 3;

Edit editOf(std::vector<ObjectId> objects, ObjectEdit edit)
{
    return [objects = std::move(objects), edit = std::move(edit)](const Project& project) {
        return editObjectsChange(project, objects, edit);
    };
}

/// Each button writes its colour into the field.
QWidget* swatchesFor(QLineEdit& field)
{
    constexpr std::array<QRgb, 8> colours{0xd9463e, 0xe8892b, 0xf0c93a, 0x4aa35a,
                                          0x3b82d0, 0x8b5cc7, 0xf2f2f2, 0x505a66};
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (const QRgb rgb : colours) {
        auto* button = new QToolButton;
        button->setAutoRaise(true);
        button->setIcon(swatch(QColor(rgb)));
        button->setAccessibleName(QColor(rgb).name());
        QObject::connect(button, &QToolButton::clicked, &field, [&field, rgb] { field.setText(QColor(rgb).name()); });
        layout->addWidget(button);
    }
    auto* more = new QToolButton;
    more->setText(ObjectForms::tr("M&ore…"));
    QObject::connect(more, &QToolButton::clicked, &field, [&field] {
        auto* dialog = new QColorDialog(QColor(field.text()), field.window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(dialog, &QColorDialog::colorSelected, &field,
                         [&field](const QColor& colour) { field.setText(colour.name()); });
        dialog->open();
    });
    layout->addStretch();
    layout->addWidget(more);
    return row;
}

} // namespace

void ObjectForms::askArray(const Shell& shell, TransformSession& session)
{
    const std::vector<ObjectId> objects = shell.workspace.selection();
    EditPreview* preview = &session.preview();
    auto* form =
        new ToolForm(shell, *preview, tr("Array"),
                     tr("Copies %1. Counts include the original.").arg(Wording::objects(objects.size())), tr("Copy"));
    const Box bounds = session.bounds();
    QComboBox* kind = &form->addChoice("kind", tr("&Arrange"), {tr("In a row"), tr("In a grid"), tr("In a circle")});
    QSpinBox* count = &form->addCount("count", tr("&Count"), 2, mostArrayPlaces, 4);
    VectorField* step = &form->addVector(tr("&Step, m"), new VectorField("step-"));
    VectorField* counts = &form->addVector(tr("C&ounts"), new VectorField("count-", 1, mostArrayPlaces, 0));
    VectorField* spacing = &form->addVector(tr("S&pacing, m"), new VectorField("spacing-"));
    VectorField* centre = &form->addVector(tr("Ce&ntre, m"), new VectorField("centre-"));
    QDoubleSpinBox* angle = &form->addNumber("angle", tr("An&gle"), tr("°"), 360);
    QCheckBox* turns = &form->addCheck("turns", tr("&Turn the copies"), true);

    const Vec3 apart = glm::max(glm::ceil(bounds.size() * 12.0) / 10.0, 0.1);
    step->setValue({apart.x, 0, 0});
    counts->setValue({3, 2, 1});
    spacing->setValue(apart);
    centre->setValue(footOf(bounds) - Vec3(std::max(apart.x, apart.y) * 1.5, 0, 0));
    angle->setValue(360);

    const auto shifts = [=] {
        if (kind->currentIndex() == InAGrid) {
            const glm::ivec3 whole(counts->value());
            return gridArray({whole.x, whole.y, whole.z}, spacing->value());
        }
        return kind->currentIndex() == InARow
                   ? linearArray(count->value(), step->value())
                   : circularArray(count->value(), centre->value(), angle->value(),
                                   turns->isChecked() ? std::nullopt : std::optional(bounds.centre()));
    };
    const auto edit = [=] {
        return Edit([objects, all = shifts()](const Project& project) { return copyChange(project, objects, all); });
    };
    const auto refresh = [=] {
        const int chosen = kind->currentIndex();
        const std::array<std::pair<QWidget*, bool>, 7> rows{{{count, chosen != InAGrid},
                                                             {step, chosen == InARow},
                                                             {counts, chosen == InAGrid},
                                                             {spacing, chosen == InAGrid},
                                                             {centre, chosen == InACircle},
                                                             {angle, chosen == InACircle},
                                                             {turns, chosen == InACircle}}};
        for (const auto& [field, shown] : rows) {
            form->showRow(*field, shown);
        }
        std::vector<BoxCorners> outlines;
        for (const Pose& shift : shifts()) {
            if (outlines.size() < mostOutlines) {
                outlines.push_back(cornersOf(bounds, [&](const Vec3& corner) { return shift.toWorld(corner); }));
            }
        }
        preview->showOutlines(std::move(outlines));
        preview->showMarks(chosen == InACircle ? std::vector{centre->value()} : std::vector<Vec3>());
        preview->showDraft(edit());
    };
    form->start(refresh, [=] { preview->commit(edit()); });
}

void ObjectForms::askName(const Shell& shell, TransformSession& session)
{
    const std::vector<ObjectId> objects = shell.workspace.selection();
    if (objects.size() > 1) {
        askNames(shell, session);
        return;
    }
    auto* form = new FormDialog(shell.window, tr("Rename"), tr("A refresh of its model keeps the name."), tr("Rename"));
    QLineEdit* name = &form->addText("name", tr("&Name"));
    name->setText(toQt(shell.workspace.project().at(objects.front()).name));
    name->selectAll();
    form->ask([=] {
        const QString text = name->text().trimmed();
        if (text.isEmpty()) {
            refuse(tr("The name cannot be empty."));
        }
        const std::string pattern = QString(text).replace('{', "{{").replace('}', "}}").toStdString();
        shell.commit(editOf(objects, {.renaming = Renaming{pattern}}));
    });
}

void ObjectForms::askNames(const Shell& shell, TransformSession& session)
{
    const std::vector<ObjectId> objects = shell.workspace.selection();
    const QString counted = Wording::objects(objects.size());
    auto* form = new ToolForm(shell, session.preview(), tr("Rename"), tr("A refresh of the model keeps the names."),
                              tr("Rename"));
    const Object* group = groupOfExactly(shell.workspace.stored(), objects);
    const QString groupName = group != nullptr ? toQt(group->name) : QString();
    QComboBox* what = &form->addChoice("what", tr("&Rename"), {counted, tr("Their group, “%1”").arg(groupName)});
    what->setEnabled(group != nullptr);
    QLineEdit* name = &form->addText("name", tr("&Name"));
    QLineEdit* pattern = &form->addText("pattern", tr("&Pattern"));
    QLabel* help = &form->addNote(tr("{###} is the number, {name} the old name, and any other word in braces that "
                                     "property."));
    QSpinBox* first = &form->addCount("first", tr("&From"), 0, 1'000'000'000, 1);
    QComboBox* order = &form->addChoice("order", tr("&Order"),
                                        {tr("As in the tree"), tr("West to east"), tr("South to north"), tr("Upward")});
    QLabel* sample = plainLabel({});
    sample->setObjectName("sample");
    form->addRow(tr("Gives"), sample);
    name->setText(groupName);
    pattern->setText("{name} {##}");
    pattern->selectAll();
    pattern->setFocus();

    const auto renaming = [=] {
        return Renaming{pattern->text().toStdString(), first->value(), static_cast<NumberOrder>(order->currentIndex())};
    };
    const auto refresh = [=] {
        const bool ofObjects = what->currentIndex() == 0;
        form->showRow(*name, !ofObjects);
        for (QWidget* field : std::array<QWidget*, 5>{pattern, help, first, order, sample}) {
            form->showRow(*field, ofObjects);
        }
        if (ofObjects) {
            const auto some = std::span(objects).first(std::min(objects.size(), mostObjectsSampled));
            sample->clear();
            QStringList names;
            for (const std::string& one : namesFrom(shell.workspace.stored(), some, renaming())) {
                names << toQt(one);
            }
            sample->setText(names.mid(0, namesSampled).join('\n') + (objects.size() > namesSampled ? "\n…" : ""));
        }
    };
    form->start(refresh, [=] {
        refresh();
        if (what->currentIndex() == 0) {
            shell.commit(editOf(objects, {.renaming = renaming()}));
        } else if (name->text().trimmed().isEmpty()) {
            refuse(tr("The name cannot be empty."));
        } else {
            shell.commit([objects, text = name->text().toStdString()](const Project& project) {
                return renameGroupChange(project, objects, text);
            });
        }
    });
}

void ObjectForms::askColour(const Shell& shell, TransformSession& session)
{
    const std::vector<ObjectId> objects = shell.workspace.selection();
    EditPreview* preview = &session.preview();
    auto* form = new ToolForm(shell, *preview, tr("Colour"),
                              tr("Colours %1. Work in progress still shows in the colour of its state.")
                                  .arg(Wording::objects(objects.size())),
                              tr("Apply"));
    QLineEdit* colour = &form->addText("colour", tr("&Colour"), tr("As it is, or such as #e8892b"));
    form->addRow({}, swatchesFor(*colour));
    QSpinBox* opacity = &form->addCount("opacity", tr("O&pacity"), 0, 100, 0);
    opacity->setSuffix(tr("%"));
    opacity->setSingleStep(10);
    opacity->setSpecialValueText(tr("As it is"));
    if (const std::optional<Colour> own = shell.workspace.project().at(objects.front()).colour;
        own && objects.size() == 1) {
        colour->setText(QColor(own->red, own->green, own->blue).name());
        opacity->setValue(qRound(own->opacity * 100.0 / 255));
    }

    const auto edit = [=]() -> Edit {
        Recolouring recolouring;
        if (const QString text = colour->text().trimmed(); !text.isEmpty()) {
            const QColor chosen(text);
            if (!chosen.isValid()) {
                refuse(tr("Write a colour such as #e8892b or orange."));
            }
            recolouring.colour = {static_cast<std::uint8_t>(chosen.red()), static_cast<std::uint8_t>(chosen.green()),
                                  static_cast<std::uint8_t>(chosen.blue())};
        }
        if (opacity->value() > 0) {
            recolouring.opacityPercent = opacity->value();
        }
        const bool changes = recolouring.colour || recolouring.opacityPercent;
        return editOf(objects, {.recolouring = changes ? std::optional(recolouring) : std::nullopt});
    };
    // The selection's own colour would hide the new one.
    shell.workspace.select({});
    QObject::connect(form, &QDialog::rejected, form, [shell, objects] {
        std::vector<ObjectId> left = objects;
        std::erase_if(left, [&](ObjectId id) { return !shell.workspace.scene().itemOf(id); });
        shell.workspace.select(std::move(left));
    });
    form->start([=] { preview->showDraft(edit()); }, [=] { preview->commit(edit()); });
}

void ObjectForms::askMeasures(const Shell& shell, TransformSession& session)
{
    const Project& project = shell.workspace.project();
    std::vector<ObjectId> objects = shell.workspace.selection();
    const Equipment first = equipmentOf(project.at(objects.front())).value();
    std::erase_if(objects, [&](ObjectId id) {
        const std::optional<Equipment> equipment = equipmentOf(project.at(id));
        return !equipment || equipment->kind != first.kind;
    });
    EditPreview* preview = &session.preview();
    auto* form = new ToolForm(
        shell, *preview, tr("Resize Equipment"),
        tr("Makes %1 afresh in the same place, with the same links.").arg(Wording::objects(objects.size())),
        tr("Apply"));
    const MeasureFields fields(*form, first);
    const auto edit = [=] {
        ObjectEdit changes;
        const Equipment wanted = fields.equipment();
        for (const EquipmentRange& range : rangesOf(first.kind)) {
            if (wanted[range.measure] != first[range.measure]) {
                changes.properties.push_back({std::string(wordFor(range.measure)),
                                              QString::number(wanted[range.measure], 'f', 3).toStdString()});
            }
        }
        return editOf(objects, changes);
    };
    form->start([=] { preview->showDraft(edit()); }, [=] { preview->commit(edit()); });
}

} // namespace gantry
