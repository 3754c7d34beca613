#include "core/base/time_left.h"

#include <gtest/gtest.h>

namespace gantry {
namespace {

using namespace std::chrono_literals;

TEST(TimeLeft, WaitsForEvidenceAndForgetsAQuickStart)
{
    TimeLeft left;
    EXPECT_EQ(left.estimate(0s, 0), std::nullopt);
    EXPECT_EQ(left.estimate(500ms, 0.5), std::nullopt);
    std::optional<std::chrono::seconds> guess;
    for (int second = 1; second <= 22; ++second) {
        guess = left.estimate(second * 1s, 0.5 + second / 128.0);
    }
    EXPECT_EQ(guess, 45s) << "42 s, rounded up";
    EXPECT_EQ(left.estimate(64s, 1), std::nullopt);
}

TEST(TimeLeft, SaysNothingOfAJobThatGivesNoProgress)
{
    TimeLeft left;
    for (int second = 0; second < 20; ++second) {
        EXPECT_EQ(left.estimate(second * 1s, 0), std::nullopt);
    }
}

} // namespace
} // namespace gantry
