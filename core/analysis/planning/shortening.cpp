#include "core/analysis/planning/shortening.h"

#include "core/analysis/planning/route_moves.h"

#include <cmath>

namespace gantry::planning {
namespace {

class Shortener {
public:
    Shortener(LoadSpace& space, Path path, double gapMetres, double keyShare)
        : m_space(space), m_path(std::move(path)), m_gap(gapMetres), m_keyShare(keyShare)
    {
    }

    Path run()
    {
        constexpr int mostRounds = 8;
        dropKeys();
        for (int round = 0; round < mostRounds; ++round) {
            const double before = length();
            for (std::size_t key = 1; key + 1 < m_path.size(); ++key) {
                pull(key);
            }
            dropKeys();
            for (std::size_t key = 1; key + 1 < m_path.size(); ++key) {
                key += cutCorner(key) ? 1 : 0;
            }
            if (length() > before * 0.995) {
                break;
            }
        }
        dropKeys();
        for (std::size_t key = 1; key + 2 < m_path.size();) {
            key += join(key) ? 0 : 1;
        }
        for (std::size_t key = 1; key + 1 < m_path.size(); ++key) {
            replace(key, 1, {rounded(m_path[key])}, -0.01);
        }
        return m_path;
    }

private:
    double lengthOf(std::span<const RouteKey> keys) const
    {
        double metres = 0;
        for (std::size_t key = 1; key < keys.size(); ++key) {
            metres += m_space.distance(keys[key - 1], keys[key]);
        }
        return metres;
    }

    double length() const { return lengthOf(m_path); }

    /// Puts others in the place of `count` keys, if that saves so much and is clear.
    bool replace(std::size_t first, std::size_t count, Path others, double savedMetres)
    {
        others.insert(others.begin(), m_path[first - 1]);
        others.push_back(m_path[first + count]);
        if (lengthOf(others) > lengthOf(std::span(m_path).subspan(first - 1, count + 2)) - savedMetres) {
            return false;
        }
        for (std::size_t key = 1; key < others.size(); ++key) {
            if (!m_space.isClear(others[key - 1], others[key], m_gap)) {
                return false;
            }
        }
        const auto place = m_path.begin() + static_cast<std::ptrdiff_t>(first);
        m_path.insert(m_path.erase(place, place + static_cast<std::ptrdiff_t>(count)), others.begin() + 1,
                      others.end() - 1);
        return true;
    }

    void dropKeys()
    {
        for (std::size_t first = 1; first + 1 < m_path.size(); ++first) {
            for (std::size_t count = m_path.size() - 1 - first; count > 0 && !replace(first, count, {}, -1e-6);) {
                count -= 1 + count / 8;
            }
        }
    }

    /// Towards the straight line between its neighbours, a few of its numbers at a time, and then along the path.
    void pull(std::size_t key)
    {
        const RouteKey last = m_path[key - 1];
        const RouteKey next = m_path[key + 1];
        const double worth = length() / 2000;
        const auto towards = [&](const RouteKey& target) {
            const RouteKey own = m_path[key];
            return std::ranges::any_of(std::array{1.0, 0.5, 0.2}, [&](double part) {
                return replace(key, 1, {between(own, target, part)}, worth);
            });
        };
        const auto straight = [&] {
            const double before = m_space.distance(last, m_path[key]);
            return between(last, next, before / std::max(before + m_space.distance(m_path[key], next), 1e-9));
        };
        towards(keyOf(m_path[key].offset, anglesOf(straight())));
        towards(keyOf({m_path[key].offset.x, m_path[key].offset.y, straight().offset.z}, anglesOf(m_path[key])));
        towards(keyOf({straight().offset.x, straight().offset.y, m_path[key].offset.z}, anglesOf(m_path[key])));
        towards(between(m_path[key], last, 0.6));
        towards(between(m_path[key], next, 0.6));
    }

    /// A further key has to save this much.
    double keyMetres() const { return length() * m_keyShare; }

    bool cutCorner(std::size_t key)
    {
        const RouteKey own = m_path[key];
        return std::ranges::any_of(std::array{0.7, 0.35, 0.15}, [&](double part) {
            return replace(key, 1, {between(own, m_path[key - 1], part), between(own, m_path[key + 1], part)},
                           keyMetres());
        });
    }

    /// One key for two: between them, or farther along the move that leads to either.
    bool join(std::size_t key)
    {
        const RouteKey first = m_path[key];
        const RouteKey second = m_path[key + 1];
        const double apart = m_space.distance(first, second);
        const auto beyond = [&](const RouteKey& from, const RouteKey& to, double metres) {
            return between(from, to, 1 + metres / std::max(m_space.distance(from, to), 1e-9));
        };
        const std::array tries{between(first, second, 0.5), beyond(m_path[key - 1], first, apart / 2),
                               beyond(m_path[key + 2], second, apart / 2), beyond(m_path[key - 1], first, apart),
                               beyond(m_path[key + 2], second, apart)};
        return std::ranges::any_of(tries,
                                   [&](const RouteKey& one) { return replace(key, 2, {one}, -keyMetres() / 2); });
    }

    LoadSpace& m_space;
    Path m_path;
    double m_gap;
    double m_keyShare; ///< Of the length.
};

} // namespace

Path shortened(LoadSpace& space, Path path, double gapMetres)
{
    // Few keys can stall against a curved edge. More are worth having only if they then save a good deal.
    const Path few = Shortener(space, std::move(path), gapMetres, 1.0 / 60).run();
    const Path more = Shortener(space, few, gapMetres, 1.0 / 400).run();
    return lengthOf(more) < 0.97 * lengthOf(few) ? more : few;
}

Path withoutIdleKeys(const LoadSpace& space, const Path& path)
{
    Path kept{path.front()};
    for (std::size_t key = 1; key + 1 < path.size(); ++key) {
        const RouteKey& next = path[key + 1];
        const double whole = space.distance(kept.back(), next);
        const double part = whole > 0 ? std::min(space.distance(kept.back(), path[key]) / whole, 1.0) : 0;
        // What only goes back along the same line is idle too.
        const double out = space.distance(kept.back(), path[key]);
        const bool overshoots =
            out > whole && space.distance(between(kept.back(), path[key], whole / out), next) < 1e-6;
        const double back = space.distance(path[key], next);
        const bool setsBack =
            back > whole && space.distance(between(next, path[key], whole / back), kept.back()) < 1e-6;
        if (!overshoots && !setsBack && space.distance(between(kept.back(), next, part), path[key]) > 1e-6) {
            kept.push_back(path[key]);
        }
    }
    kept.push_back(path.back());
    return kept;
}

Path leftOnTheFloor(LoadSpace& space, const Path& path, double jackMetres)
{
    Path best = path;
    for (const double floor : {path.front().offset.z, path.back().offset.z}) {
        Path low = best;
        for (std::size_t key = 1; key + 1 < low.size(); ++key) {
            const double height = low[key].offset.z - floor;
            low[key].offset.z = height > 0 && height <= jackMetres ? floor : low[key].offset.z;
        }
        low = withoutIdleKeys(space, low);
        const auto isBlocked = [&](const RouteKey& from, const RouteKey& to) { return !space.canLeave(from, to, 0); };
        if (low.size() < best.size() && std::ranges::adjacent_find(low, isBlocked) == low.end()) {
            best = low;
        }
    }
    return best;
}

} // namespace gantry::planning
