#include "app/window/clashes/clash_table.h"

#include "app/window/clashes/clash_wording.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "core/analysis/findings.h"
#include "core/analysis/rehearsal_findings.h"
#include "core/project/name_pattern.h"

#include <QFont>

#include <unordered_set>

namespace gantry {
namespace {

using SortKey = std::pair<double, std::string>;

SortKey sortKey(const Finding& finding, int column)
{
    const auto seconds = [](SiteTime time) { return static_cast<double>(time.time_since_epoch().count()); };
    switch (column) {
    case ClashTable::A:
        return {0, foldCase(finding.aName)};
    case ClashTable::B:
        return {static_cast<double>(finding.task.value), foldCase(finding.bName)};
    case ClashTable::Kind:
        return {static_cast<double>(finding.kind), {}};
    case ClashTable::Measure: // From the widest gap to the deepest overlap.
        return {finding.kind == FindingKind::Clearance ? -finding.metres : finding.metres, {}};
    case ClashTable::From:
        return {seconds(firstMet(finding).value_or(SiteTime::min())), {}};
    case ClashTable::Until:
        return {seconds(lastMet(finding).value_or(endOfTime)), {}};
    case ClashTable::Status:
        return {static_cast<double>(finding.status), {}};
    case ClashTable::Assignee:
        return {0, foldCase(finding.assignee)};
    default: // By the first number, and then by the second, in which longer is greater.
        return {std::strtod(finding.code.c_str(), nullptr), static_cast<char>(finding.code.size()) + finding.code};
    }
}

std::vector<Finding> shownInOrder(std::span<const Finding> findings, const ClashTable::Arrangement& arrangement)
{
    std::vector<std::pair<SortKey, const Finding*>> keyed;
    for (const Finding& finding : findings) {
        if (arrangement.shows(finding.status)) {
            keyed.emplace_back(sortKey(finding, arrangement.sortColumn), &finding);
        }
    }
    std::ranges::stable_sort(keyed, [&](const auto& one, const auto& other) {
        return arrangement.order == Qt::AscendingOrder ? one.first < other.first : other.first < one.first;
    });
    std::vector<Finding> shown;
    shown.reserve(keyed.size());
    for (const auto& [key, finding] : keyed) {
        shown.push_back(*finding);
    }
    return shown;
}

} // namespace

ClashTable::ClashTable(bool rehearsal, QObject* parent) : OutlineModel(parent), m_rehearsal(rehearsal), m_rows(1) {}

void ClashTable::rebuild(const Project& project, std::span<const Finding> findings, const Arrangement& arrangement)
{
    beginResetModel();
    m_findings = shownInOrder(findings, arrangement);
    m_taskNames = {{TaskId(), QString()}};
    for (const Finding& finding : m_findings) {
        const Task* task = project.find(finding.task);
        m_taskNames[finding.task] = task != nullptr ? Wording::task(*task) : QString();
    }
    clearNodes();
    m_rows.assign(1, {});
    const auto add = [this](std::size_t parent, std::size_t key, Row row) {
        m_rows.push_back(std::move(row));
        return addNode(parent, static_cast<std::int64_t>(key));
    };
    if (arrangement.grouping) {
        for (const FindingGroup& group : groupFindings(project, m_findings, *arrangement.grouping)) {
            const QString heading =
                tr("%1  (%2)").arg(toQt(group.name), ClashWording::clashes(group.members.size(), m_rehearsal));
            const std::size_t node = add(root, std::hash<std::string>()(group.name), {nullptr, heading});
            for (const std::size_t member : group.members) {
                add(node, 0, {&m_findings[member], {}});
            }
        }
    } else {
        for (const Finding& finding : m_findings) {
            add(root, 0, {&finding, {}});
        }
    }
    endResetModel();
}

std::vector<const Finding*> ClashTable::findingsIn(const QItemSelection& selection) const
{
    std::vector<bool> chosen(nodeCount());
    for (const QItemSelectionRange& range : selection) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            chosen[nodeAt(index(row, 0, range.parent()))] = true;
        }
    }
    std::vector<const Finding*> findings;
    for (std::size_t node = 1; node < nodeCount(); ++node) {
        if (m_rows[node].finding != nullptr && (chosen[node] || chosen[parentOf(node)])) {
            findings.push_back(m_rows[node].finding);
        }
    }
    return findings;
}

QItemSelection ClashTable::rowsOf(const std::vector<std::string>& codes) const
{
    const std::unordered_set<std::string_view> wanted(codes.begin(), codes.end());
    const auto isWanted = [&](std::size_t node) {
        return node < nodeCount() && m_rows[node].finding != nullptr && wanted.contains(m_rows[node].finding->code);
    };
    QItemSelection rows;
    for (std::size_t node = 1; node < nodeCount(); ++node) {
        if (isWanted(node)) {
            const std::size_t first = node;
            while (isWanted(node + 1)) {
                ++node;
            }
            rows.select(indexOf(first), indexOf(node, ColumnCount - 1));
        }
    }
    return rows.size() > mostRanges ? withWholeGroups(rows) : rows;
}

QItemSelection ClashTable::withWholeGroups(const QItemSelection& rows) const
{
    QItemSelection fewer;
    for (const QItemSelectionRange& range : rows) {
        const QModelIndex group = range.parent();
        if (!group.isValid() || range.height() < rowCount(group)) {
            fewer.append(range);
            continue;
        }
        const bool follows =
            !fewer.isEmpty() && !fewer.last().parent().isValid() && fewer.last().bottom() + 1 == group.row();
        const QModelIndex first = follows ? QModelIndex(fewer.takeLast().topLeft()) : group;
        fewer.select(first, group.siblingAtColumn(ColumnCount - 1));
    }
    return fewer;
}

int ClashTable::columnCount(const QModelIndex& /*parent*/) const
{
    return ColumnCount;
}

QString ClashTable::text(const Finding& finding, int column) const
{
    switch (column) {
    case Code:
        return toQt(finding.code);
    case A:
        return toQt(m_rehearsal ? rehearsalSentence(finding) : finding.aName);
    case B:
        return m_rehearsal ? m_taskNames.at(finding.task) : toQt(finding.bName);
    case Kind:
        return ClashWording::kind(finding.kind);
    case Measure:
        return ClashWording::measure(finding);
    case From:
        if (finding.time) {
            return ClashWording::instant(*finding.time);
        }
        return firstMet(finding) ? Wording::date(*firstMet(finding)) : tr("The start");
    case Until:
        return lastMet(finding) ? Wording::date(*lastMet(finding)) : tr("The end");
    case Status:
        return ClashWording::status(finding.status);
    default:
        return toQt(finding.assignee);
    }
}

QVariant ClashTable::data(const QModelIndex& index, int role) const
{
    const Row& row = m_rows[nodeAt(index)];
    const int column = index.column();
    if (row.finding == nullptr) {
        if (role == Qt::FontRole) {
            QFont bold;
            bold.setBold(true);
            return bold;
        }
        return role == Qt::DisplayRole && column == Code ? row.heading : QVariant();
    }
    if (role == Qt::DisplayRole) {
        return text(*row.finding, column);
    }
    if (role == Qt::ToolTipRole && (column == A || column == B || column == Assignee)) {
        return plainToolTip(text(*row.finding, column));
    }
    if (role == Qt::DecorationRole && column == Status) {
        return swatch(colourOf(row.finding->status));
    }
    return {};
}

QVariant ClashTable::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    if (role == Qt::DecorationRole && !m_rehearsal && (section == A || section == B)) {
        return swatch(colourOf(pairColours.at(section == A ? 0 : 1)));
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (m_rehearsal && (section == A || section == B || section == From)) {
        return section == From ? tr("When") : (section == A ? tr("Finding") : tr("Task"));
    }
    const std::array titles{tr("Id"),   tr("Object A"), tr("Object B"), tr("Kind"),    tr("Depth or gap"),
                            tr("From"), tr("Until"),    tr("Status"),   tr("Assignee")};
    return titles.at(static_cast<std::size_t>(section));
}

} // namespace gantry
