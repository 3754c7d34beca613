#include "app/render/frame_pacer.h"

#include <algorithm>
#include <array>

namespace gantry {
namespace {

using namespace std::chrono_literals;

/// The first two differ only in finishing.
constexpr std::array<Haste, 8> steps{{{0.25, 1, 1},
                                      {0.25, 1, 1},
                                      {0.5, 2.5, 1},
                                      {1, 2.5, 0.75},
                                      {1.5, 4, 0.75},
                                      {1.5, 4, 0.5},
                                      {2.5, 7, 0.5},
                                      {4, 12, 0.5}}};

constexpr int fewestFastFrames = 6;
constexpr int mostFastFrames = 200;

} // namespace

FramePacer::FramePacer(bool onGraphicsCard)
    : m_target(1.0 / (onGraphicsCard ? 60 : 25)), m_finestStep(onGraphicsCard ? 0 : 1), m_step(m_finestStep),
      m_fastFramesNeeded(fewestFastFrames)
{
}

Haste FramePacer::moving() const
{
    Haste haste = steps[m_step];
    haste.patience = 20ms;
    return haste;
}

Haste FramePacer::resting()
{
    return {.errorPixels = 0.1, .smallestPixels = 0.5, .patience = 60ms};
}

void FramePacer::record(Seconds taken)
{
    const double load = taken / m_target;
    m_slowFrames = load > 1.15 ? m_slowFrames + 1 : 0;
    m_fastFrames = load < 0.6 ? m_fastFrames + 1 : 0;
    ++m_framesAtStep;
    const std::size_t before = m_step;
    // One slow frame may be another program's doing.
    if (m_slowFrames >= 2) {
        m_step = std::min(m_step + (load > 3 ? 2 : 1), steps.size() - 1);
        // A finer step that fails at once is tried less often, or the picture would flicker between the two.
        const bool failedAtOnce = m_refined && m_framesAtStep < fewestFastFrames;
        m_fastFramesNeeded = failedAtOnce ? std::min(4 * m_fastFramesNeeded, mostFastFrames) : fewestFastFrames;
    } else if (m_step > m_finestStep && m_fastFrames >= (load < 0.2 ? fewestFastFrames : m_fastFramesNeeded)) {
        --m_step;
    }
    if (m_step != before) {
        m_refined = m_step < before;
        m_slowFrames = m_fastFrames = m_framesAtStep = 0;
    }
}

} // namespace gantry
