#include "core/analysis/planning/shortening.h"

#include "core/analysis/planning/route_moves.h"

#include <cmath>
#include <random>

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

    /// Partial shortcuts (Geraerts and Overmars, 2007): between two places on the path, some of its coordinates are
    /// made to change steadily. That leaves many keys, but gets round what holds a few of them fast.
    Path tighten()
    {
        constexpr std::size_t tries = 600;
        constexpr std::uint_fast32_t places = 1000;
        const std::array axes{Vec3(1), Vec3(1, 1, 0), Vec3(0, 0, 1), Vec3(1, 0, 0), Vec3(0, 1, 0)};
        // The standard fixes this engine's numbers, so a route is the same everywhere.
        std::minstd_rand random;
        const auto anywhere = [&] { return length() * static_cast<double>(random() % places) / places; };
        for (std::size_t attempt = 0; attempt < tries && m_path.size() > 2; ++attempt) {
            const double one = anywhere();
            const double other = anywhere();
            shortcut(std::min(one, other), std::max(one, other), axes.at(attempt % axes.size()));
        }
        return m_path;
    }

    /// Has an upright load swing the other way at every key, if that is clear.
    bool turnTheOtherWay()
    {
        const auto tilts = [](const RouteKey& key) { return key.pitchDegrees != 0 || key.rollDegrees != 0; };
        if (m_path.size() < 3 || std::ranges::any_of(m_path, tilts)) {
            return false;
        }
        Path others(m_path.begin() + 1, m_path.end() - 1);
        for (RouteKey& key : others) {
            key.yawDegrees = 0 - key.yawDegrees;
        }
        const bool turns = std::ranges::any_of(others, [](const RouteKey& key) { return key.yawDegrees != 0; });
        return turns && replace(1, others.size(), others, -length());
    }

private:
    /// The first key past so many metres, and the pose there.
    std::pair<std::size_t, RouteKey> along(double metres) const
    {
        std::size_t key = 1;
        for (; key + 1 < m_path.size() && metres > m_space.distance(m_path[key - 1], m_path[key]); ++key) {
            metres -= m_space.distance(m_path[key - 1], m_path[key]);
        }
        const double part = metres / std::max(m_space.distance(m_path[key - 1], m_path[key]), 1e-9);
        return {key, between(m_path[key - 1], m_path[key], std::min(part, 1.0))};
    }

    /// `axes` is 1 for each coordinate that is to change steadily. With all three, so do the angles.
    void shortcut(double fromMetres, double untilMetres, const Vec3& axes)
    {
        const auto [first, from] = along(fromMetres);
        const auto [end, until] = along(untilMetres);
        Path others{from};
        double metres = 0;
        for (std::size_t key = first; key < end && axes != Vec3(1); ++key) {
            metres += m_space.distance(key == first ? from : m_path[key - 1], m_path[key]);
            const Vec3 steady = between(from, until, metres / (untilMetres - fromMetres)).offset;
            others.push_back(keyOf(glm::mix(m_path[key].offset, steady, axes), anglesOf(m_path[key])));
        }
        others.push_back(until);
        if (first < end) {
            replace(first, end - first, others, length() / 1000);
        }
    }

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

constexpr double fewKeysShare = 1.0 / 60;
constexpr double moreKeysShare = 1.0 / 400;

} // namespace

Path shortened(LoadSpace& space, Path path, double gapMetres)
{
    // Few keys can stall against a curved edge. More are worth having only if they then save a good deal.
    const Path few = Shortener(space, std::move(path), gapMetres, fewKeysShare).run();
    const Path more = Shortener(space, few, gapMetres, moreKeysShare).run();
    return lengthOf(more) < 0.97 * lengthOf(few) ? more : few;
}

Path shortest(LoadSpace& space, const Path& path, double gapMetres)
{
    const auto tightened = [&](Shortener& shortener) {
        const Path few = shortener.run();
        const Path more = Shortener(space, shortener.tighten(), gapMetres, moreKeysShare).run();
        return lengthOf(more) < 0.99 * lengthOf(few) ? more : few;
    };
    Shortener asFound(space, path, gapMetres, fewKeysShare);
    Shortener mirrored(space, path, gapMetres, fewKeysShare);
    const Path one = tightened(asFound);
    const Path other = mirrored.turnTheOtherWay() ? tightened(mirrored) : one;
    return lengthOf(other) < lengthOf(one) ? other : one;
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
