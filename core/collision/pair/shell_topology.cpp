#include "core/collision/pair/shell_topology.h"

#include "core/collision/pair/cracks.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace gantry {
namespace {

constexpr std::uint32_t none = ~std::uint32_t{0};

/// Numbers distinct keys in order of first appearance. Open addressing: node-based maps would take most of the time.
class Numbering {
public:
    using Key = std::array<std::uint32_t, 3>;

    explicit Numbering(std::size_t most) : m_slots(std::bit_ceil(most + most / 2 + 1), none) { m_keys.reserve(most); }

    std::size_t count() const { return m_keys.size(); }

    std::uint32_t numberOf(const Key& key)
    {
        std::uint64_t hash = key[0] * 0x9E3779B97F4A7C15U + key[1] * 0xC2B2AE3D27D4EB4FU + key[2] * 0x165667B19E3779F9U;
        hash = (hash ^ (hash >> 32U)) * 0x9E3779B97F4A7C15U >> 32U;
        for (;; ++hash) {
            std::uint32_t& slot = m_slots[hash & (m_slots.size() - 1)];
            if (slot == none) {
                slot = static_cast<std::uint32_t>(m_keys.size());
                m_keys.push_back(key);
                return slot;
            }
            const Key& held = m_keys[slot];
            if (held[0] == key[0] && held[1] == key[1] && held[2] == key[2]) {
                return slot;
            }
        }
    }

private:
    std::vector<std::uint32_t> m_slots;
    std::vector<Key> m_keys;
};

struct Edge {
    std::uint32_t uses = 0;
    std::int32_t balance = 0; ///< Uses in one direction, less those in the other.
    std::uint32_t users = 0;  ///< Their indices, exclusive-ored, so that the last one left can be read off.
};

struct ShellFaults {
    bool odd = false;
    bool unbalanced = false;
    bool allDoubled = true;
};

class Survey {
public:
    Survey(std::span<const Corners> triangles, double quantumMetres)
    {
        weld(triangles, quantumMetres);
        findShells();
    }

    explicit Survey(std::vector<Triangle> welded)
    {
        m_result.triangles = std::move(welded);
        findShells();
    }

    ShellTopology take() { return std::move(m_result); }

private:
    void findShells()
    {
        join();
        std::vector<ShellFaults> faults = findFaults();
        if (std::ranges::any_of(faults, needsMending)) {
            dropRepeats(faults);
            dropFins();
            faults = findFaults();
        }
        for (std::size_t triangle = 0; triangle < triangleCount(); ++triangle) {
            Facing& facing = m_result.facings[triangle];
            if (facing != Facing::Open) {
                const ShellFaults& found = faults[m_result.shellOf[triangle]];
                facing = found.odd ? Facing::Open : found.unbalanced ? Facing::Unwound : Facing::Wound;
            }
        }
    }

    static bool needsMending(const ShellFaults& faults) { return faults.odd || faults.allDoubled; }

    std::uint32_t triangleCount() const { return static_cast<std::uint32_t>(m_result.triangles.size()); }
    bool counts(std::uint32_t triangle) const { return m_result.facings[triangle] != Facing::Open; }

    void weld(std::span<const Corners> triangles, double quantumMetres)
    {
        const double scale = 1 / quantumMetres;
        const auto rounded = [&](double metres) {
            return static_cast<std::uint32_t>(static_cast<std::int64_t>(metres * scale + std::copysign(0.5, metres)));
        };
        Numbering points(3 * triangles.size());
        m_result.triangles.resize(triangles.size());
        for (std::size_t triangle = 0; triangle < triangles.size(); ++triangle) {
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const Vec3& at = triangles[triangle][corner];
                m_result.triangles[triangle][corner] = points.numberOf({rounded(at.x), rounded(at.y), rounded(at.z)});
                if (points.count() > m_result.points.size()) {
                    m_result.points.push_back(at);
                }
            }
        }
    }

    void join()
    {
        std::vector<std::uint32_t> leaders(triangleCount());
        std::iota(leaders.begin(), leaders.end(), 0);
        const auto leaderOf = [&](std::uint32_t triangle) {
            while (leaders[triangle] != triangle) {
                triangle = leaders[triangle] = leaders[leaders[triangle]];
            }
            return triangle;
        };
        Numbering edges(std::size_t{3} * triangleCount());
        std::vector<std::uint32_t> firstUsers;
        firstUsers.reserve(std::size_t{2} * triangleCount());
        m_edges.reserve(std::size_t{2} * triangleCount());
        m_edgesOf.resize(triangleCount());
        m_result.facings.assign(triangleCount(), Facing::Open);
        for (std::uint32_t triangle = 0; triangle < triangleCount(); ++triangle) {
            const Triangle& at = m_result.triangles[triangle];
            if (at[0] == at[1] || at[1] == at[2] || at[2] == at[0]) {
                continue;
            }
            for (std::size_t side = 0; side < 3; ++side) {
                const auto [low, high] = std::minmax(at[side], at[(side + 1) % 3]);
                const std::uint32_t edge = m_edgesOf[triangle][side] = edges.numberOf({low, high, 0});
                if (edge == m_edges.size()) {
                    m_edges.emplace_back();
                    firstUsers.push_back(triangle);
                } else {
                    const std::uint32_t one = leaderOf(triangle);
                    const std::uint32_t other = leaderOf(firstUsers[edge]);
                    leaders[std::max(one, other)] = std::min(one, other);
                }
            }
            setCounted(triangle, true);
        }
        m_result.shellOf.assign(triangleCount(), ShellTopology::noShell);
        for (std::uint32_t triangle = 0; triangle < triangleCount(); ++triangle) {
            if (counts(triangle)) {
                const std::uint32_t leader = leaderOf(triangle);
                m_result.shellOf[triangle] = leader == triangle ? m_result.shellCount++ : m_result.shellOf[leader];
            }
        }
    }

    void setCounted(std::uint32_t triangle, bool counted)
    {
        m_result.facings[triangle] = counted ? Facing::Wound : Facing::Open;
        const Triangle& at = m_result.triangles[triangle];
        for (std::size_t side = 0; side < 3; ++side) {
            Edge& edge = m_edges[m_edgesOf[triangle][side]];
            edge.uses = counted ? edge.uses + 1 : edge.uses - 1;
            edge.balance += (at[side] < at[(side + 1) % 3]) == counted ? 1 : -1;
            edge.users ^= triangle;
        }
    }

    std::vector<ShellFaults> findFaults() const
    {
        std::vector<ShellFaults> faults(m_result.shellCount);
        for (std::uint32_t triangle = 0; triangle < triangleCount(); ++triangle) {
            if (!counts(triangle)) {
                continue;
            }
            ShellFaults& found = faults[m_result.shellOf[triangle]];
            for (const std::uint32_t index : m_edgesOf[triangle]) {
                found.odd |= m_edges[index].uses % 2 != 0;
                found.unbalanced |= m_edges[index].balance != 0;
                found.allDoubled &= m_edges[index].uses >= 4;
            }
        }
        return faults;
    }

    /// A sound shell keeps its repeats: they are the faces between stacked blocks.
    void dropRepeats(std::span<const ShellFaults> faults)
    {
        Numbering seen(triangleCount());
        for (std::uint32_t triangle = 0; triangle < triangleCount(); ++triangle) {
            if (counts(triangle) && needsMending(faults[m_result.shellOf[triangle]])) {
                Triangle key = m_result.triangles[triangle];
                std::ranges::sort(key);
                const std::size_t before = seen.count();
                if (seen.numberOf(key) < before) {
                    setCounted(triangle, false);
                }
            }
        }
    }

    /// A triangle with an edge to itself encloses nothing, and dropping it may bare its neighbours.
    void dropFins()
    {
        std::vector<std::uint32_t> waiting(m_edges.size());
        std::iota(waiting.begin(), waiting.end(), 0);
        while (!waiting.empty()) {
            const Edge edge = m_edges[waiting.back()];
            waiting.pop_back();
            if (edge.uses == 1) {
                setCounted(edge.users, false);
                waiting.insert(waiting.end(), m_edgesOf[edge.users].begin(), m_edgesOf[edge.users].end());
            }
        }
    }

    ShellTopology m_result;
    std::vector<Edge> m_edges;
    std::vector<std::array<std::uint32_t, 3>> m_edgesOf;
};

} // namespace

ShellTopology topologyOf(std::span<const Corners> triangles, double quantumMetres, double crackMetres)
{
    ShellTopology topology = Survey(triangles, quantumMetres).take();
    const auto openCount = std::ranges::count(topology.facings, Facing::Open);
    if (openCount == 0) {
        return topology;
    }
    SealedTriangles sealed = sealCracks(topology.points, topology.triangles, crackMetres);
    if (sealed.triangles.empty()) {
        return topology;
    }
    const ShellTopology mended = Survey(std::move(sealed.triangles)).take();
    const auto isOpen = [&](std::uint32_t piece) { return mended.facings[piece] == Facing::Open; };
    if (std::ranges::count_if(sealed.firstPieceOf, isOpen) < openCount) {
        for (std::size_t triangle = 0; triangle < triangles.size(); ++triangle) {
            topology.shellOf[triangle] = mended.shellOf[sealed.firstPieceOf[triangle]];
            topology.facings[triangle] = mended.facings[sealed.firstPieceOf[triangle]];
        }
        topology.shellCount = mended.shellCount;
        topology.hasCracks = true;
    }
    return topology;
}

} // namespace gantry
