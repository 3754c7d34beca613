#pragma once

#include "app/window/widgets/typed_table.h"
#include "core/project/motion_records.h"

namespace gantry {

/// A camera path's keys, a row each. An edit of a cell is handed on, and shows once the path has changed.
class PathKeyTable : public TypedTable {
    Q_OBJECT

public:
    enum Column { Seconds, Date, Eye, Target, Angle, ColumnCount };

    using TypedTable::TypedTable;

    void show(CameraPath path, bool mayEdit);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// With the time of the key that was edited.
    void edited(const gantry::CameraPath& path, double seconds);

protected:
    void take(const QModelIndex& cell, const QString& text) override;

private:
    static void change(CameraKey& key, int column, const QString& text);

    CameraPath m_path;
    bool m_mayEdit = false;
};

} // namespace gantry
