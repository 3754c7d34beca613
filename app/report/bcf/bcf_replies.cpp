#include "app/report/bcf/bcf_replies.h"

#include "app/exchange/text_decoder.h"
#include "app/report/bcf/bcf_identity.h"
#include "app/report/report_text.h"
#include "core/analysis/findings.h"

#include <QString>
#include <fmt/format.h>

#include <map>

namespace gantry {
namespace {

constexpr std::string_view recordOpening = "Replied by BCF: ";

/// Tools restate times in their own zones, and colleagues import a file in theirs.
constexpr std::chrono::hours widestZoneGap{26};

using Comments = std::span<const Comment* const>;

/// Tools change line ends and trim lines.
bool isSameText(std::string_view one, std::string_view other)
{
    const auto plain = [](std::string_view text) { return QString::fromStdString(withoutControls(text)).simplified(); };
    return plain(one) == plain(other);
}

/// Whether they could be one instant, read in two zones. All zones are whole quarters of an hour apart.
bool isSameTime(std::optional<SiteTime> theirs, SiteTime ours)
{
    using namespace std::chrono_literals;
    return !theirs || (abs(*theirs - ours) <= widestZoneGap && abs(*theirs - ours) % 15min == 0s);
}

bool isKnown(const BcfComment& theirs, const BcfTopic& topic, Comments known)
{
    return std::ranges::any_of(known, [&](const Comment* ours) {
        return isSameText(ours->text, theirs.text) &&
               (isSameTime(theirs.time, ours->time) || commentGuidOf(topic.guid, *ours) == theirs.guid);
    });
}

/// What a reply changes, other than by its comments.
struct Decision {
    std::optional<FindingStatus> status;
    std::optional<std::string> assignee;
    std::optional<BcfComment> record;
};

class Replying {
public:
    Replying(Project& draft, const Signature& importer)
        : m_draft(draft), m_before(draft), m_comments(commentsByCode(m_before)), m_importer(importer)
    {
    }

    void take(const BcfTopic& topic, FindingId id)
    {
        const Finding& finding = m_before.at(id);
        const Comments known = m_comments[finding.code];
        const std::size_t commentsBefore = m_result.comments;
        for (const BcfComment& comment : topic.comments) {
            if (!isKnown(comment, topic, known)) {
                addComment(id, comment);
                ++m_result.comments;
            }
        }
        const Decision decision = decide(topic, finding, known);
        if (decision.record) {
            addComment(id, *decision.record);
        }
        if (decision.status) {
            m_statuses[*decision.status].push_back(id);
        }
        if (decision.assignee) {
            m_assignees[*decision.assignee].push_back(id);
        }
        m_result.changed += decision.record || m_result.comments > commentsBefore ? 1 : 0;
    }

    BcfReplies finish()
    {
        for (const auto& [status, findings] : m_statuses) {
            reviewFindings(m_draft, findings, {.status = status}, m_importer);
        }
        for (const auto& [assignee, findings] : m_assignees) {
            reviewFindings(m_draft, findings, {.assignee = assignee}, m_importer);
        }
        return std::move(m_result);
    }

private:
    void addComment(FindingId finding, const BcfComment& comment)
    {
        m_draft.put(Comment{.finding = finding,
                            .author = comment.author.empty() ? m_importer.author : comment.author,
                            .time = comment.time.value_or(m_importer.time),
                            .text = comment.text});
    }

    Decision decide(const BcfTopic& topic, const Finding& finding, Comments known)
    {
        const Comment* lastRecord = nullptr;
        for (const Comment* comment : known) {
            const bool isLater = lastRecord == nullptr || comment->time >= lastRecord->time;
            lastRecord = comment->text.starts_with(recordOpening) && isLater ? comment : lastRecord;
        }
        const SentState now{bcfStatusOf(currentStatus(m_before, finding)), finding.assignee};
        const SentState sent = sentStateIn(topic.description).value_or(now);
        const std::optional<FindingStatus> status = statusFromBcf(topic.status);

        // Going back to what was sent is a change too, after a reply that left it.
        const bool followsAReply = lastRecord != nullptr && topic.modified > lastRecord->time &&
                                   lastRecord->text.starts_with(std::string(recordOpening) + "status “") &&
                                   statusFromBcf(recordedStatus(*lastRecord)) == statusFromBcf(now.status);
        const bool newStatus = !topic.status.empty() && (status != statusFromBcf(sent.status) ||
                                                         (followsAReply && status != statusFromBcf(now.status)));
        const bool newAssignee = !topic.assignee.empty() && !isSameText(topic.assignee, sent.assignee);
        if (!newStatus && !newAssignee) {
            return {};
        }
        BcfComment record{.author = topic.modifiedBy,
                          .time = topic.modified,
                          .text = fmt::format("{}{}.", recordOpening,
                                              joinedFacts({newStatus ? "status “" + topic.status + "”" : "",
                                                           newAssignee ? "assigned to " + topic.assignee : ""},
                                                          ", "))};
        if (isKnown(record, topic, known) ||
            (lastRecord != nullptr && topic.modified && topic.modified < lastRecord->time)) {
            return {};
        }
        return {.status = newStatus ? statusToSet(topic, finding, status) : std::nullopt,
                .assignee = newAssignee ? std::optional(topic.assignee) : std::nullopt,
                .record = std::move(record)};
    }

    static std::string_view recordedStatus(const Comment& record)
    {
        constexpr std::string_view opening = "“";
        const std::string_view rest = std::string_view(record.text).substr(record.text.find(opening) + opening.size());
        return rest.substr(0, rest.find("”"));
    }

    std::optional<FindingStatus> statusToSet(const BcfTopic& topic, const Finding& finding,
                                             std::optional<FindingStatus> status)
    {
        if (!status) {
            m_result.warnings.push_back(
                fmt::format("{}: Gantry has no status like {}, so it is only noted in a comment", finding.code,
                            quotedValue(topic.status)));
        } else if (status == FindingStatus::Approved && (shapesDigest(m_before, finding) != finding.shapes ||
                                                         wasSentWithOtherShapes(topic.description, finding))) {
            m_result.warnings.push_back(fmt::format(
                "{}: its objects have changed since it was found, so the approval is only noted in a comment",
                finding.code));
            return std::nullopt;
        }
        return status == FindingStatus::Active && finding.status == FindingStatus::New ? std::nullopt : status;
    }

    Project& m_draft;
    const Project m_before;
    CommentsByCode m_comments;
    const Signature& m_importer;
    std::map<FindingStatus, std::vector<FindingId>> m_statuses;
    std::map<std::string, std::vector<FindingId>> m_assignees;
    BcfReplies m_result;
};

} // namespace

std::unordered_map<std::string, FindingId> findingsByTopic(const Project& project, std::string_view projectKey)
{
    std::unordered_map<std::string, FindingId> findings;
    for (const Finding& finding : project.table<Finding>()) {
        // Of several tests that hold it, one that still finds it.
        FindingId& chosen = findings[topicGuidOf(projectKey, finding)];
        chosen = !chosen || project.at(chosen).status == FindingStatus::Resolved ? finding.id : chosen;
    }
    return findings;
}

BcfReplies applyReplies(Project& draft, std::span<const BcfTopic> topics, std::string_view projectKey,
                        const Signature& importer)
{
    std::unordered_map<std::string, FindingId> findings = findingsByTopic(draft, projectKey);
    Replying replying(draft, importer);
    for (const BcfTopic& topic : topics) {
        if (const auto match = findings.extract(topic.guid)) {
            replying.take(topic, match.mapped());
        }
    }
    return replying.finish();
}

} // namespace gantry
