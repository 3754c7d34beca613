#pragma once

#include <QMenu>

namespace gantry {

/// An empty menu that deletes itself when closed.
inline QMenu* popupMenu(QWidget& parent)
{
    auto* menu = new QMenu(&parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

} // namespace gantry
