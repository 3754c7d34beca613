#pragma once

#include "app/actions/import_files.h"
#include "app/window/import/difference_view.h"

#include <QAbstractTableModel>

#include <bitset>

namespace gantry {

/// An import's differences as rows of a name and what happens to it, the most doubtful first.
class DifferenceList : public QAbstractTableModel {
    Q_OBJECT

public:
    using Groups = std::bitset<differenceGroupCount>;
    using QAbstractTableModel::QAbstractTableModel;

    /// Those in the groups whose names hold the text. The result may be null.
    void show(std::shared_ptr<const ImportResult> result, Groups groups, const QString& text);
    const std::vector<Difference>& rows() const { return m_rows; }

    /// In full, over several lines.
    QString describe(int row) const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString whatHappens(const Difference& difference) const;

    std::shared_ptr<const ImportResult> m_result;
    std::vector<Difference> m_rows;
};

} // namespace gantry
