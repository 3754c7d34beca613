#pragma once

#include <functional>
#include <stop_token>
#include <string_view>

namespace gantry {

/// How a long job says how far it is, and learns that it should stop. The default tells nobody and never stops.
class Progress {
public:
    /// Called on whichever thread reports. `fraction` runs from 0 to 1 over the whole job.
    using Listener = std::function<void(std::string_view step, double fraction)>;

    Progress() = default;
    explicit Progress(Listener listener, std::stop_token stop = {});

    /// Throws Cancelled once a stop is requested.
    void report(std::string_view step, double fraction) const;
    void throwIfCancelled() const;

    /// For a sub-job that makes up this share of the work and counts from 0 to 1 itself.
    Progress part(double from, double to) const;

private:
    Listener m_listener;
    std::stop_token m_stop;
    double m_from = 0;
    double m_share = 1;
};

} // namespace gantry
