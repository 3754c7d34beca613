#pragma once

class QDateTimeEdit;
class QString;

namespace gantry {

/// A field for a time on the site's clock, to the minute. Give and read it with toQt and toSiteTime.
QDateTimeEdit* timeField(const QString& name);

} // namespace gantry
