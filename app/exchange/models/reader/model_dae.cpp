#include "app/exchange/models/reader/assimp_objects.h"
#include "app/exchange/models/reader/model_readers.h"
#include "app/exchange/models/reader/user_properties.h"
#include "app/exchange/models/reader/written_points.h"
#include "core/base/error.h"
#include "core/base/number_text.h"

#include <glm/gtc/matrix_transform.hpp>
#include <pugixml.hpp>

#include <sstream>
#include <unordered_map>
#include <utility>

namespace gantry {
namespace {

using Element = pugi::xml_node;

/// Finds the nodes and the geometries, without calling itself.
struct Census : pugi::xml_tree_walker {
    std::vector<Element> nodes;
    std::vector<Element> geometries;

    bool for_each(Element& element) override
    {
        constexpr int levelsBesideNodes = 10;
        if (depth() > static_cast<int>(deepestNesting) + levelsBesideNodes) {
            refuseTooDeep();
        }
        if (const std::string_view kind = element.name(); kind == "node" || kind == "geometry") {
            (kind == "node" ? nodes : geometries).push_back(element);
        }
        return true;
    }
};

std::string_view targetOf(const Element& element, const char* attribute)
{
    const std::string_view url = element.attribute(attribute).value();
    return url.starts_with('#') ? url.substr(1) : std::string_view();
}

/// Nodes may place other nodes, so a small file can describe any number of objects, or a loop.
class InstanceCount {
public:
    InstanceCount(const std::vector<Element>& nodes, ModelDraft& draft) : m_draft(draft)
    {
        for (const Element& node : nodes) {
            m_byId.emplace(node.attribute("id").value(), node);
        }
        m_byId.erase("");
    }

    std::size_t objectsUnder(const Element& node, std::size_t depth)
    {
        if (depth > deepestNesting) {
            refuseTooDeep(m_draft.text(node.attribute("name").as_string(node.attribute("id").value())));
        }
        if (const auto known = m_counts.find(node); known != m_counts.end()) {
            return known->second;
        }
        std::size_t count = 0;
        for (const Element& child : node.children()) {
            const std::string_view kind = child.name();
            const auto placed = kind == "instance_node" ? m_byId.find(targetOf(child, "url")) : m_byId.end();
            if (kind == "node" || placed != m_byId.end()) {
                count += 1 + objectsUnder(kind == "node" ? child : placed->second, depth + 1);
            }
            if (count > mostObjects) {
                refuseTooManyObjects();
            }
        }
        return m_counts[node] = count;
    }

private:
    ModelDraft& m_draft;
    std::unordered_map<std::string_view, Element> m_byId;
    std::map<Element, std::size_t> m_counts;
};

/// None where a step is of a rare kind, which is left to Assimp.
std::optional<glm::dmat4> matrixOf(const Element& node)
{
    glm::dmat4 matrix(1);
    for (const Element& step : node.children()) {
        const std::string_view kind = step.name();
        std::string_view numbers = step.text().get();
        const auto number = [&] { return takeNumber(numbers).value_or(std::nan("")); };
        if (kind == "translate") {
            matrix = glm::translate(matrix, Vec3{number(), number(), number()});
        } else if (kind == "scale") {
            matrix = glm::scale(matrix, Vec3{number(), number(), number()});
        } else if (kind == "rotate") {
            const Vec3 axis{number(), number(), number()};
            matrix = axis == Vec3(0) ? matrix : glm::rotate(matrix, glm::radians(number()), axis);
        } else if (kind == "matrix") {
            glm::dmat4 given;
            for (int index = 0; index < 16; ++index) {
                given[index % 4][index / 4] = number();
            }
            matrix *= given;
        } else if (kind == "lookat" || kind == "skew") {
            return std::nullopt;
        }
    }
    return matrix;
}

std::vector<Property> propertiesOf(const Element& node, ModelDraft& draft)
{
    std::vector<Property> properties;
    for (const Element& extra : node.children("extra")) {
        for (const Element& technique : extra.children("technique")) {
            addUserProperties(draft.text(technique.child_value("user_properties")), properties);
            for (const Element& parameter : technique.children("param")) {
                const std::string key =
                    draft.text(parameter.attribute("name").as_string(parameter.attribute("sid").value()));
                if (!key.empty()) {
                    properties.push_back({key, draft.text(trimmed(parameter.text().get()))});
                }
            }
        }
    }
    return properties;
}

/// Writes the geometry's positions again about a point among them, which it returns.
Vec3 moveNearOrigin(const Element& geometry)
{
    const Element mesh = geometry.child("mesh");
    const std::string id(targetOf(mesh.child("vertices").find_child_by_attribute("semantic", "POSITION"), "source"));
    const Element source = mesh.find_child_by_attribute("source", "id", id.c_str());
    const Element accessor = source.child("technique_common").child("accessor");
    if (accessor.attribute("stride").as_int() != 3 || accessor.attribute("offset").as_int() != 0) {
        return Vec3(0);
    }
    std::vector<Vec3> points;
    for (std::string_view numbers = trimmed(source.child_value("float_array")); !numbers.empty();) {
        const std::optional<Vec3> point = takePoint(numbers);
        if (!point) {
            return Vec3(0);
        }
        points.push_back(*point);
    }
    const Vec3 origin = originAmong(points);
    if (origin != Vec3(0)) {
        std::string numbers;
        for (const Vec3& point : points) {
            appendPoint(numbers, point - origin);
        }
        source.child("float_array").text() = numbers.c_str();
    }
    return origin;
}

/// Assimp passes on names but no other identity, so each element is named by its number.
void nameByNumber(Element element, std::size_t number)
{
    element.remove_attribute("name");
    element.append_attribute("name") = ("#" + std::to_string(number)).c_str();
}

std::size_t numberIn(const aiString& name, std::size_t count)
{
    const std::optional<double> number = parseNumber(bytesOf(name).substr(std::min(name.length, 1U)));
    if (!number || *number < 0 || *number >= static_cast<double>(count)) {
        refuseAsDamaged("its nodes and geometries do not fit together");
    }
    return static_cast<std::size_t>(*number);
}

struct DaeNode {
    std::string name;
    std::optional<glm::dmat4> matrix;
    std::vector<Property> properties;
    bool isAuxiliary = false;
};

DaeNode takeNode(Element element, ModelDraft& draft)
{
    DaeNode node{.name = draft.text(element.attribute("name").as_string(element.attribute("id").as_string("Unnamed"))),
                 .matrix = matrixOf(element),
                 .properties = propertiesOf(element, draft)};
    for (Element next = element.first_child(); !next.empty();) {
        const Element child = std::exchange(next, next.next_sibling());
        const std::string_view kind = child.name();
        if (kind == "instance_camera" || kind == "instance_light") {
            node.isAuxiliary = true;
            element.remove_child(child);
        } else if (kind.starts_with("instance_") && targetOf(child, "url").empty()) {
            draft.faults().add("objects whose parts in other files were left out", node.name);
            element.remove_child(child);
        }
    }
    return node;
}

void setFrame(const Element& asset, ModelDraft& draft)
{
    std::string_view metres = asset.child("unit").attribute("meter").as_string("1");
    const std::string_view up = trimmed(asset.child_value("up_axis"));
    const glm::dmat3 fromXUp(0, 0, 1, -1, 0, 0, 0, -1, 0);
    draft.setFrame(takeNumber(metres).value_or(0),
                   up == "X_UP" ? fromXUp : toZUpFrom(up == "Z_UP" ? UpAxis::Z : UpAxis::Y));
}

} // namespace

// pugixml expands no entity but XML's own five, and opens no file.
void readDae(const std::string& bytes, ModelDraft& draft)
{
    pugi::xml_document document;
    // Assimp refuses some lists of numbers that begin with a space.
    const pugi::xml_parse_result parsed =
        document.load_buffer(bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_trim_pcdata);
    if (parsed.status == pugi::status_out_of_memory) {
        throw std::bad_alloc();
    }
    Element root = document.child("COLLADA");
    if (root.empty()) {
        throw Error({.cause = "is not a COLLADA model, whatever its name says; export the model as COLLADA"});
    }
    if (!parsed) {
        refuseAsDamaged(std::string("or cut short: ") + parsed.description(),
                        "byte " + formatCount(static_cast<std::size_t>(parsed.offset)));
    }
    setFrame(root.child("asset"), draft);
    Census census;
    root.traverse(census);
    InstanceCount count(census.nodes, draft);
    for (const Element& library : root.children("library_visual_scenes")) {
        for (const Element& scene : library.children("visual_scene")) {
            count.objectsUnder(scene, 0);
        }
    }

    std::vector<DaeNode> nodes;
    for (const Element& element : census.nodes) {
        nodes.push_back(takeNode(element, draft));
        nameByNumber(element, nodes.size() - 1);
    }
    std::vector<Vec3> origins;
    for (const Element& geometry : census.geometries) {
        origins.push_back(moveNearOrigin(geometry));
        nameByNumber(geometry, origins.size() - 1);
    }
    root.remove_child("library_animations");
    root.remove_child("library_animation_clips");
    std::ostringstream copy;
    document.save(copy, "", pugi::format_raw, pugi::encoding_utf8);
    document.reset();

    const auto scene = readWithAssimp(copy.view(), "dae");
    FormatHabits habits;
    for (const aiMesh* mesh : std::span(scene->mMeshes, scene->mNumMeshes)) {
        habits.meshOrigins.push_back(origins[numberIn(mesh->mName, origins.size())]);
    }
    const auto describe = [&](const aiNode& read, FileNode& node) {
        const DaeNode& known = nodes[numberIn(read.mName, nodes.size())];
        node.name = known.name;
        node.matrix = known.matrix.value_or(node.matrix);
        node.properties = known.properties;
        node.isAuxiliary = known.isAuxiliary;
    };
    addNodes(draft, *scene, nodesOf(*scene, describe), habits);
}

} // namespace gantry
