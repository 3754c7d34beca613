#include "app/window/editing/gizmo_strip.h"

#include "app/window/editing/transform_session.h"
#include "app/window/shell/theme.h"
#include "app/window/widgets/fields.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QToolButton>

namespace gantry {

GizmoStrip::GizmoStrip(const Shell& shell, QWidget& viewport, TransformSession& session) : QFrame(&viewport)
{
    setObjectName("gizmo-strip");
    setFrameShape(QFrame::StyledPanel);
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    const int line = fontMetrics().height();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(line / 5, line / 8, line / 5, line / 8);
    layout->setSpacing(line / 8);
    const auto addButton = [&] {
        auto* button = new QToolButton;
        button->setAutoRaise(true);
        button->setIconSize({line * 5 / 4, line * 5 / 4});
        layout->addWidget(button);
        return button;
    };
    for (const char* name : {"edit-move", "edit-rotate", "edit-scale", "edit-snap", "edit-drop", "move"}) {
        addButton()->setDefaultAction(&shell.commands[name]);
    }
    const auto addStep = [&](const QString& name, const QString& tip, const QString& unit, double most, double step) {
        QDoubleSpinBox* field =
            numberField({.name = name, .most = most, .decimals = step < 1 ? 2 : 1, .unit = unit, .tip = tip});
        field->setSingleStep(step);
        field->setSpecialValueText(tr("Free"));
        layout->addWidget(field);
        return field;
    };
    layout->addSpacing(line / 2);
    layout->addWidget(new QLabel(tr("Step")));
    layout->addSpacing(line / 8);
    QDoubleSpinBox* metres = addStep("grid-step", tr("Moves snap to this step"), tr(" m"), 99, 0.1);
    QDoubleSpinBox* degrees = addStep("angle-step", tr("Rotations snap to this step"), tr("°"), 90, 5);
    auto* ownAxes = new QCheckBox(tr("Own axes"));
    ownAxes->setObjectName("own-axes");
    ownAxes->setToolTip(tr("Use the axes of the first selected object, not the world's"));
    layout->addSpacing(line / 2);
    layout->addWidget(ownAxes);
    QToolButton* close = addButton();
    close->setIcon(icon("dismiss"));
    close->setToolTip(tr("Put the handles away"));
    close->setAccessibleName(close->toolTip());

    metres->setValue(session.snapping().stepMetres);
    degrees->setValue(session.snapping().stepDegrees);
    const auto take = [=, &session] { session.setSnapping({metres->value(), degrees->value(), ownAxes->isChecked()}); };
    connect(metres, &QDoubleSpinBox::valueChanged, this, take);
    connect(degrees, &QDoubleSpinBox::valueChanged, this, take);
    connect(ownAxes, &QCheckBox::toggled, this, take);
    connect(close, &QToolButton::clicked, this, [&session] { session.setMode(GizmoMode::Off); });
    connect(&session, &TransformSession::changed, this, [=, this, &session] {
        const bool rotates = session.mode() == GizmoMode::Rotate;
        metres->setVisible(!rotates);
        metres->setEnabled(session.mode() != GizmoMode::Scale);
        degrees->setVisible(rotates);
        setVisible(session.mode() != GizmoMode::Off && qobject_cast<QDialog*>(session.preview().owner()) == nullptr);
        if (!isHidden()) {
            adjustSize();
            raise();
        }
    });
    move(line * 3 / 4, line * 13 / 4);
    hide();
}

} // namespace gantry
