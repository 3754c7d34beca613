#include "core/project/model_twins.h"

#include "core/project/figure.h"

#include <map>
#include <unordered_map>

namespace gantry {
namespace {

using Digest = std::uint64_t;

/// Enough to tell, and it keeps the cost to one pass over the project.
constexpr std::size_t sampleSize = 2000;

/// To the centimetre, on a grid that is shifted off the round numbers where real parts lie.
Digest digestOf(const Vec3& metres)
{
    const Vec3 steps = glm::floor(metres * 100.0 + 0.382);
    Digest digest = 0;
    for (const double step : {steps.x, steps.y, steps.z}) {
        digest = mixed(digest, static_cast<Digest>(static_cast<std::int64_t>(step)));
    }
    return digest;
}

struct Size {
    Digest metres = 0;
    Digest proportions = 0; ///< The same in a file that is read in the wrong unit.
};

std::array<Digest, 4> marksOf(std::string_view guid, std::string_view name, const Size& size, const Vec3& position)
{
    const Digest named = std::hash<std::string_view>()(name);
    const Digest place = digestOf(position);
    return {guid.empty() ? 0 : std::hash<std::string_view>()(guid), mixed(named, place), mixed(size.metres, place),
            mixed(size.proportions, named)};
}

class Sizes {
public:
    const Size& of(const Mesh& mesh)
    {
        const auto [entry, isNew] = m_known.try_emplace(&mesh);
        if (isNew) {
            const Vec3 size = boundsOf(mesh).size();
            const double diagonal = glm::length(size);
            entry->second = {digestOf(size), diagonal > 0 ? digestOf(size / diagonal) : 0};
        }
        return entry->second;
    }

private:
    std::unordered_map<const Mesh*, Size> m_known;
};

} // namespace

std::optional<ModelTwin> findTwin(const Project& project, const SourceModel& source,
                                  const std::optional<Pose>& placement)
{
    std::vector<const SourceObject*> solids;
    for (const SourceObject& object : source.objects) {
        if (object.mesh) {
            solids.push_back(&object);
        }
    }
    if (project.objects().empty() || solids.empty()) {
        return std::nullopt;
    }

    // A mark that the file repeats, such as "a standard bolt", is no evidence.
    Sizes sizes;
    std::unordered_map<Digest, std::optional<std::size_t>> owners;
    const std::size_t sampled = std::min(solids.size(), sampleSize);
    for (std::size_t index = 0; index < sampled; ++index) {
        const SourceObject& object = *solids[index * solids.size() / sampled];
        for (const Digest mark :
             marksOf(object.guid, object.name, sizes.of(*source.meshes[*object.mesh]), object.pose.position)) {
            const auto [entry, isNew] = owners.try_emplace(mark, index);
            entry->second = isNew && mark != 0 ? entry->second : std::nullopt;
        }
    }

    struct Tally {
        std::size_t objects = 0;
        std::vector<bool> shared;
    };
    std::map<ModelId, Tally> tallies;
    for (const Object& object : project.objects()) {
        if (object.isGroup() || (placement && *placement != project.at(object.model).placement)) {
            continue;
        }
        Tally& tally = tallies[object.model];
        ++tally.objects;
        tally.shared.resize(sampled);
        for (const Digest mark :
             marksOf(object.guid, object.sourceName, sizes.of(project.meshOf(object)), object.sourcePose.position)) {
            if (const auto found = owners.find(mark); found != owners.end() && found->second) {
                tally.shared[*found->second] = true;
            }
        }
    }

    std::optional<ModelTwin> twin;
    for (const auto& [model, tally] : tallies) {
        const std::size_t shared = std::min(
            tally.objects, static_cast<std::size_t>(std::ranges::count(tally.shared, true)) * solids.size() / sampled);
        if (2 * shared > std::min(tally.objects, solids.size()) && (!twin || shared > twin->sharedObjects)) {
            twin = {model, shared};
        }
    }
    return twin;
}

} // namespace gantry
