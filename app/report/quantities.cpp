#include "app/report/quantities.h"

#include "core/analysis/lift_summary.h"
#include "core/collision/pair/shell_topology.h"
#include "core/project/object_role.h"

#include <map>

namespace gantry {
namespace {

/// Of the parts that are closed, and whose faces agree on which side is out.
double volumeOf(const Mesh& mesh)
{
    constexpr double weldedShare = 1e-6;
    constexpr double crackMetres = 1e-4;
    std::vector<Corners> faces;
    faces.reserve(mesh.triangles.size());
    for (const Triangle& triangle : mesh.triangles) {
        faces.push_back(
            {Vec3(mesh.vertices[triangle[0]]), Vec3(mesh.vertices[triangle[1]]), Vec3(mesh.vertices[triangle[2]])});
    }
    const Box bounds = boundsOf(mesh);
    const ShellTopology topology =
        topologyOf(faces, weldedShare * glm::distance(bounds.min, bounds.max) + 1e-30, crackMetres);
    double sixfold = 0;
    for (std::size_t index = 0; index < faces.size(); ++index) {
        if (topology.facings[index] == Facing::Wound) {
            sixfold += glm::dot(faces[index][0], glm::cross(faces[index][1], faces[index][2]));
        }
    }
    return std::abs(sixfold) / 6;
}

} // namespace

std::vector<BuiltQuantity> builtQuantities(const Project& project, const TaskCodes& codes, const WorkDone& work,
                                           std::span<const Task* const> tasks, std::string_view key, SiteTime time)
{
    // An object that several tasks build is shared evenly among them.
    std::unordered_map<ObjectId, double> builders;
    for (const Link& link : project.links()) {
        builders[link.object] += link.kind == LinkKind::Build ? 1 : 0;
    }
    constexpr std::array units{"objects", "m³", "t"};
    std::unordered_map<MeshId, double> volumes;
    std::unordered_map<std::string, std::size_t> ranks;
    std::map<std::pair<std::size_t, std::size_t>, BuiltQuantity> sums;
    for (const Task* task : tasks) {
        const WorkDone::Shares shares = work.of(*task, time);
        for (const Link* link : codes.links().of(task->id)) {
            const Object& object = project.at(link->object);
            if (link->kind != LinkKind::Build || roleOf(object) == ObjectRole::Zone) {
                continue;
            }
            const auto [volume, isNew] = volumes.try_emplace(object.mesh);
            if (isNew) {
                volume->second = volumeOf(project.meshOf(object));
            }
            const std::array amounts{1.0, volume->second, tonnesOf(object).value_or(0)};
            const std::string group = codes.valueOf(object, *task, key);
            const std::size_t rank = ranks.try_emplace(group, ranks.size()).first->second;
            for (std::size_t unit = 0; unit < units.size(); ++unit) {
                if (const double amount = amounts.at(unit) / builders[object.id]; amount > 0) {
                    BuiltQuantity& sum =
                        sums.try_emplace({rank, unit}, BuiltQuantity{group, units.at(unit)}).first->second;
                    sum.total += amount;
                    sum.planned += amount * shares.planned;
                    sum.current += amount * shares.current;
                }
            }
        }
    }
    std::vector<BuiltQuantity> quantities;
    for (auto& [place, sum] : sums) {
        sum.group = sum.group.empty() ? "No " + std::string(key) : sum.group;
        quantities.push_back(std::move(sum));
    }
    return quantities;
}

} // namespace gantry
