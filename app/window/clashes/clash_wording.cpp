#include "app/window/clashes/clash_wording.h"

#include "app/render/legend.h"
#include "app/window/shell/text.h"

#include <QLocale>

#include <cmath>

namespace gantry {

QColor colourOf(FindingStatus status)
{
    return toQColor(statusColour(status));
}

QString ClashWording::clashes(std::size_t number, bool rehearsal)
{
    if (rehearsal) {
        return number == 1 ? tr("1 finding") : tr("%1 findings").arg(Wording::count(number));
    }
    return number == 1 ? tr("1 clash") : tr("%1 clashes").arg(Wording::count(number));
}

QString ClashWording::kind(FindingKind kind)
{
    const std::array words{tr("Hard"),          tr("Duplicate"),    tr("Clearance"),   tr("Collision"),
                           tr("Two movers"),    tr("Near miss"),    tr("Work zone"),   tr("Out of reach"),
                           tr("Over capacity"), tr("Booked twice"), tr("Unsupported"), tr("Dependency"),
                           tr("Removed early"), tr("Shut out"),     tr("Cut off"),     tr("Too far")};
    return words.at(static_cast<std::size_t>(kind));
}

QString ClashWording::status(FindingStatus status)
{
    const std::array words{tr("New"), tr("Active"), tr("Reviewed"), tr("Approved"), tr("Resolved")};
    return words.at(static_cast<std::size_t>(status));
}

QString ClashWording::measure(const Finding& finding)
{
    if (finding.kind != FindingKind::Hard && finding.kind != FindingKind::Clearance &&
        finding.kind != FindingKind::NearMiss) {
        return {};
    }
    const double millimetres = std::round(finding.metres * millimetresPerMetre * 10) / 10;
    const QString number = QLocale().toString(millimetres, 'f', QLocale::FloatingPointShortest);
    if (finding.kind == FindingKind::Hard) {
        return tr("%1 mm deep").arg(number);
    }
    return millimetres == 0 ? tr("Touching") : tr("%1 mm apart").arg(number);
}

QString ClashWording::tally(std::span<const Finding> findings, bool rehearsal)
{
    QStringList parts;
    for (const FindingStatus one : allStatuses) {
        if (const auto number = static_cast<std::size_t>(std::ranges::count(findings, one, &Finding::status))) {
            parts << tr("%1 %2").arg(Wording::count(number), status(one).toLower());
        }
    }
    if (parts.isEmpty()) {
        return rehearsal ? tr("No findings") : tr("No clashes");
    }
    return tr("%1: %2").arg(clashes(findings.size(), rehearsal), parts.join(", "));
}

QString ClashWording::instant(SiteTime time)
{
    return Wording::date(time) + toQt(time).toString(" HH:mm:ss");
}

} // namespace gantry
