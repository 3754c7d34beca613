#include "app/report/bcf/bcf_reader.h"

#include "app/exchange/format.h"
#include "app/exchange/input_file.h"
#include "app/exchange/text_decoder.h"
#include "app/report/bcf/bcf_markup.h"
#include "app/report/report_pictures.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/base/path_text.h"
#include "core/project/name_pattern.h"

#include <QBuffer>
#include <QImageReader>
#include <fmt/format.h>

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

} // namespace

bool isBcfFile(const std::filesystem::path& file)
{
    const std::string extension = extensionOf(file);
    return extension == "bcf" || extension == "bcfzip";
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
