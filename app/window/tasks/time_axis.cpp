#include "app/window/tasks/time_axis.h"

#include "app/window/tasks/task_tree.h"

#include <QMouseEvent>
#include <QPainter>

namespace gantry {
namespace {

using namespace std::chrono_literals;

constexpr double marginPixels = 10;
constexpr std::chrono::hours shortestView = 6h;

std::chrono::seconds lengthOf(const Period& period)
{
    return period.finish - period.start;
}

} // namespace

TimeAxis::TimeAxis(Workspace& workspace) : QHeaderView(Qt::Horizontal), m_workspace(workspace)
{
    setStretchLastSection(true);
    connect(&workspace, &Workspace::timeChanged, this, [this] { updateSection(TaskTree::Bar); });
}

TimeScale TimeAxis::scale() const
{
    const double left = sectionViewportPosition(TaskTree::Bar);
    return {inView(), left + marginPixels, left + sectionSize(TaskTree::Bar) - marginPixels};
}

double TimeAxis::secondsPerPixel() const
{
    const TimeScale along = scale();
    return static_cast<double>(std::max(lengthOf(along.period), 1s).count()) / std::max(along.right - along.left, 1.0);
}

AxisTiers TimeAxis::tiers() const
{
    return AxisTiers::along(scale(), fontMetrics());
}

void TimeAxis::setCorner(QWidget* corner)
{
    m_corner = corner;
    corner->setParent(this);
    corner->setCursor(Qt::ArrowCursor);
    connect(this, &QHeaderView::sectionResized, this, &TimeAxis::updateGeometries);
}

int TimeAxis::cornerHeight() const
{
    return m_corner != nullptr ? m_corner->sizeHint().height() : 0;
}

QSize TimeAxis::sizeHint() const
{
    return QHeaderView::sizeHint() + QSize(0, cornerHeight());
}

void TimeAxis::updateGeometries()
{
    QHeaderView::updateGeometries();
    if (m_corner != nullptr) {
        m_corner->setGeometry(0, 0, std::min(sectionViewportPosition(TaskTree::Bar) - 1, width()), cornerHeight());
    }
}

void TimeAxis::setWhole(const Period& whole)
{
    m_whole = whole;
    setInView(inView());
}

void TimeAxis::setInView(Period period)
{
    const std::chrono::seconds length = std::max<std::chrono::seconds>(lengthOf(period), shortestView);
    if (length >= lengthOf(m_whole)) {
        m_zoomed.reset();
    } else {
        const SiteTime start = std::clamp(period.start, m_whole.start, m_whole.finish - length);
        m_zoomed = {start, start + length};
    }
    updateSection(TaskTree::Bar);
    emit viewChanged();
}

void TimeAxis::zoom(double factor, SiteTime about)
{
    const Period now = inView();
    const auto seconds = static_cast<double>(std::max(lengthOf(now), 1s).count());
    const double share =
        std::max(1 / factor, static_cast<double>(std::chrono::seconds(shortestView).count()) / seconds);
    const auto scaled = [&](SiteTime time) {
        return about + std::chrono::seconds(std::llround(static_cast<double>((time - about).count()) * share));
    };
    setInView({scaled(now.start), scaled(now.finish)});
}

void TimeAxis::scrollBy(double pixels)
{
    const std::chrono::seconds by(std::llround(pixels * secondsPerPixel()));
    setInView({inView().start + by, inView().finish + by});
}

void TimeAxis::reveal(const Period& period)
{
    if (const Period now = inView(); period.finish < now.start || period.start > now.finish) {
        const SiteTime start = period.start - lengthOf(now) / 5;
        setInView({start, start + lengthOf(now)});
    }
}

void TimeAxis::wheelEvent(QWheelEvent* event)
{
    constexpr int turnToDouble = 2 * QWheelEvent::DefaultDeltasPerStep;
    zoom(std::exp2(static_cast<double>(event->angleDelta().y()) / turnToDouble), scale().timeAt(event->position().x()));
    event->accept();
}

/// A header would hand the wheel to its list.
bool TimeAxis::viewportEvent(QEvent* event)
{
    auto* wheel = event->type() == QEvent::Wheel ? static_cast<QWheelEvent*>(event) : nullptr;
    if (wheel == nullptr || logicalIndexAt(wheel->position().toPoint()) != TaskTree::Bar) {
        return QHeaderView::viewportEvent(event);
    }
    wheelEvent(wheel);
    return true;
}

void TimeAxis::paintSection(QPainter* painter, const QRect& area, int section) const
{
    const QRect upper(area.topLeft(), QSize(area.width(), cornerHeight()));
    painter->fillRect(upper, palette().window());
    painter->save();
    QHeaderView::paintSection(painter, area.adjusted(0, upper.height(), 0, 0), section);
    painter->restore();
    if (section != TaskTree::Bar) {
        painter->fillRect(upper.right(), upper.top(), 1, upper.height(), palette().mid());
    } else if (m_workspace.period()) {
        painter->save();
        painter->setClipRect(area);
        paintDates(*painter, area);
        painter->restore();
    }
}

void TimeAxis::paintDates(QPainter& painter, const QRect& area) const
{
    constexpr int gap = 4;
    painter.setFont(font());
    const auto paintTier = [&](const std::vector<AxisMark>& marks, const QRect& band, bool isUpper) {
        painter.setPen((isUpper ? palette().text() : palette().placeholderText()).color());
        for (std::size_t index = 0; index + 1 < marks.size(); ++index) {
            const auto inSight = [&](double x) {
                return qRound(std::clamp<double>(x, band.left() - 1, band.right() + 1));
            };
            const QRect cell(QPoint(inSight(marks[index].x), band.top()),
                             QPoint(inSight(marks[index + 1].x), band.bottom()));
            painter.fillRect(cell.left(), cell.top(), 1, cell.height(), palette().mid());
            if (fontMetrics().horizontalAdvance(marks[index].label) + gap < cell.width()) {
                painter.drawText(cell.adjusted(gap, 0, 0, 0), Qt::AlignVCenter, marks[index].label);
            }
        }
    };
    const AxisTiers shown = tiers();
    paintTier(shown.upper, {area.topLeft(), QSize(area.width(), cornerHeight())}, true);
    paintTier(shown.lower, area.adjusted(0, cornerHeight(), 0, 0), false);
    painter.fillRect(area.left(), area.top() + cornerHeight(), area.width(), 1, palette().mid());

    const double x = std::round(scale().xOf(m_workspace.time()));
    const double bottom = area.bottom() + 2;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().highlight());
    painter.drawPolygon(QPolygonF({{x - 6, bottom - 7}, {x + 6, bottom - 7}, {x, bottom}}));
}

void TimeAxis::mousePressEvent(QMouseEvent* event)
{
    m_scrubbing = event->button() == Qt::LeftButton && event->position().x() >= scale().left - marginPixels / 2;
    if (m_scrubbing) {
        mouseMoveEvent(event);
    } else {
        QHeaderView::mousePressEvent(event);
    }
}

void TimeAxis::mouseMoveEvent(QMouseEvent* event)
{
    if (m_scrubbing) {
        m_workspace.setTime(scale().timeAt(event->position().x()));
    } else {
        QHeaderView::mouseMoveEvent(event);
    }
}

void TimeAxis::mouseReleaseEvent(QMouseEvent* event)
{
    m_scrubbing = false;
    QHeaderView::mouseReleaseEvent(event);
}

} // namespace gantry
