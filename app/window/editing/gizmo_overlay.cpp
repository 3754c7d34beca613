#include "app/window/editing/gizmo_overlay.h"

#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/viewport/viewport.h"

#include <QMouseEvent>
#include <QPainter>

namespace gantry {
namespace {

using enum Gizmo::Handle;

constexpr double scaleStep = 0.05;

std::vector<Gizmo::Handle> handlesFor(GizmoMode mode, bool staysUpright)
{
    if (mode == GizmoMode::Move) {
        return {MoveX, MoveY, MoveZ, Slide};
    }
    if (mode == GizmoMode::Scale) {
        return {ScaleX, ScaleY, ScaleZ, ScaleAll};
    }
    return staysUpright ? std::vector{TurnZ} : std::vector{TurnX, TurnY, TurnZ};
}

} // namespace

GizmoOverlay::GizmoOverlay(const Shell& shell, Viewport& viewport, TransformSession& session)
    : GizmoLayer(viewport), m_shell(shell), m_session(session)
{
    setObjectName("gizmo-overlay");
    connect(&session, &TransformSession::changed, this, &GizmoOverlay::follow);
    connect(&session.preview(), &EditPreview::outlinesChanged, this, &GizmoOverlay::follow);
    connect(&session.preview(), &EditPreview::draftRefused, this, [this](const QString& message) {
        if (m_grip) {
            m_grip->reading = message;
            update();
        }
    });
    connect(&viewport, &Viewport::toolChanged, this, [this] { update(); });
}

void GizmoOverlay::follow()
{
    EditPreview& preview = m_session.preview();
    if (m_grip && (preview.owner() != this || !gizmo())) {
        m_grip.reset();
        preview.release(this);
    }
    setVisible(m_session.mode() != GizmoMode::Off || !preview.outlines().empty() || !preview.marks().empty());
    update();
}

Quat GizmoOverlay::axes() const
{
    return m_session.snapping().ownAxes ? m_session.ownAxes() : Pose().rotation;
}

Vec3 GizmoOverlay::origin() const
{
    return m_session.mode() == GizmoMode::Scale ? footOf(m_session.bounds()) : m_session.bounds().centre();
}

Gizmo GizmoOverlay::gizmoAt(const Vec3& origin) const
{
    return {viewport().camera(), viewport().view(), origin, glm::mat3_cast(axes()),
            handlesFor(m_session.mode(), static_cast<bool>(m_session.model()))};
}

std::optional<Gizmo> GizmoOverlay::gizmo() const
{
    const QObject* owner = m_session.preview().owner();
    const bool isFree = owner == this || (owner == nullptr && !m_shell.workspace.showsPreview());
    if (m_session.mode() == GizmoMode::Off || !isFree || m_session.bounds().empty()) {
        return std::nullopt;
    }
    return gizmoAt(origin());
}

bool GizmoOverlay::press(const QPointF& pointer)
{
    const std::optional<Gizmo> offered = gizmo();
    const std::optional<Gizmo::Handle> handle = offered ? offered->handleAt(pointer) : std::nullopt;
    if (handle) {
        m_session.preview().setOwner(this);
        m_grip = Grip{*offered, *handle, pointer};
        m_lit = handle;
        viewport().setFocus();
    }
    return handle.has_value();
}

void GizmoOverlay::readDrag(Grip& grip, bool snaps) const
{
    const EditSnapping steps = snaps ? m_session.snapping() : EditSnapping{0, 0};
    const int axis = Gizmo::axisNumberOf(grip.handle);
    if (Gizmo::turns(grip.handle)) {
        const double degrees = snapped(grip.soFar.degrees, steps.stepDegrees, 0.1);
        grip.edit = {.turnRadians = glm::radians(degrees), .turnAxis = glm::mat3_cast(axes())[axis]};
        grip.reading = tr("Rotate %1°").arg(QLocale().toString(degrees));
    } else if (Gizmo::scales(grip.handle)) {
        const double factor = std::clamp(snapped(grip.soFar.factor, snaps ? scaleStep : 0, 0.001),
                                         snaps ? scaleStep : 1 / greatestScale, greatestScale);
        grip.edit = {.scale = Vec3(grip.handle == ScaleAll ? factor : 1), .scaleAxes = axes()};
        grip.edit.scale[axis] = factor;
        grip.reading = tr("Scale × %1").arg(QLocale().toString(factor));
    } else {
        Vec3 offset = glm::conjugate(axes()) * grip.soFar.offset;
        for (int along = 0; along < 3; ++along) {
            offset[along] = snapped(offset[along], steps.stepMetres, 0.001);
        }
        grip.edit = {.moveMetres = axes() * offset};
        grip.reading = tr("Move %1").arg(Wording::point(offset));
    }
}

bool GizmoOverlay::move(const QPointF& pointer, bool snaps)
{
    if (!m_grip) {
        const std::optional<Gizmo> offered = gizmo();
        const std::optional<Gizmo::Handle> lit = offered ? offered->handleAt(pointer) : std::nullopt;
        if (std::exchange(m_lit, lit) != lit) {
            update();
        }
        return false;
    }
    m_grip->soFar = m_grip->gizmo.dragged(m_grip->handle, m_grip->from, pointer, m_grip->soFar);
    const QString last = m_grip->reading;
    readDrag(*m_grip, snaps);
    if (m_grip->reading != last) {
        attempt(m_shell.window, [this, edit = m_grip->edit] { m_session.tryEdit(edit); });
    }
    return true;
}

bool GizmoOverlay::release()
{
    const std::optional<Grip> grip = std::exchange(m_grip, std::nullopt);
    if (grip) {
        attempt(m_shell.window, [&] { m_session.apply(grip->edit); });
        m_session.preview().release(this);
    }
    return grip.has_value();
}

bool GizmoOverlay::eventFilter(QObject* watched, QEvent* event)
{
    GizmoLayer::eventFilter(watched, event);
    if (m_session.mode() == GizmoMode::Off) {
        return false;
    }
    if (const auto* key = dynamic_cast<QKeyEvent*>(event); key != nullptr && m_grip) {
        // Accepting a key keeps it from the window's shortcuts, none of which may run in the middle of a drag.
        if (event->type() == QEvent::KeyPress && key->key() == Qt::Key_Escape) {
            m_session.preview().release(this);
        }
        event->accept();
        return true;
    }
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (mouse == nullptr) {
        return m_grip && event->type() == QEvent::Wheel;
    }
    return filterMouse(*mouse, m_grip.has_value());
}

void GizmoOverlay::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintOutlines(painter);
    if (m_grip) {
        gizmoAt(origin() + m_grip->edit.moveMetres).paint(painter, m_grip->handle);
        if (!m_grip->reading.isEmpty()) {
            paintCaption(painter, tr("%1.   Ctrl: no snapping.   Esc: cancel.").arg(m_grip->reading));
        }
    } else if (!m_session.preview().outlines().empty()) {
        return;
    } else if (const std::optional<Gizmo> offered = gizmo()) {
        offered->paint(painter, m_lit);
        if (m_session.model()) {
            const Model& model = m_shell.workspace.stored().at(m_session.model());
            paintCaption(painter,
                         tr("Moving the whole model “%1”. Each refresh keeps its place.").arg(toQt(model.name)));
        } else if (m_session.isAwayFromItsPlace()) {
            paintCaption(painter, tr("It is elsewhere on this date. The handles are where it is installed."));
        }
    } else if (m_session.preview().owner() == nullptr && m_shell.workspace.selection().empty() &&
               viewport().toolName().isEmpty()) {
        paintCaption(painter, tr("Click an object to edit it."));
    }
}

void GizmoOverlay::paintOutlines(QPainter& painter) const
{
    QList<QLineF> edges;
    for (const BoxCorners& corners : m_session.preview().outlines()) {
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            for (const std::size_t bit : {1U, 2U, 4U}) {
                const auto from = (corner & bit) == 0 ? spotOf(corners[corner]) : std::nullopt;
                if (const auto to = from ? spotOf(corners[corner | bit]) : std::nullopt) {
                    edges.append({*from, *to});
                }
            }
        }
    }
    painter.setPen(QPen(palette().highlight(), 1));
    painter.drawLines(edges);
    painter.setPen(QPen(palette().highlightedText(), 1.5));
    painter.setBrush(palette().highlight());
    for (const Vec3& mark : m_session.preview().marks()) {
        if (const std::optional<QPointF> spot = spotOf(mark)) {
            painter.drawEllipse(*spot, 4.5, 4.5);
        }
    }
}

void GizmoOverlay::paintCaption(QPainter& painter, const QString& text) const
{
    const int line = fontMetrics().height();
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    QRect words = fontMetrics().boundingRect({0, 0, width() - 4 * line, 0}, flags, text);
    words.moveCenter({width() / 2, height() - words.height() / 2 - line});
    painter.setPen(QPen(palette().mid(), 1));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(words.adjusted(-line, -line / 3, line, line / 3), 6, 6);
    painter.setPen(palette().text().color());
    painter.drawText(words, flags, text);
}

} // namespace gantry
