#include "core/scene/shown_scene.h"

#include "core/collision/pair/solid.h"

#include <algorithm>

namespace gantry {
namespace {

constexpr std::size_t mostRememberedShapes = 256;

/// Says whether ids are in a list, if it is asked for them in order.
class ListWalk {
public:
    explicit ListWalk(std::span<const ObjectId> list) : m_left(list) {}

    bool holds(ObjectId object)
    {
        while (!m_left.empty() && m_left.front() < object) {
            m_left = m_left.subspan(1);
        }
        return !m_left.empty() && m_left.front() == object;
    }

private:
    std::span<const ObjectId> m_left;
};

/// Tests what the sections keep of a mesh against a region, triangle by triangle.
class RegionTest {
public:
    RegionTest(CutPlanes region, CutPlanes sections, bool wholly)
        : m_region(region), m_sections(sections), m_wholly(wholly)
    {
    }

    bool passes(const SceneItem& item)
    {
        const KeptShare inside = keptShareOf(m_region, item.bounds);
        if (inside == KeptShare::None) {
            return false;
        }
        const bool isCut = keptShareOf(m_sections, item.bounds) != KeptShare::All;
        return (inside == KeptShare::All && !isCut) || trianglesPass(item, isCut ? m_sections : CutPlanes());
    }

private:
    bool trianglesPass(const SceneItem& item, CutPlanes sections)
    {
        bool anyShows = false;
        for (const Triangle& triangle : item.mesh->triangles) {
            m_polygon.clear();
            for (const std::uint32_t corner : triangle) {
                m_polygon.push_back(item.pose.toWorld(item.mesh->vertices[corner]));
            }
            keepWithin(sections, m_polygon);
            anyShows = anyShows || !m_polygon.empty();
            if (m_wholly && !std::ranges::all_of(m_polygon, [&](const Vec3& at) { return keeps(m_region, at); })) {
                return false;
            }
            if (!m_wholly) {
                keepWithin(m_region, m_polygon);
                if (!m_polygon.empty()) {
                    return true;
                }
            }
        }
        return m_wholly && anyShows;
    }

    CutPlanes m_region;
    CutPlanes m_sections;
    bool m_wholly;
    std::vector<Vec3> m_polygon;
};

} // namespace

bool showsInFull(const Appearance& appearance, ObjectId object)
{
    return !std::ranges::binary_search(appearance.hidden, object) &&
           (appearance.isolated.empty() || std::ranges::binary_search(appearance.isolated, object));
}

ShownScene::ShownScene(const Scene& scene, const Solids& solids, const Appearance& appearance, Accepts accepts)
    : m_scene(scene), m_solids(solids), m_appearance(appearance), m_accepts(std::move(accepts))
{
}

bool ShownScene::shows(ObjectId object) const
{
    return showsInFull(m_appearance, object) && (!m_accepts || m_accepts(object));
}

std::vector<std::size_t> ShownScene::items() const
{
    ListWalk hidden(m_appearance.hidden);
    ListWalk isolated(m_appearance.isolated);
    std::vector<std::size_t> shown;
    shown.reserve(m_scene.items().size());
    for (std::size_t item = 0; item < m_scene.items().size(); ++item) {
        const ObjectId object = m_solids.objectOf(item);
        if (!hidden.holds(object) && (m_appearance.isolated.empty() || isolated.holds(object)) &&
            (sections().empty() || keptShareOf(sections(), m_scene.items()[item].bounds) != KeptShare::None) &&
            (!m_accepts || m_accepts(object))) {
            shown.push_back(item);
        }
    }
    return shown;
}

std::optional<SurfaceHit> ShownScene::nearestHit(const Vec3& from, const Vec3& to, const Accepts& accepts) const
{
    const std::optional<KeptSegment> kept = keptPart(sections(), Segment{from, to});
    if (!kept) {
        return std::nullopt;
    }
    const Accepts both = [&](ObjectId object) { return shows(object) && (!accepts || accepts(object)); };
    const Vec3& start = kept->segment.from;
    if (const std::optional<ObjectId> capped = kept->entry != nullptr ? solidAround(start, both) : std::nullopt) {
        return SurfaceHit{*capped, glm::distance(from, start), start, kept->entry->normal};
    }
    std::optional<SurfaceHit> hit = m_solids.nearestHit(start, kept->segment.to, both);
    if (hit) {
        hit->distanceMetres += glm::distance(from, start);
    }
    return hit;
}

/// Of several, the smallest: a pipe in a wall sooner than the wall.
std::optional<ObjectId> ShownScene::solidAround(const Vec3& point, const Accepts& accepts) const
{
    const CollisionWorld& world = m_solids.world();
    std::vector<std::size_t> near = world.bodiesIn({point, point}, {Solids::solidLayer | Solids::doorLayer});
    std::ranges::stable_sort(near, {},
                             [&](std::size_t body) { return glm::length(world.bodies()[body].bounds.size()); });
    if (m_insides.size() > mostRememberedShapes) {
        m_insides.clear();
    }
    for (const std::size_t index : near) {
        const Body& body = world.bodies()[index];
        if (!accepts(m_solids.objectOf(index))) {
            continue;
        }
        std::shared_ptr<const Solid>& solid = m_insides[body.shape.get()];
        if (!solid) {
            solid = std::make_shared<const Solid>(body.shape);
        }
        if (PlacedSolid{*solid, body.pose}.contains(point)) {
            return m_solids.objectOf(index);
        }
    }
    return std::nullopt;
}

std::vector<ObjectId> ShownScene::objectsWithin(CutPlanes region, bool wholly) const
{
    RegionTest test(region, sections(), wholly);
    std::vector<ObjectId> found;
    for (const std::size_t item : items()) {
        if (m_scene.isPresent(item) && test.passes(m_scene.items()[item])) {
            found.push_back(m_solids.objectOf(item));
        }
    }
    return found;
}

} // namespace gantry
