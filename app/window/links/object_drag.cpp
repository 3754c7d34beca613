#include "app/window/links/object_drag.h"

#include "app/window/shell/text.h"

#include <QDrag>
#include <QMimeData>
#include <QPainter>
#include <QWidget>

namespace gantry {
namespace {

struct ObjectsMimeData : QMimeData {
    std::vector<ObjectId> objects;
};

QPixmap badge(const QWidget& source, const QString& text)
{
    const int line = source.fontMetrics().height();
    const QSize size(source.fontMetrics().horizontalAdvance(text) + line, line * 3 / 2);
    QPixmap picture(size * source.devicePixelRatioF());
    picture.setDevicePixelRatio(source.devicePixelRatioF());
    picture.fill(source.palette().color(QPalette::Active, QPalette::Highlight));
    QPainter painter(&picture);
    painter.setFont(source.font());
    painter.setPen(source.palette().color(QPalette::Active, QPalette::HighlightedText));
    painter.drawText(QRect({}, size), Qt::AlignCenter, text);
    return picture;
}

} // namespace

std::unique_ptr<QMimeData> dragOf(std::vector<ObjectId> objects)
{
    auto data = std::make_unique<ObjectsMimeData>();
    data->objects = std::move(objects);
    data->setData("application/x-gantry-objects", QByteArray::number(static_cast<qulonglong>(data->objects.size())));
    return data;
}

std::span<const ObjectId> draggedObjects(const QMimeData& drag)
{
    const auto* data = dynamic_cast<const ObjectsMimeData*>(&drag);
    return data != nullptr ? std::span(data->objects) : std::span<const ObjectId>();
}

void dragObjects(QWidget& source, std::vector<ObjectId> objects)
{
    if (objects.empty()) {
        return;
    }
    auto* drag = new QDrag(&source);
    drag->setPixmap(badge(source, Wording::objects(objects.size())));
    drag->setHotSpot({-source.fontMetrics().height(), -source.fontMetrics().height()});
    drag->setMimeData(dragOf(std::move(objects)).release());
    drag->exec(Qt::CopyAction);
}

} // namespace gantry
