#pragma once

#include "app/actions/crane_changes.h"
#include "app/window/shell/shell.h"
#include "app/window/widgets/form_dialog.h"

#include <QTimer>

namespace gantry {

class ChartEditor;

/// Describes a crane, and shows it in place meanwhile. It leaves the window usable, so that the view can be turned.
class CraneForm : public FormDialog {
    Q_OBJECT

public:
    /// Shows itself. A crane with no id is a new one.
    CraneForm(const Shell& shell, const Crane& crane);

    void done(int result) override;

private:
    struct Dimension {
        double Crane::* member;
        QDoubleSpinBox* field;
        QLabel* label;
    };

    void addPlace();
    void addDimensions();
    void addTasks();
    void addChart();
    QDoubleSpinBox* measureField(const QString& name, const QString& unit, double least, double most);
    void showDimensions();
    CranePlan plan() const;
    void preview();
    QString verdictOn(const Project& draft, CraneId crane) const;
    void standBesideTheView();

    Shell m_shell;
    CranePlan m_plan; ///< As the form began, or as the last change of kind left it.
    QLineEdit* m_name;
    std::array<QDoubleSpinBox*, 3> m_base{};
    std::vector<Dimension> m_dimensions;
    QComboBox* m_task = nullptr;
    ChartEditor* m_chart = nullptr;
    QLabel* m_verdict = nullptr;
    QTimer m_pause; ///< So that a held arrow key does not rebuild the scene at every step.
};

} // namespace gantry
