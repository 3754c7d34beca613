#pragma once

#include "app/window/clashes/clash_table.h"

#include <QTreeView>

namespace gantry {

/// Shows a ClashTable, sorted as its header says.
class ClashView : public QTreeView {
public:
    explicit ClashView(bool rehearsal);

    const ClashTable& table() const { return *m_table; }

    /// Keeps the folds, and selects the rows of those codes. The arrangement's order is not used.
    void list(const Project& project, std::span<const Finding> findings, ClashTable::Arrangement arrangement,
              const std::vector<std::string>& codes);

    void selectAll() override;

protected:
    bool event(QEvent* event) override;

private:
    void arrangeColumns(bool rehearsal);

    ClashTable* m_table;
};

} // namespace gantry
