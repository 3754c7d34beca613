#include <gantry/collision/queries.h>

#include <iostream>

int main()
try {
    using namespace gantry;

    // A mesh from your own points and triangles. Its points are kept about their centre, which becomes its position.
    const std::vector<Vec3> points{{0, 0, -0.05}, {1, 0, 2}, {-1, 1, 2}, {-1, -1, 2}};
    const CentredMesh mesh = centredMesh(points, {{0, 2, 1}, {0, 3, 2}, {0, 1, 3}, {1, 2, 3}});
    collision::Placed hopper{collision::Shape(mesh.mesh), {.position = mesh.centre}};
    const collision::Placed slab{collision::Shape(boxMesh({10, 10, 0.3})), {.position = {0, 0, -0.15}}};

    if (const auto clash = collision::clashBetween(hopper, slab)) {
        std::cout << "The hopper is " << clash->depthMetres << " m into the slab.\n";
    }
    hopper.pose.position.z += 0.5;
    if (!collision::clashBetween(hopper, slab)) {
        std::cout << "Raised, it clears the slab by " << collision::nearestBetween(hopper, slab).metres << " m.\n";
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
