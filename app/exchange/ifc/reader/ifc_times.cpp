#include "app/exchange/ifc/reader/ifc_times.h"

#include "app/exchange/text_decoder.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

#include <algorithm>

namespace gantry {
namespace {

constexpr int earliestYear = 1900;
constexpr int latestYear = 2200;

int wholeOf(const StepValue& value)
{
    return static_cast<int>(std::clamp(value.numberOr(0), -1.0, 9999.0));
}

QDateTime writtenTime(const StepValue& value, const QTime& usual)
{
    if (value.isText()) {
        const QString text = QString::fromStdString(value.text());
        return text.size() == 10 ? QDateTime(QDate::fromString(text, Qt::ISODate), usual, QTimeZone::utc())
                                 : QDateTime::fromString(text.left(19) + u'Z', Qt::ISODate);
    }
    const StepEntity entity = value.entity();
    const bool hasClock = entity.type() == "IFCDATEANDTIME";
    const StepEntity date = hasClock ? entity[0].entity() : entity;
    QTime clock = usual;
    if (hasClock) {
        const StepEntity local = entity[1].entity();
        clock = QTime(wholeOf(local[0]), wholeOf(local[1]), wholeOf(local[2]));
    }
    return clock.isValid()
               ? QDateTime(QDate(wholeOf(date[2]), wholeOf(date[1]), wholeOf(date[0])), clock, QTimeZone::utc())
               : QDateTime();
}

} // namespace

std::optional<SiteTime> timeOf(const StepEntity& owner, const StepValue& value, std::chrono::seconds timeOfDay)
{
    if (!value || (value.isText() && value.text().empty())) {
        return std::nullopt;
    }
    const QDateTime time = writtenTime(value, QTime(0, 0).addSecs(static_cast<int>(timeOfDay.count())));
    if (!time.isValid() || time.date().year() < earliestYear || time.date().year() > latestYear) {
        owner.fail("has " + quotedValue(value.isText() ? value.text() : value.written()) +
                   ", which is not a date from 1900 to 2200");
    }
    return SiteTime(std::chrono::seconds(time.toSecsSinceEpoch()));
}

std::chrono::seconds clockOf(const StepEntity& owner, const StepValue& value)
{
    const QTime clock = QTime::fromString(QString::fromStdString(value.text()).left(8), Qt::ISODate);
    if (!clock.isValid()) {
        owner.fail("has " + quotedValue(value.text()) + ", which is not a time of day");
    }
    return std::chrono::seconds(QTime(0, 0).secsTo(clock));
}

IfcDuration durationOf(const StepEntity& owner, const StepValue& value)
{
    static const QRegularExpression form(
        QStringLiteral("^(-)?P(?:%1Y)?(?:%1M)?(?:%1W)?(?:%1D)?(?:T(?:%1H)?(?:%1M)?(?:%1S)?)?$")
            .arg(QStringLiteral(R"((-?\d{1,9}(?:\.\d+)?))")));
    const QRegularExpressionMatch match = form.match(QString::fromStdString(value.text()));
    if (!match.hasMatch()) {
        owner.fail("has " + quotedValue(value.text()) + ", which is not a duration such as P2DT4H");
    }
    const auto part = [&](int index) {
        return match.captured(index).toDouble() * (match.capturedLength(1) > 0 ? -1 : 1);
    };
    return {12 * part(2) + part(3), part(4), part(5), part(6) + part(7) / 60 + part(8) / 3600};
}

} // namespace gantry
