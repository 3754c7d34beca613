#include "db/wall_clock.h"

#include <QDateTime>

namespace gantry {

SiteTime wallClock()
{
    const QDateTime now = QDateTime::currentDateTime();
    return SiteTime(std::chrono::seconds(now.toSecsSinceEpoch() + now.offsetFromUtc()));
}

} // namespace gantry
