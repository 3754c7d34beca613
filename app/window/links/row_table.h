#pragma once

#include <QTreeView>

#include <functional>

namespace gantry {

/// A read-only table that asks for a row's text only when it is seen, so it can list every object of a plant.
class RowTable : public QTreeView {
public:
    using Cells = std::function<QStringList(std::size_t row)>;
    using Icons = std::function<QIcon(std::size_t row)>;

    struct Column {
        QString heading;
        int share = 1; ///< Of the width.
    };

    RowTable();

    void setRows(std::vector<Column> columns, std::size_t count, Cells cells, Icons icons = {});

    /// In order.
    std::vector<std::size_t> selectedRows() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;

    void shareWidth();

    Model* m_model;
};

} // namespace gantry
