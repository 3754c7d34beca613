#include "app/actions/clash_edits.h"

#include "core/base/number_text.h"
#include "db/wall_clock.h"

namespace gantry {
namespace {

Signature signatureIn(const Document& document)
{
    return {document.userName(), wallClock()};
}

std::string described(const ClashTest& test)
{
    return (test.rehearsal ? "rehearsal " : "clash test ") + test.name;
}

template <typename Alter>
Change commitDraft(Document& document, const std::string& summary, const Alter& alter, const Progress& progress = {},
                   std::optional<std::int64_t> basis = {})
{
    const Edit edit = [&](const Project& project) {
        Project draft = project;
        alter(draft);
        return Change(summary, project, draft);
    };
    return document.commit(edit, progress, basis);
}

} // namespace

ClashTestId commitClashRun(Document& document, const ClashRun& run, const Progress& progress)
{
    ClashTestId test;
    commitDraft(
        document, "Run " + described(run.test),
        [&](Project& draft) { test = recordClashRun(draft, run, signatureIn(document)); }, progress);
    return test;
}

ClashTestId commitClashTest(Document& document, const ClashTest& test, std::optional<std::int64_t> basis)
{
    ClashTestId id;
    commitDraft(
        document, "Save " + described(test), [&](Project& draft) { id = saveClashTest(draft, test); }, {}, basis);
    return id;
}

void commitClashTestRemoval(Document& document, ClashTestId test)
{
    commitDraft(document, "Delete " + described(document.snapshot().at(test)),
                [&](Project& draft) { removeClashTest(draft, test); });
}

void commitReview(Document& document, std::span<const FindingId> findings, const Review& review)
{
    commitDraft(document, "Review " + counted(findings.size(), "finding"),
                [&](Project& draft) { reviewFindings(draft, findings, review, signatureIn(document)); });
}

} // namespace gantry
