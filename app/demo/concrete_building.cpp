#include "app/demo/concrete_building.h"

#include "app/demo/layout.h"
#include "app/demo/steelwork.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry::demo {
namespace {

constexpr double halfBay = bayWidth / 2;
constexpr double halfColumn = 0.4;
constexpr double halfWall = 0.2;
constexpr double slabDepth = 0.4;
constexpr double clearHeight = storeyHeight - slabDepth;
constexpr char outside = ' ';

/// About the middle of its bay, against the east wall.
constexpr Box elevatorShaft{{0.7, -1.3, -100}, {halfBay - halfWall, 1.3, 100}};
constexpr Box doorway{{-0.7, -1, 0}, {0.7, 1, 2.3}};
constexpr Box window{{-2.4, -1, 1.2}, {2.4, 1, 2.7}};

double floorOf(int level)
{
    return groundFloor + (level - 1) * storeyHeight;
}

Shape pumpSet()
{
    return Shape(Finish::DarkSteel)
        .box({-1.6, -0.6, 0}, {1.6, 0.6, 0.3})
        .paint(Finish::Blue)
        .vessel({{0.45, 0}, {0.45, 1.5}}, 8, lyingAt({-1.4, 0, 0.75}))
        .paint(Finish::Stainless)
        .vessel({{0.15, 0}, {0.15, 0.5}, {0.45, 0.6}, {0.45, 1.2}}, 8, lyingAt({0.1, 0, 0.75}));
}

Shape switchboard()
{
    return Shape(Finish::Cladding)
        .box({-1.6, -0.4, 0}, {1.6, 0.4, 2})
        .paint(Finish::Navy)
        .box({-1.6, -0.45, 2}, {1.6, 0.45, 2.2});
}

class Builder {
public:
    explicit Builder(const ConcreteBuilding& building)
        : m_building(building), m_columns(static_cast<int>(building.plan.front().size())),
          m_rows(static_cast<int>(building.plan.size()))
    {
    }

    void addLevel(const Group& parent, int level) const
    {
        const std::string stem = fmt::format("{} level {}", m_building.name, level);
        const Group group = parent.group(stem);
        const Group frame = group.group(stem + " frame");
        const Group rooms = group.group(stem + " rooms");
        for (int row = 0; row <= m_rows; ++row) {
            for (int column = 0; column <= m_columns; ++column) {
                frame.addNext(
                    stem + " column",
                    Shape(Finish::Concrete).box({-halfColumn, -halfColumn, 0}, {halfColumn, halfColumn, clearHeight}),
                    placed(middleOf(column, row, level) - Vec3(halfBay, halfBay, 0)));
                addWall(rooms, stem, {level, column, row, 'S'});
                addWall(rooms, stem, {level, column, row, 'W'});
                if (useOf(column, row) != outside) {
                    addSlab(frame, stem + " slab", column, row, level);
                    addContents(rooms, stem, column, row, level);
                }
            }
        }
    }

    void addRoof(const Group& parent) const
    {
        const std::string stem = m_building.name + " roof";
        const Group group = parent.group(stem);
        const int level = m_building.levels + 1;
        for (int row = 0; row < m_rows; ++row) {
            for (int column = 0; column < m_columns; ++column) {
                addSlab(group, stem + " slab", column, row, level);
            }
        }
        const Vec3 low = m_building.corner + Vec3(-halfColumn, -halfColumn, floorOf(level));
        const Vec3 high = low + Vec3(m_columns * bayWidth + 2 * halfColumn, m_rows * bayWidth + 2 * halfColumn, 0.9);
        const Vec3 inset(0.4, 0.4, -1);
        group.add(stem + " parapet", Shape(Finish::PaleConcrete).box(low, high, {{low + inset, high - inset}}));
    }

private:
    using Side = ConcreteBuilding::Entrance;

    char useOf(int column, int row) const
    {
        const bool inside = column >= 0 && column < m_columns && row >= 0 && row < m_rows;
        return inside ? m_building.plan[static_cast<std::size_t>(m_rows - 1 - row)][static_cast<std::size_t>(column)]
                      : outside;
    }

    Vec3 middleOf(int column, int row, int level) const
    {
        return m_building.corner + Vec3((column + 0.5) * bayWidth, (row + 0.5) * bayWidth, floorOf(level));
    }

    void addSlab(const Group& group, const std::string& stem, int column, int row, int level) const
    {
        const char use = useOf(column, row);
        const bool roof = level > m_building.levels;
        std::vector<Box> holes;
        if (!roof && use == 'E') {
            holes.push_back(elevatorShaft);
        } else if (!roof && level > 1 && use == 'S') {
            holes.push_back(stairWell);
        } else if (!roof && level > 1 && use == 'P') {
            holes.push_back(Box{Vec3(0), Vec3(0)}.grown(halfBay - halfColumn));
        }
        const auto reach = [&](int east, int north) {
            return halfBay + (useOf(column + east, row + north) == outside ? halfColumn : 0);
        };
        group.addNext(stem,
                      Shape(roof ? Finish::DarkConcrete : Finish::Concrete)
                          .box({-reach(-1, 0), -reach(0, -1), level == 1 ? -groundFloor : -slabDepth},
                               {reach(1, 0), reach(0, 1), 0}, holes),
                      placed(middleOf(column, row, level)));
    }

    /// `side` is south or west. An entrance may name the same wall from the bay on its other side.
    bool isEntrance(const Side& side) const
    {
        return std::ranges::any_of(m_building.entrances, [&](const Side& door) {
            return door.level == side.level && door.column + (door.side == 'E' ? 1 : 0) == side.column &&
                   door.row + (door.side == 'N' ? 1 : 0) == side.row &&
                   (door.side == 'S' || door.side == 'N') == (side.side == 'S');
        });
    }

    void addWall(const Group& group, const std::string& stem, const Side& side) const
    {
        const bool south = side.side == 'S';
        const char here = useOf(side.column, side.row);
        const char beyond = useOf(side.column - (south ? 0 : 1), side.row - (south ? 1 : 0));
        if (here == beyond) {
            return;
        }
        const auto isRoom = [](char use) { return use == 'r' || use == 'm'; };
        const bool external = here == outside || beyond == outside;
        const bool hasDoor = external
                                 ? isEntrance(side)
                                 : (here == 'c' && (isRoom(beyond) || (!south && (beyond == 'S' || beyond == 'E')))) ||
                                       (beyond == 'c' && isRoom(here));
        const bool hasWindow = external && !hasDoor && m_building.windows;
        const Pose pose =
            placed(middleOf(side.column, side.row, side.level) - halfBay * (south ? Vec3(0, 1, 0) : Vec3(1, 0, 0)),
                   south ? 0 : 90);

        std::vector<Box> holes;
        if (hasDoor || hasWindow) {
            holes.push_back(hasDoor ? doorway : window);
            group.addNext(stem + (hasDoor ? " door" : " window"),
                          Shape(hasDoor ? Finish::Navy : Finish::Glass)
                              .box({holes[0].min.x, -0.04, holes[0].min.z}, {holes[0].max.x, 0.04, holes[0].max.z}),
                          pose);
        }
        group.addNext(
            stem + " wall",
            Shape(Finish::PaleConcrete)
                .box({halfColumn - halfBay, -halfWall, 0}, {halfBay - halfColumn, halfWall, clearHeight}, holes),
            pose);
    }

    void addContents(const Group& group, const std::string& stem, int column, int row, int level) const
    {
        const Pose floor = placed(middleOf(column, row, level));
        const char use = useOf(column, row);
        if (use == 'm') {
            group.addNext(stem + " equipment", level <= 2 ? pumpSet() : switchboard(), floor * placed({-1.4, 2.2, 0}));
        } else if (use == 'P' && level == 1) {
            for (const double x : {-2.6, 0.2}) {
                group.addNext(stem + " equipment rack", Shape(Finish::Stainless).box({x, -2.6, 0}, {x + 2.4, 2.6, 4.2}),
                              floor);
            }
        } else if (use == 'E') {
            addElevator(group, stem, floor, level);
        } else if (use == 'S' && level > 1) {
            addStairStorey(group, stem + " stair", floor * placed({0, 0, -storeyHeight}));
            const Vec3 far(stairWell.min.x + 0.15, stairWell.max.y + 0.1, 0);
            const Vec3 near(stairWell.max.x + 0.1, far.y, 0);
            group.addNext(stem + " stair railing", railing({{far.x, -far.y, 0}, {near.x, -far.y, 0}}), floor);
            group.addNext(stem + " stair railing",
                          level < m_building.levels ? railing({far, near}) : railing({far, near, {near.x, 0, 0}}),
                          floor);
        }
    }

    void addElevator(const Group& group, const std::string& stem, const Pose& floor, int level) const
    {
        const Vec3 low(elevatorShaft.min.x, elevatorShaft.min.y, 0);
        const Vec3 high(elevatorShaft.max.x, elevatorShaft.max.y, 0);
        group.add(
            stem + " wall round elevator",
            Shape(Finish::Concrete).box(low - Vec3(0.2, 0.2, 0), high + Vec3(0, 0.2, clearHeight), {elevatorShaft}),
            floor);
        if (level > 1) {
            return;
        }
        // The car's floor is level with the landing, and runs 2 cm clear of the sill.
        const Vec3 from = low + Vec3(0.15, 0.15, 0);
        const Vec3 to = high - Vec3(0.02, 0.15, 0);
        const Vec3 up(0, 0, 2.4);
        const Group car = group.group("Elevator car");
        car.add("Elevator car floor", Shape(Finish::DarkSteel).box(from - Vec3(0, 0, groundFloor), to), floor);
        car.add(
            "Elevator car walls",
            Shape(Finish::Stainless).box(from, to + up, {{from + Vec3(0.05, 0.05, 0), to + up + Vec3(0, -0.05, 0)}}),
            floor);
        car.add("Elevator car roof", Shape(Finish::Stainless).box(from + up, to + up + Vec3(0, 0, 0.1)), floor);
    }

    const ConcreteBuilding& m_building;
    int m_columns;
    int m_rows;
};

} // namespace

void addConcreteBuilding(const Group& model, const ConcreteBuilding& building)
{
    const Builder builder(building);
    for (int level = 1; level <= building.levels; ++level) {
        builder.addLevel(model, level);
    }
    builder.addRoof(model);
}

} // namespace gantry::demo
