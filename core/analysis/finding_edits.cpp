#include "core/analysis/finding_edits.h"

#include "core/analysis/findings.h"
#include "core/analysis/rehearsal_findings.h"
#include "core/base/error.h"
#include "core/project/folded_text.h"

#include <fmt/format.h>

#include <map>

namespace gantry {
namespace {

void addComment(Project& draft, FindingId finding, std::string_view text, const Signature& signature)
{
    draft.put(
        Comment{.finding = finding, .author = signature.author, .time = signature.time, .text = std::string(text)});
}

/// Keeps the approval only if it was given for these shapes.
void putChecked(Project& draft, Finding finding, const std::string& shapes, const Signature& signature)
{
    if (!finding.approvedShapes.empty() && finding.approvedShapes != shapes) {
        finding.approvedShapes.clear();
        const std::string why = isOfRehearsal(finding.kind)
                                    ? "its objects, its routes or the order of its tasks have changed"
                                    : fmt::format("{} or {} has moved or changed shape, or they clash in another way",
                                                  finding.aName, finding.bName);
        addComment(draft, finding.id,
                   fmt::format("The approval lapsed in the test '{}': {}.", draft.at(finding.test).name, why),
                   signature);
    }
    draft.put(std::move(finding));
}

} // namespace

ClashTestId saveClashTest(Project& draft, ClashTest test)
{
    test.name = std::string(trimmed(test.name));
    if (test.name.empty()) {
        throw Error({.cause = "a saved test needs a name"});
    }
    if (const ClashTest* other = findClashTest(draft, test.name); other != nullptr && other->id != test.id) {
        throw Error({.cause = fmt::format("there is a {} named '{}' already",
                                          other->rehearsal ? "rehearsal" : "clash test", other->name)});
    }
    if (const ClashTest* old = draft.find(test.id); old != nullptr && old->rehearsal != test.rehearsal) {
        throw Error(
            {.cause = fmt::format("'{}' is the name of a {}", old->name, old->rehearsal ? "rehearsal" : "clash test")});
    }
    checkFilters(test);
    return draft.put(std::move(test));
}

void removeClashTest(Project& draft, ClashTestId test)
{
    const Project before = draft;
    draft.table<ClashTest>().remove(test);
    draft.table<Finding>().removeIf([&](const Finding& finding) { return finding.test == test; });
    std::map<std::string_view, FindingId> elsewhere;
    for (const Finding& finding : draft.table<Finding>()) {
        elsewhere.emplace(finding.code, finding.id);
    }
    for (Comment comment : before.table<Comment>()) {
        if (draft.find(comment.finding) != nullptr) {
            continue;
        }
        comment.finding = elsewhere[before.at(comment.finding).code];
        if (comment.finding) {
            draft.put(std::move(comment));
        } else {
            draft.table<Comment>().remove(comment.id);
        }
    }
}

ClashTestId recordClashRun(Project& draft, const ClashRun& run, const Signature& signature)
{
    requireSomethingChecked(run);
    ClashTest definition = run.test;
    if (const ClashTest* named = findClashTest(draft, definition.name); named != nullptr && !definition.id) {
        definition.id = named->id;
    }
    const ClashTestId test = saveClashTest(draft, std::move(definition));

    const Table<Finding> before = draft.table<Finding>();
    std::map<std::string_view, const Finding*> unmatched;
    for (const Finding& saved : before) {
        if (saved.test == test) {
            unmatched[saved.code] = &saved;
        }
    }
    const auto isGone = [&](auto id) { return id && draft.find(id) == nullptr; };
    for (Finding finding : run.findings) {
        if (isGone(finding.a) || isGone(finding.b) || isGone(finding.task) || isGone(finding.otherTask)) {
            continue; // Deleted while the run was under way.
        }
        finding.test = test;
        if (const auto match = unmatched.extract(finding.code)) {
            const Finding& saved = *match.mapped();
            finding.id = saved.id;
            finding.status = statusWhenFoundAgain(saved, finding);
            finding.approvedShapes = saved.approvedShapes;
            finding.assignee = saved.assignee;
        } else if (finding.status == FindingStatus::Approved) {
            finding.approvedShapes = finding.shapes; // Approved in another test.
        } else {
            finding.status = FindingStatus::New;
        }
        const std::string shapes = finding.shapes;
        putChecked(draft, std::move(finding), shapes, signature);
    }
    for (const auto& [code, saved] : unmatched) {
        Finding resolved = *saved;
        resolved.status = FindingStatus::Resolved;
        putChecked(draft, std::move(resolved), shapesDigest(draft, *saved), signature);
    }
    return test;
}

void reviewFindings(Project& draft, std::span<const FindingId> findings, const Review& review,
                    const Signature& signature)
{
    const Table<Finding> before = draft.table<Finding>();
    const bool approves = review.status == FindingStatus::Approved;
    std::map<std::string_view, const Finding*> chosen;
    for (const FindingId id : findings) {
        const Finding& finding = before.at(id);
        if (approves && shapesDigest(draft, finding) != finding.shapes) {
            throw Error({.place = (isOfRehearsal(finding.kind) ? "finding " : "clash ") + finding.code,
                         .cause = fmt::format("its objects have changed since it was found; run the test '{}' again, "
                                              "then approve what it finds",
                                              draft.at(finding.test).name)});
        }
        if (chosen.emplace(finding.code, &finding).second && !trimmed(review.comment).empty()) {
            addComment(draft, id, trimmed(review.comment), signature);
        }
    }
    for (const Finding& saved : before) {
        const auto seen = chosen.find(saved.code);
        if (seen == chosen.end()) {
            continue;
        }
        Finding finding = saved;
        // An approval covers only what was seen. A test that no longer finds the pair keeps it resolved.
        if (review.status && (!approves || saved.shapes == seen->second->shapes)) {
            const bool staysResolved = saved.status == FindingStatus::Resolved && saved.id != seen->second->id;
            finding.status = staysResolved ? saved.status : *review.status;
            finding.approvedShapes = approves ? saved.shapes : std::string();
        }
        if (review.assignee) {
            finding.assignee = trimmed(*review.assignee);
        }
        draft.put(std::move(finding));
    }
}

} // namespace gantry
