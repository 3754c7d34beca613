#include "app/report/bcf/bcf_identity.h"

#include "core/analysis/rehearsal_findings.h"
#include "core/project/name_pattern.h"

#include <QUuid>
#include <fmt/format.h>

namespace gantry {
namespace {

/// Files that have gone out rest on this and on the names below, so none may change.
constexpr QUuid guidSpace(0x6f1d3c52, 0x8a47, 0x4be0, 0x9d, 0x35, 0x27, 0xc4, 0x1e, 0x80, 0x6b, 0xf9);

/// The last digits of a topic's GUID say which project and which kind of check it is from.
constexpr std::size_t markDigits = 8;

constexpr std::string_view shapesAre = "Shapes check: ";
constexpr std::size_t shapesDigits = 8;
constexpr std::string_view sentAs = "Sent by Gantry as ";
constexpr std::string_view assignedTo = ", assigned to ";

std::string markOf(std::string_view projectKey, bool rehearsal)
{
    return guidFrom(fmt::format("{}/{}", projectKey, rehearsal ? "rehearsal" : "clashes")).substr(0, markDigits);
}

} // namespace

std::string guidFrom(std::string_view name)
{
    return QUuid::createUuidV5(guidSpace, QByteArray::fromStdString(std::string(name)))
        .toString(QUuid::WithoutBraces)
        .toStdString();
}

std::string topicGuidOf(std::string_view projectKey, const Finding& finding)
{
    std::string guid = guidFrom(fmt::format("{}/finding/{}", projectKey, finding.code));
    return guid.replace(guid.size() - markDigits, markDigits, markOf(projectKey, isOfRehearsal(finding.kind)));
}

bool isOwnTopic(std::string_view projectKey, std::string_view guid, bool rehearsal)
{
    return guid.ends_with(markOf(projectKey, rehearsal));
}

std::string commentGuidOf(std::string_view topicGuid, const Comment& comment)
{
    return guidFrom(fmt::format("{}/comment/{}", topicGuid, comment.id.value));
}

std::string bcfStatusOf(FindingStatus status)
{
    constexpr std::array words{"Open", "Open", "In Progress", "Approved", "Closed"};
    return words.at(static_cast<std::size_t>(status));
}

std::optional<FindingStatus> statusFromBcf(std::string_view text)
{
    using enum FindingStatus;
    constexpr auto spellings = std::to_array<std::pair<FindingStatus, std::string_view>>({
        {Active, " open opened new active reopen reopened assigned unresolved todo offen neu ouvert 打开 新建 活动 "},
        {Reviewed, " inprogress reviewed inreview underreview review acknowledged pending onhold waiting "
                   "inbearbeitung encours 进行中 处理中 已审阅 "},
        {Approved, " approved accepted ignored wontfix won'tfix notanissue noissue noaction genehmigt akzeptiert "
                   "approuvé 已核准 已批准 "},
        {Resolved, " closed resolved fixed done solved complete completed geschlossen erledigt gelöst behoben fermé "
                   "résolu 已解决 已关闭 关闭 "},
    });
    std::string word = foldCase(text);
    std::erase_if(word, [](char letter) { return letter == ' ' || letter == '_' || letter == '-'; });
    for (const auto& [status, words] : spellings) {
        if (words.find(' ' + word + ' ') != std::string_view::npos) {
            return status;
        }
    }
    return std::nullopt;
}

std::string shapesLine(const Finding& finding)
{
    return std::string(shapesAre) + finding.shapes.substr(0, shapesDigits);
}

bool wasSentWithOtherShapes(std::string_view description, const Finding& finding)
{
    const std::size_t start = description.rfind(shapesAre);
    return start != std::string_view::npos && !description.substr(start).starts_with(shapesLine(finding));
}

std::string sentLine(const SentState& sent)
{
    return fmt::format("{}{}{}{}", sentAs, sent.status, sent.assignee.empty() ? "" : assignedTo, sent.assignee);
}

std::optional<SentState> sentStateIn(std::string_view description)
{
    const std::size_t start = description.rfind(sentAs);
    if (start == std::string_view::npos) {
        return std::nullopt;
    }
    std::string_view line = description.substr(start + sentAs.size());
    line = line.substr(0, line.find('\n'));
    const std::size_t split = line.find(assignedTo);
    return SentState{std::string(trimmed(line.substr(0, split))),
                     split == std::string_view::npos ? ""
                                                     : std::string(trimmed(line.substr(split + assignedTo.size())))};
}

} // namespace gantry
