#include "app/exchange/models/model_glb_writer.h"

#include "app/exchange/models/glb_container.h"
#include "app/exchange/models/texture_files.h"
#include "app/exchange/named_error.h"
#include "app/exchange/output_file.h"
#include "core/base/error.h"

#include <glm/gtc/color_space.hpp>
#include <nlohmann/json.hpp>
#include <stb_image.h>

#include <map>

namespace gantry {
namespace {

using Json = nlohmann::json;

// glTF uses OpenGL's numbers.
constexpr int unsignedInt = 5125;
constexpr int singleFloat = 5126;
constexpr int vertexBuffer = 34962;
constexpr int indexBuffer = 34963;

template <typename Vector>
Vector withYUp(const Vector& vector)
{
    return {vector.x, vector.z, -vector.y};
}

Json listOf(const Vec3& vector)
{
    return {vector.x, vector.y, vector.z};
}

bool hasAlpha(const Texture& texture)
{
    int width = 0;
    int height = 0;
    int channels = 0;
    return isPng(texture) &&
           stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(texture.picture->data()),
                                 static_cast<int>(texture.picture->size()), &width, &height, &channels) != 0 &&
           channels % 2 == 0;
}

class GlbContent {
public:
    explicit GlbContent(const SourceModel& model) : m_model(model), m_shapes(model.meshes.size())
    {
        m_document["asset"] = {{"version", "2.0"}, {"generator", "Gantry"}};
        m_document["scene"] = 0;
        for (const Texture& texture : model.textures) {
            const std::size_t image =
                add("images", {{"name", texture.name},
                               {"mimeType", isPng(texture) ? "image/png" : "image/jpeg"},
                               {"bufferView", addView(std::as_bytes(std::span(*texture.picture)), 0)}});
            add("textures", {{"source", image}});
        }
        for (const Material& material : model.materials) {
            add("materials", materialFrom(material, true));
        }
        for (const SourceObject& object : model.objects) {
            const std::size_t node = add("nodes", nodeFrom(object));
            (object.parent ? m_document["nodes"][*object.parent]["children"] : m_document["scenes"][0]["nodes"])
                .push_back(node);
        }
        add("buffers", {{"byteLength", m_binary.size()}});
    }

    std::string file() const { return glbFile({m_document.dump(), m_binary}); }

private:
    std::size_t add(const char* list, Json entry)
    {
        Json& entries = m_document[list];
        entries.push_back(std::move(entry));
        return entries.size() - 1;
    }

    std::size_t addView(std::span<const std::byte> bytes, int target)
    {
        m_binary.resize((m_binary.size() + 3) / 4 * 4);
        Json view{{"buffer", 0}, {"byteOffset", m_binary.size()}, {"byteLength", bytes.size()}};
        if (target != 0) {
            view["target"] = target;
        }
        m_binary.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
        return add("bufferViews", std::move(view));
    }

    std::size_t addAccessor(std::span<const std::byte> bytes, std::size_t count, std::string_view type)
    {
        const bool isIndices = type == "SCALAR";
        return add("accessors", {{"bufferView", addView(bytes, isIndices ? indexBuffer : vertexBuffer)},
                                 {"componentType", isIndices ? unsignedInt : singleFloat},
                                 {"count", count},
                                 {"type", type}});
    }

    Json materialFrom(const Material& material, bool withTexture) const
    {
        const Colour& colour = material.colour;
        const Vec3 linear = glm::convertSRGBToLinear(Vec3(colour.red, colour.green, colour.blue) / 255.0);
        Json surface{{"baseColorFactor", {linear.r, linear.g, linear.b, colour.opacity / 255.0}},
                     {"metallicFactor", 0},
                     {"roughnessFactor", 0.9}};
        const Texture* texture = withTexture ? textureOf(material, m_model) : nullptr;
        if (texture != nullptr) {
            surface["baseColorTexture"]["index"] = material.texture.value - 1;
        }
        const bool blends = colour.opacity < 255 || (texture != nullptr && hasAlpha(*texture));
        return {{"name", material.name},
                {"pbrMetallicRoughness", std::move(surface)},
                {"alphaMode", blends ? "BLEND" : "OPAQUE"},
                {"doubleSided", true}};
    }

    /// A primitive for each part, with no material yet. An empty part is null.
    Json addShape(const Mesh& mesh)
    {
        Box bounds;
        std::vector<Vec3f> vertices;
        vertices.reserve(mesh.vertices.size());
        for (const Vec3f& vertex : mesh.vertices) {
            bounds.add(Vec3(vertices.emplace_back(withYUp(vertex))));
        }
        Json attributes{{"POSITION", addAccessor(std::as_bytes(std::span(vertices)), vertices.size(), "VEC3")}};
        m_document["accessors"].back().update({{"min", listOf(bounds.min)}, {"max", listOf(bounds.max)}});
        if (!mesh.texturePoints.empty()) {
            std::vector<Vec2f> fromTop = mesh.texturePoints;
            for (Vec2f& point : fromTop) {
                point.y = 1 - point.y;
            }
            attributes["TEXCOORD_0"] = addAccessor(std::as_bytes(std::span(fromTop)), fromTop.size(), "VEC2");
        }
        Json primitives = Json::array();
        std::uint32_t start = 0;
        for (const std::uint32_t end : mesh.partEnds) {
            const auto part = std::span(mesh.triangles).subspan(start, end - start);
            primitives.push_back(part.empty()
                                     ? Json()
                                     : Json{{"attributes", attributes},
                                            {"indices", addAccessor(std::as_bytes(part), 3 * part.size(), "SCALAR")}});
            start = end;
        }
        return primitives;
    }

    /// The format forbids a texture on a mesh that has no points for it.
    std::size_t materialFor(std::size_t material, const Mesh& mesh)
    {
        if (!m_model.materials[material].texture || !mesh.texturePoints.empty()) {
            return material;
        }
        const auto [known, isNew] = m_withoutTexture.try_emplace(material);
        if (isNew) {
            known->second = add("materials", materialFrom(m_model.materials[material], false));
        }
        return known->second;
    }

    /// Materials belong to a glTF mesh, so one shape in two colours is two meshes that share their data.
    std::size_t meshFor(const SourceObject& object)
    {
        const auto [known, isNew] = m_meshes.try_emplace({*object.mesh, object.materials});
        if (isNew) {
            const Mesh& mesh = *m_model.meshes[*object.mesh];
            Json& shape = m_shapes[*object.mesh];
            if (shape.is_null()) {
                shape = addShape(mesh);
            }
            Json primitives = Json::array();
            for (std::size_t part = 0; part < shape.size(); ++part) {
                if (!shape[part].is_null()) {
                    primitives.emplace_back(shape[part])["material"] = materialFor(object.materials[part], mesh);
                }
            }
            known->second = add("meshes", {{"name", object.name}, {"primitives", std::move(primitives)}});
        }
        return known->second;
    }

    Json nodeFrom(const SourceObject& object)
    {
        Json node{{"name", object.name}};
        const Pose pose = object.parent ? m_model.objects[*object.parent].pose.inverse() * object.pose : object.pose;
        if (pose.position != Vec3(0)) {
            node["translation"] = listOf(withYUp(pose.position));
        }
        if (const Vec3 axis = withYUp(Vec3(pose.rotation.x, pose.rotation.y, pose.rotation.z)); axis != Vec3(0)) {
            node["rotation"] = {axis.x, axis.y, axis.z, pose.rotation.w};
        }
        if (object.mesh) {
            node["mesh"] = meshFor(object);
        }
        for (const Property& property : object.properties.entries()) {
            node["extras"][property.key] = property.value;
        }
        if (!object.guid.empty()) {
            node["extras"]["guid"] = object.guid;
        }
        return node;
    }

    const SourceModel& m_model;
    Json m_document;
    std::string m_binary;
    std::vector<Json> m_shapes; ///< For each of the model's meshes, once it is written.
    std::map<std::pair<std::size_t, std::vector<std::size_t>>, std::size_t> m_meshes;
    std::map<std::size_t, std::size_t> m_withoutTexture;
};

} // namespace

void writeModelGlb(const std::filesystem::path& file, const SourceModel& model)
{
    try {
        writeFileWhole(file, GlbContent(model).file());
    } catch (const Error&) {
        rethrowNaming(file);
    }
}

} // namespace gantry
