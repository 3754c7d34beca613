#include "app/window/film/path_key_table.h"

#include "app/exchange/time_parser.h"
#include "app/window/shell/text.h"
#include "app/window/widgets/form_dialog.h"
#include "core/roam/camera_paths.h"
#include "core/roam/camera_track.h"
#include "core/roam/path_shaping.h"

namespace gantry {
namespace {

QString numberText(double number, int decimals)
{
    const double scale = std::pow(10.0, decimals);
    return QString::number(std::round(number * scale) / scale + 0.0, 'g', 12);
}

QString pointText(const Vec3& point, int decimals)
{
    return QStringList{numberText(point.x, decimals), numberText(point.y, decimals), numberText(point.z, decimals)}
        .join(", ");
}

Vec3 pointIn(const QString& text)
{
    const QStringList parts = text.split(',');
    if (parts.size() != 3) {
        refuse(PathKeyTable::tr("“%1” is not a point. Write X, Y, Z in metres, such as 12, -4.5, 0.").arg(text));
    }
    return {TypedTable::numberFrom(parts[0]), TypedTable::numberFrom(parts[1]), TypedTable::numberFrom(parts[2])};
}

} // namespace

void PathKeyTable::show(CameraPath path, bool mayEdit)
{
    m_mayEdit = mayEdit;
    if (path.id != m_path.id || path.keys.size() != m_path.keys.size()) {
        beginResetModel();
        m_path = std::move(path);
        endResetModel();
    } else if (path != m_path) {
        m_path = std::move(path);
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    }
}

int PathKeyTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_path.keys.size());
}

int PathKeyTable::columnCount(const QModelIndex& /*parent*/) const
{
    return ColumnCount;
}

Qt::ItemFlags PathKeyTable::flags(const QModelIndex& index) const
{
    return TypedTable::flags(index) | (m_mayEdit ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

QVariant PathKeyTable::data(const QModelIndex& index, int role) const
{
    if (role == Qt::TextAlignmentRole) {
        return static_cast<int>(Qt::AlignCenter);
    }
    if (role != Qt::DisplayRole && role != Qt::EditRole) {
        return {};
    }
    const bool isEdit = role == Qt::EditRole;
    const CameraKey& key = m_path.keys.at(static_cast<std::size_t>(index.row()));
    switch (index.column()) {
    case Seconds:
        return QString::number(key.seconds, 'f', 2);
    case Date:
        return !key.date ? QString()
               : isEdit  ? toQt(*key.date).toString("yyyy-MM-dd HH:mm")
                         : Wording::dateAndTime(*key.date);
    case Eye:
        return pointText(key.eye, isEdit ? 3 : 1);
    case Target:
        return pointText(key.target, isEdit ? 3 : 1);
    default:
        return numberText(key.fovDegrees.value_or(walkerFovDegrees), 1);
    }
}

void PathKeyTable::change(CameraKey& key, int column, const QString& text)
{
    switch (column) {
    case Seconds:
        key.seconds = numberFrom(text);
        break;
    case Date:
        key.date = text.isEmpty() ? std::nullopt : std::optional(parseTime(text.toStdString(), noon));
        break;
    case Eye:
        key.eye = pointIn(text);
        break;
    case Target:
        key.target = pointIn(text);
        break;
    default:
        key.fovDegrees = numberFrom(text);
    }
}

void PathKeyTable::take(const QModelIndex& cell, const QString& text)
{
    CameraPath path = m_path;
    CameraKey key = path.keys.at(static_cast<std::size_t>(cell.row()));
    path.keys.erase(path.keys.begin() + cell.row());
    change(key, cell.column(), text);
    if (cell.column() != Seconds) {
        path.keys.insert(path.keys.begin() + cell.row(), key);
    } else if (keyNear(path, key.seconds) == nullptr) {
        path = withKey(std::move(path), key);
    } else {
        refuse(tr("Another key is at that time."));
    }
    checkKeys(path);
    emit edited(path, key.seconds);
}

QVariant PathKeyTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
        return TypedTable::headerData(section, orientation, role);
    }
    const std::array titles{tr("Seconds"), tr("Date"), tr("Eye"), tr("Target"), tr("Angle °")};
    const std::array tips{tr("Into the film"), tr("Left blank, the date runs on between the keys that have one"),
                          tr("Where the camera is, in metres"), tr("What it looks at, in metres"),
                          tr("Of view, from top to bottom")};
    return (role == Qt::DisplayRole ? titles : tips).at(static_cast<std::size_t>(section));
}

} // namespace gantry
