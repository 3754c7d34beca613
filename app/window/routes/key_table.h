#pragma once

#include "app/window/widgets/typed_table.h"

namespace gantry {

class RouteSession;

/// The chosen route's keys, as numbers that can be typed over.
class KeyTable : public TypedTable {
    Q_OBJECT

public:
    enum Column { Time, X, Y, Z, Yaw, Pitch, Roll, ColumnCount };

    KeyTable(RouteSession& session, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

protected:
    void take(const QModelIndex& cell, const QString& text) override;

private:
    void follow();

    RouteSession& m_session;
    int m_rows = 0;
};

} // namespace gantry
