#include "app/window/widgets/form_dialog.h"

#include "app/window/shell/failure.h"
#include "app/window/shell/theme.h"
#include "app/window/widgets/fields.h"
#include "core/base/error.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace gantry {

FormDialog::FormDialog(QWidget& parent, const QString& title, const QString& intro, const QString& verb)
    : QDialog(&parent), m_form(new QFormLayout), m_failure(plainLabel({}, TextRole::Failure))
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* submit = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &FormDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &FormDialog::reject);

    m_form->setHorizontalSpacing(14);
    m_form->setVerticalSpacing(8);
    m_failure->setObjectName("refusal");
    m_failure->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 18, 20, 16);
    layout->setSpacing(14);
    layout->addWidget(plainLabel(intro));
    layout->addLayout(m_form, 1);
    layout->addWidget(m_failure);
    layout->addWidget(buttons);
    submit->setDefault(true);
}

QLineEdit& FormDialog::addText(const QString& name, const QString& label, const QString& placeholder)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    addRow(label, field);
    return *field;
}

QComboBox& FormDialog::addChoice(const QString& name, const QString& label, const QStringList& choices)
{
    QComboBox* field = choiceField(name, choices);
    addRow(label, field);
    return *field;
}

QDoubleSpinBox& FormDialog::addNumber(const QString& name, const QString& label, const QString& unit, double limit)
{
    QDoubleSpinBox* field = numberField({.name = name, .least = -limit, .most = limit, .unit = unit});
    addRow(label, field);
    return *field;
}

QLabel& FormDialog::addNote(const QString& text)
{
    QLabel* note = plainLabel(text, TextRole::Hint);
    addRow({}, note);
    return *note;
}

void FormDialog::addRow(const QString& label, QWidget* field)
{
    m_form->addRow(label, field);
}

void FormDialog::ask(std::function<void()> submit)
{
    m_submit = std::move(submit);
    const int wide = fontMetrics().height() * 36;
    resize(wide, heightForWidth(wide));
    if (focusWidget() == nullptr && m_form->rowCount() > 0) {
        m_form->itemAt(0, QFormLayout::FieldRole)->widget()->setFocus();
    }
    open();
}

void FormDialog::accept()
{
    if (const auto failure = failureOf(m_submit)) {
        m_failure->setText(*failure);
        m_failure->show();
        growToFit(*this);
    } else {
        QDialog::accept();
    }
}

void growToFit(QWidget& dialog)
{
    dialog.resize(dialog.width(), std::max(dialog.height(), dialog.heightForWidth(dialog.width())));
}

void refuse(const QString& message)
{
    throw Error({.cause = message.toStdString()});
}

} // namespace gantry
