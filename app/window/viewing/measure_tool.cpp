#include "app/window/viewing/measure_tool.h"

#include "app/window/shell/text.h"
#include "app/window/viewport/viewport.h"
#include "core/scene/shortest_distance.h"

#include <QPainter>

namespace gantry {
namespace {

// These lie on the plant, so they are the same in every theme. The axes' are the gizmo's.
constexpr QRgb measureColour = 0x8a2bb8;
constexpr std::array<QRgb, 3> axisColours{0xe0392f, 0x2f9e4b, 0x2569e0};

constexpr double shortestPartMetres = 0.0005;
constexpr double markPixels = 6;

/// A part that looks shorter than this has no room for its tag.
constexpr double taggedPixels = 50;

} // namespace

MeasureTool::MeasureTool(const Shell& shell, Viewport& viewport) : ViewLayer(viewport), m_shell(shell)
{
    setObjectName("measure");
    viewport.addToolCommand({.name = "measure-points",
                             .text = tr("&Measure"),
                             .tip = tr("Measure from point to point, snapping to corners, edges and faces"),
                             .keys = {Qt::CTRL | Qt::Key_F1},
                             .enabled = shell.withObjects(),
                             .run = [this] { startPoints(); }});
    viewport.addToolCommand({.name = "measure-gap",
                             .text = tr("Shortest &Distance"),
                             .tip = tr("Measure the shortest distance between two objects"),
                             .keys = {Qt::CTRL | Qt::Key_F2},
                             .enabled = shell.withObjects(),
                             .run = [this] { startGap(); }});
}

void MeasureTool::start(const QString& name, const QString& prompt, std::function<void(const Pixel&)> clicked,
                        std::function<void(const Pixel&)> hovered)
{
    const auto ended = [this] {
        ++m_session;
        m_done.clear();
        m_from.reset();
        m_hover.reset();
        m_firstSide.clear();
        hide();
    };
    viewport().startTool({name, prompt, std::move(clicked), std::move(hovered), ended});
    show();
}

void MeasureTool::startPoints()
{
    start(
        "measure-points", tr("Click the point to measure from."), [this](const Pixel& pixel) { clickPoint(pixel); },
        [this](const Pixel& pixel) { hoverPoint(pixel); });
}

void MeasureTool::hoverPoint(const Pixel& pixel)
{
    m_hover = snapAt(viewport().shown(), viewport().camera(), pixel, viewport().view());
    update();
}

void MeasureTool::clickPoint(const Pixel& pixel)
{
    hoverPoint(pixel);
    if (m_hover && m_from) {
        m_done.push_back({std::exchange(m_from, std::nullopt).value(), m_hover->point});
        viewport().setPrompt(readingOf(m_done.back()));
    } else if (m_hover) {
        m_from = m_hover->point;
        viewport().setPrompt(tr("From %1. Click the point to measure to.").arg(Wording::point(*m_from)));
    }
}

void MeasureTool::startGap()
{
    const std::vector<ObjectId> selection = m_shell.workspace.selection();
    start("measure-gap",
          selection.empty() ? tr("Click the object to measure from.")
                            : tr("Click the object to measure to from the selection."),
          [this](const Pixel& pixel) { clickObject(pixel); }, {});
    if (selection.size() == 2) {
        measureGap({selection.front()}, {selection.back()});
    } else {
        m_firstSide = selection;
    }
}

void MeasureTool::clickObject(const Pixel& pixel)
{
    const std::optional<SurfaceHit> hit = viewport().hitAt(pixel);
    if (!hit || m_firstSide == std::vector{hit->object}) {
        return;
    }
    if (m_firstSide.empty()) {
        m_firstSide = {hit->object};
        m_shell.workspace.select(m_firstSide);
        viewport().setPrompt(tr("Click the object to measure to."));
    } else {
        measureGap(std::exchange(m_firstSide, {}), {hit->object});
    }
}

void MeasureTool::measureGap(const std::vector<ObjectId>& a, const std::vector<ObjectId>& b)
{
    Workspace& workspace = m_shell.workspace;
    const auto showGap = [this, session = m_session](const std::optional<ObjectGap>& found) {
        const Project& project = m_shell.workspace.project();
        if (session != m_session || !found || project.find(found->a) == nullptr || project.find(found->b) == nullptr) {
            return;
        }
        m_done.push_back({found->gap.onA, found->gap.metres == 0 ? found->gap.onA : found->gap.onB});
        m_shell.workspace.select({found->a, found->b});
        const QString aName = Wording::name(project.at(found->a));
        const QString bName = Wording::name(project.at(found->b));
        viewport().setPrompt(found->gap.metres == 0
                                 ? tr("%1 touches or crosses %2.").arg(aName, bName)
                                 : tr("%1 to %2").arg(aName, bName) + '\n' + readingOf(m_done.back()));
        update();
    };
    m_shell.jobs.run(
        tr("Measuring"), [showGap, one = bodiesOf(workspace.scene(), workspace.solids(), a),
                          other = bodiesOf(workspace.scene(), workspace.solids(), b)](const Progress& progress) {
            return Jobs::Finish([showGap, found = shortestDistance(one, other, progress)] { showGap(found); });
        });
}

QString MeasureTool::readingOf(const Segment& measured)
{
    const Vec3 parts = glm::abs(measured.to - measured.from);
    return tr("Distance %1  ·  X %2  ·  Y %3  ·  Z %4")
        .arg(Wording::metres(glm::length(parts)), Wording::metres(parts.x), Wording::metres(parts.y),
             Wording::metres(parts.z));
}

void MeasureTool::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Segment& measured : m_done) {
        paintMeasurement(painter, measured, &measured == &m_done.back() && !m_from);
    }
    if (m_from) {
        paintMeasurement(painter, {*m_from, m_hover ? m_hover->point : *m_from}, true);
    }
    if (m_hover) {
        paintSnap(painter, *m_hover);
    }
}

void MeasureTool::paintMeasurement(QPainter& painter, const Segment& measured, bool withParts) const
{
    const Vec3 way = measured.to - measured.from;
    const std::optional<QLineF> whole = lineOf(measured.from, measured.to);
    const double line = fontMetrics().height();
    // Over a short line, it would hide what was measured.
    const QPointF lift(0, whole && whole->length() < 2 * taggedPixels ? 1.3 * line : 0);
    const QPointF wholeTag = whole ? whole->center() - lift : QPointF();
    const auto tagPart = [&](const Vec3& from, const Vec3& to, const QString& text, QRgb colour) {
        if (const std::optional<QLineF> part = lineOf(from, to); part && part->length() >= taggedPixels) {
            const QPointF apart = part->center() - wholeTag;
            const bool collides =
                std::abs(apart.x()) < fontMetrics().horizontalAdvance(text) + line && std::abs(apart.y()) < 1.4 * line;
            const QPointF spot(part->center().x(), collides ? wholeTag.y() + 1.4 * line : part->center().y());
            paintTag(painter, spot, text, colour, Qt::white);
        }
    };
    const Vec3 counted = glm::step(shortestPartMetres, glm::abs(way));
    if (withParts && counted.x + counted.y + counted.z > 1) {
        const std::array corners{measured.from, measured.from + Vec3(way.x, 0, 0),
                                 measured.from + Vec3(way.x, way.y, 0), measured.to};
        for (std::size_t axis = 0; axis < axisColours.size(); ++axis) {
            paintLine(painter, corners.at(axis), corners.at(axis + 1),
                      QPen(QColor(axisColours.at(axis)), 1.5, Qt::DashLine));
        }
        const std::array texts{tr("X %1"), tr("Y %1"), tr("Z %1")};
        for (std::size_t axis = 0; axis < axisColours.size(); ++axis) {
            tagPart(corners.at(axis), corners.at(axis + 1),
                    texts.at(axis).arg(Wording::metres(std::abs(way[static_cast<int>(axis)]))), axisColours.at(axis));
        }
    }
    paintLine(painter, measured.from, measured.to, QPen(QColor(measureColour), 2.5));
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(QColor(measureColour));
    for (const Vec3& end : {measured.from, measured.to}) {
        if (const std::optional<QPointF> spot = spotOf(end)) {
            painter.drawEllipse(*spot, 4, 4);
        }
    }
    if (whole && (!m_from || way != Vec3(0))) {
        paintTag(painter, wholeTag, Wording::metres(glm::length(way)), measureColour, Qt::white);
    }
}

void MeasureTool::paintSnap(QPainter& painter, const SnapPoint& snap) const
{
    const std::optional<QPointF> spot = spotOf(snap.point);
    if (!spot) {
        return;
    }
    const QRectF mark(*spot - QPointF(markPixels, markPixels), QSizeF(2 * markPixels, 2 * markPixels));
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::white, 4), QPen(QColor(measureColour), 2)}) {
        painter.setPen(pen);
        snap.kind == SnapKind::Vertex ? painter.drawRect(mark) : painter.drawEllipse(mark);
    }
    if (snap.kind != SnapKind::Face) {
        paintTag(painter, *spot + QPointF(0, 1.6 * fontMetrics().height()),
                 snap.kind == SnapKind::Vertex ? tr("Corner") : tr("Edge"), palette().color(QPalette::Base),
                 palette().color(QPalette::Text));
    }
}

} // namespace gantry
