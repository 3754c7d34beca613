#include "core/base/time_left.h"

#include <algorithm>
#include <cmath>

namespace gantry {
namespace {

constexpr double shortestSampleSeconds = 1.5;

/// A guess beyond this comes from a job that has all but stalled.
constexpr double longestGuessSeconds = 48 * 3600;

} // namespace

std::optional<std::chrono::seconds> TimeLeft::estimate(std::chrono::duration<double> elapsed, double fraction)
{
    const Mark now{elapsed.count(), fraction};
    if (!m_older || fraction < m_newer.fraction) {
        m_older = m_newer = now;
    } else if (now.seconds >= std::max(2 * m_newer.seconds, m_newer.seconds + shortestSampleSeconds)) {
        m_older = m_newer;
        m_newer = now;
    }
    const double seconds = now.seconds - m_older->seconds;
    const double done = fraction - m_older->fraction;
    if (seconds < shortestSampleSeconds || !(done > 0) || fraction >= 1) {
        return std::nullopt;
    }
    const double left = (1 - fraction) * seconds / done;
    if (left > longestGuessSeconds) {
        return std::nullopt;
    }
    const double step = left > 60 ? 60 : 5;
    return std::chrono::seconds(std::llround(std::ceil(left / step) * step));
}

} // namespace gantry
