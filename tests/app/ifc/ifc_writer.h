#pragma once

#include "core/geometry/box.h"

#include <string>
#include <vector>

namespace gantry {

/// Writes IFC text for tests. Each call adds entities, one to a line, and returns the reference to the last.
class IfcWriter {
public:
    /// `unit` is m, mm or ft. Angles are in degrees.
    explicit IfcWriter(std::string schema = "IFC4", const std::string& unit = "m");

    /// Each {} in `entity` is replaced by the next of `values`, and each @ by a new GUID and an absent owner.
    std::string add(std::string_view entity, const std::vector<std::string>& values = {});

    std::string point(const Vec3& at);
    std::string direction(const Vec3& along);
    std::string axes(const Vec3& at = Vec3(0));
    std::string placement(const Vec3& at = Vec3(0), const std::string& within = "$");
    std::string polygon(const std::vector<Vec3>& corners);
    std::string extrusion(const std::string& profile, double depth, const std::string& position = "");

    /// Both have their coordinates in their points.
    std::string extrudedBox(const Box& box);
    std::string facetedBox(const Box& box);

    std::string representation(const std::string& items, const std::string& identifier = "Body");

    /// Its GUID is its name. `items` may be empty, or several with commas between.
    std::string product(const std::string& type, const std::string& name, const std::string& items,
                        const std::string& place = "");

    std::string text() const;

private:
    std::string m_schema;
    std::string m_data;
    std::string m_context;
    int m_lastId = 0;
};

} // namespace gantry
