#include "core/project/figure_tree.h"

#include <algorithm>

namespace gantry {
namespace {

/// Enough for an exact answer in any ordinary model. It keeps the worst ones from costing the square of their size.
constexpr int mostVisits = 400;

/// The widest axis of a run is judged from about this many of its figures.
constexpr std::size_t axisSample = 16;

std::size_t middleOf(std::size_t first, std::size_t end)
{
    return first + (end - first) / 2;
}

} // namespace

struct FigureTree::Search {
    const Figure& figure;
    double reach = 0;
    std::optional<Found> best;
    int visits = 0;
};

FigureTree::FigureTree(std::span<const Figure> figures)
    : m_figures(figures), m_nodes(figures.size()), m_nodeOf(figures.size())
{
    for (std::uint32_t index = 0; index < m_nodes.size(); ++index) {
        m_nodes[index].figure = index;
    }
    build(0, m_nodes.size());
    for (std::uint32_t node = 0; node < m_nodes.size(); ++node) {
        m_nodeOf[m_nodes[node].figure] = node;
    }
}

void FigureTree::build(std::size_t first, std::size_t end)
{
    if (first == end) {
        return;
    }
    auto least = m_figures[m_nodes[first].figure].metres;
    auto most = least;
    for (std::size_t step = 0, steps = std::min(end - first, axisSample); step < steps; ++step) {
        const std::size_t node = first + (end - first == steps ? step : mixed(end, step) % (end - first));
        const auto& metres = m_figures[m_nodes[node].figure].metres;
        for (std::size_t axis = 0; axis < metres.size(); ++axis) {
            least[axis] = std::min(least[axis], metres[axis]);
            most[axis] = std::max(most[axis], metres[axis]);
        }
    }
    std::size_t widest = 0;
    for (std::size_t axis = 1; axis < least.size(); ++axis) {
        widest = most[axis] - least[axis] > most[widest] - least[widest] ? axis : widest;
    }

    // Ties are settled by the other axes, so that a search can tell on which side an equal figure lies.
    const auto isLower = [&](const Node& a, const Node& b) {
        const auto& one = m_figures[a.figure].metres;
        const auto& other = m_figures[b.figure].metres;
        return one[widest] != other[widest] ? one[widest] < other[widest] : one < other;
    };
    const std::size_t middle = middleOf(first, end);
    std::nth_element(m_nodes.data() + first, m_nodes.data() + middle, m_nodes.data() + end, isLower);
    m_nodes[middle].axis = static_cast<std::uint8_t>(widest);
    m_nodes[middle].presentBelow = static_cast<std::uint32_t>(end - first);
    build(first, middle);
    build(middle + 1, end);
}

std::optional<FigureTree::Found> FigureTree::nearest(const Figure& figure, double reach) const
{
    Search state{figure, reach};
    search(state, 0, m_nodes.size());
    return state.best;
}

void FigureTree::search(Search& state, std::size_t first, std::size_t end) const
{
    const std::size_t middle = middleOf(first, end);
    if (first == end || m_nodes[middle].presentBelow == 0 || ++state.visits > mostVisits) {
        return;
    }
    const Node& node = m_nodes[middle];
    const Figure& here = m_figures[node.figure];
    if (const double metres = distance(state.figure, here); node.present && metres < state.reach) {
        state.reach = metres;
        state.best = Found{node.figure, metres};
    }
    const double across = state.figure.metres[node.axis] - here.metres[node.axis];
    const bool isLower = across != 0 ? across < 0 : state.figure.metres < here.metres;
    search(state, isLower ? first : middle + 1, isLower ? middle : end);
    if (std::abs(across) < state.reach) {
        search(state, isLower ? middle + 1 : first, isLower ? end : middle);
    }
}

void FigureTree::take(std::size_t index)
{
    const std::size_t node = m_nodeOf[index];
    m_nodes[node].present = false;
    for (std::size_t first = 0, end = m_nodes.size();;) {
        const std::size_t middle = middleOf(first, end);
        --m_nodes[middle].presentBelow;
        if (middle == node) {
            return;
        }
        if (node < middle) {
            end = middle;
        } else {
            first = middle + 1;
        }
    }
}

/// By a chain of nearest neighbours, which ends at two that are each other's (Murtagh, 1983).
std::vector<std::pair<std::size_t, std::size_t>> nearestPairs(std::span<const Figure> firsts,
                                                              std::span<const Figure> seconds,
                                                              const std::function<double(const Figure&)>& reachOf)
{
    const std::array sides{firsts, seconds};
    std::array trees{FigureTree(firsts), FigureTree(seconds)};
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    std::vector<FigureTree::Found> chain; // From the two sides by turns, each with the distance that must be beaten.
    for (std::size_t start = 0; start < firsts.size(); ++start) {
        if (!trees[0].holds(start)) {
            continue;
        }
        trees[0].take(start);
        chain = {{start, reachOf(firsts[start])}};
        while (!chain.empty()) {
            const std::size_t side = (chain.size() - 1) % 2;
            const FigureTree::Found last = chain.back();
            if (const auto closer = trees[1 - side].nearest(sides[side][last.index], last.metres)) {
                trees[1 - side].take(closer->index);
                chain.push_back(*closer);
                continue;
            }
            chain.pop_back();
            if (!chain.empty()) {
                const std::size_t other = chain.back().index;
                pairs.emplace_back(side == 0 ? last.index : other, side == 0 ? other : last.index);
                chain.pop_back();
            }
        }
    }
    return pairs;
}

} // namespace gantry
