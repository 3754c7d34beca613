#pragma once

#include "core/project/model_records.h"

#include <memory>
#include <span>

class QMimeData;
class QWidget;

namespace gantry {

/// Objects on their way from one panel to another, such as to a task. They mean nothing to another program.
std::unique_ptr<QMimeData> dragOf(std::vector<ObjectId> objects);

/// None if it is a drag of something else.
std::span<const ObjectId> draggedObjects(const QMimeData& drag);

/// Returns once they have been dropped, or the drag has been given up.
void dragObjects(QWidget& source, std::vector<ObjectId> objects);

} // namespace gantry
