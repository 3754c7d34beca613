#pragma once

#include "core/project/figure.h"

#include <functional>
#include <optional>

namespace gantry {

/// A k-d tree that finds the nearest figure, and from which figures can be taken.
class FigureTree {
public:
    struct Found {
        std::size_t index = 0;
        double metres = 0;
    };

    /// The figures must outlive it.
    explicit FigureTree(std::span<const Figure> figures);

    /// Strictly closer than `reach`. The search is bounded, so among very many that are about equally far it may settle
    /// for one that is not the nearest.
    std::optional<Found> nearest(const Figure& figure, double reach) const;

    bool holds(std::size_t index) const { return m_nodes[m_nodeOf[index]].present; }
    void take(std::size_t index);

private:
    /// The nodes of a subtree form a run, with its root in the middle.
    struct Node {
        std::uint32_t figure = 0;
        std::uint32_t presentBelow = 0; ///< Itself included.
        std::uint8_t axis = 0;
        bool present = true;
    };
    struct Search;

    void build(std::size_t first, std::size_t end);
    void search(Search& state, std::size_t first, std::size_t end) const;

    std::span<const Figure> m_figures;
    std::vector<Node> m_nodes;
    std::vector<std::uint32_t> m_nodeOf;
};

/// Pairs figures one to one, the closest pairs first, as far apart as `reachOf` allows the first of each pair.
std::vector<std::pair<std::size_t, std::size_t>> nearestPairs(std::span<const Figure> firsts,
                                                              std::span<const Figure> seconds,
                                                              const std::function<double(const Figure&)>& reachOf);

} // namespace gantry
