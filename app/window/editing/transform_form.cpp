#include "app/window/editing/transform_form.h"

#include "app/window/editing/transform_session.h"
#include "app/window/editing/vector_field.h"
#include "app/window/shell/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>

namespace gantry {
namespace {

constexpr int toAPlace = 1;
constexpr int anotherAxis = 3;
constexpr int aboutAPoint = 1;

QString introFor(const Workspace& workspace, ModelId model)
{
    return model ? TransformForm::tr("Places the whole model “%1”.").arg(toQt(workspace.stored().at(model).name))
                 : TransformForm::tr("Changes %1.").arg(Wording::objects(workspace.selection().size()));
}

} // namespace

TransformForm::TransformForm(const Shell& shell, TransformSession& session)
    : ToolForm(shell, session.preview(), tr("Move, Rotate or Scale"), introFor(shell.workspace, session.model()),
               tr("Apply")),
      m_session(session),
      m_way(&addChoice("way", tr("&Move"), {tr("By this many metres"), tr("The middle of its underside to")})),
      m_move(&addVector({}, new VectorField({}))), m_turn(&addNumber("turn", tr("&Rotate"), tr("°"), 360)),
      m_axis(&addChoice("axis", tr("A&xis"),
                        {tr("Z, anticlockwise from above"), tr("X"), tr("Y"), tr("Another direction")})),
      m_direction(&addVector({}, new VectorField("axis-"))),
      m_scale(&addVector(tr("&Scale"), new VectorField("scale-", 1 / greatestScale, greatestScale))),
      m_uniform(&addCheck("uniform", tr("&Keep the proportions"), true)),
      m_about(&addChoice("about", tr("A&bout"), {tr("Its own middle"), tr("A point")})),
      m_pivot(&addVector({}, new VectorField("about-"))),
      m_ownAxes(&addCheck("own", tr("Use the object's &own axes"), session.snapping().ownAxes))
{
    m_direction->setValue({0, 0, 1});
    m_scale->setValue(Vec3(1));
    m_pivot->setValue(footOf(session.bounds()));
    const std::array<QWidget*, 4> onlyForObjects{m_axis, m_scale, m_uniform, m_ownAxes};
    for (QWidget* field : onlyForObjects) {
        showRow(*field, !session.model());
    }
    connect(m_way, &QComboBox::currentIndexChanged, this, [this](int way) {
        const Vec3 foot = footOf(m_session.bounds());
        m_move->setValue(m_move->value() + (way == toAPlace ? foot : -foot));
    });
    connect(m_scale, &VectorField::edited, this, [this](int axis) {
        if (m_uniform->isChecked()) {
            m_scale->setValue(Vec3(m_scale->value()[axis]));
        }
    });
    m_move->setFocus();
    start(
        [this] {
            showRow(*m_direction, m_axis->currentIndex() == anotherAxis);
            showRow(*m_pivot, m_about->currentIndex() == aboutAPoint);
            m_session.tryEdit(edit());
        },
        [this] { m_session.apply(edit()); });
}

ObjectEdit TransformForm::edit() const
{
    const Quat axes = m_ownAxes->isChecked() ? m_session.ownAxes() : Pose().rotation;
    const int axis = m_axis->currentIndex();
    ObjectEdit edit{.turnRadians = glm::radians(m_turn->value()),
                    .turnAxis = axes * (axis == anotherAxis ? m_direction->value() : glm::dmat3(1)[(axis + 2) % 3]),
                    .scale = m_scale->value(),
                    .scaleAxes = axes};
    if (m_about->currentIndex() == aboutAPoint) {
        edit.pivot = m_pivot->value();
    }
    const Box& bounds = m_session.bounds();
    edit.moveMetres = m_way->currentIndex() == toAPlace ? m_move->value() - EditTransform(edit, bounds)(footOf(bounds))
                                                        : axes * m_move->value();
    return edit;
}

} // namespace gantry
