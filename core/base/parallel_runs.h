#pragma once

#include "core/base/progress.h"

namespace gantry {

/// Calls `work(from, to)` for runs of at most `runLength` that together cover 0 to `count`, on `threads` threads, of
/// which 0 means every core. Only the calling thread reports progress. A cancel or an error stops them all.
void inParallelRuns(std::size_t count, std::size_t runLength, unsigned threads, const Progress& progress,
                    std::string_view step, const std::function<void(std::size_t from, std::size_t to)>& work);

} // namespace gantry
