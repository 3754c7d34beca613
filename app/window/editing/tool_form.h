#pragma once

#include "app/window/editing/edit_preview.h"
#include "app/window/widgets/form_dialog.h"

class QCheckBox;
class QSpinBox;

namespace gantry {

class VectorField;

/// A form whose edit shows in the viewport as it is filled in. It stands aside, so as not to cover that, and closes if
/// another tool starts.
class ToolForm : public FormDialog {
    Q_OBJECT

public:
    ToolForm(const Shell& shell, EditPreview& preview, const QString& title, const QString& intro, const QString& verb);

    QSpinBox& addCount(const QString& name, const QString& label, int least, int most, int value);
    QCheckBox& addCheck(const QString& name, const QString& text, bool checked = false);
    VectorField& addVector(const QString& label, VectorField* field);
    void showRow(QWidget& field, bool shown);

    /// Shows the form. `refresh` is called now and whenever a field changes, and what it throws is shown in the form.
    void start(std::function<void()> refresh, std::function<void()> submit);

    void open() override;

protected:
    void refresh();
    void showProblem(const QString& message);

    /// Leaves the window free for clicks.
    void setModeless() { m_isModal = false; }

    const Shell& shell() const { return m_shell; }
    EditPreview& preview() const { return m_preview; }

private:
    void fitHeight();

    Shell m_shell;
    EditPreview& m_preview;
    std::function<void()> m_refresh;
    bool m_isModal = true;
};

} // namespace gantry
