#include "app/window/routes/key_table.h"

#include "app/exchange/time_parser.h"
#include "app/window/routes/route_session.h"
#include "app/window/shell/text.h"
#include "app/window/widgets/form_dialog.h"

#include <cmath>

namespace gantry {
namespace {

double& numberIn(RouteKey& key, int column)
{
    constexpr std::array angles{&RouteKey::yawDegrees, &RouteKey::pitchDegrees, &RouteKey::rollDegrees};
    return column < KeyTable::Yaw ? key.offset[column - KeyTable::X]
                                  : key.*angles.at(static_cast<std::size_t>(column - KeyTable::Yaw));
}

} // namespace

KeyTable::KeyTable(RouteSession& session, QObject* parent) : TypedTable(parent), m_session(session)
{
    connect(&session, &RouteSession::changed, this, &KeyTable::follow);
}

void KeyTable::follow()
{
    const int rows = m_session.motion() ? static_cast<int>(m_session.motion()->route.keys.size()) : 0;
    if (rows != m_rows) {
        beginResetModel();
        m_rows = rows;
        endResetModel();
    } else if (rows > 0) {
        emit dataChanged(index(0, 0), index(rows - 1, ColumnCount - 1));
    }
}

int KeyTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

int KeyTable::columnCount(const QModelIndex& /*parent*/) const
{
    return ColumnCount;
}

Qt::ItemFlags KeyTable::flags(const QModelIndex& index) const
{
    // The first and last times are the route's own.
    const bool fixed = index.column() == Time && (index.row() == 0 || index.row() == m_rows - 1);
    return TypedTable::flags(index) | (fixed || !m_session.mayEdit() ? Qt::NoItemFlags : Qt::ItemIsEditable);
}

QVariant KeyTable::data(const QModelIndex& index, int role) const
{
    if (role == Qt::TextAlignmentRole && index.column() != Time) {
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    }
    const auto row = static_cast<std::size_t>(index.row());
    if ((role != Qt::DisplayRole && role != Qt::EditRole) || !m_session.motion() ||
        row >= m_session.motion()->route.keys.size()) {
        return {};
    }
    RouteKey key = m_session.motion()->route.keys[row];
    if (index.column() == Time) {
        return toQt(m_session.timeOf(key)).toString(role == Qt::EditRole ? "yyyy-MM-dd HH:mm:ss" : tr("d MMM HH:mm"));
    }
    return QString::number(std::round(numberIn(key, index.column()) * 1000) / 1000 + 0.0, 'g', 10);
}

void KeyTable::take(const QModelIndex& cell, const QString& text)
{
    const RouteMotion& motion = m_session.motion().value();
    const auto row = static_cast<std::size_t>(cell.row());
    RouteKey key = motion.route.keys.at(row);
    if (cell.column() == Time) {
        const SiteTime time = parseTime(text.toStdString(), noon);
        if (time <= m_session.timeOf(motion.route.keys.at(row - 1)) ||
            time >= m_session.timeOf(motion.route.keys.at(row + 1))) {
            refuse(tr("A key's time must lie between those of the keys before and after it."));
        }
        key.at = motion.fractionAt(time);
    } else {
        numberIn(key, cell.column()) = numberFrom(text);
    }
    m_session.saveKey(row, key);
}

QVariant KeyTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
        return TypedTable::headerData(section, orientation, role);
    }
    if (role == Qt::ToolTipRole) {
        return section == Time ? QString()
               : section < Yaw ? tr("Metres from the installed place")
                               : tr("Degrees, about the load's centre");
    }
    const std::array titles{tr("Key's time"), tr("X m"),     tr("Y m"),   tr("Z m"),
                            tr("Yaw °"),      tr("Pitch °"), tr("Roll °")};
    return titles.at(static_cast<std::size_t>(section));
}

} // namespace gantry
