#include "app/report/bcf/bcf_markup.h"

#include "app/exchange/text_decoder.h"
#include "core/base/error.h"
#include "core/project/name_pattern.h"

#include <QDateTime>

#include <algorithm>
#include <array>
#include <cmath>

namespace gantry {
namespace {

std::string attributeOf(const XmlRecord& record, const char* name)
{
    return std::string(trimmed(decodeText(record.element().attribute(name).value(), "")));
}

std::string guidOf(const XmlRecord& record)
{
    std::string guid = foldCase(attributeOf(record, "Guid"));
    std::erase_if(guid, [](char letter) { return letter == '{' || letter == '}'; });
    return guid;
}

/// On this computer's clock, by which comments are dated.
std::optional<SiteTime> timeOf(const XmlRecord& record, std::string_view field)
{
    const QDateTime time = QDateTime::fromString(QString::fromStdString(record.text(field)), Qt::ISODate);
    if (!time.isValid()) {
        return record.time(field);
    }
    // .NET programs write the year 1 for a date that was never set.
    if (time.date().year() < 1900) {
        return std::nullopt;
    }
    return SiteTime(std::chrono::seconds(time.toSecsSinceEpoch() + time.toLocalTime().offsetFromUtc()));
}

Vec3 vectorOf(const XmlRecord& parent, std::string_view name)
{
    const XmlRecord record = parent.child(name);
    Vec3 vector;
    for (int axis = 0; axis < 3; ++axis) {
        const auto value = record.number(std::array{"X", "Y", "Z"}.at(axis), -farthestCoordinateMetres / 2,
                                         farthestCoordinateMetres / 2);
        if (!value) {
            parent.fail(name, "lacks a coordinate");
        }
        vector[axis] = *value;
    }
    return vector;
}

Vec3 directionOf(const XmlRecord& parent, std::string_view name)
{
    const Vec3 direction = vectorOf(parent, name);
    if (glm::length(direction) < 1e-9) {
        parent.fail(name, "points nowhere");
    }
    return glm::normalize(direction);
}

Camera cameraIn(const XmlRecord& record, bool orthographic)
{
    const Vec3 eye = vectorOf(record, "CameraViewPoint");
    const Vec3 direction = directionOf(record, "CameraDirection");
    Camera camera = lookingAt(eye, eye + direction * Camera().focusMetres);
    if (std::hypot(direction.x, direction.y) < 1e-4) {
        const Vec3 top = directionOf(record, "CameraUpVector") * -direction.z;
        camera.yawRadians = std::atan2(top.y, top.x);
    }
    camera.orthographic = orthographic;
    if (orthographic) {
        const double heightMetres = record.number("ViewToWorldScale", 0.001, 1e6).value_or(10);
        camera.focusMetres = heightMetres / 2 / std::tan(camera.fovRadians / 2);
    } else {
        camera.fovRadians = glm::radians(std::clamp(record.number("FieldOfView").value_or(60), 5.0, 120.0));
    }
    return camera;
}

BcfComponent componentIn(const XmlRecord& record)
{
    return {attributeOf(record, "IfcGuid"), record.text("AuthoringToolId")};
}

bool isTrue(std::string_view text)
{
    return foldCase(text) == "true" || text == "1";
}

void readComponents(const XmlRecord& components, BcfViewpoint& viewpoint)
{
    components.child("Selection").forEach("Component", [&](const XmlRecord& component) {
        viewpoint.selected.push_back(componentIn(component));
    });
    const XmlRecord visibility = components.child("Visibility");
    visibility.child("Exceptions").forEach("Component", [&](const XmlRecord& component) {
        viewpoint.exceptions.push_back(componentIn(component));
    });
    viewpoint.showsAll = viewpoint.exceptions.empty() || isTrue(attributeOf(visibility, "DefaultVisibility"));
    // Before version 2.1 there was one list, with flags.
    components.forEach("Component", [&](const XmlRecord& component) {
        const std::string visible = attributeOf(component, "Visible");
        const std::string selected = attributeOf(component, "Selected");
        if (!visible.empty() && !isTrue(visible)) {
            viewpoint.exceptions.push_back(componentIn(component));
        } else if (isTrue(selected) || (visible.empty() && selected.empty())) {
            viewpoint.selected.push_back(componentIn(component));
        }
    });
}

} // namespace

BcfViewpoint viewpointIn(std::string bytes)
{
    const XmlFile file(std::move(bytes), "");
    const XmlRecord root(file, file.root());
    BcfViewpoint viewpoint;
    readComponents(root.child("Components"), viewpoint);
    if (const bool perspective = root.count("PerspectiveCamera") > 0;
        perspective || root.count("OrthogonalCamera") > 0) {
        viewpoint.camera = cameraIn(root.child(perspective ? "PerspectiveCamera" : "OrthogonalCamera"), !perspective);
    }
    root.child("ClippingPlanes").forEach("ClippingPlane", [&](const XmlRecord& plane) {
        // Its direction points into what is cut away.
        const Vec3 normal = directionOf(plane, "Direction");
        if (viewpoint.sections.size() < mostSections) {
            viewpoint.sections.push_back({normal, glm::dot(normal, vectorOf(plane, "Location"))});
        }
    });
    return viewpoint;
}

BcfTopic topicIn(const XmlRecord& markup)
{
    const XmlRecord head = markup.child("Topic");
    BcfTopic topic{.guid = guidOf(head),
                   .type = attributeOf(head, "TopicType"),
                   .status = attributeOf(head, "TopicStatus"),
                   .title = head.text("Title"),
                   .description = head.text("Description"),
                   .assignee = head.text("AssignedTo"),
                   .author = head.text("CreationAuthor"),
                   .created = timeOf(head, "CreationDate"),
                   .modifiedBy = head.text("ModifiedAuthor"),
                   .modified = timeOf(head, "ModifiedDate")};
    if (topic.guid.empty()) {
        throw Error({.cause = "has no topic with a GUID"});
    }
    const bool statusInComments = topic.status.empty();
    const auto addComment = [&](const XmlRecord& comment) {
        topic.comments.push_back(
            {guidOf(comment), comment.text("Author"), timeOf(comment, "Date"), comment.text("Comment")});
        // Version 1.0 has the status in the comments.
        if (statusInComments && !comment["VerbalStatus"].empty()) {
            topic.status = comment.text("VerbalStatus");
        }
    };
    // Version 3.0 has them inside the topic.
    markup.forEach("Comment", addComment);
    head.child("Comments").forEach("Comment", addComment);
    std::erase_if(topic.comments, [](const BcfComment& comment) { return comment.text.empty(); });
    std::ranges::stable_sort(topic.comments, {}, &BcfComment::time);
    return topic;
}

} // namespace gantry
