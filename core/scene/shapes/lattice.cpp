#include "core/scene/shapes/lattice.h"

namespace gantry::shapes {

Shape lattice(double length, int panels, double startWidth, double endWidth, double chordWidth, Finish finish)
{
    const auto node = [&](int corner, int panel) {
        const double along = static_cast<double>(panel) / panels;
        return Arc{4}.corner(corner, glm::mix(startWidth, endWidth, along) / 2, along * length);
    };
    // Chords end square on the axis and braces stop short, so that one girder butts against the next.
    const auto braceEnd = [&](int corner, int panel) {
        Vec3 point = node(corner, panel);
        point.z = glm::clamp(point.z, chordWidth, length - chordWidth);
        return point;
    };
    Shape shape(finish);
    const double half = chordWidth / 2;
    for (int corner = 0; corner < 4; ++corner) {
        const Vec3 foot = node(corner, 0);
        shape.prism({foot + Vec3(-half, -half, 0), foot + Vec3(half, -half, 0), foot + Vec3(half, half, 0),
                     foot + Vec3(-half, half, 0)},
                    node(corner, panels) - foot);
        for (int panel = 0; panel < panels; ++panel) {
            shape.strut(braceEnd(corner + panel % 2, panel), braceEnd(corner + 1 - panel % 2, panel + 1),
                        chordWidth * 0.7);
        }
    }
    return shape;
}

} // namespace gantry::shapes
