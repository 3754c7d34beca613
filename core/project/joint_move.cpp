#include "core/project/joint_move.h"

#include "core/project/figure_tree.h"

#include <algorithm>
#include <cmath>

namespace gantry {
namespace {

constexpr std::size_t sampleSize = 64;
constexpr std::size_t anchorsTried = 8;
constexpr std::size_t mostTriedInFull = 32;

/// No two units are this close, so it is rounding.
constexpr double scaleNoise = 0.05;

template <typename Item>
std::vector<Item> sampleOf(std::span<const Item> items, std::size_t most)
{
    std::vector<Item> sample;
    const std::size_t count = std::min(items.size(), most);
    sample.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        sample.push_back(items[index * items.size() / count]);
    }
    return sample;
}

Vec3 centreOf(const PlacedShape& placed)
{
    return placed.pose.toWorld(placed.shape->centroid);
}

bool explains(const JointMove& move, const Anchor& anchor)
{
    const Figure moved = move.applyTo(anchor.first);
    return distance(moved, JointMove().applyTo(anchor.second)) < moved.tolerance();
}

std::size_t explained(const JointMove& move, std::span<const Anchor> anchors)
{
    return static_cast<std::size_t>(
        std::ranges::count_if(anchors, [&](const Anchor& one) { return explains(move, one); }));
}

/// Pairs that may be the same object: at the same place in the file, outermost, or largest.
std::vector<Anchor> likelyAnchors(std::span<const PlacedShape> before, std::span<const PlacedShape> after)
{
    std::vector<Anchor> anchors{{before.back(), after.back()}};
    const std::size_t both = std::min(before.size(), after.size());
    for (std::size_t step = 0; step < anchorsTried; ++step) {
        anchors.emplace_back(before[step * both / anchorsTried], after[step * both / anchorsTried]);
    }
    const auto addGreatest = [&](const auto& measure) {
        anchors.emplace_back(std::ranges::max(before, {}, measure), std::ranges::max(after, {}, measure));
    };
    // Askew, so that no row of a building's grid ties.
    for (const Vec3& way : {Vec3(1, 0.618, 0.414), Vec3(-1, -0.618, -0.414), Vec3(0.618, -1, 0.414)}) {
        addGreatest([&](const PlacedShape& placed) { return glm::dot(way, centreOf(placed)); });
    }
    addGreatest([](const PlacedShape& placed) { return placed.shape->area; });
    for (const PlacedShape& other : sampleOf(after, mostTriedInFull)) {
        anchors.emplace_back(before.front(), other);
    }
    return anchors;
}

/// A plain shift, and the move that also takes one pose and size to the other.
std::array<JointMove, 2> movesOf(const Anchor& anchor)
{
    const auto& [from, to] = anchor;
    const double ratio =
        from.shape->radius() > 0 && to.shape->radius() > 0 ? to.shape->radius() / from.shape->radius() : 1;
    const double scale = std::abs(ratio - 1) < scaleNoise ? 1 : ratio;
    const Quat turn = glm::normalize(to.pose.rotation * glm::conjugate(from.pose.rotation));
    return {JointMove{1, {centreOf(to) - centreOf(from)}},
            JointMove{scale, {centreOf(to) - turn * (centreOf(from) * scale), turn}}};
}

class MoveTrial {
public:
    explicit MoveTrial(std::span<const PlacedShape> after) : m_figures(figuresOf(after)), m_tree(m_figures) {}

    std::size_t hits(const JointMove& move, std::span<const PlacedShape> before) const
    {
        return static_cast<std::size_t>(std::ranges::count_if(before, [&](const PlacedShape& placed) {
            const Figure moved = move.applyTo(placed);
            return m_tree.nearest(moved, moved.tolerance()).has_value();
        }));
    }

    /// The first of those with most hits, and how many.
    std::pair<JointMove, std::size_t> best(std::span<const Anchor> anchors, std::span<const PlacedShape> before) const
    {
        std::pair<JointMove, std::size_t> found;
        for (const Anchor& anchor : anchors) {
            for (const JointMove& move : movesOf(anchor)) {
                if (const std::size_t count = hits(move, before); count > found.second) {
                    found = {move, count};
                }
            }
        }
        return found;
    }

private:
    static std::vector<Figure> figuresOf(std::span<const PlacedShape> shapes)
    {
        std::vector<Figure> figures;
        figures.reserve(shapes.size());
        for (const PlacedShape& placed : shapes) {
            figures.push_back(figureOf(*placed.shape, placed.pose));
        }
        return figures;
    }

    std::vector<Figure> m_figures;
    FigureTree m_tree;
};

} // namespace

Figure JointMove::applyTo(const PlacedShape& placed) const
{
    return figureOf(*placed.shape, pose * Pose{placed.pose.position * scale, placed.pose.rotation}, scale);
}

std::optional<JointMove> moveOfAll(std::span<const PlacedShape> before, std::span<const PlacedShape> after,
                                   std::span<const Anchor> anchors)
{
    const std::vector<Anchor> known = sampleOf(anchors, sampleSize);
    if (before.size() < 2 || after.size() < 2 || 2 * explained({}, known) > known.size()) {
        return std::nullopt;
    }
    std::vector<Anchor> tried = sampleOf(anchors, anchorsTried);
    std::ranges::copy(likelyAnchors(before, after), std::back_inserter(tried));
    const MoveTrial trial(after);
    const std::vector<PlacedShape> sample = sampleOf(before, sampleSize);
    const auto [move, hits] = trial.best(tried, sample);
    if (2 * hits <= sample.size()) {
        return std::nullopt;
    }
    const bool leadsClearly = hits > 2 * trial.hits({}, sample);
    const bool anchorsAgree = 2 * explained(move, known) > known.size();
    if (known.empty() ? leadsClearly : anchorsAgree && trial.hits(move, before) > trial.hits({}, before)) {
        return move;
    }
    return std::nullopt;
}

std::optional<JointMove> moveOfSome(std::span<const PlacedShape> before, std::span<const PlacedShape> after)
{
    if (before.size() < 2 || after.size() < 2) {
        return std::nullopt;
    }
    const auto [move, hits] = MoveTrial(after).best(likelyAnchors(before, after), sampleOf(before, sampleSize));
    return hits >= 2 ? std::optional(move) : std::nullopt;
}

} // namespace gantry
