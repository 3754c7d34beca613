#pragma once

#include "app/demo/kit.h"

namespace gantry::demo {

/// A framed building on a square grid, with the same rooms on every level.
struct ConcreteBuilding {
    /// A door in the outside wall of a bay.
    struct Entrance {
        int level = 1;
        int column = 0;
        int row = 0; ///< From the south.
        char side = 'S';
    };

    std::string name;
    Vec3 corner{0}; ///< The south-west grid point.
    int levels = 1;
    /// A letter for each bay, north row first: `r` room, `m` room with machinery, `c` corridor, `P` pool,
    /// `S` stair and `E` elevator. Like bays side by side make one space. Doors open on corridors: those
    /// of a stair or elevator to the east.
    std::vector<std::string> plan;
    std::vector<Entrance> entrances;
    bool windows = false;
};

/// Objects are named "NAME level N slab", "column", "wall", "stair", "door" or "equipment", and "NAME roof".
void addConcreteBuilding(const Group& model, const ConcreteBuilding& building);

} // namespace gantry::demo
