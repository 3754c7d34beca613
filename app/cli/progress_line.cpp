#include "app/cli/progress_line.h"

#include "app/cli/text_output.h"
#include "app/platform/terminal.h"

#include <fmt/format.h>

#include <iostream>

namespace gantry {

using namespace std::chrono_literals;

namespace {

std::string timeLeftText(std::chrono::seconds left)
{
    return left < 1min ? fmt::format(", about {} s left", left.count())
           : left < 1h ? fmt::format(", about {} min left", left / 1min)
                       : fmt::format(", about {} h {} min left", left / 1h, left % 1h / 1min);
}

} // namespace

ProgressLine::ProgressLine() : m_onTerminal(standardErrorIsTerminal()), m_nextDue(m_start + (m_onTerminal ? 400ms : 2s))
{
}

ProgressLine::~ProgressLine()
{
    wipe();
}

Progress ProgressLine::progress()
{
    return Progress([this](std::string_view step, double fraction) { show(step, fraction); }, m_stop.get_token());
}

void ProgressLine::show(std::string_view step, double fraction)
{
    if (wasInterrupted()) {
        m_stop.request_stop();
    }
    const std::scoped_lock lock(m_mutex);
    const auto now = std::chrono::steady_clock::now();
    const std::optional<std::chrono::seconds> left = m_timeLeft.estimate(now - m_start, fraction);
    if (now < m_nextDue) {
        return;
    }
    m_nextDue = now + (m_onTerminal ? 100ms : 2s);
    const std::string line =
        fmt::format("{:3.0f}% {}{}", fraction * 100, printable(step), left ? timeLeftText(*left) : "");
    wipe();
    std::cerr << line << (m_onTerminal ? "" : "\n");
    m_shownWidth = m_onTerminal ? line.size() : 0;
}

void ProgressLine::wipe()
{
    if (m_shownWidth > 0) {
        std::cerr << '\r' << std::string(m_shownWidth, ' ') << '\r';
    }
}

} // namespace gantry
