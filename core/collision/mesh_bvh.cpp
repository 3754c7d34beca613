#include "core/collision/mesh_bvh.h"

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/base/parallel_runs.h"
#include "core/collision/bvh_split.h"

#include <algorithm>
#include <thread>

namespace gantry {
namespace {

/// Below this depth runs are only halved, which keeps even the largest mesh within maxTreeDepth.
constexpr std::size_t deepestChosenSplit = 20;

NodeRef grow(std::vector<WideNode>& nodes, const TriangleBox* all, const BoxRun& run, std::size_t depth)
{
    if (run.boxes.size() <= MeshBvh::maxLeafTriangles) {
        return NodeRef::leaf(static_cast<std::uint32_t>(run.boxes.data() - all),
                             static_cast<std::uint32_t>(run.boxes.size()));
    }
    std::array<BoxRun, WideNode::width> parts;
    parts[0] = run;
    std::size_t used = 1;
    for (; used < parts.size(); ++used) {
        const auto worth = [](const BoxRun& part) { return part.boxes.size() > WideNode::width ? part.area : -1.0F; };
        BoxRun& largest = *std::ranges::max_element(parts.begin(), parts.begin() + used, {}, worth);
        if (worth(largest) < 0) {
            break;
        }
        parts[used] = depth < deepestChosenSplit ? splitByArea(largest) : splitInHalf(largest);
    }
    const std::size_t node = nodes.size();
    nodes.emplace_back();
    for (std::size_t slot = 0; slot < used; ++slot) {
        const NodeRef child = grow(nodes, all, parts[slot], depth + 1);
        nodes[node].children[slot] = child;
        nodes[node].setBox(slot, parts[slot].bounds.least(), parts[slot].bounds.greatest());
    }
    return NodeRef::inner(static_cast<std::uint32_t>(node));
}

} // namespace

MeshBvh::MeshBvh(const Mesh& mesh)
{
    const std::size_t count = mesh.triangles.size();
    if (count == 0 || count > NodeRef::maxIndex) {
        throw Error({.cause = "a mesh has " + counted(count, "triangle") + ", and must have from 1 to " +
                              formatCount(NodeRef::maxIndex)});
    }
    const auto boxes = std::make_unique_for_overwrite<TriangleBox[]>(count);
    for (std::uint32_t index = 0; index < count; ++index) {
        const Triangle& triangle = mesh.triangles[index];
        boxes[index] =
            TriangleBox(mesh.vertices[triangle[0]], mesh.vertices[triangle[1]], mesh.vertices[triangle[2]], index);
    }
    const BoxRun whole = measured({boxes.get(), count});
    m_bounds = {Vec3(whole.bounds.least()), Vec3(whole.bounds.greatest())};
    m_extent = -std::ranges::min(whole.bounds.sides); // The greatest corner is held negated.
    m_root = grow(m_nodes, boxes.get(), whole, 0);
    m_nodes.shrink_to_fit();

    m_triangles.resize(count);
    m_coordinates.resize(9 * count + WideNode::width);
    const auto fill = [&](NodeRef leaf) {
        const std::size_t run = leaf.count();
        for (std::size_t lane = 0; lane < run; ++lane) {
            const std::uint32_t triangle = boxes[leaf.index() + lane].triangle();
            m_triangles[leaf.index() + lane] = triangle;
            float* at = m_coordinates.data() + std::size_t{9} * leaf.index() + lane;
            for (const std::uint32_t corner : mesh.triangles[triangle]) {
                const Vec3f& vertex = mesh.vertices[corner];
                at[0] = vertex.x;
                at[run] = vertex.y;
                at[2 * run] = vertex.z;
                at += 3 * run;
            }
        }
    };
    fill(m_root);
    for (const WideNode& node : m_nodes) {
        std::ranges::for_each(node.children, fill);
    }
}

std::size_t MeshBvh::bytes() const
{
    return sizeof(*this) + m_nodes.capacity() * sizeof(WideNode) + m_coordinates.capacity() * sizeof(float) +
           m_triangles.capacity() * sizeof(std::uint32_t);
}

std::vector<SharedBvh> buildBvhs(std::span<const Mesh* const> meshes, unsigned threads)
{
    // Starting a thread costs about as much as indexing a thousand triangles.
    constexpr std::size_t trianglesPerThread = 10'000;
    std::size_t triangles = 0;
    for (const Mesh* mesh : meshes) {
        triangles += mesh->triangles.size();
    }
    const std::size_t wanted = threads == 0 ? std::thread::hardware_concurrency() : threads;

    std::vector<SharedBvh> built(meshes.size());
    const auto worthwhile = static_cast<unsigned>(
        std::clamp<std::size_t>(triangles / trianglesPerThread, 1, std::max<std::size_t>(wanted, 1)));
    inParallelRuns(meshes.size(), 1, worthwhile, {}, {}, [&](std::size_t index, std::size_t) {
        built[index] = std::make_shared<const MeshBvh>(*meshes[index]);
    });
    return built;
}

} // namespace gantry
