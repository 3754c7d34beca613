#include "app/render/lid.h"

#ifdef _WIN32
#include <windows.h>
#endif
#include <GL/glu.h>

#include <algorithm>
#include <deque>
#include <map>

namespace gantry {
namespace {

/// Ends this near are one point. Faces that only abut, with corners of their own, are cut at slightly different ones.
constexpr double sameMetres = 1.0 / 8192;

using Loop = std::vector<std::uint32_t>;

struct Rim {
    std::vector<RimSide> sides;
    bool isDirected = true;
};

/// Gives equal points one index. Where solids in one mesh touch, their sides cancel. Where all do, the file has each
/// face once from either side, and says nothing of what is inside.
Rim joined(std::span<const RimSide> sides, const std::vector<Vec3f>& vertices)
{
    std::map<std::array<double, 3>, std::uint32_t> points;
    const auto pointOf = [&](std::uint32_t vertex) {
        const Vec3 cell = glm::round(Vec3(vertices[vertex]) / sameMetres);
        return points.try_emplace({cell.x, cell.y, cell.z}, vertex).first->second;
    };
    std::map<RimSide, int> balances;
    for (const RimSide& side : sides) {
        const std::uint32_t from = pointOf(side[0]);
        const std::uint32_t to = pointOf(side[1]);
        if (from != to) {
            balances[{std::min(from, to), std::max(from, to)}] += from < to ? 1 : -1;
        }
    }
    Rim rim{.isDirected = std::ranges::any_of(balances, [](const auto& side) { return side.second != 0; })};
    for (const auto& [side, balance] : balances) {
        rim.sides.insert(rim.sides.end(), rim.isDirected ? static_cast<std::size_t>(std::abs(balance)) : 1,
                         balance < 0 ? RimSide{side[1], side[0]} : side);
    }
    return rim;
}

/// Files wind some faces the wrong way, so a side may be walked backward, and a loop runs as most of its sides do.
std::vector<Loop> loopsOf(const std::vector<RimSide>& sides)
{
    std::array<std::multimap<std::uint32_t, std::size_t>, 2> byEnd;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        byEnd[0].emplace(sides[side][0], side);
        byEnd[1].emplace(sides[side][1], side);
    }
    std::vector<bool> walked(sides.size());
    const auto takeSide = [&](std::uint32_t point, std::size_t end) -> const RimSide* {
        for (auto next = byEnd[end].lower_bound(point); next != byEnd[end].end() && next->first == point;) {
            const std::size_t side = next->second;
            next = byEnd[end].erase(next);
            if (!walked[side]) {
                walked[side] = true;
                return &sides[side];
            }
        }
        return nullptr;
    };
    std::vector<Loop> loops;
    for (std::size_t first = 0; first < sides.size(); ++first) {
        if (walked[first]) {
            continue;
        }
        walked[first] = true;
        Loop loop{sides[first][0], sides[first][1]};
        int forward = 1;
        while (loop.back() != loop.front()) {
            const RimSide* onward = takeSide(loop.back(), 0);
            const RimSide* backward = onward == nullptr ? takeSide(loop.back(), 1) : nullptr;
            if (onward == nullptr && backward == nullptr) {
                break;
            }
            forward += onward != nullptr ? 1 : -1;
            loop.push_back(onward != nullptr ? (*onward)[1] : (*backward)[0]);
        }
        if (loop.back() == loop.front()) {
            loop.pop_back();
            if (forward < 0) {
                std::ranges::reverse(loop);
            }
            loops.push_back(std::move(loop));
        }
    }
    return loops;
}

/// What GLU's tessellator calls back into. It knows a vertex by the address of its index.
struct Tessellation {
    std::vector<Vec3f>& vertices;
    std::deque<std::uint32_t> crossings;
    std::vector<std::uint32_t> corners;

    static void addCorner(void* vertex, void* self)
    {
        static_cast<Tessellation*>(self)->corners.push_back(*static_cast<std::uint32_t*>(vertex));
    }

    static void addCrossing(const GLdouble* point, void**, const GLfloat*, void** vertex, void* self)
    {
        auto& tessellation = *static_cast<Tessellation*>(self);
        *vertex = &tessellation.crossings.emplace_back(tessellation.vertices.size());
        tessellation.vertices.emplace_back(point[0], point[1], point[2]);
    }

    /// Asking for these makes it give triangles, and no fans or strips.
    static void noteEdge(GLboolean) {}
};

} // namespace

std::vector<Triangle> lidOver(std::span<const RimSide> sides, const Vec3& normal, std::vector<Vec3f>& vertices)
{
    const Rim rim = joined(sides, vertices);
    std::vector<Loop> loops = loopsOf(rim.sides);
    const std::unique_ptr<GLUtesselator, void (*)(GLUtesselator*)> owner(gluNewTess(), gluDeleteTess);
    GLUtesselator* glu = owner.get();
    if (glu == nullptr) {
        throw std::bad_alloc();
    }
    using Callback = void (*)();
    gluTessCallback(glu, GLU_TESS_VERTEX_DATA, reinterpret_cast<Callback>(Tessellation::addCorner));
    gluTessCallback(glu, GLU_TESS_COMBINE_DATA, reinterpret_cast<Callback>(Tessellation::addCrossing));
    gluTessCallback(glu, GLU_TESS_EDGE_FLAG, reinterpret_cast<Callback>(Tessellation::noteEdge));
    gluTessProperty(glu, GLU_TESS_WINDING_RULE, rim.isDirected ? GLU_TESS_WINDING_NONZERO : GLU_TESS_WINDING_ODD);
    gluTessNormal(glu, normal.x, normal.y, normal.z);

    Tessellation tessellation{vertices};
    gluTessBeginPolygon(glu, &tessellation);
    for (Loop& loop : loops) {
        gluTessBeginContour(glu);
        for (std::uint32_t& vertex : loop) {
            std::array<GLdouble, 3> point{vertices[vertex].x, vertices[vertex].y, vertices[vertex].z};
            gluTessVertex(glu, point.data(), &vertex);
        }
        gluTessEndContour(glu);
    }
    gluTessEndPolygon(glu);

    std::vector<Triangle> lid(tessellation.corners.size() / 3);
    for (std::size_t corner = 0; corner < 3 * lid.size(); ++corner) {
        lid[corner / 3][corner % 3] = tessellation.corners[corner];
    }
    return lid;
}

} // namespace gantry
