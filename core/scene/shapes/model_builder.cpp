#include "core/scene/shapes/model_builder.h"

#include <fmt/format.h>

namespace gantry::shapes {

Group::Group(ModelBuilder& builder, std::optional<std::size_t> index) : m_builder(&builder), m_index(index) {}

Group Group::group(const std::string& name) const
{
    std::vector<SourceObject>& objects = m_builder->m_model.objects;
    objects.push_back({.name = name, .parent = m_index});
    return {*m_builder, objects.size() - 1};
}

void Group::add(const std::string& name, const Shape& shape, const Pose& pose) const
{
    SourceObject object = m_builder->objectFrom(shape, pose);
    object.name = name;
    object.parent = m_index;
    m_builder->m_model.objects.push_back(std::move(object));
}

void Group::addNext(const std::string& stem, const Shape& shape, const Pose& pose) const
{
    add(fmt::format("{} {:02}", stem, ++m_builder->m_numbers[stem]), shape, pose);
}

SourceObject ModelBuilder::objectFrom(const Shape& shape, const Pose& pose)
{
    SourceObject object;
    std::vector<Triangle> triangles;
    std::vector<std::uint32_t> partEnds;
    for (const auto& [finish, part] : shape.triangles()) {
        const auto [entry, isNew] = m_materials.emplace(finish, m_model.materials.size());
        if (isNew) {
            m_model.materials.push_back(materialOf(finish));
        }
        object.materials.push_back(entry->second);
        triangles.insert(triangles.end(), part.begin(), part.end());
        partEnds.push_back(static_cast<std::uint32_t>(triangles.size()));
    }

    CentredMesh centred = centredMesh(shape.points(), std::move(triangles), std::move(partEnds));
    // To 15 micrometres, so that rounding errors do not tell equal shapes apart.
    constexpr float stepsPerMetre = 65536;
    for (Vec3f& vertex : centred.mesh.vertices) {
        vertex = glm::round(vertex * stepsPerMetre) / stepsPerMetre;
    }
    object.pose = pose * Pose{centred.centre};

    const std::size_t count = centred.mesh.triangles.size();
    for (auto [known, end] = m_meshesByTriangleCount.equal_range(count); known != end; ++known) {
        if (*m_model.meshes[known->second] == centred.mesh) {
            object.mesh = known->second;
            return object;
        }
    }
    object.mesh = m_model.meshes.size();
    m_meshesByTriangleCount.emplace(count, *object.mesh);
    m_model.meshes.push_back(std::make_shared<const Mesh>(std::move(centred.mesh)));
    return object;
}

} // namespace gantry::shapes
