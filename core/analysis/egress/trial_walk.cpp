#include "core/analysis/egress/trial_walk.h"

#include <algorithm>
#include <utility>

namespace gantry {
namespace {

constexpr double strideMetres = 0.5;
constexpr double progressMetres = 0.01;
constexpr int patienceSteps = 20;
constexpr double onTheSpotMetres = 1e-6;

/// One that does not collide is put at the origin without a search for a free place.
WalkerSettings ghostOf(WalkerSettings body)
{
    body.collides = false;
    return body;
}

/// Douglas and Peucker (1973). Adds the points after the first.
void addSimplified(std::span<const Vec3> trail, double stepMetres, std::vector<Vec3>& path)
{
    constexpr double asideMetres = 0.01;
    const double heightMetres = std::max(0.7 * stepMetres, 0.1);
    const Vec3 chord = trail.back() - trail.front();
    const double squared = std::max(glm::dot(levelPart(chord), levelPart(chord)), 1e-12);
    std::size_t split = 0;
    double worst = 1;
    for (std::size_t index = 1; index + 1 < trail.size(); ++index) {
        const Vec3 way = trail[index] - trail.front();
        const Vec3 off = way - chord * std::clamp(glm::dot(levelPart(way), levelPart(chord)) / squared, 0.0, 1.0);
        if (const double error = std::max(glm::length(levelPart(off)) / asideMetres, std::abs(off.z) / heightMetres);
            error > worst) {
            worst = error;
            split = index;
        }
    }
    if (split == 0) {
        const int pieces = 1 + static_cast<int>(std::abs(chord.z) / std::max(stepMetres, 0.1));
        for (int piece = 1; piece < pieces; ++piece) {
            path.push_back(trail.front() + chord * (static_cast<double>(piece) / pieces));
        }
        path.push_back(trail.back());
        return;
    }
    addSimplified(trail.first(split + 1), stepMetres, path);
    addSimplified(trail.subspan(split), stepMetres, path);
}

} // namespace

TrialWalker::TrialWalker(const FloorLattice& lattice)
    : m_lattice(lattice), m_walker(lattice.solids(), ghostOf(lattice.body()))
{
    m_walker.setSettings(lattice.body());
}

void TrialWalker::placeAt(const Vec3& feet)
{
    m_walker.placeAt(feet);
    m_walker.setOpenGround(m_lattice.openGround());
    m_lastFooting = m_walker.position().z;
}

TrialWalk TrialWalker::walk(std::span<const Vec3> points)
{
    // The lattice leaves a bend up to a cell away from the corner that it goes round.
    std::vector<Vec3> tight(points.begin(), points.end());
    for (std::size_t index = 1; index + 1 < points.size(); ++index) {
        const Vec3 before = levelPart(points[index - 1] - points[index]);
        const Vec3 after = levelPart(points[index + 1] - points[index]);
        const Vec3 inward = before * glm::length(after) + after * glm::length(before);
        Vec3 bend = points[index] + upward * progressMetres;
        if (glm::length(inward) > onTheSpotMetres &&
            m_walker.hull().move(bend, glm::normalize(inward) * (1.5 * m_lattice.cellMetres()))) {
            tight[index] = bend;
        }
    }
    TrialWalk result = walkExactly(tight);
    if (result.failedAt) {
        const TrialWalk plain = walkExactly(points);
        result.abandoned = std::exchange(result.trail, plain.trail);
        result.failedAt = plain.failedAt;
    }
    return result;
}

TrialWalk TrialWalker::walkExactly(std::span<const Vec3> points)
{
    placeAt(points.front());
    TrialWalk result{{m_walker.position()}};
    for (std::size_t index = 1; index < points.size() && !result.failedAt; ++index) {
        result.failedAt = headFor(points[index], 1.5 * m_lattice.cellMetres(), result.trail);
    }
    return result;
}

/// Over level floor with nothing in the way, one sweep does the work of twenty steps.
bool TrialWalker::strideOut(const Vec3& goal, std::vector<Vec3>& trail)
{
    constexpr double levelMetres = 0.002;
    const Hull hull = m_walker.hull();
    const Vec3 start = m_walker.position();
    const Vec3 way = levelPart(goal - start);
    const bool isOnOpenGround = m_lattice.openGround() && std::abs(*m_lattice.openGround() - start.z) < levelMetres;
    Vec3 feet = start;
    for (int left = static_cast<int>(glm::length(way) / strideMetres); left > 0; --left) {
        const Vec3 stride = glm::normalize(way) * strideMetres;
        const Vec3 next = feet + stride;
        const std::optional<Hit> floor =
            hull.world().nearestHit({next + upward * levelMetres, next - upward * m_lattice.reach()}, hull.filter());
        if (!(floor ? floor->point.z > next.z - levelMetres : isOnOpenGround) ||
            hull.world().sweep(hull.at(feet + upward * levelMetres), stride, hull.filter())) {
            break;
        }
        trail.push_back(feet = next);
    }
    if (feet != start) {
        placeAt(feet);
    }
    return feet != start;
}

std::optional<Vec3> TrialWalker::headFor(const Vec3& goal, double nearEnoughMetres, std::vector<Vec3>& trail)
{
    constexpr int stepsBetweenStrides = 8;
    const auto way = [&] { return levelPart(goal - m_walker.position()); };
    double nearest = glm::length(way());
    for (int steps = 0, idleSteps = 0; idleSteps < patienceSteps && glm::length(way()) > onTheSpotMetres; ++steps) {
        if (steps % stepsBetweenStrides != 0 || m_walker.isFalling() || !strideOut(goal, trail)) {
            m_walker.step({way() / (m_walker.speed() * Walker::stepSeconds)});
            trail.push_back(m_walker.position());
        }
        if (m_walker.position().z < m_lastFooting - m_lattice.reach() - progressMetres) {
            return Vec3(trail.back().x, trail.back().y, m_lastFooting);
        }
        m_lastFooting = m_walker.isFalling() ? m_lastFooting : m_walker.position().z;
        const bool isNearer = glm::length(way()) <= nearest - progressMetres;
        nearest = isNearer ? glm::length(way()) : nearest;
        idleSteps = isNearer ? 0 : idleSteps + 1;
    }
    if (glm::length(way()) > nearEnoughMetres) {
        return m_walker.position() + glm::normalize(way()) * m_lattice.cellMetres();
    }
    return std::abs(goal.z - m_walker.position().z) > 2 * m_lattice.reach() ? std::optional(goal) : std::nullopt;
}

std::vector<Vec3> pathAlong(std::span<const Vec3> trail, double stepMetres)
{
    std::vector<Vec3> path{trail.front()};
    addSimplified(trail, stepMetres, path);
    return path;
}

} // namespace gantry
