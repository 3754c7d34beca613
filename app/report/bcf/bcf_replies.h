#pragma once

#include "app/report/bcf/bcf_topic.h"
#include "core/analysis/finding_edits.h"

#include <unordered_map>

namespace gantry {

struct BcfReplies {
    std::size_t changed = 0; ///< Findings.
    std::size_t comments = 0;
    std::vector<std::string> warnings;
};

/// A saved finding for each topic GUID that the project can answer to.
std::unordered_map<std::string, FindingId> findingsByTopic(const Project& project, std::string_view projectKey);

/// Gives saved findings the status, assignee and comments of their topics, and passes over other topics. Only what the
/// reply's writer changed is taken, and a comment records that, so the same reply never counts twice and an older one
/// never overrules a newer. `importer` signs what the file does not.
BcfReplies applyReplies(Project& draft, std::span<const BcfTopic> topics, std::string_view projectKey,
                        const Signature& importer);

} // namespace gantry
