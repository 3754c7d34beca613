#include "app/window/timeline/playback.h"

#include "app/window/shell/text.h"

namespace gantry {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds tickInterval = 30ms;

/// A stall longer than this does not make the date leap.
constexpr std::chrono::milliseconds longestTick = 500ms;

/// The pace starts as the slowest that plays the whole schedule in this many seconds.
constexpr int longestPlaySeconds = 100;

constexpr int secondsToPlayThrough = 10;

std::chrono::seconds lengthOf(Pace pace)
{
    constexpr std::array<std::chrono::seconds, 7> lengths{
        1min, 10min, 1h, std::chrono::days(1), std::chrono::weeks(1), std::chrono::months(1), std::chrono::months(3)};
    return lengths.at(static_cast<std::size_t>(pace));
}

} // namespace

Playback::Playback(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace)
{
    connect(&m_tick, &QTimer::timeout, this, &Playback::advance);
    connect(&workspace, &Workspace::highlightChanged, this, [this] {
        if (!m_workspace.highlight().empty()) {
            pause();
        }
    });
    connect(&workspace, &Workspace::projectReplaced, this, &Playback::suitSchedule);
    connect(&workspace, &Workspace::projectChanged, this, [this] {
        if (m_hasSchedule != m_workspace.period().has_value()) {
            suitSchedule();
        }
    });
}

void Playback::suitSchedule()
{
    pause();
    const auto& period = m_workspace.period();
    m_hasSchedule = period.has_value();
    if (period) {
        const auto suits = [&](Pace pace) {
            return lengthOf(pace) * longestPlaySeconds >= period->finish - period->start;
        };
        constexpr std::array paces{Pace::Hour, Pace::Day, Pace::Week, Pace::Month, Pace::Quarter};
        setPace(*std::find_if(paces.begin(), paces.end() - 1, suits));
    }
}

void Playback::play()
{
    if (const auto& period = m_workspace.period()) {
        emit aboutToPlay();
        if (m_workspace.time() == period->finish) {
            m_workspace.setTime(period->start);
        }
        m_sinceTick.start();
        m_tick.start(tickInterval);
        emit changed();
    }
}

void Playback::playThrough(const Period& period)
{
    play();
    m_workspace.setTime(period.start);
    m_through = period;
}

void Playback::pause()
{
    m_through.reset();
    m_tick.stop();
    emit changed();
}

void Playback::step(int count)
{
    pause();
    if (!m_workspace.period()) {
        return;
    }
    const SiteTime now = m_workspace.time();
    if (m_pace >= Pace::Month) {
        m_workspace.setTime(toSiteTime(toQt(now).addMonths(count * (m_pace == Pace::Month ? 1 : 3))));
    } else {
        m_workspace.setTime(now + count * lengthOf(m_pace));
    }
}

void Playback::setPace(Pace pace)
{
    m_pace = pace;
    emit changed();
}

void Playback::advance()
{
    const std::chrono::milliseconds elapsed = std::min(std::chrono::milliseconds(m_sinceTick.restart()), longestTick);
    const std::chrono::milliseconds perSecond =
        m_through ? std::chrono::milliseconds(m_through->finish - m_through->start) / secondsToPlayThrough
                  : lengthOf(m_pace);
    m_owed += perSecond * elapsed.count() / 1000;
    const auto whole = std::chrono::floor<std::chrono::seconds>(m_owed);
    m_owed -= whole;
    const SiteTime end = std::min(m_through ? m_through->finish : endOfTime, m_workspace.period()->finish);
    const SiteTime next = std::min(m_workspace.time() + whole, end);
    if (const auto stop = std::ranges::upper_bound(m_stops, m_workspace.time());
        stop != m_stops.end() && *stop <= next) {
        const SiteTime reached = *stop;
        m_workspace.setTime(reached);
        pause();
        emit stopped(reached);
        return;
    }
    m_workspace.setTime(next);
    if (next == end) {
        pause();
    }
}

} // namespace gantry
