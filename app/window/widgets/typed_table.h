#pragma once

#include <QAbstractTableModel>

class QTableView;

namespace gantry {

/// A table whose cells are typed over as text, which may be refused.
class TypedTable : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// As close rows, of which one can be chosen. Refusals are shown over `window`.
    void showIn(QTableView& view, QWidget& window);

    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    /// A comma may be the decimal mark. Throws if it is no number.
    static double numberFrom(const QString& text);

signals:
    void refused(const QString& message);

protected:
    /// `text` is trimmed. Throw to refuse it.
    virtual void take(const QModelIndex& cell, const QString& text) = 0;
};

} // namespace gantry
