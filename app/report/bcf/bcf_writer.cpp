#include "app/report/bcf/bcf_writer.h"

#include "app/report/bcf/bcf_identity.h"
#include "app/report/report_text.h"
#include "core/base/error.h"

#include <QDateTime>
#include <fmt/format.h>
#include <pugixml.hpp>
#include <zip.h>

#include <sstream>

namespace gantry {
namespace {

using Node = pugi::xml_node;

class XmlText {
public:
    explicit XmlText(const char* rootName)
    {
        Node declaration = m_document.append_child(pugi::node_declaration);
        declaration.append_attribute("version") = "1.0";
        declaration.append_attribute("encoding") = "UTF-8";
        m_document.append_child(rootName);
    }

    Node root() const { return m_document.document_element(); }

    std::string bytes() const
    {
        std::ostringstream text;
        m_document.save(text, "  ");
        return text.str();
    }

private:
    pugi::xml_document m_document;
};

void addText(Node parent, const char* name, std::string_view text)
{
    parent.append_child(name).text() = withoutControls(text).c_str();
}

Node withAttribute(Node node, const char* name, std::string_view text)
{
    node.append_attribute(name) = withoutControls(text).c_str();
    return node;
}

void addVector(Node parent, const char* name, const Vec3& vector)
{
    const Node node = parent.append_child(name);
    for (int axis = 0; axis < 3; ++axis) {
        addText(node, std::array{"X", "Y", "Z"}.at(axis), fmt::format("{:.6f}", vector[axis]));
    }
}

/// With this computer's offset from UTC, since comments are dated by its clock.
std::string zonedTime(SiteTime time)
{
    const QDateTime local = QDateTime::fromString(QString::fromStdString(formatTime(time)), Qt::ISODate);
    return local.isValid() ? local.toOffsetFromUtc(local.offsetFromUtc()).toString(Qt::ISODate).toStdString()
                           : formatTime(time);
}

void addComponent(Node parent, const BcfComponent& component)
{
    const Node node = parent.append_child("Component");
    if (!component.ifcGuid.empty()) {
        withAttribute(node, "IfcGuid", component.ifcGuid);
    }
    if (!component.toolId.empty()) {
        addText(node, "OriginatingSystem", "Gantry");
        addText(node, "AuthoringToolId", component.toolId);
    }
}

std::string viewpointXml(const BcfViewpoint& viewpoint, const std::string& guid)
{
    const XmlText xml("VisualizationInfo");
    Node root = withAttribute(xml.root(), "Guid", guid);
    Node components = root.append_child("Components");
    const Node selection = viewpoint.selected.empty() ? Node() : components.append_child("Selection");
    withAttribute(components.append_child("Visibility"), "DefaultVisibility", "true");
    Node colouring = viewpoint.colours.empty() ? Node() : components.append_child("Coloring");
    for (const BcfComponent& component : viewpoint.selected) {
        addComponent(selection, component);
    }
    for (std::size_t index = 0; index < viewpoint.colours.size(); ++index) {
        const Colour colour = viewpoint.colours[index];
        addComponent(withAttribute(colouring.append_child("Color"), "Color",
                                   fmt::format("{:02X}{:02X}{:02X}", colour.red, colour.green, colour.blue)),
                     viewpoint.selected[index]);
    }
    if (viewpoint.camera) {
        const Node camera = root.append_child("PerspectiveCamera");
        addVector(camera, "CameraViewPoint", viewpoint.camera->eye);
        addVector(camera, "CameraDirection", viewpoint.camera->forward());
        addVector(camera, "CameraUpVector", viewpoint.camera->up());
        addText(camera, "FieldOfView", fmt::format("{:.3f}", glm::degrees(viewpoint.camera->fovRadians)));
    }
    return xml.bytes();
}

std::string markupXml(const BcfTopic& topic, int index, const std::string& viewpointGuid, bool hasSnapshot)
{
    const XmlText xml("Markup");
    Node root = xml.root();
    Node header = topic.modelFiles.empty() ? Node() : root.append_child("Header");
    for (const std::string& file : topic.modelFiles) {
        addText(header.append_child("File"), "Filename", file);
    }
    const Node head = withAttribute(root.append_child("Topic"), "Guid", topic.guid);
    withAttribute(withAttribute(head, "TopicType", topic.type), "TopicStatus", topic.status);
    addText(head, "Title", topic.title);
    addText(head, "Index", std::to_string(index));
    addText(head, "CreationDate", zonedTime(*topic.created));
    addText(head, "CreationAuthor", topic.author);
    if (!topic.assignee.empty()) {
        addText(head, "AssignedTo", topic.assignee);
    }
    addText(head, "Description", topic.description);
    for (const BcfComment& comment : topic.comments) {
        const Node node = withAttribute(root.append_child("Comment"), "Guid", comment.guid);
        addText(node, "Date", zonedTime(comment.time.value_or(*topic.created)));
        addText(node, "Author", comment.author);
        addText(node, "Comment", comment.text);
    }
    if (!topic.viewpoints.empty()) {
        const Node node = withAttribute(root.append_child("Viewpoints"), "Guid", viewpointGuid);
        addText(node, "Viewpoint", "viewpoint.bcfv");
        if (hasSnapshot) {
            addText(node, "Snapshot", "snapshot.png");
        }
    }
    return xml.bytes();
}

/// Lists the words that the topics use, from which other tools fill their menus.
std::string extensionsXml(const std::map<std::string, std::set<std::string>>& words)
{
    const XmlText xml("xs:schema");
    Node root = withAttribute(xml.root(), "xmlns:xs", "http://www.w3.org/2001/XMLSchema");
    Node redefine = withAttribute(root.append_child("xs:redefine"), "schemaLocation", "markup.xsd");
    for (const auto& [type, values] : words) {
        Node simple = withAttribute(redefine.append_child("xs:simpleType"), "name", type);
        Node restriction = withAttribute(simple.append_child("xs:restriction"), "base", type);
        for (const std::string& value : values) {
            withAttribute(restriction.append_child("xs:enumeration"), "value", value);
        }
    }
    return xml.bytes();
}

void check(bool done)
{
    if (!done) {
        throw Error({.cause = "cannot be packed: there is too little memory"});
    }
}

} // namespace

BcfWriter::BcfWriter(std::string projectGuid, std::string projectName)
    : m_projectGuid(std::move(projectGuid)), m_projectName(std::move(projectName))
{
    for (const std::string_view word : wordsFor(FindingStatus{})) {
        m_usedWords["TopicStatus"].insert(bcfStatusOf(*fromWord<FindingStatus>(word)));
    }
}

void BcfWriter::add(const BcfTopic& topic, std::string snapshot)
{
    const std::string folder = topic.guid + '/';
    const std::string viewpointGuid = guidFrom(folder + "viewpoint");
    m_usedWords["TopicType"].insert(topic.type);
    m_entries.push_back({folder});
    m_entries.push_back({folder + "markup.bcf", markupXml(topic, ++m_topics, viewpointGuid, !snapshot.empty())});
    if (!topic.viewpoints.empty()) {
        m_entries.push_back({folder + "viewpoint.bcfv", viewpointXml(topic.viewpoints.front(), viewpointGuid)});
    }
    if (!snapshot.empty()) {
        m_entries.push_back({folder + "snapshot.png", std::move(snapshot)});
    }
}

std::string BcfWriter::finish(const Progress& progress)
{
    progress.report("Packing", 0);
    const XmlText project("ProjectExtension");
    addText(withAttribute(project.root().append_child("Project"), "ProjectId", m_projectGuid), "Name", m_projectName);
    addText(project.root(), "ExtensionSchema", "extensions.xsd");
    const XmlText version("Version");
    addText(withAttribute(version.root(), "VersionId", "2.1"), "DetailedVersion", "2.1");
    m_entries.push_front({"extensions.xsd", extensionsXml(m_usedWords)});
    m_entries.push_front({"project.bcfp", project.bytes()});
    m_entries.push_front({"bcf.version", version.bytes()});

    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
        memory ? zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr) : nullptr, zip_discard);
    check(archive != nullptr);
    zip_source_keep(memory.get());
    for (const auto& [name, bytes] : m_entries) {
        if (name.ends_with('/')) {
            check(zip_dir_add(archive.get(), name.c_str(), 0) >= 0);
            continue;
        }
        zip_source_t* source = zip_source_buffer(archive.get(), bytes.data(), bytes.size(), 0);
        const zip_int64_t index = zip_file_add(archive.get(), name.c_str(), source, 0);
        check(index >= 0);
        zip_set_file_compression(archive.get(), static_cast<zip_uint64_t>(index),
                                 name.ends_with(".png") ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 0);
    }
    check(zip_close(archive.get()) == 0);
    [[maybe_unused]] const zip_t* freedByClosing = archive.release();

    zip_stat_t facts;
    check(zip_source_stat(memory.get(), &facts) == 0 && zip_source_open(memory.get()) == 0);
    std::string bytes(facts.size, '\0');
    check(zip_source_read(memory.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
    return bytes;
}

} // namespace gantry
