#include "app/window/widgets/time_field.h"

#include <QDateTimeEdit>
#include <QTimeZone>

namespace gantry {

QDateTimeEdit* timeField(const QString& name)
{
    auto* field = new QDateTimeEdit;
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
