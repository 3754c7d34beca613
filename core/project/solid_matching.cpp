#include "core/project/solid_matching.h"

#include "core/project/figure_tree.h"

#include <algorithm>
#include <bit>
#include <unordered_set>

namespace gantry {
namespace {

using enum MatchBasis;
using Key = std::uint64_t;

/// Zero leaves the object out of a pass.
using KeyOf = std::function<Key(const Likeness&)>;
using Keyed = std::vector<std::pair<Key, std::size_t>>;
using Bucket = std::span<const Keyed::value_type>;

constexpr int mostJointMoves = 8;
constexpr double nearMetres = 1;

Key any(const Likeness&)
{
    return 1;
}

Key guid(const Likeness& one)
{
    return one.guid;
}

Key name(const Likeness& one)
{
    return mixed(1, one.name);
}

Key nameAndPath(const Likeness& one)
{
    return mixed(one.name, one.path);
}

Key guidAndName(const Likeness& one)
{
    return one.guid != 0 ? mixed(one.guid, one.name) : 0;
}

Key shapeAndPose(const Likeness& one)
{
    const auto& [position, turn] = one.placed.pose;
    Key key = one.placed.shape != nullptr ? one.placed.shape->digest : 0;
    for (const double value : {position.x, position.y, position.z, turn.w, turn.x, turn.y, turn.z}) {
        key = mixed(key, std::bit_cast<Key>(value + 0.0));
    }
    return key;
}

Key allButDetails(const Likeness& one)
{
    return mixed(mixed(nameAndPath(one), one.guid), shapeAndPose(one));
}

Key everything(const Likeness& one)
{
    return mixed(allButDetails(one), one.details);
}

/// For passes that reach far.
KeyOf live(const KeyOf& keyOf)
{
    return [keyOf](const Likeness& one) { return one.deleted ? 0 : keyOf(one); };
}

double samePlace(const Figure& figure)
{
    return figure.tolerance();
}

double nearby(const Figure& figure)
{
    return std::max(nearMetres, 2 * figure.radius());
}

double anywhere(const Figure&)
{
    return 4 * farthestCoordinateMetres;
}

/// Calls `visit` with the entries of both sides for each key that they share, in their own order.
void forEachBucket(Keyed before, Keyed after, const std::function<void(Bucket, Bucket)>& visit)
{
    std::ranges::sort(before);
    std::ranges::sort(after);
    auto other = after.cbegin();
    for (auto first = before.cbegin(); first != before.cend();) {
        const Key key = first->first;
        const auto isLater = [&](const auto& entry) { return entry.first > key; };
        const auto end = std::find_if(first, before.cend(), isLater);
        other = std::find_if(other, after.cend(), [&](const auto& entry) { return entry.first >= key; });
        if (const auto otherEnd = std::find_if(other, after.cend(), isLater); other != otherEnd) {
            visit({first, end}, {other, otherEnd});
            other = otherEnd;
        }
        first = end;
    }
}

class Matcher {
public:
    Matcher(std::span<const Likeness> before, std::span<const Likeness> after, const Progress& progress)
        : m_before{before, std::vector<bool>(before.size())}, m_after{after, std::vector<bool>(after.size())},
          m_progress(progress), m_matches{.ofAfter = std::vector<std::optional<SolidMatch>>(after.size())}
    {
    }

    SolidMatches run()
    {
        pairUnique(guid, Guid, Among::All);
        pairByFormerGuids();
        const bool guidsLast = 2 * m_pairs > std::min(m_before.all.size(), m_after.all.size());
        pairUnique([](const Likeness& one) { return one.name != 0 ? nameAndPath(one) : 0; }, NameAndPath, Among::All);

        m_matches.moveOfAll = findMoveOfAll();
        const JointMove move = m_matches.moveOfAll.value_or(JointMove());
        if (!m_matches.moveOfAll) {
            pairInOrder(everything);
            pairInOrder(allButDetails);
        }
        pairNearest(guidAndName, Guid, move, samePlace);
        pairNearest(guid, Guid, move, samePlace);
        pairNearest(nameAndPath, NameAndPath, move, samePlace);
        pairNearest(name, NameAndPlace, move, samePlace);
        pairNearest(any, ShapeAndPlace, move, samePlace);
        pairShapeless(move);

        // Where the exporter keeps its GUIDs, a new one far from any old object of that name is a new object.
        pairNearest(live(guidAndName), Nearest, move, anywhere);
        if (!guidsLast) {
            pairJointMoves();
        }
        pairNearest(nameAndPath, Nearest, move, nearby);
        pairNearest(name, Nearest, move, nearby);
        pairNearest(guid, Nearest, move, nearby);
        pairUnique(live([](const Likeness& one) { return one.name; }), Name, Among::All);
        if (!guidsLast) {
            const auto nameAndShape = [](const Likeness& one) {
                return mixed(nameAndPath(one), one.placed.shape->digest);
            };
            pairUnique(live(nameAndShape), Name, Among::Unpaired);
        }
        doubtNamesThatMayBeNumbers();
        return std::move(m_matches);
    }

private:
    enum class Among { All, Unpaired };

    struct Side {
        std::span<const Likeness> all;
        std::vector<bool> paired;

        Keyed keyed(const KeyOf& keyOf, Among among = Among::Unpaired) const
        {
            Keyed entries;
            for (std::size_t index = 0; index < all.size(); ++index) {
                if (const Key key = among == Among::All || !paired[index] ? keyOf(all[index]) : 0; key != 0) {
                    entries.emplace_back(key, index);
                }
            }
            return entries;
        }

        std::vector<PlacedShape> shapes(Among among) const
        {
            std::vector<PlacedShape> found;
            for (std::size_t index = 0; index < all.size(); ++index) {
                if (all[index].placed.shape != nullptr && (among == Among::All || !paired[index])) {
                    found.push_back(all[index].placed);
                }
            }
            return found;
        }
    };

    bool isDone() const
    {
        m_progress.throwIfCancelled();
        return m_pairs == std::min(m_before.all.size(), m_after.all.size());
    }

    void pair(std::size_t before, std::size_t after, MatchBasis basis)
    {
        if (!m_before.paired[before] && !m_after.paired[after]) {
            m_before.paired[before] = true;
            m_after.paired[after] = true;
            m_matches.ofAfter[after] = SolidMatch{before, basis};
            ++m_pairs;
        }
    }

    void pairUnique(Keyed before, Keyed after, MatchBasis basis)
    {
        forEachBucket(std::move(before), std::move(after), [&](Bucket olds, Bucket news) {
            if (olds.size() == 1 && news.size() == 1) {
                pair(olds.front().second, news.front().second, basis);
            }
        });
    }

    void pairUnique(const KeyOf& keyOf, MatchBasis basis, Among among)
    {
        if (!isDone()) {
            pairUnique(m_before.keyed(keyOf, among), m_after.keyed(keyOf, among), basis);
        }
    }

    void pairByFormerGuids()
    {
        Keyed former;
        for (std::size_t index = 0; index < m_before.all.size(); ++index) {
            for (const Key key : m_before.all[index].formerGuids) {
                former.emplace_back(key, index);
            }
        }
        if (!former.empty() && !isDone()) {
            pairUnique(std::move(former), m_after.keyed(guid, Among::All), Guid);
        }
    }

    void pairInOrder(const KeyOf& keyOf)
    {
        if (isDone()) {
            return;
        }
        forEachBucket(m_before.keyed(keyOf), m_after.keyed(keyOf), [&](Bucket olds, Bucket news) {
            for (std::size_t rank = 0; rank < std::min(olds.size(), news.size()); ++rank) {
                pair(olds[rank].second, news[rank].second, NameAndPath);
            }
        });
    }

    /// With a `standIn`, every object is taken to have that shape.
    void pairNearest(const KeyOf& keyOf, MatchBasis basis, const JointMove& move, double (*reachOf)(const Figure&),
                     const ShapeFacts* standIn = nullptr)
    {
        if (isDone()) {
            return;
        }
        const auto figuresOf = [&](const Side& side, Bucket bucket, const JointMove& by) {
            std::vector<Figure> figures;
            figures.reserve(bucket.size());
            for (const auto& [key, index] : bucket) {
                const PlacedShape& placed = side.all[index].placed;
                figures.push_back(by.applyTo({standIn != nullptr ? standIn : placed.shape, placed.pose}));
            }
            return figures;
        };
        const auto oldKey = [&](const Likeness& one) {
            return (one.placed.shape == nullptr) == (standIn != nullptr) ? keyOf(one) : 0;
        };
        forEachBucket(m_before.keyed(oldKey), m_after.keyed(keyOf), [&](Bucket olds, Bucket news) {
            const auto pairs = nearestPairs(figuresOf(m_before, olds, move), figuresOf(m_after, news, {}), reachOf);
            for (const auto& [before, after] : pairs) {
                pair(olds[before].second, news[after].second, basis);
            }
        });
    }

    /// Deleted objects whose meshes are in neither the project nor the file are known by the origins of their poses.
    void pairShapeless(const JointMove& move)
    {
        const ShapeFacts point;
        pairNearest(nameAndPath, Nearest, move, nearby, &point);
        pairNearest(name, Nearest, move, nearby, &point);
    }

    void pairJointMoves()
    {
        for (int round = 0; round < mostJointMoves && !isDone(); ++round) {
            const std::size_t pairs = m_pairs;
            if (const auto move = moveOfSome(m_before.shapes(Among::Unpaired), m_after.shapes(Among::Unpaired))) {
                pairNearest(name, MovedWithOthers, *move, samePlace);
            }
            if (m_pairs == pairs) {
                return;
            }
        }
    }

    std::optional<JointMove> findMoveOfAll() const
    {
        std::vector<Anchor> anchors;
        for (std::size_t after = 0; after < m_after.all.size(); ++after) {
            const std::optional<SolidMatch>& match = m_matches.ofAfter[after];
            if (match && m_before.all[match->before].placed.shape != nullptr) {
                anchors.emplace_back(m_before.all[match->before].placed, m_after.all[after].placed);
            }
        }
        return moveOfAll(m_before.shapes(Among::All), m_after.shapes(Among::All), anchors);
    }

    /// Some exporters number their objects afresh each time. The name still decides, but where it went to another shape
    /// or place while the old shape stands where it stood, that is a guess.
    void doubtNamesThatMayBeNumbers()
    {
        std::unordered_set<Key> standing;
        for (std::size_t after = 0; after < m_after.all.size(); ++after) {
            std::optional<SolidMatch>& match = m_matches.ofAfter[after];
            const Likeness* old = match && match->basis == NameAndPath ? &m_before.all[match->before] : nullptr;
            if (old == nullptr || old->placed.shape == nullptr) {
                continue;
            }
            const Likeness& now = m_after.all[after];
            if (m_matches.moveOfAll ? old->placed.shape->digest == now.placed.shape->digest
                                    : shapeAndPose(*old) == shapeAndPose(now)) {
                continue;
            }
            if (standing.empty()) {
                std::ranges::transform(m_after.all, std::inserter(standing, standing.end()), shapeAndPose);
            }
            match->basis = standing.contains(shapeAndPose(*old)) ? Name : NameAndPath;
        }
    }

    Side m_before;
    Side m_after;
    const Progress& m_progress;
    SolidMatches m_matches;
    std::size_t m_pairs = 0;
};

} // namespace

SolidMatches matchSolids(std::span<const Likeness> before, std::span<const Likeness> after, const Progress& progress)
{
    return Matcher(before, after, progress).run();
}

} // namespace gantry
