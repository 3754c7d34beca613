#include "app/exchange/ifc/reader/face_sets.h"

#include "app/exchange/ifc/reader/solid_kernel.h"

#include <algorithm>
#include <unordered_map>

namespace gantry {
namespace {

using Loop = std::vector<std::uint32_t>;

/// Gathers polygons into one shell.
class ShellBuilder {
public:
    explicit ShellBuilder(double metresPerUnit) : m_metresPerUnit(metresPerUnit) {}

    void addFacesOf(const StepEntity& shell)
    {
        for (const StepValue& face : shell[0].items()) {
            std::vector<Loop> loops;
            for (const StepValue& bound : face.entity()[0].items()) {
                loops.push_back(loopOf(bound.entity()));
            }
            add(std::move(loops));
        }
    }

    void addTessellation(const StepEntity& set)
    {
        for (const StepValue& point : set[0].entity()[0].items()) {
            m_faces.points.push_back(coordinatesOf(point) * m_metresPerUnit);
        }
        const bool ofTriangles = set.type() != "IFCPOLYGONALFACESET";

        // The first edition of IFC4 has NormalIndex, a list of lists, in the place of the later PnIndex.
        const StepValue indirect = set[ofTriangles ? 4 : 3];
        if (!indirect.written().starts_with("((")) {
            m_indirect = cornersOf(set, indirect);
        }
        for (const StepValue& item : set[ofTriangles ? 3 : 2].items()) {
            if (ofTriangles) {
                add({cornersOf(set, item)});
                continue;
            }
            const StepEntity face = item.entity();
            std::vector<Loop> loops{cornersOf(face, face[0])};
            for (const StepValue& hole : face[1].items()) {
                loops.push_back(cornersOf(face, hole));
            }
            add(std::move(loops));
        }
    }

    FaceShells finish()
    {
        weld(m_faces);
        return {{std::move(m_faces)}, m_lacksFaces ? "a face whose hole crosses its outline is missing" : ""};
    }

private:
    Loop loopOf(const StepEntity& bound)
    {
        const StepEntity polygon = bound[0].entity();
        if (polygon.type() != "IFCPOLYLOOP") {
            polygon.fail("is a kind of outline that is not supported");
        }
        Loop loop;
        for (const StepValue& point : polygon[0].items()) {
            const auto [known, isNew] = m_corners.try_emplace(point.written(), m_faces.points.size());
            if (isNew) {
                m_faces.points.push_back(pointOf(point) * m_metresPerUnit);
            }
            loop.push_back(known->second);
        }
        if (bound[1].word() == "F") {
            std::ranges::reverse(loop);
        }
        return loop;
    }

    Loop cornersOf(const StepEntity& owner, const StepValue& list) const
    {
        const std::size_t count = m_indirect.empty() ? m_faces.points.size() : m_indirect.size();
        Loop loop;
        for (const StepValue& item : list.items()) {
            const double number = item.number();
            if (number < 1 || number > static_cast<double>(count)) {
                owner.fail("names a point that its list lacks");
            }
            const std::uint32_t index = static_cast<std::uint32_t>(number) - 1;
            loop.push_back(m_indirect.empty() ? index : m_indirect[index]);
        }
        return loop;
    }

    void add(std::vector<Loop> loops)
    {
        const auto samePlace = [&](std::uint32_t a, std::uint32_t b) { return m_faces.points[a] == m_faces.points[b]; };
        for (Loop& loop : loops) {
            loop.erase(std::unique(loop.begin(), loop.end(), samePlace), loop.end());
            if (loop.size() > 1 && samePlace(loop.front(), loop.back())) {
                loop.pop_back();
            }
        }
        m_lacksFaces = !addPolygon(m_faces, std::move(loops)) || m_lacksFaces;
    }

    double m_metresPerUnit;
    Faces m_faces;
    std::unordered_map<std::string_view, std::uint32_t> m_corners;
    Loop m_indirect;
    bool m_lacksFaces = false;
};

} // namespace

std::optional<FaceShells> listedFacesOf(const StepEntity& item, double metresPerUnit)
{
    const std::string& type = item.type();
    if (type == "IFCFACEBASEDSURFACEMODEL" || type == "IFCSHELLBASEDSURFACEMODEL") {
        FaceShells shape;
        for (const StepValue& shell : item[0].items()) {
            ShellBuilder builder(metresPerUnit);
            builder.addFacesOf(shell.entity());
            shape.add(builder.finish());
        }
        return shape;
    }
    ShellBuilder builder(metresPerUnit);
    if (type.starts_with("IFCFACETEDBREP")) {
        builder.addFacesOf(item[0].entity());
        for (const StepValue& cavity : item[1].items()) {
            builder.addFacesOf(cavity.entity());
        }
    } else if (type == "IFCCONNECTEDFACESET" || type == "IFCOPENSHELL" || type == "IFCCLOSEDSHELL") {
        builder.addFacesOf(item);
    } else if (type.starts_with("IFCTRIANGULATED") || type == "IFCPOLYGONALFACESET") {
        builder.addTessellation(item);
    } else {
        return std::nullopt;
    }
    return builder.finish();
}

} // namespace gantry
