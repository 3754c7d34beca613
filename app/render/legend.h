#pragma once

#include "core/base/site_time.h"
#include "core/project/model_records.h"

#include <QColor>
#include <QRectF>
#include <QString>

class QPainter;

namespace gantry {

class Scene;

inline QColor toQColor(Colour colour)
{
    return {colour.red, colour.green, colour.blue, colour.opacity};
}

/// In English, by a format of QDate's.
QString formatDate(SiteTime time, const QString& format);

/// "1 March 2027"
QString longDate(SiteTime time);

/// "1 March 2027", or "Finished plant" at endOfTime.
QString dateCaption(SiteTime time);

/// What a view shows besides the states on the current dates.
struct LegendNotes {
    QString dates; ///< Follows the date: "baseline".
    bool lateAndEarly = false;
};

/// Paints over a view of the scene: its date at the top left of `area`, and the key to the state colours at the bottom
/// left. A project with no schedule gets neither, and the finished plant no key. `textHeight` is that of the key's
/// text in the painter's units: 13 suits a window.
void paintDateAndLegend(QPainter& painter, const QRectF& area, const Scene& scene, double textHeight,
                        bool withKey = true, const LegendNotes& notes = {});

/// The key alone, in one row that starts at the left of `area`, with no panel behind it.
void paintLegendRow(QPainter& painter, const QRectF& area, double textHeight);

} // namespace gantry
