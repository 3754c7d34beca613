#include "core/analysis/clash_finder.h"

#include "core/base/error.h"
#include "core/base/parallel_runs.h"
#include "core/collision/pair/distance.h"
#include "core/collision/pair/overlap.h"
#include "core/collision/pair/solid_world.h"
#include "core/scene/movements.h"

#include <fmt/format.h>

#include <cassert>
#include <map>

namespace gantry {
namespace {

constexpr std::string_view step = "Finding clashes";

void checkLength(std::string_view name, double metres, double largest)
{
    if (!(metres >= 0 && metres <= largest)) {
        throw Error({.cause = fmt::format("the {} is {} m, and must be from 0 to {} m", name, metres, largest)});
    }
}

/// Calls `visit(period)` for each time that is in both lists.
template <typename Visit>
void forEachShared(std::span<const Period> a, std::span<const Period> b, const Visit& visit)
{
    while (!a.empty() && !b.empty()) {
        if (const Period shared = sharedBy(a[0], b[0]); !isEmpty(shared)) {
            visit(shared);
        }
        std::span<const Period>& sooner = a[0].finish < b[0].finish ? a : b;
        sooner = sooner.subspan(1);
    }
}

/// A copy of the world with the movers where the query wants them. None if they are there already.
std::optional<CollisionWorld> withMoversPlaced(const Scene& scene, const CollisionWorld& world,
                                               std::optional<SiteTime> on)
{
    std::optional<CollisionWorld> copy;
    for (const std::size_t index : scene.movers()) {
        const SceneItem& item = scene.items()[index];
        const Pose pose = on ? scene.movements().poseAt(*item.object, *on) : item.object->pose;
        if (pose != world.bodies()[index].pose) {
            if (!copy) {
                copy = world;
            }
            copy->move(index, pose, boundsOf(*item.mesh, pose));
        }
    }
    return copy;
}

/// A crane's rope is many objects. Of their clashes with one thing, the worst stands for them all.
void joinPieces(std::vector<Clash>& clashes, const Movements& movements)
{
    const auto isPiece = [&](ObjectId object) { return movements.wholeOf(object) != object; };
    if (std::ranges::none_of(clashes, [&](const Clash& clash) { return isPiece(clash.a) || isPiece(clash.b); })) {
        return;
    }
    const auto rankOf = [](const Clash& clash) {
        return clash.kind == FindingKind::Clearance ? -clash.metres : 1 + clash.metres;
    };
    std::map<std::pair<ObjectId, ObjectId>, Clash> worst;
    for (Clash& clash : clashes) {
        clash.a = movements.wholeOf(clash.a);
        clash.b = movements.wholeOf(clash.b);
        // The pieces of a rope that was lengthened have ids on both sides of another object's.
        Clash& kept = worst.try_emplace({std::min(clash.a, clash.b), std::max(clash.a, clash.b)}, clash).first->second;
        if (rankOf(clash) > rankOf(kept)) {
            kept = clash;
        }
    }
    clashes.clear();
    for (auto& [pair, clash] : worst) {
        clashes.push_back(std::move(clash));
    }
}

/// Items of the scene, in the order of Clash.
struct Candidate {
    std::uint32_t a;
    std::uint32_t b;
};

class Finder {
public:
    Finder(const Scene& scene, const CollisionWorld& world, const ClashQuery& query)
        : m_scene(scene), m_world(world), m_query(query), m_items(scene.items().size())
    {
        assert(world.bodies().size() == scene.items().size());
        select(query.a, &Item::inA);
        select(query.b, &Item::inB);
    }

    std::vector<Candidate> candidates(const Progress& progress) const
    {
        constexpr std::size_t runLength = 256;
        std::vector<std::vector<Candidate>> runs(m_items.size() / runLength + 1);
        inParallelRuns(m_items.size(), runLength, m_query.threads, progress, step,
                       [&](std::size_t from, std::size_t to) {
                           std::vector<std::uint32_t> near;
                           for (std::size_t item = from; item < to; ++item) {
                               addCandidates(static_cast<std::uint32_t>(item), near, runs[from / runLength]);
                           }
                       });
        std::vector<Candidate> all;
        for (const std::vector<Candidate>& run : runs) {
            progress.throwIfCancelled();
            std::ranges::copy_if(run, std::back_inserter(all), [&](const Candidate& pair) {
                const Object& a = objectOf(pair.a);
                const Object& b = objectOf(pair.b);
                return !m_scene.movements().exempt(a.id, b.id, m_query.on.value_or(endOfTime)) &&
                       (!m_query.ignores || !m_query.ignores(a, b));
            });
        }
        return all;
    }

    std::optional<Clash> test(const Candidate& pair) const
    {
        // Always the same way round, so that swapping the selections changes no figure.
        const PlacedSolid one = m_world.placed(std::min(pair.a, pair.b));
        const PlacedSolid other = m_world.placed(std::max(pair.a, pair.b));
        if (const Overlap overlap = overlapOf(one, other, m_query.toleranceMetres); overlap.kind != OverlapKind::None) {
            const FindingKind kind = overlap.kind == OverlapKind::Hard ? FindingKind::Hard : FindingKind::Duplicate;
            return clashOf(pair, kind, overlap.depthMetres, overlap.point);
        }
        if (m_query.clearanceMetres) {
            if (const std::optional<Gap> gap =
                    gapBetween(one.solid.mesh(), one.pose, other.solid.mesh(), other.pose, *m_query.clearanceMetres)) {
                return clashOf(pair, FindingKind::Clearance, gap->metres, (gap->onA + gap->onB) * 0.5);
            }
        }
        return std::nullopt;
    }

private:
    struct Item {
        bool inA = false;
        bool inB = false;
        std::vector<Period> present;
    };

    const Object& objectOf(std::size_t item) const { return *m_scene.items()[item].object; }

    void select(std::span<const ObjectId> objects, bool Item::* selection)
    {
        for (const ObjectId object : objects) {
            const std::optional<std::size_t> index = m_scene.itemOf(object);
            if (!index || m_scene.items()[*index].role == ObjectRole::Zone ||
                (m_query.on && stateAt(m_scene.work(*index), *m_query.on) == ObjectState::Absent)) {
                continue;
            }
            Item& item = m_items[*index];
            if (!item.inA && !item.inB) {
                item.present = presence(m_scene.work(*index));
            }
            item.*selection = true;
        }
    }

    void addCandidates(std::uint32_t index, std::vector<std::uint32_t>& near, std::vector<Candidate>& found) const
    {
        const Item& item = m_items[index];
        if (!item.inA) {
            return;
        }
        if (m_query.clearanceMetres) {
            m_world.mayBeWithin(index, std::max(*m_query.clearanceMetres, duplicateReach * m_query.toleranceMetres), 0,
                                near);
        } else {
            m_world.mayOverlap(index, m_query.toleranceMetres, 0, near);
        }
        std::ranges::sort(near);
        for (const std::uint32_t otherIndex : near) {
            const Item& other = m_items[otherIndex];
            if (!other.inB || (otherIndex < index && other.inA && item.inB)) {
                continue;
            }
            bool meet = false;
            forEachShared(item.present, other.present, [&](const Period&) { meet = true; });
            if (meet) {
                found.push_back({index, otherIndex});
            }
        }
    }

    Clash clashOf(const Candidate& pair, FindingKind kind, double metres, const Vec3& point) const
    {
        Clash clash{objectOf(pair.a).id, objectOf(pair.b).id, kind, metres, point};
        forEachShared(m_items[pair.a].present, m_items[pair.b].present,
                      [&](const Period& period) { clash.periods.push_back(period); });
        return clash;
    }

    const Scene& m_scene;
    SolidWorld m_world;
    const ClashQuery& m_query;
    std::vector<Item> m_items;
};

} // namespace

void checkToleranceAndClearance(double toleranceMetres, std::optional<double> clearanceMetres)
{
    checkLength("tolerance", toleranceMetres, largestToleranceMetres);
    checkLength("clearance", clearanceMetres.value_or(0), largestClearanceMetres);
}

std::vector<Clash> findClashes(const Scene& scene, const Solids& solids, const ClashQuery& query,
                               const Progress& progress)
{
    checkToleranceAndClearance(query.toleranceMetres, query.clearanceMetres);
    progress.throwIfCancelled();

    const std::optional<CollisionWorld> placed = withMoversPlaced(scene, solids.world(), query.on);
    const Finder finder(scene, placed ? *placed : solids.world(), query);
    const std::vector<Candidate> candidates = finder.candidates(progress.part(0, 0.1));

    // Short runs where there are few pairs, since one of them may be most of the work.
    const std::size_t runLength = std::clamp<std::size_t>(candidates.size() / 512, 1, 64);
    std::vector<std::vector<Clash>> runs(candidates.size() / runLength + 1);
    inParallelRuns(candidates.size(), runLength, query.threads, progress.part(0.1, 1), step,
                   [&](std::size_t from, std::size_t to) {
                       for (std::size_t index = from; index < to; ++index) {
                           progress.throwIfCancelled();
                           if (std::optional<Clash> clash = finder.test(candidates[index])) {
                               runs[from / runLength].push_back(std::move(*clash));
                           }
                       }
                   });
    std::vector<Clash> clashes;
    for (std::vector<Clash>& run : runs) {
        std::ranges::move(run, std::back_inserter(clashes));
    }
    joinPieces(clashes, scene.movements());
    return clashes;
}

} // namespace gantry
