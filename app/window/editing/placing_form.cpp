#include "app/window/editing/placing_form.h"

#include "app/actions/scene_edits.h"
#include "app/window/editing/point_picking.h"
#include "app/window/editing/transform_session.h"
#include "app/window/editing/vector_field.h"
#include "app/window/tasks/task_chooser.h"
#include "app/window/viewport/viewport.h"
#include "core/scene/ground_level.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QLineEdit>

namespace gantry {

PlacingForm::PlacingForm(const Shell& shell, Viewport& viewport, TransformSession& session, const QString& title)
    : ToolForm(shell, session.preview(), title, tr("Click in the view to place it, or type where it goes."), tr("Add")),
      m_viewport(viewport), m_session(session), m_groundMetres(openGroundOf(shell.workspace.scene().bounds()))
{
    setModeless();
}

void PlacingForm::startPlacing(const QString& usualName)
{
    m_at = &addVector(tr("&Stands at"), new VectorField({}));
    m_turn = &addNumber("turn", tr("&Turn"), tr("°"), 360);
    m_turn->setDecimals(2);
    m_turn->setSingleStep(15);
    m_name = &addText("name", tr("&Name"), usualName);
    m_temporary = &addCheck("temporary", tr("On the site only during a tas&k"));
    m_temporary->setEnabled(shell().workspace.period().has_value());
    const Vec3 ahead = glm::round(m_viewport.camera().target());
    m_at->setValue(
        pointAt(Pixel(m_viewport.width(), m_viewport.height()) / 2.0).value_or(Vec3(ahead.x, ahead.y, m_groundMetres)));

    connect(m_at, &VectorField::edited, this, [this] { m_followsPointer = false; });
    connect(m_temporary, &QCheckBox::toggled, this, &PlacingForm::askTask);
    connect(&preview(), &EditPreview::draftShown, this, [this](const Change& change) {
        m_drafted = preview().showsDraft() ? addedObjects(change) : std::vector<ObjectId>();
        followPlace();
    });
    connect(this, &QDialog::finished, this, [this] {
        if (std::exchange(m_hasTool, false)) {
            m_viewport.endTool();
        }
    });
    const auto atPoint = [this](void (PlacingForm::*act)(const Vec3&)) {
        return [this, act](const Pixel& pixel) {
            if (const std::optional<Vec3> point = pointAt(pixel)) {
                (this->*act)(*point);
            }
        };
    };
    m_viewport.startTool({.name = "add",
                          .prompt = tr("Click where it is to stand."),
                          .clicked = atPoint(&PlacingForm::clickedAt),
                          .hovered = atPoint(&PlacingForm::pointerAt),
                          .ended = [this] {
                              if (std::exchange(m_hasTool, false)) {
                                  reject();
                              }
                          }});
    m_hasTool = true;
    start([this] { showTrial(); }, [this] { submit(); });
}

Vec3 PlacingForm::at() const
{
    return m_at->value();
}

double PlacingForm::headingDegrees() const
{
    return m_turn->value();
}

void PlacingForm::showPlace(const Vec3& at, double headingDegrees)
{
    const QSignalBlocker quiet(m_turn);
    m_at->setValue(at);
    m_turn->setValue(headingDegrees);
}

std::optional<Vec3> PlacingForm::pointAt(const Pixel& pixel) const
{
    const Project& stored = shell().workspace.stored();
    return pointToPlaceAt(m_viewport, pixel, m_session.snapping().stepMetres, m_groundMetres,
                          [&](ObjectId object) { return stored.find(object) != nullptr; });
}

void PlacingForm::pointerAt(const Vec3& point)
{
    if (m_followsPointer) {
        m_at->setValue(point);
        followPlace();
    }
}

void PlacingForm::clickedAt(const Vec3& point)
{
    m_at->setValue(point);
    followPlace();
    accept();
}

void PlacingForm::showTrial()
{
    // With no task, since it might then be absent on this date.
    preview().showDraft(editFor({m_name->text().toStdString()}));
    m_drafted.clear();
    m_draftedAt = at();
    followPlace();
}

void PlacingForm::followPlace()
{
    const Vec3 size = extent();
    const Pose stand{at(), turnAboutZ(glm::radians(headingDegrees()))};
    const Box box{{-size.x / 2, -size.y / 2, 0}, {size.x / 2, size.y / 2, size.z}};
    preview().showOutlines({cornersOf(box, [&](const Vec3& corner) { return stand.toWorld(corner); })});
    if (!m_drafted.empty()) {
        preview().showShift(m_drafted, {at() - m_draftedAt});
    }
}

void PlacingForm::askTask(bool wanted)
{
    if (m_task == nullptr) {
        m_task = new TaskChooser(shell().workspace.stored());
        m_task->setFixedHeight(fontMetrics().height() * 9);
        addRow({}, m_task);
    }
    showRow(*m_task, wanted);
    if (wanted) {
        m_task->setFocus();
    }
}

void PlacingForm::submit()
{
    Workspace& workspace = shell().workspace;
    Addition addition{m_name->text().toStdString()};
    if (m_temporary->isChecked()) {
        const Task* task = workspace.project().find(m_task->task());
        if (task == nullptr) {
            refuse(tr("Choose the task."));
        }
        addition.task = task->id;
        if (const Period period = task->period(); !period.contains(workspace.time())) {
            workspace.setTime(period.start + (period.finish - period.start) / 2);
        }
    }
    preview().commit(editFor(addition));
}

} // namespace gantry
