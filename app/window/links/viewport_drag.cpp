#include "app/window/links/viewport_drag.h"

#include "app/window/links/object_drag.h"
#include "app/window/viewport/viewport.h"

#include <QAction>

namespace gantry {
namespace {

constexpr std::chrono::milliseconds holdTime{450};
constexpr double slackPixels = 4;

} // namespace

ViewportDrag::ViewportDrag(const Shell& shell, Viewport& viewport)
    : QObject(&viewport), m_shell(shell), m_viewport(viewport)
{
    viewport.installEventFilter(this);
    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, this, &ViewportDrag::takeHold);
}

bool ViewportDrag::isOnSelection(const QMouseEvent& press) const
{
    const Workspace& workspace = m_shell.workspace;
    if (press.buttons() != Qt::LeftButton || (press.modifiers() & ~Qt::AltModifier) != 0 ||
        workspace.selection().empty() || !workspace.may(Role::Planner) || !m_shell.commands["orbit"].isChecked() ||
        !m_viewport.toolName().isEmpty()) {
        return false;
    }
    const std::optional<SurfaceHit> hit = m_viewport.hitAt({press.position().x(), press.position().y()});
    return hit && workspace.isSelected(hit->object);
}

void ViewportDrag::takeHold()
{
    m_hasHold = true;
    m_viewport.setCursor(Qt::ClosedHandCursor);
    emit m_shell.jobs.notice(tr("Drag the selection onto a task to link it, or onto a set"));
}

std::unique_ptr<QMouseEvent> ViewportDrag::letGo()
{
    m_patience.stop();
    if (std::exchange(m_hasHold, false)) {
        m_viewport.unsetCursor();
    }
    return std::move(m_press);
}

bool ViewportDrag::followMove(const QMouseEvent& move)
{
    if ((move.position() - m_press->position()).manhattanLength() < slackPixels) {
        return true;
    }
    if (!m_hasHold) {
        static_cast<QObject&>(m_viewport).event(letGo().get());
        return false;
    }
    letGo();
    dragObjects(m_viewport, m_shell.workspace.selection());
    return true;
}

bool ViewportDrag::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (m_press && type == QEvent::MouseMove) {
        return followMove(static_cast<QMouseEvent&>(*event));
    }
    if (m_press && (type == QEvent::MouseButtonRelease || type == QEvent::MouseButtonPress)) {
        watched->event(letGo().get());
    } else if (type == QEvent::MouseButtonPress && isOnSelection(static_cast<QMouseEvent&>(*event))) {
        m_press.reset(static_cast<QMouseEvent*>(event)->clone());
        if (m_press->modifiers().testFlag(Qt::AltModifier)) {
            takeHold();
        } else {
            m_patience.start(holdTime);
        }
        return true;
    }
    return false;
}

} // namespace gantry
