#include "tests/app/ifc/ifc_writer.h"

#include <fmt/format.h>

namespace gantry {
namespace {

std::string real(double value)
{
    return fmt::format("{:.6f}", value);
}

} // namespace

IfcWriter::IfcWriter(std::string schema, const std::string& unit) : m_schema(std::move(schema))
{
    const auto converted = [&](const char* type, const char* name, const char* factor, const std::string& base) {
        return add("IFCCONVERSIONBASEDUNIT({},{},{},{})",
                   {add("IFCDIMENSIONALEXPONENTS(0,0,0,0,0,0,0)"), type, name,
                    add("IFCMEASUREWITHUNIT(IFCRATIOMEASURE({}),{})", {factor, base})});
    };
    std::string length = add("IFCSIUNIT(*,.LENGTHUNIT.,{},.METRE.)", {unit == "mm" ? ".MILLI." : "$"});
    if (unit == "ft") {
        length = converted(".LENGTHUNIT.", "'FOOT'", "0.3048", length);
    }
    const std::string angle = converted(".PLANEANGLEUNIT.", "'DEGREE'", "0.0174532925199433",
                                        add("IFCSIUNIT(*,.PLANEANGLEUNIT.,$,.RADIAN.)"));
    m_context = add("IFCGEOMETRICREPRESENTATIONCONTEXT($,'Model',3,1.E-05,{},$)", {axes()});
    add("IFCPROJECT(@,'Test',$,$,$,$,({}),{})", {m_context, add("IFCUNITASSIGNMENT(({},{}))", {length, angle})});
}

std::string IfcWriter::add(std::string_view entity, const std::vector<std::string>& values)
{
    const std::string reference = fmt::format("#{}", ++m_lastId);
    m_data += reference + "= ";
    auto value = values.begin();
    for (std::size_t at = 0; at < entity.size(); ++at) {
        if (entity.substr(at).starts_with("{}")) {
            m_data += *value++;
            ++at;
        } else {
            m_data += entity[at] == '@' ? fmt::format("'{:022}',$", m_lastId) : std::string(1, entity[at]);
        }
    }
    m_data += ";\n";
    return reference;
}

std::string IfcWriter::point(const Vec3& at)
{
    return add("IFCCARTESIANPOINT(({},{},{}))", {real(at.x), real(at.y), real(at.z)});
}

std::string IfcWriter::direction(const Vec3& along)
{
    return add("IFCDIRECTION(({},{},{}))", {real(along.x), real(along.y), real(along.z)});
}

std::string IfcWriter::axes(const Vec3& at)
{
    return add("IFCAXIS2PLACEMENT3D({},$,$)", {point(at)});
}

std::string IfcWriter::placement(const Vec3& at, const std::string& within)
{
    return add("IFCLOCALPLACEMENT({},{})", {within, axes(at)});
}

std::string IfcWriter::polygon(const std::vector<Vec3>& corners)
{
    std::string points;
    for (const Vec3& corner : corners) {
        points += add("IFCCARTESIANPOINT(({},{}))", {real(corner.x), real(corner.y)}) + ',';
    }
    return add("IFCPOLYLINE(({}{}))", {points, points.substr(0, points.find(','))});
}

std::string IfcWriter::extrusion(const std::string& profile, double depth, const std::string& position)
{
    return add("IFCEXTRUDEDAREASOLID({},{},{},{})",
               {profile, position.empty() ? axes() : position, direction({0, 0, 1}), real(depth)});
}

std::string IfcWriter::extrudedBox(const Box& box)
{
    const std::string outline = polygon({box.corner(0), box.corner(1), box.corner(3), box.corner(2)});
    return extrusion(add("IFCARBITRARYCLOSEDPROFILEDEF(.AREA.,$,{})", {outline}), box.size().z,
                     axes({0, 0, box.min.z}));
}

std::string IfcWriter::facetedBox(const Box& box)
{
    std::vector<std::string> corners(8);
    for (int corner = 0; corner < 8; ++corner) {
        corners[corner] = point(box.corner(corner));
    }
    std::vector<std::string> faces;
    for (const std::string_view face : {"0231", "4576", "0154", "2673", "0462", "1375"}) {
        const std::string loop = add("IFCPOLYLOOP(({},{},{},{}))", {corners[face[0] - '0'], corners[face[1] - '0'],
                                                                    corners[face[2] - '0'], corners[face[3] - '0']});
        faces.push_back(add("IFCFACE(({}))", {add("IFCFACEOUTERBOUND({},.T.)", {loop})}));
    }
    return add("IFCFACETEDBREP({})", {add("IFCCLOSEDSHELL(({},{},{},{},{},{}))", faces)});
}

std::string IfcWriter::representation(const std::string& items, const std::string& identifier)
{
    return add("IFCSHAPEREPRESENTATION({},'{}',$,({}))", {m_context, identifier, items});
}

std::string IfcWriter::product(const std::string& type, const std::string& name, const std::string& items,
                               const std::string& place)
{
    const std::string shape = items.empty() ? "$" : add("IFCPRODUCTDEFINITIONSHAPE($,$,({}))", {representation(items)});
    return add("{}('{}',$,'{}',$,$,{},{},$,$)", {type, name, name, place.empty() ? placement() : place, shape});
}

std::string IfcWriter::text() const
{
    return fmt::format("ISO-10303-21;\nHEADER;\nFILE_DESCRIPTION((''),'2;1');\nFILE_NAME('','',(''),(''),'','','');\n"
                       "FILE_SCHEMA(('{}'));\nENDSEC;\nDATA;\n{}ENDSEC;\nEND-ISO-10303-21;\n",
                       m_schema, m_data);
}

} // namespace gantry
