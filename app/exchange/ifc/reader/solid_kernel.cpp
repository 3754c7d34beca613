#include "app/exchange/ifc/reader/solid_kernel.h"

#include <ifcpp/IFC4/EntityFactory.h>
#include <ifcpp/IFC4/include/IfcBoundingBox.h>
#include <ifcpp/IFC4/include/IfcClosedShell.h>
#include <ifcpp/geometry/Carve/SolidModelConverter.h>

#include <numbers>

namespace gantry {
namespace {

using MeshSet = carve::mesh::MeshSet<3>;
using Entities = std::map<int, std::shared_ptr<BuildingEntity>>;

/// IFC++ and Carve throw types of their own, some of which are no std::exception.
template <typename Job>
bool succeeds(const Job& job)
{
    try {
        job();
        return true;
    } catch (const std::bad_alloc&) {
        throw;
    } catch (...) {
        return false;
    }
}

struct Converters {
    explicit Converters(double metresPerUnit)
    {
        settings->setNumVerticesPerCircle(48);
        settings->setMinNumVerticesPerArc(3);
        settings->setNumVerticesPerCircleGivenRadius(sidesOfCircle);
        units->setLengthInMeterFactor(metresPerUnit);
        units->setAngleUnit(UnitConverter::RADIANT);
    }

    std::shared_ptr<GeometrySettings> settings = std::make_shared<GeometrySettings>();
    std::shared_ptr<UnitConverter> units = std::make_shared<UnitConverter>();
    std::shared_ptr<PointConverter> points = std::make_shared<PointConverter>(units);
    std::shared_ptr<SplineConverter> splines = std::make_shared<SplineConverter>(settings, points);
    std::shared_ptr<Sweeper> sweeper = std::make_shared<Sweeper>(settings, units);
    std::shared_ptr<PlacementConverter> placements = std::make_shared<PlacementConverter>(units);
    std::shared_ptr<CurveConverter> curves = std::make_shared<CurveConverter>(settings, placements, points, splines);
    std::shared_ptr<ProfileCache> profiles = std::make_shared<ProfileCache>(curves, splines);
    std::shared_ptr<FaceConverter> faces = std::make_shared<FaceConverter>(settings, units, curves, splines, sweeper);
    SolidModelConverter solids{settings, points, curves, faces, profiles, sweeper};
};

std::shared_ptr<BuildingEntity> lastOf(std::span<const KernelEntity> entities)
{
    Entities made;
    for (const KernelEntity& entity : entities) {
        made[entity.id].reset(EntityFactory::createEntityObject(entity.type));
        if (!made[entity.id]) {
            return nullptr;
        }
        made[entity.id]->m_entity_id = entity.id;
    }
    for (const KernelEntity& entity : entities) {
        std::vector<std::wstring> arguments;
        arguments.reserve(entity.arguments.size());
        for (const std::string& argument : entity.arguments) {
            arguments.emplace_back(argument.begin(), argument.end());
        }
        // IFC++ knows only IFC4, whose profiles and solids differ from those of 2x3 in their last attributes alone.
        arguments.resize(made[entity.id]->getNumAttributes(), L"$");
        made[entity.id]->readStepArguments(arguments, made);
    }
    return made[entities.back().id];
}

Faces facesOf(const MeshSet& set)
{
    Faces faces;
    for (const MeshSet::vertex_t& vertex : set.vertex_storage) {
        faces.points.emplace_back(vertex.v.x, vertex.v.y, vertex.v.z);
    }
    for (const MeshSet::mesh_t* mesh : set.meshes) {
        for (const MeshSet::face_t* face : mesh->faces) {
            std::vector<std::uint32_t> loop;
            for (const MeshSet::edge_t* edge = face->edge; loop.size() < face->n_edges; edge = edge->next) {
                loop.push_back(static_cast<std::uint32_t>(edge->vert - set.vertex_storage.data()));
            }
            addPolygon(faces, {std::move(loop)});
        }
    }
    return faces;
}

std::vector<Faces> shellsOf(const ItemShapeData& item)
{
    std::vector<Faces> shells;
    for (const auto* sets : {&item.m_meshsets, &item.m_meshsets_open}) {
        for (const std::shared_ptr<MeshSet>& set : *sets) {
            if (set) {
                shells.push_back(facesOf(*set));
            }
        }
    }
    return shells;
}

std::unique_ptr<MeshSet> meshSetOf(const Faces& faces)
{
    carve::input::PolyhedronData data;
    for (const Vec3& point : faces.points) {
        data.addVertex(carve::geom::VECTOR(point.x, point.y, point.z));
    }
    for (const auto& [a, b, c] : faces.triangles) {
        data.addFace(static_cast<int>(a), static_cast<int>(b), static_cast<int>(c));
    }
    return std::unique_ptr<MeshSet>(data.createMesh(carve::input::opts()));
}

/// Twice the area, along the normal.
Vec3 areaVector(const Faces& faces, const std::vector<std::uint32_t>& loop)
{
    Vec3 sum(0);
    for (std::size_t at = 2; at < loop.size(); ++at) {
        const Vec3& first = faces.points[loop[0]];
        sum += glm::cross(faces.points[loop[at - 1]] - first, faces.points[loop[at]] - first);
    }
    return sum;
}

} // namespace

int sidesOfCircle(double radiusMetres)
{
    // A chord of a polygon with n sides lies r (pi / n)^2 / 2 inside its circle.
    constexpr double greatestGapMetres = 0.001;
    const double sides = std::numbers::pi * std::sqrt(radiusMetres / (2 * greatestGapMetres));
    return sides > 12 ? 4 * static_cast<int>(std::ceil(std::min(sides, 256.0) / 4)) : 12;
}

std::vector<Faces> kernelSolid(std::span<const KernelEntity> entities, double metresPerUnit)
{
    const auto item = std::make_shared<ItemShapeData>();
    const bool made = succeeds([&] {
        if (const auto solid = std::dynamic_pointer_cast<IfcBooleanOperand>(lastOf(entities))) {
            Converters(metresPerUnit).solids.convertIfcBooleanOperand(solid, item, nullptr);
        }
    });
    return made ? shellsOf(*item) : std::vector<Faces>();
}

std::vector<Vec3> kernelCurve(std::span<const KernelEntity> entities)
{
    std::vector<Vec3> points;
    succeeds([&] {
        if (const auto curve = std::dynamic_pointer_cast<IfcCurve>(lastOf(entities))) {
            std::vector<vec3> along;
            std::vector<vec3> starts;
            Converters(1).curves->convertIfcCurve(curve, along, starts);
            for (const vec3& point : along) {
                points.emplace_back(point.x, point.y, point.z);
            }
        }
    });
    return points;
}

Faces kernelPrism(std::span<const Vec3> polygon, double height)
{
    std::vector<std::vector<vec2>> paths(1);
    for (const Vec3& point : polygon) {
        paths.front().push_back(carve::geom::VECTOR(point.x, point.y));
    }
    auto item = std::make_shared<ItemShapeData>();
    succeeds([&] {
        ProfileConverter::simplifyPaths(paths);
        ProfileConverter::deleteLastPointIfEqualToFirst(paths.front());
        Converters(1).sweeper->extrude(paths, carve::geom::VECTOR(0, 0, height), nullptr, item);
    });
    return item->m_meshsets.empty() ? Faces() : facesOf(*item->m_meshsets.front());
}

bool addPolygon(Faces& faces, std::vector<std::vector<std::uint32_t>> loops)
{
    if (loops.size() == 1 && loops.front().size() == 3) {
        faces.triangles.push_back({loops[0][0], loops[0][1], loops[0][2]});
        return true;
    }
    const auto areaOf = [&](const auto& loop) { return glm::length(areaVector(faces, loop)); };
    std::erase_if(loops, [&](const auto& loop) { return !(areaOf(loop) > 0); });
    if (loops.empty()) {
        return true;
    }
    std::iter_swap(loops.begin(), std::ranges::max_element(loops, {}, areaOf));
    const Vec3 normal = glm::normalize(areaVector(faces, loops.front()));
    const Vec3 u = glm::normalize(glm::cross(normal, std::abs(normal.x) < 0.7 ? Vec3(1, 0, 0) : Vec3(0, 1, 0)));
    const Vec3 v = glm::cross(normal, u);
    const Vec3 origin = faces.points[loops[0][0]];

    std::vector<std::vector<vec2>> flat;
    for (std::vector<std::uint32_t>& loop : loops) {
        if (!flat.empty() && glm::dot(areaVector(faces, loop), normal) > 0) {
            std::ranges::reverse(loop);
        }
        flat.emplace_back();
        for (const std::uint32_t corner : loop) {
            const Vec3 point = faces.points[corner] - origin;
            flat.back().push_back(carve::geom::VECTOR(glm::dot(point, u), glm::dot(point, v)));
        }
    }
    const bool made = succeeds([&] {
        std::vector<vec2> outline;
        std::vector<std::uint32_t> corners;
        for (const auto& [loop, at] : carve::triangulate::incorporateHolesIntoPolygon(flat)) {
            outline.push_back(flat[loop][at]);
            corners.push_back(loops[loop][at]);
        }
        std::vector<carve::triangulate::tri_idx> triangles;
        carve::triangulate::triangulate(outline, triangles);
        for (const carve::triangulate::tri_idx& triangle : triangles) {
            faces.triangles.push_back({corners[triangle.a], corners[triangle.b], corners[triangle.c]});
        }
    });
    // An outline that crosses itself, as a twisted sliver does, has no right triangles; a fan keeps its shell closed.
    for (std::size_t at = 2; !made && loops.size() == 1 && at < loops[0].size(); ++at) {
        faces.triangles.push_back({loops[0][0], loops[0][at - 1], loops[0][at]});
    }
    return made || loops.size() == 1;
}

struct Workpiece::Shape {
    std::unique_ptr<MeshSet> set;
};

Workpiece::Workpiece(const Faces& faces) : m_shape(std::make_unique<Shape>())
{
    succeeds([&] { m_shape->set = meshSetOf(faces); });
}

Workpiece::~Workpiece() = default;

bool Workpiece::cut(const Faces& tool, Keep keep)
{
    using carve::csg::CSG;
    MeshSet* own = m_shape->set.get();
    if (own == nullptr || own->meshes.empty()) {
        return own != nullptr;
    }
    std::unique_ptr<MeshSet> result;
    succeeds([&] {
        if (const std::unique_ptr<MeshSet> other = meshSetOf(tool); own->isClosed() && other->isClosed()) {
            const CSG::OP operation = keep == Keep::Outside ? CSG::A_MINUS_B : CSG::INTERSECTION;
            result.reset(CSG().compute(own, other.get(), operation, nullptr, CSG::CLASSIFY_EDGE));
        }
    });
    if (!result || !result->isClosed()) {
        return false;
    }
    m_shape->set = std::move(result);
    return true;
}

Faces Workpiece::faces() const
{
    return m_shape->set ? facesOf(*m_shape->set) : Faces();
}

} // namespace gantry
