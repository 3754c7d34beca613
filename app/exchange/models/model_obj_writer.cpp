#include "app/exchange/models/model_obj_writer.h"

#include "app/exchange/models/distinct_names.h"
#include "app/exchange/models/texture_files.h"
#include "core/base/error.h"
#include "core/base/path_text.h"
#include "core/project/name_pattern.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace gantry {
namespace {

/// What Gantry reads back.
constexpr std::size_t mostBytes = 2'000'000'000;
constexpr std::size_t mostNameBytes = 500;

/// A line break would end the statement, and a backslash at its end would continue it.
std::string oneLine(std::string name)
{
    std::ranges::replace_if(name, [](unsigned char byte) { return byte < ' '; }, ' ');
    name = std::string(trimmed(name));
    if (name.ends_with('\\')) {
        name.back() = '/';
    }
    return name.empty() ? "Unnamed" : name;
}

void appendNumber(std::string& text, double value)
{
    std::array<char, 64> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), std::clamp(value, -1e15, 1e15),
                                    std::chars_format::fixed, 6)
                          .ptr;
    std::string_view number(digits.data(), static_cast<std::size_t>(end - digits.data()));
    number = number.substr(0, number.find_last_not_of('0') + 1);
    number.remove_suffix(number.ends_with('.') ? 1 : 0);
    text.append(" ").append(number == "-0" ? "0" : number);
}

class ObjText {
public:
    std::string text;

    void addObject(const SourceObject& object, const Mesh& mesh, std::span<const std::string> materialNames)
    {
        // Some readers divide a file by one of the two, and some by the other.
        text += fmt::format("o {0}\ng {0}\n", oneLine(object.name));
        for (const Vec3f& vertex : mesh.vertices) {
            const Vec3 point = object.pose.toWorld(Vec3(vertex));
            addLine("v", {point.x, point.z, -point.y});
        }
        for (const Vec2f& point : mesh.texturePoints) {
            addLine("vt", {point.x, point.y});
        }
        std::size_t triangle = 0;
        for (std::size_t part = 0; part < mesh.partEnds.size(); ++part) {
            text += "usemtl " + materialNames[object.materials[part]] + '\n';
            for (; triangle < mesh.partEnds[part]; ++triangle) {
                addFace(mesh.triangles[triangle], !mesh.texturePoints.empty());
            }
        }
        m_firstVertex += mesh.vertices.size();
        m_firstTexturePoint += mesh.texturePoints.size();
    }

private:
    void addLine(std::string_view keyword, std::initializer_list<double> numbers)
    {
        text += keyword;
        for (const double number : numbers) {
            appendNumber(text, number);
        }
        text += '\n';
    }

    void addFace(const Triangle& corners, bool textured)
    {
        text += 'f';
        for (const std::uint32_t corner : corners) {
            text.append(" ").append(std::to_string(m_firstVertex + corner));
            if (textured) {
                text.append("/").append(std::to_string(m_firstTexturePoint + corner));
            }
        }
        text += '\n';
    }

    std::size_t m_firstVertex = 1;
    std::size_t m_firstTexturePoint = 1;
};

std::string materialText(const std::string& name, const Colour& colour, const Texture* texture)
{
    return fmt::format("newmtl {}\nKd {:.4g} {:.4g} {:.4g}\nd {:.4g}\nillum 1\n{}\n", name, colour.red / 255.0,
                       colour.green / 255.0, colour.blue / 255.0, colour.opacity / 255.0,
                       texture != nullptr ? "map_Kd " + fileNameOf(*texture) + '\n' : "");
}

} // namespace

void writeModelObj(const std::filesystem::path& file, const SourceModel& model, const Progress& progress)
{
    DistinctNames distinct(mostNameBytes);
    std::vector<std::string> materialNames;
    std::string library;
    for (const Material& material : model.materials) {
        materialNames.push_back(distinct.take(oneLine(material.name)));
        library += materialText(materialNames.back(), material.colour, textureOf(material, model));
    }
    const std::filesystem::path libraryFile = std::filesystem::path(file).replace_extension("mtl");
    ObjText obj;
    obj.text = "# Written by Gantry, in metres with Y up\nmtllib " + oneLine(pathText(libraryFile.filename())) + '\n';
    double done = 0;
    for (const SourceObject& object : model.objects) {
        progress.report("Writing", done++ / static_cast<double>(model.objects.size()));
        if (object.mesh) {
            obj.addObject(object, *model.meshes[*object.mesh], materialNames);
        }
        if (obj.text.size() > mostBytes) {
            throw Error({.file = pathText(file),
                         .cause = "as OBJ this model needs more than 2,000 MB; export it as GLB, or in parts"});
        }
    }
    writeWithTextures({{file, obj.text}, {libraryFile, library}}, model.textures);
}

} // namespace gantry
