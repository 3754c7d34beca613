#pragma once

#include <QDragMoveEvent>

#include <type_traits>

namespace gantry {

/// What a drag event is made with: older Qt takes only whole pixels, and current Qt deprecates them.
using DragPoint = std::conditional_t<std::is_constructible_v<QDragMoveEvent, QPointF, Qt::DropActions, const QMimeData*,
                                                             Qt::MouseButtons, Qt::KeyboardModifiers>,
                                     QPointF, QPoint>;

} // namespace gantry
