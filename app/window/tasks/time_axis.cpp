#include "app/window/tasks/time_axis.h"

#include "app/window/shell/text.h"
#include "app/window/tasks/task_tree.h"

#include <QLocale>
#include <QMouseEvent>
#include <QPainter>

namespace gantry {
namespace {

using namespace std::chrono_literals;

constexpr double marginPixels = 10;
constexpr std::chrono::hours shortestView = 24h;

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

std::vector<AxisMark> TimeAxis::marks() const
{
    const TimeScale along = scale();
    const double labelSeconds = (fontMetrics().horizontalAdvance("00 May") + 16) * secondsPerPixel();
    for (const std::chrono::hours step : {1h, 2h, 4h, 6h, 12h}) {
        if (labelSeconds <= static_cast<double>(std::chrono::seconds(step).count())) {
            std::vector<AxisMark> hourly;
            for (SiteTime time = std::chrono::floor<std::chrono::days>(along.period.start); time <= along.period.finish;
                 time += step) {
                const bool isMidnight = time == std::chrono::floor<std::chrono::days>(time);
                if (time >= along.period.start) {
                    hourly.push_back(
                        {along.xOf(time), QLocale().toString(toQt(time), isMidnight ? "d MMM" : "HH:mm"), isMidnight});
                }
            }
            return hourly;
        }
    }
    return along.marks(fontMetrics());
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

void TimeAxis::paintSection(QPainter* painter, const QRect& area, int section) const
{
    painter->save();
    QHeaderView::paintSection(painter, area, section);
    painter->restore();
    if (section != TaskTree::Bar || !m_workspace.period()) {
        return;
    }

    painter->save();
    painter->setClipRect(area);
    painter->setFont(font());
    const TimeScale along = scale();
    for (const AxisMark& mark : marks()) {
        const int x = qRound(mark.x);
        const int top = mark.major ? area.top() : area.center().y() + 4;
        painter->fillRect(x, top, 1, area.bottom() - top, palette().mid());
        if (x + 4 + fontMetrics().horizontalAdvance(mark.label) < area.right()) {
            painter->setPen((mark.major ? palette().text() : palette().placeholderText()).color());
            painter->drawText(QRect(QPoint(x + 4, area.top()), area.bottomRight()), Qt::AlignVCenter, mark.label);
        }
    }

    const double x = std::round(along.xOf(m_workspace.time()));
    const double bottom = area.bottom() + 2;
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(palette().highlight());
    painter->drawPolygon(QPolygonF({{x - 6, bottom - 7}, {x + 6, bottom - 7}, {x, bottom}}));
    painter->restore();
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
