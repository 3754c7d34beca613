#pragma once

#include "app/render/camera.h"
#include "core/scene/scene.h"

#include <memory>

namespace gantry {

/// A scene in OpenSceneGraph, lit by its fixed pipeline and drawn into the framebuffer that is bound. Needs a current
/// compatibility context for as long as it lives.
class SceneGraph {
public:
    enum class Optimising {
        Usual,     ///< The optimiser's default passes.
        Flattened, ///< Also bakes in the transforms of shared meshes, merges geometry and groups it by place.
    };

    SceneGraph(const Scene& scene, Optimising optimising, PixelSize size, unsigned framebuffer);
    SceneGraph(const SceneGraph&) = delete;
    SceneGraph& operator=(const SceneGraph&) = delete;
    ~SceneGraph();

    void draw(const Camera& camera);

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace gantry
