#include "app/demo/layout.h"
#include "app/demo/parts.h"
#include "app/demo/steelwork.h"

// Mistakes in the turbine hall, for a clash test to find. docs/demo.md lists them.

namespace gantry::demo {

void addPlantedClashes(const Group& model)
{
    constexpr double columnFace = 17.1;
    constexpr double beamBottom = turbineDeck - 1.1;
    constexpr double radius = 0.15;

    constexpr double sunk = 0.04;
    model.add("Turbine deck drain pipe", Shape(Finish::Blue).vessel({{radius, groundFloor}, {radius, beamBottom}}, 8),
              placed({hallFrameX(3), columnFace - radius + sunk, 0}));

    model.add("Cooling water pipe for make-up",
              Shape(Finish::Blue)
                  .pipe({{0, -19.5, 0}, {0, -19.5, 2.8}, {0, -16, 2.8}, {0, -16, groundFloor}}, radius, 8, 0.4),
              placed({hallFrameX(2) - 4, 0, 0}));

    model.add("Alignment scaffold extra bay", scaffoldTower(), placed({-101.5, -3.4, turbineDeck}));

    model.add("Turbine deck beam copy",
              Shape(Finish::Steel).box({-0.2, -5.6, beamBottom}, {0.2, -columnFace, beamBottom + 0.8}),
              placed({hallFrameX(5), 0, 0}));

    constexpr double gap = 0.03;
    model.add("Turbine deck cable riser",
              Shape(Finish::DarkSteel).box({-0.2, columnFace - gap - 0.15, groundFloor}, {0.2, columnFace - gap, 8}),
              placed({hallFrameX(6), 0, 0}));
}

} // namespace gantry::demo
