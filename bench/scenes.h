#pragma once

#include "core/scene/solids.h"
#include "tests/support/dice.h"

namespace gantry {

/// What a case runs on. Unless a case says otherwise, every item takes part, whatever its dates.
struct BenchScene {
    explicit BenchScene(Project project);

    Scene scene;
    Solids solids;
    std::vector<const Mesh*> meshes;     ///< Each distinct one.
    std::vector<std::size_t> meshOfItem; ///< Into `meshes`.
    std::size_t triangles = 0;           ///< Counting every instance.
    std::size_t distinctTriangles = 0;

    std::span<const SceneItem> items() const { return scene.items(); }
};

/// The demo plant, through the ordinary import. It has no zones, which nothing collides with.
Project demoProject();

/// Copies of the project side by side, with its schedule. Each has meshes of its own, so that the whole is no kinder
/// to memory than one model of that size.
Project tiled(const Project& project, std::size_t copies);

/// The Sponza atrium, if ../shared/data has it.
std::optional<Project> realProject();

/// Within 2 m of the bounds of some object: where a person might be, rather than in the air above the site.
Vec3 placeNearAnObject(const BenchScene& scene, Dice& dice);

} // namespace gantry
