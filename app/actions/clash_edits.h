#pragma once

#include "app/document/document.h"
#include "core/analysis/finding_edits.h"

namespace gantry {

// Each commits one revision. core/analysis/finding_edits.h says what they do.

ClashTestId commitClashRun(Document& document, const ClashRun& run, const Progress& progress = {});
ClashTestId commitClashTest(Document& document, const ClashTest& test, std::optional<std::int64_t> basis = {});
void commitClashTestRemoval(Document& document, ClashTestId test);

void commitReview(Document& document, std::span<const FindingId> findings, const Review& review);

} // namespace gantry
