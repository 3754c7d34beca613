#pragma once

#include "app/render/camera.h"
#include "app/window/import/difference_list.h"
#include "app/window/import/import_session.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTableView;

namespace gantry {

/// The second step of an import: what it would change, listed and coloured in the view.
class ImportReview : public QWidget {
    Q_OBJECT

public:
    ImportReview(const Shell& shell, ImportSession& session);

    /// Gives the view back to the stored project, for good.
    void stopShowing();

signals:
    void backWanted();
    void cancelled();
    void accepted();

private:
    QLayout* groupSwitches();
    QLayout* buttons();
    void arrangeTable();
    void showState();
    void showRows();
    void showProject();
    void showChosen();
    void goToSelection();

    Shell m_shell;
    ImportSession& m_session;
    std::shared_ptr<const ImportResult> m_shown;
    DifferenceList* m_list;
    QLabel* m_heading;
    std::array<QCheckBox*, differenceGroupCount> m_groups{};
    QLineEdit* m_search;
    QTableView* m_table;
    QLabel* m_detail;
    QCheckBox* m_byDate;
    QPushButton* m_import = nullptr;
    std::optional<Camera> m_homeCamera; ///< From before the first row was clicked.
};

} // namespace gantry
