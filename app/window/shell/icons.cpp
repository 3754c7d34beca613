#include "app/window/shell/palettes.h"
#include "app/window/shell/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace gantry {
namespace {

constexpr double disabledOpacity = 0.35;

/// Draws an SVG sharply at any scale. Icons are drawn in one ink and one accent, which follow the theme.
class ThemedIcon : public QIconEngine {
public:
    ThemedIcon(QString name, QByteArray drawing) : m_name(std::move(name)), m_drawing(std::move(drawing)) {}

    QIconEngine* clone() const override { return new ThemedIcon(*this); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const bool dark = isDark(QApplication::palette());
        const QString key =
            QString("%1 %2 %3 %4 %5").arg(m_name).arg(size.width()).arg(size.height()).arg(mode).arg(dark);
        QPixmap result;
        if (size.isEmpty() || QPixmapCache::find(key, &result)) {
            return result;
        }
        QByteArray drawing = m_drawing;
        if (mode == QIcon::Selected) {
            drawing.replace("#3e4c59", "#ffffff").replace("#2569c7", "#ffffff");
        } else if (dark && m_name != "gantry") {
            drawing.replace("#3e4c59", "#c9d1db").replace("#2569c7", "#6faaf5");
        }
        result = QPixmap(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        painter.setOpacity(mode == QIcon::Disabled ? disabledOpacity : 1);
        QSvgRenderer renderer(drawing);
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        renderer.render(&painter);
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QString m_name;
    QByteArray m_drawing;
};

} // namespace

QIcon icon(const QString& name)
{
    QFile file(":/icons/" + name + ".svg");
    return file.open(QIODevice::ReadOnly) ? QIcon(new ThemedIcon(name, file.readAll())) : QIcon();
}

QIcon swatch(const QColor& colour)
{
    const QString key = "swatch" + colour.name();
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap(32, 32);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colour.darker(125), 2));
        painter.setBrush(colour);
        painter.drawRoundedRect(7, 7, 18, 18, 4, 4);
        painter.end();
        QPixmapCache::insert(key, pixmap);
    }
    QIcon result(pixmap);
    result.addPixmap(pixmap, QIcon::Selected);
    return result;
}

} // namespace gantry
