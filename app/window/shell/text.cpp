#include "app/window/shell/text.h"

#include "core/base/path_text.h"

#include <QLocale>
#include <QTimeZone>

#include <cmath>

namespace gantry {
namespace {

QString metresText(double metres)
{
    constexpr double millimetres = 1000;
    // Adding zero turns a rounded -0 into 0.
    return QString::number(std::round(metres * millimetres) / millimetres + 0.0, 'f', QLocale::FloatingPointShortest);
}

} // namespace

QString toQt(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

std::filesystem::path toPath(const QString& text)
{
    return pathFrom(text.toStdString());
}

QDateTime toQt(SiteTime time)
{
    return QDateTime::fromSecsSinceEpoch(time.time_since_epoch().count(), QTimeZone::utc());
}

SiteTime toSiteTime(const QDateTime& time)
{
    return SiteTime(std::chrono::seconds(time.toSecsSinceEpoch() + time.offsetFromUtc()));
}

QString plainToolTip(const QString& text)
{
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString plainMenuText(QString text)
{
    return text.replace('&', "&&").replace('\t', ' ');
}

QString Wording::count(std::size_t number)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(static_cast<qulonglong>(number));
}

QString Wording::objects(std::size_t number)
{
    return number == 1 ? tr("1 object") : tr("%1 objects").arg(count(number));
}

QString Wording::tasks(std::size_t number)
{
    return number == 1 ? tr("1 task") : tr("%1 tasks").arg(count(number));
}

QString Wording::date(SiteTime time)
{
    return QLocale().toString(toQt(time).date(), tr("d MMM yyyy"));
}

QString Wording::dateAndTime(SiteTime time)
{
    return date(time) + ' ' + toQt(formatClock(time));
}

QString Wording::metres(double length)
{
    return tr("%1 m").arg(QLocale().toString(length, 'f', 3));
}

QString Wording::days(std::int64_t number)
{
    return std::abs(number) == 1 ? tr("%1 day").arg(number) : tr("%1 days").arg(number);
}

QString Wording::period(const Period& period)
{
    const QString first = date(period.start);
    const QString last = date(period.finish);
    return first == last ? first : tr("%1 to %2").arg(first, last);
}

QString Wording::point(const Vec3& metres)
{
    return tr("%1, %2, %3 m").arg(metresText(metres.x), metresText(metres.y), metresText(metres.z));
}

QString Wording::size(const Vec3& metres)
{
    return tr("%1 × %2 × %3 m").arg(metresText(metres.x), metresText(metres.y), metresText(metres.z));
}

QString Wording::kind(LinkKind kind)
{
    const std::array words{tr("Build"), tr("Demolish"), tr("Temporary")};
    return words.at(static_cast<std::size_t>(kind));
}

QString Wording::state(ObjectState state)
{
    const std::array words{tr("Absent"), tr("Being built"), tr("Standing"), tr("Being removed"), tr("Temporary")};
    return words.at(static_cast<std::size_t>(state));
}

QString Wording::task(const Task& task)
{
    return toQt(task.code) + "  " + toQt(task.name);
}

QString Wording::name(const Object& object)
{
    return object.name.empty() ? tr("(unnamed)") : toQt(object.name);
}

} // namespace gantry
