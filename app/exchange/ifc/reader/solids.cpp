#include "app/exchange/ifc/reader/solids.h"

#include "app/exchange/ifc/reader/curves.h"
#include "app/exchange/ifc/reader/cutting.h"
#include "app/exchange/ifc/reader/face_sets.h"
#include "app/exchange/ifc/reader/kernel_input.h"
#include "app/exchange/ifc/reader/path_sweep.h"

#include <fmt/format.h>
#include <glm/matrix.hpp>

#include <algorithm>
#include <ranges>

namespace gantry {
namespace {

constexpr int mostSolidsInAnItem = 10'000;
constexpr int deepestNesting = 64;

bool isBoolean(const StepEntity& item)
{
    return item.type().starts_with("IFCBOOLEAN");
}

Faces boxBetween(const Vec3& least, const Vec3& most)
{
    const std::array<Vec3, 4> corners{
        {{least.x, least.y, 0}, {most.x, least.y, 0}, {most.x, most.y, 0}, {least.x, most.y, 0}}};
    Faces box = kernelPrism(corners, most.z - least.z);
    transform(box, translation({0, 0, least.z}));
    return box;
}

/// A plate girder's section, which IFC++ lacks. Fillets are left out.
std::vector<Vec3> asymmetricOutline(const StepEntity& profile, double metresPerUnit)
{
    const double bottom = profile[3].number() / 2;
    const double depth = profile[4].number() / 2;
    const double web = profile[5].number() / 2;
    const double top = profile[8].number() / 2;
    const double low = profile[6].number() - depth;
    const double high = depth - profile[9].numberOr(profile[6].number());
    std::vector<Vec3> outline{{bottom, -depth, 0}, {bottom, low, 0}, {web, low, 0},
                              {web, high, 0},      {top, high, 0},   {top, depth, 0}};
    for (std::size_t at = outline.size(); at-- > 0;) {
        outline[at] *= metresPerUnit;
        outline.push_back(outline[at] * Vec3(-1, 1, 1));
    }
    return outline;
}

class SolidMaker {
public:
    explicit SolidMaker(const IfcUnits& units) : m_units(units) {}

    Shells shapeOf(const StepEntity& item, int depth)
    {
        count(item, depth);
        const std::string& type = item.type();
        if (std::optional<Shells> listed = listedFacesOf(item, m_units.metres)) {
            return std::move(*listed);
        }
        if (type == "IFCCSGSOLID") {
            return shapeOf(item[0].entity(), depth + 1);
        }
        if (isBoolean(item)) {
            return combined(item, depth);
        }
        if (type.find("AREASOLID") != std::string::npos) {
            Shells shape = swept(item, item[0].entity(), depth);
            transform(shape, axesOf(item[1], m_units.metres));
            if (type.ends_with("TAPERED")) {
                shape.flaw = "its taper is left out";
            }
            return shape;
        }
        if (type.starts_with("IFCSWEPTDISKSOLID")) {
            const Vec3 origin = pointsAlong(item[0].entity(), m_units).front();
            KernelInput input(m_units, origin);
            return made(item, input.entitiesOf(item), translation(origin * m_units.metres));
        }
        return primitive(item);
    }

private:
    void count(const StepEntity& item, int depth)
    {
        if (++m_solids > mostSolidsInAnItem || depth > deepestNesting) {
            item.fail("is made of itself, or of more than 10,000 solids");
        }
    }

    Shells made(const StepEntity& item, const std::vector<KernelEntity>& entities, const Matrix& place) const
    {
        Shells shape{kernelSolid(entities, m_units.metres)};
        for (Faces& shell : shape.shells) {
            weld(shell);
            if (volumeOf(shell) < 0) {
                turnInsideOut(shell);
            }
        }
        std::erase_if(shape.shells, [](const Faces& shell) { return shell.triangles.empty(); });
        if (shape.shells.empty()) {
            item.fail("gives no faces");
        }
        transform(shape, place);
        return shape;
    }

    /// IFC++ centres a block and a pyramid, which the schema places by a corner, and takes a sphere to be in metres.
    Shells primitive(const StepEntity& item) const
    {
        const std::string& type = item.type();
        if (type == "IFCBLOCK" || type == "IFCRECTANGULARPYRAMID") {
            const Vec3 size = Vec3(item[1].number(), item[2].number(), item[3].number()) * m_units.metres;
            Faces faces = boxBetween(Vec3(0), size);
            for (Vec3& point : faces.points) {
                point = type != "IFCBLOCK" && point.z > 0 ? size * Vec3(0.5, 0.5, 1) : point;
            }
            weld(faces);
            transform(faces, axesOf(item[0], m_units.metres));
            return {{std::move(faces)}};
        }
        if (type != "IFCSPHERE" && !type.starts_with("IFCRIGHTCIRCULAR")) {
            item.fail("is a kind of shape that is not supported; export it tessellated, as IFC4 Reference View does");
        }
        KernelInput input(m_units);
        std::map<std::size_t, std::string> replaced{{0, input.identityAxes()}};
        if (type == "IFCSPHERE") {
            replaced[1] = fmt::format("{}", item[1].number() * m_units.metres);
        }
        return made(item, input.entitiesOf(item, replaced), axesOf(item[0], m_units.metres));
    }

    /// In the frame of the item's position.
    Shells swept(const StepEntity& item, const StepEntity& profile, int depth)
    {
        count(profile, depth);
        if (profile.type() == "IFCCOMPOSITEPROFILEDEF") {
            Shells shape;
            for (const StepValue& part : profile[2].items()) {
                shape.add(swept(item, part.entity(), depth + 1));
            }
            return shape;
        }
        if (item.type().starts_with("IFCREVOLVED")) {
            KernelInput input(m_units);
            pointOf(item[2].entity()[0]); // IFC++ crashes on an axis that has none.
            const std::map<std::size_t, std::string> replaced{
                {0, input.copyOf(profile)}, {1, "$"}, {3, fmt::format("{}", item[3].number() * m_units.radians)}};
            return made(item, input.entitiesOf(item, replaced), Matrix(1));
        }
        Shells shape = prismOf(profile, depth);
        if (item.type().starts_with("IFCEXTRUDED")) {
            Matrix stretch(1);
            stretch[2] = glm::dvec4(directionOf(item[2]) * item[3].number() * m_units.metres, 0);
            transform(shape, stretch);
            return shape;
        }
        for (Faces& shell : shape.shells) {
            shell = sweptAlongPath(shell, item, m_units);
        }
        return shape;
    }

    /// From Z = 0 to Z = 1.
    Shells prismOf(const StepEntity& profile, int depth)
    {
        count(profile, depth);
        const std::string& type = profile.type();
        if (type == "IFCDERIVEDPROFILEDEF" || type == "IFCMIRROREDPROFILEDEF") {
            Matrix change = operatorOf(profile[3], m_units.metres);
            change[0] *= type == "IFCMIRROREDPROFILEDEF" ? -1 : 1;
            change[2] = {0, 0, 1, 0};
            change[3].z = 0;
            Shells shape = prismOf(profile[2].entity(), depth + 1);
            transform(shape, change);
            return shape;
        }
        if (type == "IFCASYMMETRICISHAPEPROFILEDEF") {
            Shells shape{{kernelPrism(asymmetricOutline(profile, m_units.metres), 1)}};
            transform(shape, axesOf(profile[2], m_units.metres));
            return shape;
        }
        const bool drawn = type.starts_with("IFCARBITRARY") && isFlattenedCurve(profile[2].entity());
        const Vec3 origin = drawn ? pointsAlong(profile[2].entity(), m_units).front() * Vec3(1, 1, 0) : Vec3(0);
        KernelInput input(m_units, origin);
        input.add("IFCEXTRUDEDAREASOLID", {input.copyOf(profile), "$", input.add("IFCDIRECTION", {"(0.,0.,1.)"}),
                                           fmt::format("{}", 1 / m_units.metres)});
        return made(profile, input.take(), translation(origin * m_units.metres));
    }

    /// As much of a half space as can meet what lies in `reach`.
    Shells halfSpace(const StepEntity& item, const Box& reach) const
    {
        const StepEntity surface = item[0].entity();
        if (surface.type() != "IFCPLANE") {
            surface.fail("is not a plane, and only planes can clip");
        }
        const double radius = glm::length(reach.size()) + 1;
        const Matrix plane = axesOf(surface[0], m_units.metres);
        const Vec3 centre = transformed(glm::inverse(plane), reach.centre());
        const double depth = std::abs(centre.z) + radius;
        const bool below = item[1].word() == "T";
        Shells shape{{boxBetween({centre.x - radius, centre.y - radius, below ? -depth : 0},
                                 {centre.x + radius, centre.y + radius, below ? 0 : depth})}};
        transform(shape, plane);
        if (item.type() != "IFCPOLYGONALBOUNDEDHALFSPACE") {
            return shape;
        }

        std::vector<Vec3> boundary = pointsAlong(item[3].entity(), m_units);
        const Vec3 first = boundary.front();
        std::ranges::transform(boundary, boundary.begin(),
                               [&](const Vec3& at) { return (at - first) * m_units.metres; });
        const Matrix axes = axesOf(item[2], m_units.metres) * translation(first * m_units.metres);
        const double middle = transformed(glm::inverse(axes), reach.centre()).z;
        Shells prism{{kernelPrism(boundary, 1.3 * radius)}};
        transform(prism, axes * translation({0, 0, middle - 0.65 * radius}));
        if (prism.shells.front().triangles.empty() || !intersect(prism, shape.shells)) {
            return {.flaw = "a cut could not be made"};
        }
        return prism;
    }

    /// Steel detailers chain hundreds of cuts through the first operand, so that one is followed by a loop.
    Shells combined(const StepEntity& item, int depth)
    {
        std::vector<StepEntity> steps{item};
        while (isBoolean(steps.back())) {
            count(steps.back(), depth);
            steps.push_back(steps.back()[1].entity());
        }
        Shells shape = shapeOf(steps.back(), depth + 1);
        steps.pop_back();

        Shells cuts;
        const auto makeCuts = [&] {
            const bool allMade = subtract(shape, cuts.shells);
            shape.add({.flaw = allMade ? cuts.flaw : "a cut could not be made"});
            cuts = {};
        };
        for (const StepEntity& step : std::views::reverse(steps)) {
            Box reach;
            for (const Faces& shell : shape.shells) {
                reach.add(boundsOf(shell));
            }
            const StepEntity second = step[2].entity();
            const bool isHalfSpace = second.type().find("HALFSPACE") != std::string::npos;
            Shells other =
                !isHalfSpace ? shapeOf(second, depth + 1) : (reach.empty() ? Shells() : halfSpace(second, reach));
            if (step[0].word() == "DIFFERENCE") {
                cuts.add(std::move(other));
                continue;
            }
            makeCuts();
            if (step[0].word() == "UNION") {
                shape.add(std::move(other));
            } else if (!intersect(shape, other.shells)) {
                shape.flaw = "a cut could not be made";
            }
        }
        makeCuts();
        return shape;
    }

    const IfcUnits& m_units;
    int m_solids = 0;
};

} // namespace

bool isDrawing(const StepEntity& item)
{
    constexpr std::array<std::string_view, 11> starts{
        "IFCGEOMETRICSET", "IFCGEOMETRICCURVESET", "IFCTEXTLITERAL", "IFCANNOTATION", "IFCCARTESIANPOINT", "IFCLINE",
        "IFCBOUNDINGBOX",  "IFCLIGHTSOURCE",       "IFCSTYLEDITEM",  "IFCEDGE",       "IFCVERTEX"};
    return isFlattenedCurve(item) ||
           std::ranges::any_of(starts, [&](std::string_view start) { return item.type().starts_with(start); });
}

Shells shapeOfItem(const StepEntity& item, const IfcUnits& units)
{
    return SolidMaker(units).shapeOf(item, 0);
}

} // namespace gantry
