#include "db/stored_time.h"

#include "core/base/error.h"

#include <QDate>
#include <QTime>

namespace gantry {

SiteTime storedTime(const std::string& text)
{
    const QString spelled = QString::fromStdString(text);
    const QDate date = QDate::fromString(spelled.left(10), Qt::ISODate);
    const QTime time = QTime::fromString(spelled.mid(11), Qt::ISODate);
    if (!date.isValid() || !time.isValid()) {
        throw Error({.cause = "'" + text + "' is not a time such as 2027-03-01 08:00:00"});
    }
    return siteTime(date.year(), static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                    std::chrono::seconds(time.msecsSinceStartOfDay() / 1000));
}

} // namespace gantry
