#pragma once

#include "app/window/import/file_page.h"

class QLabel;

namespace gantry {

class ColumnTable;

/// Which schedule a file refreshes and how it is read, with a preview where it is a table.
class SchedulePage : public FilePage {
    Q_OBJECT

public:
    SchedulePage(ImportSession& session, std::size_t place);

    void showState() override;

private:
    void showProjects();

    QFormLayout* m_left;
    QFormLayout* m_right;
    QComboBox* m_name = nullptr;
    QComboBox* m_dates = nullptr;
    QComboBox* m_project = nullptr;
    QComboBox* m_order = nullptr;
    QComboBox* m_encoding = nullptr;
    QLabel* m_caption;
    ColumnTable* m_table;
};

} // namespace gantry
