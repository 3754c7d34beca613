#include "app/window/import/difference_list.h"

#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"

namespace gantry {

void DifferenceList::show(std::shared_ptr<const ImportResult> result, Groups groups, const QString& text)
{
    beginResetModel();
    m_result = std::move(result);
    m_rows.clear();
    if (m_result) {
        const ImportDifferences& differences = m_result->differences;
        std::ranges::copy_if(differences.all(), std::back_inserter(m_rows), [&](const Difference& one) {
            return groups[static_cast<std::size_t>(groupOf(one))] &&
                   (text.isEmpty() || toQt(differences.nameOf(one)).contains(text, Qt::CaseInsensitive));
        });
        std::ranges::stable_sort(m_rows, {}, [](const Difference& one) {
            return std::pair(groupOf(one), one.kind != DifferenceKind::Removed);
        });
    }
    endResetModel();
}

QString DifferenceList::whatHappens(const Difference& difference) const
{
    if (difference.kind != DifferenceKind::Changed) {
        const bool isAdded = difference.kind == DifferenceKind::Added;
        return difference.task ? (isAdded ? tr("task added") : tr("task removed"))
                               : (isAdded ? tr("added") : tr("removed"));
    }
    QStringList ways;
    for (const std::string& way : m_result->differences.waysOf(difference)) {
        ways << toQt(way).simplified();
    }
    if (difference.guess) {
        const std::array bases{tr("GUID"),
                               tr("name and path"),
                               tr("name and place"),
                               tr("shape and place"),
                               tr("name and a joint move"),
                               tr("name and nearness"),
                               tr("name alone")};
        ways << tr("known by %1").arg(bases.at(static_cast<std::size_t>(*difference.guess)));
    }
    return ways.join("; ");
}

QString DifferenceList::describe(int row) const
{
    const Difference& difference = m_rows[static_cast<std::size_t>(row)];
    const QString name = toQt(m_result->differences.nameOf(difference)).simplified();
    const QString owner = toQt(m_result->differences.ownerOf(difference));
    return (owner.isEmpty() ? name : tr("%1, in %2").arg(name, owner)) + '\n' + whatHappens(difference);
}

int DifferenceList::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int DifferenceList::columnCount(const QModelIndex& /*parent*/) const
{
    return 2;
}

QVariant DifferenceList::data(const QModelIndex& index, int role) const
{
    const Difference& difference = m_rows[static_cast<std::size_t>(index.row())];
    if (role == Qt::DisplayRole) {
        return index.column() == 0 ? toQt(m_result->differences.nameOf(difference)).simplified()
                                   : whatHappens(difference);
    }
    if (role == Qt::DecorationRole && index.column() == 0) {
        return swatch(colourOf(colourOf(groupOf(difference))));
    }
    return role == Qt::ToolTipRole ? plainToolTip(describe(index.row())) : QVariant();
}

QVariant DifferenceList::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
        return {};
    }
    return section == 0 ? tr("Object or task") : tr("What happens");
}

} // namespace gantry
