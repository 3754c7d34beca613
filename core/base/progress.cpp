#include "core/base/progress.h"

#include "core/base/error.h"

#include <utility>

namespace gantry {

Progress::Progress(Listener listener, std::stop_token stop) : m_listener(std::move(listener)), m_stop(std::move(stop))
{
}

void Progress::report(std::string_view step, double fraction) const
{
    throwIfCancelled();
    if (m_listener) {
        m_listener(step, m_from + m_share * fraction);
    }
}

void Progress::throwIfCancelled() const
{
    if (m_stop.stop_requested()) {
        throw Cancelled();
    }
}

Progress Progress::part(double from, double to) const
{
    Progress inner = *this;
    inner.m_from = m_from + m_share * from;
    inner.m_share = m_share * (to - from);
    return inner;
}

} // namespace gantry
