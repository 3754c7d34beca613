#include "app/window/routes/route_overlay.h"

#include "app/window/routes/route_session.h"
#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/viewport/viewport.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace gantry {
namespace {

constexpr double keyPixels = 9;
constexpr double snapsPerMetre = 10;
constexpr double snapDegrees = 5;

/// Past this many, keys are plain dots.
constexpr std::size_t mostNumberedKeys = 40;

constexpr QRgb routeColour = 0x7a3fd1;

/// Only what the handle moves is rounded, so that the other numbers stay as they were typed.
RouteKey moved(RouteKey key, Gizmo::Handle handle, const Gizmo::Drag& drag, bool snaps)
{
    const double perMetre = snaps ? snapsPerMetre : 1000;
    for (int axis = 0; axis < 3; ++axis) {
        if (drag.offset[axis] != 0) {
            key.offset[axis] = std::round((key.offset[axis] + drag.offset[axis]) * perMetre) / perMetre + 0.0;
        }
    }
    if (Gizmo::turns(handle)) {
        constexpr std::array angles{&RouteKey::rollDegrees, &RouteKey::pitchDegrees, &RouteKey::yawDegrees};
        double& angle =
            key.*angles.at(static_cast<std::size_t>(handle) - static_cast<std::size_t>(Gizmo::Handle::TurnX));
        const double perDegree = snaps ? 1 / snapDegrees : 10;
        angle = std::round((angle + drag.degrees) * perDegree) / perDegree + 0.0;
    }
    return key;
}

} // namespace

RouteOverlay::RouteOverlay(const Shell& shell, Viewport& viewport, RouteSession& session)
    : GizmoLayer(viewport), m_shell(shell), m_session(session)
{
    setObjectName("route-overlay");
    connect(&session, &RouteSession::changed, this, &RouteOverlay::followSession);
    connect(&shell.workspace, &Workspace::projectChanged, this, [this](const Change& change) {
        m_grip.reset();
        if (change.touches<Object>()) {
            m_outline.reset();
        }
    });
}

void RouteOverlay::followSession()
{
    if (!m_session.motion()) {
        m_grip.reset();
        m_outline.reset();
    }
    update();
}

const SweptOutline& RouteOverlay::outline()
{
    const Route& route = m_session.motion().value().route;
    if (!m_outline || m_outlined != route.objects) {
        m_outline.emplace(m_shell.workspace.project(), route);
        m_outlined = route.objects;
    }
    return *m_outline;
}

void RouteOverlay::fitRoute()
{
    if (m_session.motion()) {
        Camera camera = viewport().camera();
        camera.fovRadians = Camera().fovRadians;
        camera = fitted(camera, outline().points(*m_session.motion()),
                        static_cast<double>(viewport().width()) / viewport().height());
        viewport().setCamera(zoomed(camera, camera.target(), 1.25));
    }
}

Gizmo RouteOverlay::gizmo() const
{
    const RouteMotion& motion = m_session.motion().value();
    const RouteKey& key = motion.route.keys.at(m_session.key());
    // Each ring lies about the axis that its own angle turns about, once those after it have been applied.
    const glm::dmat3 axes(shiftOf(key, Vec3(0)).rotation * Vec3(1, 0, 0),
                          turnAboutZ(glm::radians(key.yawDegrees)) * Vec3(0, 1, 0), Vec3(0, 0, 1));
    return {viewport().camera(), viewport().view(), motion.bounds.centre() + key.offset, axes};
}

std::optional<QPointF> RouteOverlay::pixelAt(double at) const
{
    const RouteMotion& motion = m_session.motion().value();
    return spotOf(motion.bounds.centre() + keyAt(motion.route.keys, at).offset);
}

std::optional<std::size_t> RouteOverlay::keyNear(const QPointF& pointer) const
{
    // Keys that only turn the load lie on one spot, so each click there goes on to the next.
    const std::vector<RouteKey>& keys = m_session.motion().value().route.keys;
    for (std::size_t step = 1; step <= keys.size(); ++step) {
        const std::size_t key = (m_session.key() + step) % keys.size();
        if (const auto spot = pixelAt(keys[key].at); spot && QLineF(*spot, pointer).length() <= keyPixels + 1) {
            return key;
        }
    }
    return std::nullopt;
}

bool RouteOverlay::press(const QPointF& pointer)
{
    if (const std::optional<std::size_t> key = keyNear(pointer)) {
        m_session.chooseKey(*key);
        return true;
    }
    m_lit = m_session.mayEdit() ? gizmo().handleAt(pointer) : std::nullopt;
    if (m_lit) {
        m_grip = Grip{gizmo(), *m_lit, pointer, m_session.motion().value().route.keys.at(m_session.key())};
    }
    return m_lit.has_value();
}

bool RouteOverlay::move(const QPointF& pointer, bool snaps)
{
    if (!m_grip) {
        const std::optional<Gizmo::Handle> lit = keyNear(pointer) ? std::nullopt : gizmo().handleAt(pointer);
        if (std::exchange(m_lit, lit) != lit) {
            update();
        }
        return false;
    }
    m_grip->soFar = m_grip->gizmo.dragged(m_grip->handle, m_grip->from, pointer, m_grip->soFar);
    m_session.tryKey(moved(m_grip->key, m_grip->handle, m_grip->soFar, snaps));
    return true;
}

bool RouteOverlay::release()
{
    const std::optional<Grip> grip = std::exchange(m_grip, std::nullopt);
    if (grip) {
        const RouteKey key = m_session.motion().value().route.keys.at(m_session.key());
        const auto failure =
            key == grip->key ? std::nullopt : failureOf([&] { m_session.saveKey(m_session.key(), key); });
        if (failure || key == grip->key) {
            m_session.dropTrial();
        }
        if (failure) {
            showFailure(m_shell.window, *failure);
        }
    }
    return grip.has_value();
}

bool RouteOverlay::eventFilter(QObject* watched, QEvent* event)
{
    GizmoLayer::eventFilter(watched, event);
    if (isHidden() || !m_session.motion()) {
        return false;
    }
    if (const auto* key = dynamic_cast<QKeyEvent*>(event); key != nullptr && m_grip && key->key() == Qt::Key_Escape) {
        // Accepting the first makes Qt send the second here, and not to the window's shortcut.
        if (event->type() == QEvent::KeyPress) {
            m_grip.reset();
            m_session.dropTrial();
        }
        event->accept();
        return true;
    }
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    return mouse != nullptr && filterMouse(*mouse, m_grip.has_value());
}

void RouteOverlay::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_session.motion()) {
        return;
    }
    const RouteMotion& motion = *m_session.motion();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QColor wash(routeColour);
    wash.setAlpha(34);
    painter.setPen(QPen(QColor(routeColour), 1, Qt::DashLine));
    painter.setBrush(wash);
    painter.drawPath(outline().on(motion, viewport().camera(), {width(), height()}));

    // In short pieces, so that only those behind the eye are lost.
    constexpr int piecesOfLeg = 8;
    QList<QLineF> pieces;
    const std::vector<RouteKey>& keys = motion.route.keys;
    for (std::size_t leg = 1; leg < keys.size(); ++leg) {
        const auto end = [&](double piece) {
            return pixelAt(std::lerp(keys[leg - 1].at, keys[leg].at, piece / piecesOfLeg));
        };
        for (int piece = 0; piece < piecesOfLeg; ++piece) {
            if (const auto from = end(piece), to = end(piece + 1); from && to) {
                pieces.append({*from, *to});
            }
        }
    }
    for (const QPen& pen : {QPen(Qt::white, 4.5), QPen(QColor(routeColour), 2.5)}) {
        painter.setPen(pen);
        painter.drawLines(pieces);
    }
    paintKeys(painter);
    if (m_session.mayEdit()) {
        gizmo().paint(painter, m_lit);
    }
    if (m_grip) {
        paintReading(painter);
    }
}

void RouteOverlay::paintKeys(QPainter& painter) const
{
    const std::vector<RouteKey>& keys = m_session.motion().value().route.keys;
    QFont small = font();
    small.setPixelSize(11);
    small.setBold(true);
    painter.setFont(small);
    for (std::size_t step = 1; step <= keys.size(); ++step) {
        const std::size_t key = (m_session.key() + step) % keys.size(); // The chosen one last, so that it is on top.
        const bool chosen = key == m_session.key();
        const bool numbered = chosen || keys.size() <= mostNumberedKeys;
        if (const std::optional<QPointF> spot = pixelAt(keys[key].at)) {
            const double radius = numbered ? keyPixels : keyPixels / 3;
            painter.setPen(QPen(chosen ? Qt::white : QColor(routeColour), 1.5));
            painter.setBrush(chosen ? QColor(routeColour) : Qt::white);
            painter.drawEllipse(*spot, radius, radius);
            painter.drawText(QRectF(*spot - QPointF(20, 10), QSizeF(40, 20)), Qt::AlignCenter,
                             numbered ? QString::number(key + 1) : QString());
        }
    }
}

void RouteOverlay::paintReading(QPainter& painter) const
{
    const RouteKey& key = m_session.motion().value().route.keys.at(m_session.key());
    const QString reading =
        Gizmo::turns(m_grip.value().handle)
            ? tr("Yaw %1°, pitch %2°, roll %3°").arg(key.yawDegrees).arg(key.pitchDegrees).arg(key.rollDegrees)
            : tr("%1 from its place").arg(Wording::point(key.offset));
    const QString text = tr("%1.   Ctrl: no snapping.   Esc: cancel.").arg(reading);
    painter.setFont(font());
    QRect box = fontMetrics().boundingRect(text).adjusted(-12, -6, 12, 6);
    box.moveCenter({width() / 2, height() - box.height()});
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(24, 32, 42, 205));
    painter.drawRoundedRect(box, 6, 6);
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace gantry
