#include "app/report/bcf/bcf_reader.h"

#include "app/exchange/input_file.h"
#include "app/exchange/schedules/xml_file.h"
#include "app/exchange/text_decoder.h"
#include "app/report/report_pictures.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/base/path_text.h"
#include "core/project/name_pattern.h"

#include <QBuffer>
#include <QDateTime>
#include <QImageReader>
#include <fmt/format.h>

#include <cmath>

namespace gantry {
namespace {

constexpr std::string_view markupName = "markup.bcf";
constexpr QSize thumbnailSize(320, 200);
constexpr std::int64_t mostSnapshotPixels = 30'000'000;

/// Some tools on Windows write backslashes, and spell a name in one letter case and refer to it in another.
std::string plainPath(std::string_view name)
{
    std::string path = foldCase(name);
    std::ranges::replace(path, '\\', '/');
    return path;
}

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

} // namespace

bool isBcfFile(const std::filesystem::path& file)
{
    const std::string extension = foldCase(pathText(file.extension()));
    return extension == ".bcf" || extension == ".bcfzip";
}

BcfReader::BcfReader(const std::filesystem::path& file)
    : m_archive(readFileWhole(file, largestBcfMegabytes), largestUnpackedBcfMegabytes)
{
    bool hasVersion = false;
    for (const std::string& name : m_archive.names()) {
        const std::string path = plainPath(name);
        const std::string_view leaf = std::string_view(path).substr(path.rfind('/') + 1);
        hasVersion = hasVersion || leaf == "bcf.version";
        if (m_names.emplace(path, name).second && leaf == markupName) {
            m_folders.push_back(path.substr(0, path.size() - markupName.size()));
        }
    }
    if (m_folders.empty() && !hasVersion) {
        throw Error({.cause = "is a zip archive, but not a BCF file: it has no topics"});
    }
    if (m_folders.size() > mostBcfTopics) {
        throw Error({.cause = fmt::format("has more than {} topics, which is the limit", formatCount(mostBcfTopics))});
    }
}

std::optional<std::string> BcfReader::read(const std::string& path)
{
    const auto name = m_names.find(plainPath(path));
    return name == m_names.end() ? std::nullopt : m_archive.read(name->second);
}

BcfTopic BcfReader::readTopic(const std::string& folder, std::vector<std::string>& warnings)
{
    const XmlFile file(read(folder + std::string(markupName)).value_or(""), "");
    const XmlRecord markup(file, file.root());
    BcfTopic topic = topicIn(markup);

    std::vector<std::pair<std::string, std::string>> listed;
    const auto list = [&](const XmlRecord& entry) {
        if (entry.count("Viewpoint") + entry.count("Snapshot") > 0) {
            listed.emplace_back(entry.text("Viewpoint"), entry.text("Snapshot"));
        }
    };
    markup.forEach("Viewpoints", list);
    markup.child("Topic").child("Viewpoints").forEach("ViewPoint", list);
    if (listed.empty()) {
        listed.emplace_back("viewpoint.bcfv", "snapshot.png");
    }
    for (const auto& [name, snapshot] : listed) {
        std::optional<std::string> bytes = name.empty() ? std::nullopt : read(folder + name);
        try {
            if (bytes) {
                topic.viewpoints.push_back(viewpointIn(std::move(*bytes)));
                topic.viewpoints.back().snapshotEntry = snapshot.empty() ? "" : folder + snapshot;
            }
        } catch (const Error& error) {
            warnings.push_back(
                fmt::format("a viewpoint of {} is left out: {}", quotedValue(topic.title), error.what()));
        }
    }
    return topic;
}

std::vector<BcfTopic> BcfReader::topics(std::vector<std::string>& warnings, const Progress& progress)
{
    std::vector<BcfTopic> topics;
    for (const std::string& folder : m_folders) {
        progress.report("Reading topics", static_cast<double>(topics.size()) / static_cast<double>(m_folders.size()));
        try {
            topics.push_back(readTopic(folder, warnings));
        } catch (const Error& error) {
            const std::string& place = error.facts().place;
            throw Error({.place = fmt::format("{}{}{}{}", folder, markupName, place.empty() ? "" : ", ", place),
                         .cause = error.facts().cause});
        }
    }
    return topics;
}

StoredPicture BcfReader::thumbnailOf(const BcfViewpoint& viewpoint)
{
    QByteArray bytes = QByteArray::fromStdString(read(viewpoint.snapshotEntry).value_or(""));
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, bytes.startsWith("\x89PNG") ? "png" : "jpeg");
    reader.setAutoDetectImageFormat(false);
    const QSize size = bytes.isEmpty() ? QSize() : reader.size();
    const bool fits = size.isValid() && std::int64_t(size.width()) * size.height() <= mostSnapshotPixels;
    const QImage reduced =
        fits ? reader.read().scaled(thumbnailSize, Qt::KeepAspectRatio, Qt::SmoothTransformation) : QImage();
    return {reduced.isNull() ? nullptr
                             : std::make_shared<const std::string>(encodedPicture(reduced, "jpeg").toStdString())};
}

} // namespace gantry
