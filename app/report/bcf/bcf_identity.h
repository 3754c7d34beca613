#pragma once

#include "core/project/finding_records.h"

namespace gantry {

// How a topic is known again, and how its status is spelled. `projectKey` is ReportOrigin's.

/// A UUID that depends only on the name.
std::string guidFrom(std::string_view name);

/// The same in every export, run and test.
std::string topicGuidOf(std::string_view projectKey, const Finding& finding);

/// Whether topicGuidOf gave it for some clash of this project or, with `rehearsal`, for some finding of a rehearsal.
bool isOwnTopic(std::string_view projectKey, std::string_view guid, bool rehearsal);

std::string commentGuidOf(std::string_view topicGuid, const Comment& comment);

/// "Open", "In Progress", "Approved" or "Closed".
std::string bcfStatusOf(FindingStatus status);

/// As any of the usual tools spells it. New and Active are both given as Active.
std::optional<FindingStatus> statusFromBcf(std::string_view text);

/// A topic's description ends with these, so that a reply shows what its writer changed.
struct SentState {
    std::string status;
    std::string assignee;
};

/// A line of the description that stands for the finding's shapes as they went out.
std::string shapesLine(const Finding& finding);

/// False also where the description has lost that line.
bool wasSentWithOtherShapes(std::string_view description, const Finding& finding);

std::string sentLine(const SentState& sent);
std::optional<SentState> sentStateIn(std::string_view description);

} // namespace gantry
