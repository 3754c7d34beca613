#pragma once

#include "app/render/frame_plan.h"
#include "app/render/render_target.h"
#include "app/render/shader_program.h"

namespace gantry {

/// High in the south-west, so that the default view has a bright side, a dim side, and shadows in sight.
inline const Vec3 toSun = glm::normalize(Vec3(-0.44, -0.60, 0.67));

/// Depths as the sun sees them, in two maps: one of the whole scene, and a finer one of what is near the eye.
class SunShadows {
public:
    /// Draws the maps, unless they are already of this view. Needs OpenGL's usual depth range and a depth test.
    void update(const Scene& scene, MeshStore& meshes, const Styling& styling, const RenderOptions& options,
                const Camera& camera, PixelSize view);

    /// Gives them to shade.frag, which is in use.
    void supply(const ShaderProgram& shade, int textureUnit) const;

private:
    struct Subject {
        std::uint64_t sceneVersion = 0;
        RenderOptions options;
        Camera camera;
        PixelSize view;

        bool operator==(const Subject&) const = default;
    };

    SurfacePrograms m_programs{"depth_only.frag"};
    RenderTarget m_target{{.depth = true}};
    Subject m_subject;
    int m_side = 0;
    Box m_wide; ///< In the sun's axes, about the eye.
    Box m_close;
};

} // namespace gantry
