#include "app/window/film/preview_pane.h"

#include "app/actions/film/studio.h"
#include "app/window/shell/failure.h"

#include <QPainter>

namespace gantry {

PreviewPane::PreviewPane(Project project) : m_message(tr("Drawing…"))
{
    setObjectName("preview");
    setAccessibleName(tr("Preview"));
    const int line = fontMetrics().height();
    setFixedSize(line * 36, line * 36 * 9 / 16);
    m_thread = std::jthread([this, project = std::move(project)](const std::stop_token& stop) { work(project, stop); });
}

void PreviewPane::request(Drawing drawing)
{
    const QSize pixels = size() * devicePixelRatioF();
    const std::scoped_lock lock(m_mutex);
    m_drawing = std::move(drawing);
    m_box = {pixels.width(), pixels.height()};
    ++m_requested;
    m_asked.notify_one();
}

void PreviewPane::work(const Project& project, const std::stop_token& stop)
{
    std::optional<Studio> studio;
    std::unique_lock lock(m_mutex);
    while (m_asked.wait(lock, stop, [this] { return m_drawing != nullptr; }) && !stop.stop_requested()) {
        const Drawing drawing = std::exchange(m_drawing, nullptr);
        const PixelSize box = m_box;
        const int number = m_requested;
        lock.unlock();
        QImage image;
        const auto failure =
            failureOf([&] { image = drawing(studio ? *studio : studio.emplace(project), box, Progress({}, stop)); });
        const auto show = [this, image, number, message = failure.value_or(QString())] {
            m_image = image;
            m_message = message;
            m_shown = number;
            update();
            if (m_shown == m_requested) {
                emit settled();
            }
        };
        QMetaObject::invokeMethod(this, show, Qt::QueuedConnection);
        lock.lock();
    }
}

void PreviewPane::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().alternateBase());
    if (m_image.isNull()) {
        const int margin = fontMetrics().height();
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(rect().adjusted(margin, 0, -margin, 0), Qt::AlignCenter | Qt::TextWordWrap, m_message);
        return;
    }
    QRect place({}, m_image.size().scaled(size(), Qt::KeepAspectRatio).boundedTo(m_image.size()));
    place.moveCenter(rect().center());
    // A chequer shows where the picture is transparent.
    const int square = fontMetrics().height() / 2;
    painter.setClipRect(place);
    painter.fillRect(place, palette().base());
    for (int row = 0; m_image.hasAlphaChannel() && row * square < height(); ++row) {
        for (int left = row % 2 * square; left < width(); left += 2 * square) {
            painter.fillRect(left, row * square, square, square, palette().mid());
        }
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(place, m_image);
    painter.setPen(palette().color(QPalette::Mid));
    painter.drawRect(place.adjusted(0, 0, -1, -1));
}

} // namespace gantry
