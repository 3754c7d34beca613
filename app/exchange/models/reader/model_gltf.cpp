#include "app/exchange/input_file.h"
#include "app/exchange/models/glb_container.h"
#include "app/exchange/models/reader/assimp_objects.h"
#include "app/exchange/models/reader/model_readers.h"
#include "app/exchange/text_decoder.h"
#include "core/base/error.h"
#include "core/base/number_text.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>

#include <deque>

namespace gantry {
namespace {

using Json = nlohmann::json;

/// Parsers of JSON call themselves for each level.
void checkNesting(std::string_view json)
{
    std::size_t depth = 0;
    bool inText = false;
    for (std::size_t at = 0; at < json.size(); ++at) {
        if (inText) {
            inText = json[at] != '"';
            at += json[at] == '\\' ? 1 : 0;
        } else if (json[at] == '"') {
            inText = true;
        } else if ((json[at] == '[' || json[at] == '{') && ++depth > deepestNesting) {
            refuseTooDeep();
        } else if ((json[at] == ']' || json[at] == '}') && depth > 0) {
            --depth;
        }
    }
}

/// Null where there is none.
const Json& member(const Json& object, const char* key)
{
    static const Json none;
    const auto found = object.find(key);
    return found != object.end() ? *found : none;
}

void checkReadable(const Json& document)
{
    const Json& version = member(member(document, "asset"), "version");
    if (!version.is_string() || !version.get<std::string>().starts_with("2")) {
        throw Error({.cause = "is not a glTF 2 model; export the model as glTF 2"});
    }
    for (const Json& extension : member(document, "extensionsRequired")) {
        if (extension == "KHR_mesh_quantization" || extension == "EXT_meshopt_compression" ||
            extension == "KHR_meshopt_compression") {
            throw Error({.cause = "is packed with " + extension.get<std::string>() +
                                  ", which Gantry does not read; export it without that compression"});
        }
    }
}

/// Builds the hierarchy from the document itself, where it has double precision and whole extras.
class GltfNodes {
public:
    GltfNodes(const Json& document, ModelDraft& draft)
        : m_document(document), m_draft(draft), m_isAdded(member(document, "nodes").size())
    {
        const Json& scenes = member(document, "scenes");
        if (!scenes.empty()) {
            for (const Json& root : member(scenes.at(document.value("scene", 0U)), "nodes")) {
                add(root.get<std::size_t>(), std::nullopt, 1);
            }
        }
    }

    std::vector<FileNode> nodes;

    /// For each of the document's meshes that is used, its nodes.
    std::map<std::size_t, std::vector<std::size_t>> usersOfMesh;

private:
    void add(std::size_t index, std::optional<std::size_t> parent, std::size_t depth)
    {
        const Json& read = m_document.at("nodes").at(index);
        FileNode node{.name = m_draft.text(read.value("name", "")), .parent = parent, .matrix = matrixOf(read)};
        if (read.contains("mesh")) {
            const auto meshIndex = read.at("mesh").get<std::size_t>();
            const Json& mesh = m_document.at("meshes").at(meshIndex);
            usersOfMesh[meshIndex].push_back(nodes.size());
            node.name = node.name.empty() ? m_draft.text(mesh.value("name", "")) : node.name;
            addExtras("", member(mesh, "extras"), node.properties);
        }
        node.name = node.name.empty() ? "Unnamed" : node.name;
        if (m_isAdded[index]) {
            refuseAsDamaged("it has two parents, or is its own ancestor", "object " + quotedValue(node.name));
        }
        if (depth > deepestNesting) {
            refuseTooDeep(node.name);
        }
        if (nodes.size() == mostObjects) {
            refuseTooManyObjects();
        }
        m_isAdded[index] = true;
        addExtras("", member(read, "extras"), node.properties);
        const Json& extensions = member(read, "extensions");
        node.isAuxiliary = read.contains("camera") || extensions.contains("KHR_lights_punctual");
        if (extensions.contains("EXT_mesh_gpu_instancing")) {
            m_draft.faults().add("objects whose copies were left out; export them without GPU instancing", node.name);
        }
        const std::size_t own = nodes.size();
        nodes.push_back(std::move(node));
        for (const Json& child : member(read, "children")) {
            add(child.get<std::size_t>(), own, depth + 1);
        }
    }

    static glm::dmat4 matrixOf(const Json& node)
    {
        if (node.contains("matrix")) {
            return glm::make_mat4(node.at("matrix").get<std::array<double, 16>>().data());
        }
        const auto [x, y, z, w] = node.value("rotation", std::array<double, 4>{0, 0, 0, 1});
        const Vec3 offset = glm::make_vec3(node.value("translation", std::array<double, 3>{}).data());
        const Vec3 scale = glm::make_vec3(node.value("scale", std::array<double, 3>{1, 1, 1}).data());
        return glm::scale(glm::translate(glm::dmat4(1), offset) * glm::mat4_cast(glm::normalize(Quat(w, x, y, z))),
                          scale);
    }

    /// Keys within keys are joined by dots, and a list of plain values by commas.
    void addExtras(const std::string& key, const Json& value, std::vector<Property>& properties)
    {
        const auto plain = [&](const Json& one) {
            return one.is_string() ? m_draft.text(one.get_ref<const std::string&>()) : one.is_null() ? "" : one.dump();
        };
        if (value.is_object() ||
            (value.is_array() && std::any_of(value.begin(), value.end(), std::mem_fn(&Json::is_structured)))) {
            for (const auto& entry : value.items()) {
                addExtras((key.empty() ? "" : key + ".") + m_draft.text(entry.key()), entry.value(), properties);
            }
        } else if (!value.is_null()) {
            std::string text;
            for (const Json& one : value) {
                text += (text.empty() ? "" : ", ") + plain(one);
            }
            properties.push_back({key.empty() ? "extras" : key, std::move(text)});
        }
    }

    const Json& m_document;
    ModelDraft& m_draft;
    std::vector<bool> m_isAdded;
};

/// Reads the files that hold the document's shapes, and renames them in it by their place in the result.
std::deque<std::string> takeBuffers(Json& document, ModelDraft& draft)
{
    std::deque<std::string> files;
    for (Json& buffer : document["buffers"]) {
        const Json& uri = member(buffer, "uri");
        if (!uri.is_string() || uri.get_ref<const std::string&>().starts_with("data:")) {
            continue;
        }
        const std::string name = draft.text(uri.get<std::string>());
        const std::string place = "its buffer " + quotedValue(fileNameIn(name));
        const std::optional<std::filesystem::path> file = draft.folder().find(name);
        if (!file) {
            throw Error({.place = place, .cause = "is not in the model's folder; put it there, or export a .glb file"});
        }
        try {
            files.push_back(readFileWhole(*file, largestModelMegabytes));
        } catch (const Error& error) {
            throw Error({.place = place, .cause = error.facts().cause});
        }
        buffer["uri"] = "buffer" + std::to_string(files.size() - 1);
    }
    return files;
}

/// Assimp drops the faces that use a missing vertex, and says nothing.
bool hasAllItsFaces(const Json& document, const Json& primitive, const aiMesh& mesh)
{
    constexpr int triangleList = 4;
    return primitive.value("mode", triangleList) != triangleList || !primitive.contains("indices") ||
           document.at("accessors").at(primitive.at("indices").get<std::size_t>()).value("count", 0U) / 3 ==
               mesh.mNumFaces;
}

void readDocument(Json document, std::optional<std::string_view> binary, ModelDraft& draft)
{
    checkReadable(document);
    GltfNodes tree(document, draft);
    if (tree.usersOfMesh.empty()) {
        return;
    }
    // Assimp gets a scene of one node that holds a node for each mesh.
    Json nodes = Json::array({Json::object()});
    for (const auto& [mesh, users] : tree.usersOfMesh) {
        nodes[0]["children"].push_back(nodes.size());
        nodes.push_back({{"mesh", mesh}});
        document["meshes"][mesh].erase("extras");
    }
    document["nodes"] = std::move(nodes);
    document["scene"] = 0;
    document["scenes"] = Json::parse(R"([{"nodes": [0]}])");
    document.erase("animations");
    document.erase("skins");
    const std::deque<std::string> buffers = takeBuffers(document, draft);
    std::map<std::string, std::string_view> companions;
    for (const std::string& buffer : buffers) {
        companions.emplace("buffer" + std::to_string(companions.size()), buffer);
    }
    const auto scene = binary ? readWithAssimp(glbFile({document.dump(), *binary}), "glb", companions)
                              : readWithAssimp(document.dump(), "gltf", companions);
    if (scene->mRootNode->mNumChildren != tree.usersOfMesh.size()) {
        refuseAsDamaged("its meshes cannot all be read");
    }

    const aiNode* const* holder = scene->mRootNode->mChildren;
    for (const auto& [mesh, users] : tree.usersOfMesh) {
        const std::vector<unsigned> parts((*holder)->mMeshes, (*holder)->mMeshes + (*holder)->mNumMeshes);
        ++holder;
        for (std::size_t part = 0; part < parts.size(); ++part) {
            if (!hasAllItsFaces(document, document["meshes"][mesh]["primitives"].at(part),
                                *scene->mMeshes[parts[part]])) {
                refuseAsDamaged("a face uses a vertex that is not there",
                                "object " + quotedValue(tree.nodes[users.front()].name));
            }
        }
        for (const std::size_t user : users) {
            tree.nodes[user].meshes = parts;
        }
    }
    addNodes(draft, *scene, tree.nodes, {.physicalColours = true});
}

} // namespace

void readGltf(const std::string& bytes, ModelDraft& draft)
{
    draft.setFrame(1, toZUpFrom(UpAxis::Y));
    const bool isBinary = bytes.starts_with("glTF");
    const GlbParts parts = isBinary ? glbParts(bytes) : GlbParts{.json = bytes};
    checkNesting(parts.json);
    try {
        readDocument(Json::parse(parts.json), isBinary ? std::optional(parts.binary) : std::nullopt, draft);
    } catch (const Json::parse_error& error) {
        throw Error({.place = "byte " + formatCount(error.byte + (isBinary ? glbJsonOffset : 0)),
                     .cause = "is not a glTF model, or is damaged or cut short; copy or export it again"});
    } catch (const Json::exception& error) {
        const std::string_view fault = error.what();
        refuseAsDamaged(quotedValue(decodeText(fault.substr(fault.find(']') + 2), "")));
    }
}

} // namespace gantry
