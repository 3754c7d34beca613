#pragma once

#include "core/collision/moving/passage.h"

#include <optional>

namespace gantry {

/// Walks two meshes' trees and a course's steps together, always cutting whichever of the three is coarsest.
///
/// The judge has these members:
/// - `std::optional<double> rank(const Step&, const PartPair&)`: none if the parts do not matter during the step.
/// - `bool stillMatters(double rank)`: lower ranks are visited first, and what they find may rule out the rest.
/// - `bool settle(Step&, const PartPair&)`, for two triangles: false to be asked about the step's halves instead.
template <typename Judge>
class CourseWalk {
public:
    CourseWalk(Course& course, const MeshBvh& a, const MeshBvh& b, Judge& judge)
        : m_course(course), m_meshes{&a, &b}, m_judge(judge)
    {
    }

    void run()
    {
        const Part a = Part::ofBranch(m_meshes[0]->root(), m_meshes[0]->bounds());
        const Part b = Part::ofBranch(m_meshes[1]->root(), m_meshes[1]->bounds());
        std::vector<Ranked> pieces;
        for (std::size_t index = 0; index < m_course.pieces().size(); ++index) {
            if (const std::optional<double> rank = m_judge.rank(*m_course.pieces()[index], {&a, &b})) {
                pieces.emplace_back(*rank, index);
            }
        }
        std::ranges::sort(pieces);
        inOrder(pieces, [&](std::size_t index) { descend(*m_course.pieces()[index], {&a, &b}); });
    }

private:
    using Ranked = std::pair<double, std::size_t>;

    template <typename Visit>
    void inOrder(std::span<Ranked> ranked, const Visit& visit)
    {
        for (const auto& [rank, index] : ranked) {
            if (!m_judge.stillMatters(rank)) {
                return;
            }
            visit(index);
        }
    }

    void descend(Step& step, const PartPair& parts)
    {
        if (parts[0]->isTriangle && parts[1]->isTriangle) {
            if (!m_judge.settle(step, parts)) {
                halve(step, parts);
            }
            return;
        }
        const std::size_t smaller = smallerOf(parts);
        const std::size_t side = parts[1 - smaller]->isTriangle ? smaller : 1 - smaller;
        if (!step.isStraight && step.canBeHalved()) {
            const Part& guest = *parts[smaller];
            const double blur =
                step.bulgeOf(smaller, guest.centre, guest.radius).most() + step.turnRadians * guest.radius;
            if (constexpr double usefulShare = 0.25; blur > usefulShare * parts[side]->radius + 1e-3) {
                halve(step, parts);
                return;
            }
        }
        open(step, parts, side);
    }

    void halve(Step& step, const PartPair& parts)
    {
        const std::array<Step*, 2> halves = m_course.halvesOf(step);
        std::array<Ranked, 2> ranked;
        std::size_t count = 0;
        for (std::size_t index = 0; index < 2; ++index) {
            if (const std::optional<double> rank = m_judge.rank(*halves[index], parts)) {
                ranked[count++] = {*rank, index};
            }
        }
        if (count == 2 && ranked[1] < ranked[0]) {
            std::swap(ranked[0], ranked[1]);
        }
        inOrder(std::span(ranked).first(count), [&](std::size_t index) { descend(*halves[index], parts); });
    }

    void open(Step& step, PartPair parts, std::size_t side)
    {
        const MeshBvh& mesh = *m_meshes[side];
        const NodeRef ref = parts[side]->ref;
        std::array<Part, MeshBvh::maxLeafTriangles> children;
        std::array<Ranked, MeshBvh::maxLeafTriangles> ranked;
        std::size_t count = 0;
        const auto offer = [&](const Part& child) {
            parts[side] = &child;
            if (const std::optional<double> rank = m_judge.rank(step, parts)) {
                children[count] = child;
                std::size_t place = count;
                for (; place > 0 && ranked[place - 1].first > *rank; --place) {
                    ranked[place] = ranked[place - 1];
                }
                ranked[place] = {*rank, count++};
            }
        };
        if (ref.isLeaf()) {
            for (std::uint32_t lane = 0; lane < ref.count(); ++lane) {
                offer(Part::ofTriangle(mesh, ref, lane));
            }
        } else {
            const WideNode& node = mesh.nodes()[ref.index()];
            for (std::size_t slot = 0; slot < WideNode::width && node.isUsed(slot); ++slot) {
                offer(Part::ofBranch(node.children[slot], node.box(slot)));
            }
        }
        inOrder(std::span(ranked).first(count), [&](std::size_t index) {
            parts[side] = &children[index];
            descend(step, parts);
        });
    }

    Course& m_course;
    std::array<const MeshBvh*, 2> m_meshes;
    Judge& m_judge;
};

} // namespace gantry
