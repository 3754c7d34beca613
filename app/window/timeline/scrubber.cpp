#include "app/window/timeline/scrubber.h"

#include "app/window/shell/text.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace gantry {
namespace {

constexpr double marginPixels = 14;
constexpr double trackY = 15;
constexpr double markPixels = 5;
constexpr qsizetype mostMarksInTip = 8;
constexpr double knobRadius = 7;

} // namespace

Scrubber::Scrubber(Workspace& workspace) : m_workspace(workspace)
{
    setObjectName("scrubber");
    setAccessibleName(tr("Timeline"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&workspace, &Workspace::timeChanged, this, [this] { update(); });
}

QSize Scrubber::minimumSizeHint() const
{
    return {100, fontMetrics().height() + 24};
}

TimeScale Scrubber::scale() const
{
    return {m_workspace.period().value_or(Period()), marginPixels, width() - marginPixels};
}

void Scrubber::setMarks(std::vector<TimeMark> marks)
{
    m_marks = std::move(marks);
    std::ranges::stable_sort(m_marks, {}, &TimeMark::time);
    update();
}

QPointF Scrubber::placeOf(const TimeMark& mark) const
{
    return {scale().xOf(mark.time), markPixels};
}

std::vector<const TimeMark*> Scrubber::marksAt(const QPointF& pointer) const
{
    std::vector<const TimeMark*> found;
    for (const TimeMark& mark : m_marks) {
        if (const QPointF apart = placeOf(mark) - pointer;
            std::max(std::abs(apart.x()), std::abs(apart.y())) <= markPixels) {
            found.push_back(&mark);
        }
    }
    return found;
}

bool Scrubber::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QStringList lines;
    for (const TimeMark* mark : marksAt(help->pos())) {
        lines << Wording::date(mark->time) + "  " + mark->text;
    }
    if (const qsizetype more = lines.size() - mostMarksInTip; more > 0) {
        lines = lines.first(mostMarksInTip) << tr("and %1 more").arg(more);
    }
    QToolTip::showText(help->globalPos(), lines.isEmpty() ? QString() : plainToolTip(lines.join('\n')), this);
    return true;
}

void Scrubber::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setPen(palette().placeholderText().color());
    if (!m_workspace.period()) {
        painter.drawText(rect(), Qt::AlignCenter, tr("Import a schedule to play the build"));
        return;
    }

    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    painter.setFont(small);
    const TimeScale along = scale();
    for (const AxisMark& mark : along.marks(painter.fontMetrics())) {
        painter.fillRect(QRectF(std::round(mark.x), trackY + 4, 1, 4), palette().dark());
        const double half = painter.fontMetrics().horizontalAdvance(mark.label) / 2.0;
        if (mark.x >= half && mark.x + half <= width()) {
            painter.setPen((mark.major ? palette().text() : palette().placeholderText()).color());
            painter.drawText(QPointF(mark.x - half, trackY + 9 + painter.fontMetrics().ascent()), mark.label);
        }
    }

    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF knob(along.xOf(m_workspace.time()), trackY);
    painter.setPen(QPen(palette().mid(), 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(knob, QPointF(along.right, trackY));
    painter.setPen(QPen(palette().highlight(), 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(along.left, trackY), knob);
    painter.setPen(QPen(palette().base(), 2));
    painter.setBrush(palette().highlight());
    painter.drawEllipse(knob, knobRadius, knobRadius);

    painter.setPen(QPen(palette().base(), 1));
    double lastX = -1;
    for (const TimeMark& mark : m_marks) {
        if (const QPointF place = placeOf(mark); std::round(place.x()) != lastX) {
            lastX = std::round(place.x());
            painter.setBrush(mark.colour);
            painter.drawPolygon(QPolygonF(
                {place + QPointF(-markPixels, -4), place + QPointF(markPixels, -4), place + QPointF(0, markPixels)}));
        }
    }
}

void Scrubber::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        emit grabbed();
        const std::vector<const TimeMark*> marks = marksAt(event->position());
        m_scrubbing = marks.empty();
        if (m_scrubbing) {
            mouseMoveEvent(event);
            return;
        }
        // Of marks that lie on one another, each click takes the next.
        const auto shown = std::ranges::find(marks.rbegin(), marks.rend(), m_workspace.time(), &TimeMark::time).base();
        emit markChosen(std::string((shown == marks.end() ? marks.front() : *shown)->code));
    }
}

void Scrubber::mouseMoveEvent(QMouseEvent* event)
{
    if (m_scrubbing && event->buttons().testFlag(Qt::LeftButton)) {
        m_workspace.setTime(scale().timeAt(event->position().x()));
    }
}

} // namespace gantry
