#pragma once

#include "app/report/finding_colours.h"

#include <QColor>
#include <QCoreApplication>

namespace gantry {

inline constexpr std::array allStatuses{FindingStatus::New, FindingStatus::Active, FindingStatus::Reviewed,
                                        FindingStatus::Approved, FindingStatus::Resolved};

inline constexpr double millimetresPerMetre = 1000;

QColor colourOf(FindingStatus status);

/// How the window words clashes.
class ClashWording {
    Q_DECLARE_TR_FUNCTIONS(ClashWording)

public:
    /// "3 clashes" or, of a rehearsal, "3 findings".
    static QString clashes(std::size_t number, bool rehearsal);
    static QString kind(FindingKind kind);
    static QString status(FindingStatus status);

    /// "40 mm deep" or "30 mm apart". Empty for the kinds that have no measure.
    static QString measure(const Finding& finding);

    /// "5 clashes: 4 new, 1 approved"
    static QString tally(std::span<const Finding> findings, bool rehearsal);

    /// "4 Jun 2029 10:12:07"
    static QString instant(SiteTime time);
};

} // namespace gantry
