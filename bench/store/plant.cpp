#include "bench/store/plant.h"

#include "app/exchange/output_file.h"
#include "core/project/mesh_hash.h"
#include "tests/support/dice.h"

#include <fmt/format.h>

namespace gantry {
namespace {

Mesh prism(double radius, double height)
{
    constexpr std::uint32_t sides = 11;
    Mesh mesh;
    for (std::uint32_t side = 0; side < sides; ++side) {
        for (const double z : {-height / 2, height / 2}) {
            mesh.vertices.emplace_back(turnAboutZ(glm::radians(360.0 * side / sides)) * Vec3(radius, 0, z));
        }
        const std::uint32_t here = 2 * side;
        const std::uint32_t next = 2 * ((side + 1) % sides);
        mesh.triangles.insert(mesh.triangles.end(), {{here, next, next + 1}, {here, next + 1, here + 1}});
        if (side > 0 && next > 0) {
            mesh.triangles.insert(mesh.triangles.end(), {{0, next, here}, {1, here + 1, next + 1}});
        }
    }
    mesh.partEnds = {static_cast<std::uint32_t>(mesh.triangles.size())};
    return mesh;
}

template <typename Value>
void append(std::string& bytes, const Value& value)
{
    bytes.append(reinterpret_cast<const char*>(&value), sizeof(value));
}

std::string chunk(std::uint16_t id, const std::string& content)
{
    std::string bytes;
    append(bytes, id);
    append(bytes, static_cast<std::uint32_t>(content.size() + 6));
    return bytes + content;
}

} // namespace

Project storedPlant(std::size_t objects)
{
    Dice dice(9);
    Project project;
    const ModelId model = project.put(Model{.name = "plant"});
    const MaterialId steel = project.put(Material{.name = "Steel"});
    TaskId task;
    MeshId shape;
    for (std::size_t index = 0; index < objects; ++index) {
        if (index % 25 == 0) {
            const SiteTime start = siteTime(2027, 3, 1) + std::chrono::hours(index / 5);
            task = project.put(Task{.code = fmt::format("A{}", index),
                                    .name = "Erect steel",
                                    .start = start,
                                    .finish = start + std::chrono::days(5)});
        }
        if (index % 5 < 2) {
            const auto mesh = std::make_shared<const Mesh>(prism(dice.between(0.1, 0.5), dice.between(1, 8)));
            shape = project.put(MeshRecord{.hash = contentHash(*mesh), .mesh = mesh});
        }
        const std::string name = fmt::format("Column {}", index);
        const Pose pose{dice.within(300), dice.rotation()};
        const Properties properties({{"area", std::to_string(index / 1000)},
                                     {"level", std::to_string(index % 7)},
                                     {"discipline", "structural"}});
        const ObjectId object = project.put(Object{.model = model,
                                                   .name = name,
                                                   .mesh = shape,
                                                   .materials = {steel},
                                                   .pose = pose,
                                                   .properties = properties,
                                                   .sourceName = name,
                                                   .sourcePose = pose});
        project.put(Link{.object = object, .task = task});
    }
    return project;
}

void writePlain3ds(const std::filesystem::path& file, const Project& project)
{
    std::string editor;
    for (const Object& object : project.objects()) {
        const Mesh& mesh = project.meshOf(object);
        std::string points;
        append(points, static_cast<std::uint16_t>(mesh.vertices.size()));
        for (const Vec3f& vertex : mesh.vertices) {
            append(points, Vec3f(object.pose.toWorld(vertex)));
        }
        std::string faces;
        append(faces, static_cast<std::uint16_t>(mesh.triangles.size()));
        for (const Triangle& triangle : mesh.triangles) {
            for (const std::uint32_t word : {triangle[0], triangle[1], triangle[2], 7U}) {
                append(faces, static_cast<std::uint16_t>(word));
            }
        }
        editor += chunk(0x4000, object.name + '\0' + chunk(0x4100, chunk(0x4110, points) + chunk(0x4120, faces)));
    }
    writeFileWhole(file, chunk(0x4D4D, chunk(0x3D3D, editor)));
}

} // namespace gantry
