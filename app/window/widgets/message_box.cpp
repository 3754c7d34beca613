#include "app/window/widgets/message_box.h"

namespace gantry {

QMessageBox* messageBox(QWidget& window, const QString& name, const QString& title, const QString& text)
{
    auto* box = new QMessageBox(QMessageBox::Information, title, text, QMessageBox::Close, &window);
    box->setObjectName(name);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

} // namespace gantry
