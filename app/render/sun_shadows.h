#pragma once

#include "app/render/frame_plan.h"
#include "app/render/render_target.h"

namespace gantry {

/// High in the south-west, so that the default view has a bright side, a dim side, and shadows in sight.
inline const Vec3 toSun = glm::normalize(Vec3(-0.44, -0.60, 0.67));

/// Depths as the sun sees them, in two maps: one of the whole scene, and a finer one of what is near the eye.
class SunShadows {
public:
    /// Draws whichever maps are out of date. Needs a DepthTesting.
    void update(const StagedScene& staged, const std::vector<CutPlane>& sections, const Camera& camera, PixelSize view,
                bool hasty, PieceDrawer& drawer);

    /// Gives them to shade.frag, which is in use.
    void supply(const ShaderProgram& shade, const Camera& camera, int textureUnit) const;

private:
    struct Subject {
        std::uint64_t sceneVersion = 0;
        std::uint64_t stylingVersion = 0;
        std::vector<CutPlane> sections;
        int side = 0;

        bool operator==(const Subject&) const = default;
    };

    Frustum frustumOf(const Box& region) const;

    SurfacePrograms m_programs{"depth_only.frag"};
    RenderTarget m_target{{.depth = true, .compared = true}};
    Subject m_subject;
    Box m_wide; ///< In the sun's axes.
    Box m_close;
};

} // namespace gantry
