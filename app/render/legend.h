#pragma once

#include "core/base/site_time.h"
#include "core/project/model_records.h"

#include <QColor>
#include <QRectF>
#include <QString>

#include <vector>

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

struct LegendEntry {
    QString label;
    Colour colour;
};

/// What a view shows besides the states on the current dates.
struct LegendNotes {
    QString dates; ///< Follows the date: "baseline".
    bool lateAndEarly = false;
    QString keyTitle; ///< The property by which objects are coloured.
    std::vector<LegendEntry> key;
};

/// "1 March 2027 (baseline)", in the user's language.
QString dateHeading(SiteTime time, const LegendNotes& notes);

/// Paints over a view of the scene: its date at the top left of `area`, and the key to the state colours at the bottom
/// left. A project with no schedule gets neither, and the finished plant no state colours. `textHeight` is that of the
/// key's text in the painter's units: 13 suits a window.
void paintDateAndLegend(QPainter& painter, const QRectF& area, const Scene& scene, double textHeight,
                        bool withKey = true, const LegendNotes& notes = {});

/// The key alone, at the bottom left of `area`. Colours that do not fit are counted in its last row.
void paintLegend(QPainter& painter, const QRectF& area, double textHeight, bool withStates, const LegendNotes& notes);

} // namespace gantry
