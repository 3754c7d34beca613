#include "app/window/editing/tool_form.h"

#include "app/window/editing/vector_field.h"
#include "app/window/shell/failure.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace gantry {

ToolForm::ToolForm(const Shell& shell, EditPreview& preview, const QString& title, const QString& intro,
                   const QString& verb)
    : FormDialog(shell.window, title, intro, verb), m_shell(shell), m_preview(preview)
{
    preview.setOwner(this);
    connect(&preview, &EditPreview::ownerChanged, this, &QDialog::reject);
    connect(&preview, &EditPreview::draftRefused, this, &ToolForm::showProblem);
    connect(this, &QDialog::finished, this, [this] {
        m_refresh = {};
        m_preview.disconnect(this);
        m_preview.release(this);
    });
}

QSpinBox& ToolForm::addCount(const QString& name, const QString& label, int least, int most, int value)
{
    auto* field = new QSpinBox;
    field->setObjectName(name);
    field->setRange(least, most);
    field->setValue(value);
    addRow(label, field);
    return *field;
}

QCheckBox& ToolForm::addCheck(const QString& name, const QString& text, bool checked)
{
    auto* field = new QCheckBox(text);
    field->setObjectName(name);
    field->setChecked(checked);
    addRow({}, field);
    return *field;
}

VectorField& ToolForm::addVector(const QString& label, VectorField* field)
{
    addRow(label, field);
    return *field;
}

void ToolForm::showRow(QWidget& field, bool shown)
{
    findChild<QFormLayout*>()->setRowVisible(&field, shown);
}

void ToolForm::start(std::function<void()> refresh, std::function<void()> submit)
{
    m_refresh = std::move(refresh);
    for (const QObject* field : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (const auto* number = qobject_cast<const QDoubleSpinBox*>(field)) {
            connect(number, &QDoubleSpinBox::valueChanged, this, &ToolForm::refresh);
        } else if (const auto* count = qobject_cast<const QSpinBox*>(field)) {
            connect(count, &QSpinBox::valueChanged, this, &ToolForm::refresh);
        } else if (const auto* choice = qobject_cast<const QComboBox*>(field)) {
            connect(choice, &QComboBox::currentIndexChanged, this, &ToolForm::refresh);
        } else if (const auto* check = qobject_cast<const QCheckBox*>(field)) {
            connect(check, &QCheckBox::toggled, this, &ToolForm::refresh);
        } else if (const auto* text = qobject_cast<const QLineEdit*>(field)) {
            connect(text, &QLineEdit::textChanged, this, &ToolForm::refresh);
        } else if (const auto* vector = qobject_cast<const VectorField*>(field)) {
            connect(vector, &VectorField::edited, this, &ToolForm::refresh);
        }
    }
    ToolForm::refresh();
    ask(std::move(submit));
}

void ToolForm::refresh()
{
    if (m_refresh) {
        showProblem(failureOf(m_refresh).value_or(QString()));
    }
}

void ToolForm::showProblem(const QString& message)
{
    auto* label = findChild<QLabel*>("refusal");
    label->setText(message);
    label->setVisible(!message.isEmpty());
    fitHeight();
}

void ToolForm::fitHeight()
{
    layout()->activate();
    resize(width(), heightForWidth(width()));
}

void ToolForm::open()
{
    const int line = fontMetrics().height();
    const Box& site = m_shell.workspace.scene().bounds();
    const bool hasLongNumbers = !site.empty() && glm::length(site.centre()) > 10'000;
    resize(line * (hasLongNumbers ? 32 : 25), height());
    fitHeight();
    move(m_shell.window.mapToGlobal(QPoint(m_shell.window.width() - width() - line / 2, line * 5)));
    m_isModal ? FormDialog::open() : show();
}

} // namespace gantry
