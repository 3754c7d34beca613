#pragma once

#include <QMessageBox>

namespace gantry {

/// With a Close button, and not yet open. It never reads its text as markup, and deletes itself when closed.
QMessageBox* messageBox(QWidget& window, const QString& name, const QString& title, const QString& text);

} // namespace gantry
