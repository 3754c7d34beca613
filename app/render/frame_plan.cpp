#include "app/render/frame_plan.h"

#include <bit>

namespace gantry {
namespace {

constexpr std::uint8_t hiddenSelectionOpacity = 56;

/// Where two faces lie in one plane, as a road's and the ground's may, the smaller object's is seen. Each halving of
/// size brings an object nearer by a few times the error in a depth: under a millimetre at 200 m.
float depthScaleOf(const Vec3& half)
{
    const auto area = static_cast<float>(4 * (half.x * half.y + half.y * half.z + half.z * half.x));
    // A float's bits, read as a whole number, are close to its logarithm.
    const float log2Area = static_cast<float>(std::bit_cast<std::int32_t>(std::max(area, 1e-4F))) / (1 << 23) - 127;
    return 1 - 2e-6F * log2Area;
}

class Planner {
public:
    Planner(const StagedScene& staged, const Frustum& frustum, const PlanLimits& limits, PieceDrawer& drawer)
        : m_staged(staged), m_frustum(frustum), m_limits(limits), m_drawer(drawer)
    {
    }

    FramePlan plan()
    {
        const Styling& styling = m_staged.styling;
        for (const std::uint32_t item : styling.standouts()) {
            if (const SeenBox box = boxOf(item); !m_limits.castersOnly && isShown(item) && m_frustum.sees(box)) {
                add(item, box);
            }
        }
        for (const auto& [depth, cluster] : clustersInView()) {
            if (!m_drawer.hides(m_frustum.seen(cluster->bounds))) {
                addMembers(*cluster);
            }
        }
        if (!m_limits.castersOnly) {
            addSelection();
        }
        std::ranges::stable_sort(m_plan.seeThrough, std::greater(), [&](const Piece& piece) {
            const Vec3 away = piece.pose->position - m_frustum.eye();
            return m_frustum.isOrthographic() ? glm::dot(away, m_frustum.axes()[2]) : glm::dot(away, away);
        });
        return std::move(m_plan);
    }

private:
    using Cluster = ItemClusters::Cluster;

    SeenBox boxOf(std::size_t item) const { return m_frustum.seen(m_staged.scene.items()[item].bounds); }

    bool isShown(std::size_t item) const
    {
        return m_staged.scene.isPresent(item) && !m_staged.styling.isHidden(item) && !m_staged.shapes.isGone(item);
    }

    double smallestMetres(const SeenBox& box) const
    {
        return m_limits.smallestPixels * m_frustum.metresPerPixel(m_frustum.leastDepth(box));
    }

    bool isWorthDrawing(const SeenBox& box) const
    {
        return 2 * glm::length(box.half) >= smallestMetres(box) && m_frustum.sees(box);
    }

    /// Nearest first, and the ground last: what is hidden costs less.
    std::vector<std::pair<double, const Cluster*>> clustersInView() const
    {
        std::vector<std::pair<double, const Cluster*>> seen;
        for (const Cluster& cluster : m_staged.clusters.clusters()) {
            const SeenBox box = m_frustum.seen(cluster.bounds);
            if (!(cluster.ground && m_limits.castersOnly) && m_frustum.sees(box) &&
                cluster.largestMetres >= smallestMetres(box)) {
                seen.emplace_back(cluster.ground ? std::numeric_limits<double>::max() : m_frustum.leastDepth(box),
                                  &cluster);
            }
        }
        std::ranges::sort(seen);
        return seen;
    }

    void addMembers(const Cluster& cluster)
    {
        const Vec3 origin = m_staged.clusters.origin() - m_frustum.eye();
        const Styling& styling = m_staged.styling;
        for (const auto& [centre, half, item] : m_staged.clusters.members(cluster)) {
            const SeenBox box{origin + Vec3(centre), half};
            if (isWorthDrawing(box) && isShown(item) &&
                !(m_limits.castersOnly ? styling.isGhost(item) : styling.standsOut(item)) && !m_drawer.hides(box)) {
                add(item, box);
            }
        }
    }

    /// Calls `take` with each of the item's pieces.
    template <typename Function>
    void forPieces(std::size_t item, const SeenBox& box, const Function& take)
    {
        const double depth = m_frustum.leastDepth(box);
        const auto [shape, clipped] =
            m_staged.shapes.find(item, m_limits.errorPixels * m_frustum.metresPerPixel(depth));
        if (shape == nullptr) {
            return;
        }
        const std::span<const Paint> paints = m_staged.styling.paints(m_staged.scene, item);
        const bool solid =
            shape->closed && !clipped && (m_frustum.isOrthographic() || depth > m_frustum.depths().nearest) &&
            std::ranges::all_of(paints, [](const Paint& paint) { return paint.isOpaque() && !paint.hasHoles(); });
        for (std::uint32_t part = 0; part < paints.size(); ++part) {
            take(Piece{shape, &m_staged.scene.items()[item].pose, part, depthScaleOf(box.half), paints[part], solid,
                       clipped});
        }
    }

    void add(std::size_t item, const SeenBox& box)
    {
        ++m_plan.items;
        forPieces(item, box, [&](Piece piece) {
            if (piece.paint.isOpaque()) {
                if (m_limits.castersOnly && !piece.paint.hasHoles()) {
                    piece.paint.texture = {};
                }
                m_drawer.addOpaque(piece);
            } else if (!m_limits.castersOnly) {
                (m_staged.styling.isGhost(item) ? m_plan.ghosts : m_plan.seeThrough).push_back(piece);
            }
        });
    }

    void addSelection()
    {
        for (const std::uint32_t item : m_staged.styling.selected()) {
            const SeenBox box = boxOf(item);
            if (isShown(item) && (m_staged.styling.standsOut(item) ? m_frustum.sees(box) : isWorthDrawing(box))) {
                forPieces(item, box, [&](Piece piece) {
                    piece.paint.colour.opacity = hiddenSelectionOpacity;
                    // Its own front must not count as hiding it.
                    piece.depthScale *= 1.00002F;
                    piece.solid = false;
                    m_plan.selected.push_back(piece);
                });
            }
        }
    }

    const StagedScene& m_staged;
    const Frustum& m_frustum;
    const PlanLimits& m_limits;
    PieceDrawer& m_drawer;
    FramePlan m_plan;
};

} // namespace

FramePlan planFrame(const StagedScene& staged, const Frustum& frustum, const PlanLimits& limits, PieceDrawer& drawer)
{
    drawer.begin(frustum);
    return Planner(staged, frustum, limits, drawer).plan();
}

} // namespace gantry
