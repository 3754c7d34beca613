#pragma once

#include "app/render/haste.h"

#include <cstddef>

namespace gantry {

/// Holds the frame rate while things move, by choosing from the time that frames take how much the next may give up.
class FramePacer {
public:
    using Seconds = std::chrono::duration<double>;

    /// A graphics card is asked for 60 frames a second, and starts with shadows on. A processor is asked for 25.
    explicit FramePacer(bool onGraphicsCard);

    /// Whether moving frames have time for shadows, occlusion and anti-aliasing.
    bool affordsFinishing() const { return m_step == 0; }

    Haste moving() const;

    /// Gives up nothing that shows.
    static Haste resting();

    /// The time that a frame took with `moving`.
    void record(Seconds taken);

private:
    Seconds m_target;
    std::size_t m_finestStep;
    std::size_t m_step;
    int m_slowFrames = 0;
    int m_fastFrames = 0;
    int m_framesAtStep = 0;
    int m_fastFramesNeeded;
    bool m_refined = false; ///< The last change of step was to a finer one.
};

} // namespace gantry
