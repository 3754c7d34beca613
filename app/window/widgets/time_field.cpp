#include "app/window/widgets/time_field.h"

#include <QDateTimeEdit>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTimeZone>

namespace gantry {
namespace {

class TimeField : public QDateTimeEdit {
protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        // A whole time typed over the old one starts at the year. Qt would drop what is typed before the month.
        const bool isDigit = event->text().size() == 1 && event->text().front().isDigit();
        if (isDigit && lineEdit()->selectedText() == lineEdit()->text()) {
            setCurrentSection(YearSection);
            setSelectedSection(YearSection);
        }
        // A full section moves on by itself, so the mark that is typed after it must not move on again.
        const bool isMark = event->text().size() == 1 && QString("- :").contains(event->text());
        if (!isMark || !lineEdit()->hasSelectedText()) {
            QDateTimeEdit::keyPressEvent(event);
        }
    }
};

} // namespace

QDateTimeEdit* timeField(const QString& name)
{
    auto* field = new TimeField;
    field->setObjectName(name);
#if QT_VERSION < QT_VERSION_CHECK(6, 7, 0)
    field->setTimeSpec(Qt::UTC);
#else
    field->setTimeZone(QTimeZone::utc());
#endif
    field->setDisplayFormat("yyyy-MM-dd HH:mm");
    field->setCalendarPopup(true);
    field->setKeyboardTracking(false);
    return field;
}

} // namespace gantry
