#pragma once

#include "app/window/shell/shell.h"
#include "core/scene/sections.h"

namespace gantry {

class Viewport;

/// 1, or -1 for a plane that mostly faces down an axis.
double senseOf(const CutPlane& plane);

/// For a plane across an axis, its coordinate on that axis, whichever side it keeps.
inline double positionOf(const CutPlane& plane)
{
    return senseOf(plane) * plane.offset + 0.0;
}

/// The commands that make and change the view's sections, and which plane they act on.
class SectionTool : public QObject {
    Q_OBJECT

public:
    SectionTool(const Shell& shell, Viewport& viewport);

    const std::vector<CutPlane>& planes() const { return m_shell.workspace.appearance().sections; }
    void setPlanes(std::vector<CutPlane> planes);

    /// None if the planes are no box.
    std::optional<SectionBox> box() const { return sectionBoxOf(planes()); }

    /// Meaningful while there are planes.
    std::size_t chosen() const { return std::min(m_chosen, planes().size() - 1); }
    void choose(std::size_t plane);
    void setChosenPlane(const CutPlane& plane);

    /// Swings the chosen plane until it cuts away that side.
    void aim(const Vec3& normal);

    /// Where the plane cuts the plant, or the side of the box. Empty if it misses.
    std::vector<Vec3> faceOf(std::size_t plane) const;

    bool showsHandles() const { return m_showsHandles && !planes().empty(); }
    void showHandles(bool shown);

signals:
    void changed();

    /// The numbers should be in sight.
    void wanted();

private:
    void addCommands();
    void edit(std::vector<CutPlane> planes, std::size_t chosen);
    void addPlane();
    void addBox();
    void fitToSelection();
    void pickFace();
    void alignTo(const SurfaceHit& face);
    void removeChosen();

    /// The selection or, with none, all that is not hidden.
    std::vector<std::size_t> subject() const;

    Shell m_shell;
    Viewport& m_viewport;
    std::size_t m_chosen = 0;
    bool m_showsHandles = true;
};

} // namespace gantry
