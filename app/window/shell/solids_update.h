#pragma once

#include "core/project/change.h"
#include "core/scene/solids.h"

#include <atomic>
#include <future>

namespace gantry {

/// Builds a large plant's collision world again on a thread of its own when objects come or go, so that the next click
/// in the view need not.
class SolidsUpdate {
public:
    /// If the change makes much work for `solids`, it takes them and leaves none until finish().
    void follow(const Change& change, const Project& project, Solids& solids);

    /// Waits for what it has taken, if anything, and gives it back.
    void finish(Solids& solids);

private:
    std::atomic<std::uint64_t> m_latest = 0;
    std::future<Solids> m_updated;
};

} // namespace gantry
