#pragma once

#include <QDialog>

#include <functional>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace gantry {

/// A form that deletes itself when closed, and does not block its caller. Each field has a name, which tests use.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(QWidget& parent, const QString& title, const QString& intro, const QString& verb);

    QLineEdit& addText(const QString& name, const QString& label, const QString& placeholder = {});
    QComboBox& addChoice(const QString& name, const QString& label, const QStringList& choices);
    QDoubleSpinBox& addNumber(const QString& name, const QString& label, const QString& unit, double limit);
    QLabel& addNote(const QString& text);
    void addRow(const QString& label, QWidget* field);

    /// Shows the form. If `submit` throws, the form stays open with the message.
    void ask(std::function<void()> submit);
    void accept() override;

private:
    QFormLayout* m_form;
    QLabel* m_failure;
    std::function<void()> m_submit;
};

/// Makes a dialog taller if its wrapped text has outgrown it.
void growToFit(QWidget& dialog);

/// Throws an Error with that message.
[[noreturn]] void refuse(const QString& message);

} // namespace gantry
