#include "app/window/import/file_page.h"

#include "app/window/shell/text.h"
#include "app/window/widgets/fields.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace gantry {

FilePage::FilePage(ImportSession& session, std::size_t place) : m_session(session), m_index(place) {}

ReadOptions FilePage::reading() const
{
    return pending().read ? pending().read->reading : rememberedReading(pending().file, project());
}

void FilePage::change(const std::function<void(ImportFile&)>& change)
{
    // A page that is being replaced still hears its field lose the focus.
    if (isEnabled()) {
        emit touched();
        m_session.change(m_index, change);
    }
}

QFormLayout* FilePage::newForm()
{
    auto* form = new QFormLayout;
    form->setContentsMargins({});
    form->setHorizontalSpacing(12);
    form->setVerticalSpacing(8);
    return form;
}

QComboBox& FilePage::addChoice(QFormLayout& form, const QString& name, const QString& label, const QStringList& choices,
                               const std::function<void(ImportFile&, int row)>& choose)
{
    QComboBox* box = choiceField(name, choices);
    form.addRow(label, box);
    if (choose) {
        connect(box, &QComboBox::activated, this,
                [this, choose](int row) { change([&](ImportFile& file) { choose(file, row); }); });
    }
    return *box;
}

QComboBox& FilePage::addOpenChoice(QFormLayout& form, const QString& name, const QString& label,
                                   const QStringList& choices,
                                   const std::function<void(ImportFile&, const QString&)>& choose)
{
    QComboBox& box = addChoice(form, name, label, choices, {});
    box.setEditable(true);
    box.setInsertPolicy(QComboBox::NoInsert);
    box.setCompleter(nullptr);
    const auto take = [this, &box, choose] {
        box.lineEdit()->setModified(false);
        change([&](ImportFile& file) { choose(file, box.currentText().trimmed()); });
    };
    connect(&box, &QComboBox::activated, this, take);
    connect(box.lineEdit(), &QLineEdit::editingFinished, this, [&box, take] {
        if (box.lineEdit()->isModified()) {
            take();
        }
    });
    return box;
}

QComboBox& FilePage::addEncoding(QFormLayout& form)
{
    QComboBox& box =
        addOpenChoice(form, "encoding", tr("&Encoding"),
                      {"UTF-8", "windows-1252", "windows-1250", "windows-1251", "GBK", "Big5", "Shift_JIS", "EUC-KR"},
                      [](ImportFile& file, const QString& text) { file.reading.encoding = text.toStdString(); });
    box.setToolTip(tr("Choose another if names look garbled"));
    return box;
}

void FilePage::showText(QComboBox& box, const QString& text)
{
    if (!box.lineEdit()->isModified() && box.currentText() != text) {
        box.setCurrentIndex(box.findText(text));
        box.setEditText(text);
    }
}

void FilePage::showEncoding(QComboBox& box) const
{
    const std::string encoding = reading().encoding;
    showText(box, encoding.empty() ? "UTF-8" : toQt(encoding));
}

} // namespace gantry
