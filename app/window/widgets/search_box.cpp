#include "app/window/widgets/search_box.h"

#include "app/window/shell/theme.h"

#include <QKeyEvent>

namespace gantry {

SearchBox::SearchBox(const QString& name, const QString& placeholder)
{
    setObjectName(name);
    setPlaceholderText(placeholder);
    setAccessibleName(placeholder);
    setClearButtonEnabled(true);
    addAction(icon("find"), LeadingPosition);
}

bool SearchBox::event(QEvent* event)
{
    // Escape is otherwise the window's, and clears the selection.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return QLineEdit::event(event);
}

void SearchBox::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && !text().isEmpty()) {
        clear();
    } else if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Down) {
        emit left();
    } else {
        QLineEdit::keyPressEvent(event);
        // A list that holds the box would otherwise take Enter too.
        event->setAccepted(event->isAccepted() || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter);
    }
}

} // namespace gantry
