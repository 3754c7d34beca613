#pragma once

#include "core/base/site_time.h"
#include "core/geometry/vectors.h"
#include "core/scene/object_history.h"

#include <QCoreApplication>
#include <QDateTime>

#include <filesystem>

namespace gantry {

QString toQt(std::string_view text);
std::filesystem::path toPath(const QString& text);

/// In UTC, which has no daylight saving, so it reads as the site's clock does.
QDateTime toQt(SiteTime time);
SiteTime toSiteTime(const QDateTime& time);

/// Qt guesses whether a tool tip is markup, and reads & in a menu as a shortcut. These keep users' text as it is.
QString plainToolTip(const QString& text);
QString plainMenuText(QString text);

/// How the window words Gantry's values.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    static QString count(std::size_t number);
    static QString objects(std::size_t number);
    static QString tasks(std::size_t number);
    static QString days(std::int64_t number);
    static QString date(SiteTime time);
    static QString dateAndTime(SiteTime time);
    static QString metres(double length); ///< To the millimetre.
    static QString period(const Period& period);
    static QString point(const Vec3& metres);
    static QString size(const Vec3& metres);
    static QString kind(LinkKind kind);
    static QString state(ObjectState state);
    static QString task(const Task& task);
    static QString name(const Object& object);
};

} // namespace gantry
