#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/base/progress.h"
#include "core/base/site_time.h"

#include <gtest/gtest.h>

namespace gantry {
namespace {

TEST(Error, NamesFilePlaceAndCause)
{
    EXPECT_STREQ(Error({"plan.csv", "row 14", "no start"}).what(), "plan.csv: row 14: no start");
    EXPECT_STREQ(Error({.file = "plan.csv", .cause = "empty"}).what(), "plan.csv: empty");
}

TEST(SiteTime, PrintsWithoutAZone)
{
    EXPECT_EQ(formatTime(siteTime(2028, 2, 29, endOfWork)), "2028-02-29T17:00:00");
    EXPECT_EQ(formatTime(siteTime(1970, 1, 1) - std::chrono::seconds(1)), "1969-12-31T23:59:59");
    EXPECT_EQ(formatDate(siteTime(2027, 3, 1, noon)), "2027-03-01");
    EXPECT_EQ(formatDateAndClock(siteTime(2027, 3, 1, noon)), "2027-03-01 12:00");
}

TEST(Period, OneThatStartsAsAnotherFinishesSharesNoTimeWithIt)
{
    const auto march = [](unsigned first, unsigned last) {
        return Period{siteTime(2027, 3, first), siteTime(2027, 3, last)};
    };

    EXPECT_TRUE(sharedBy(march(1, 5), march(3, 9)) == march(3, 5));
    EXPECT_FALSE(isEmpty(march(3, 5)));
    EXPECT_TRUE(isEmpty(sharedBy(march(1, 5), march(5, 9))));
}

TEST(NumberText, OnlyAWholeFiniteNumberIsOne)
{
    EXPECT_EQ(parseNumber("+1.5e2"), 150);
    EXPECT_EQ(parseNumber("-.5"), -0.5);
    for (const char* text : {"", "nan", "inf", "1e999", "1,5", "3 m", "+-1"}) {
        EXPECT_EQ(parseNumber(text), std::nullopt) << text;
    }
}

TEST(NumberText, CountsReadAsEnglish)
{
    EXPECT_EQ(counted(1, "object"), "1 object");
    EXPECT_EQ(counted(1234567, "object"), "1,234,567 objects");
    EXPECT_EQ(counted(0, "dependency", "dependencies"), "0 dependencies");
}

TEST(Progress, APartReportsItsShareAndStopsWithTheWhole)
{
    double heard = 0;
    std::stop_source stop;
    const Progress part = Progress([&](std::string_view, double fraction) { heard = fraction; }, stop.get_token())
                              .part(0.5, 1)
                              .part(0, 0.5);
    part.report("Reading", 0.5);
    EXPECT_EQ(heard, 0.625);
    stop.request_stop();
    EXPECT_THROW(part.report("Reading", 1), Cancelled);
}

} // namespace
} // namespace gantry
