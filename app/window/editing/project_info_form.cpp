#include "app/window/editing/project_info_form.h"

#include "app/actions/project_info_edits.h"
#include "app/window/shell/text.h"
#include "app/window/widgets/file_choice.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace gantry {

ProjectInfoForm::ProjectInfoForm(const Shell& shell)
    : FormDialog(shell.window, tr("Project Information"), tr("Reports, pictures and films carry these."), tr("Save"))
{
    const ProjectInfo info = shell.workspace.stored().info();
    const auto addField = [this](const QString& name, const QString& label, const std::string& text) {
        QLineEdit* field = &addText(name, label);
        field->setText(toQt(text));
        return field;
    };
    const QLineEdit* name = addField("name", tr("&Name"), info.name);
    const QLineEdit* site = addField("site", tr("&Site"), info.site);
    const QLineEdit* client = addField("client", tr("&Client"), info.client);
    auto* notes = new QPlainTextEdit(toQt(info.notes));
    notes->setObjectName("notes");
    notes->setTabChangesFocus(true);
    notes->setMaximumHeight(fontMetrics().height() * 6);
    addRow(tr("N&otes"), notes);
    addRow(tr("&Logo"), logoRow());
    addNote(tr("A PNG or JPEG picture of up to %1 MB.").arg(mostLogoMegabytes));
    showLogo(info.logo);
    ask([=, this] {
        if (name->text().trimmed().isEmpty()) {
            refuse(tr("The name cannot be empty."));
        }
        const ProjectInfoEdit edit{name->text().toStdString(), site->text().toStdString(), client->text().toStdString(),
                                   notes->toPlainText().toStdString(), m_logo};
        shell.commit([edit](const Project& project) { return projectInfoChange(project, edit); });
    });
}

QWidget* ProjectInfoForm::logoRow()
{
    m_picture = new QLabel;
    m_picture->setObjectName("logo");
    m_picture->setFixedSize(fontMetrics().height() * 10, fontMetrics().height() * 4);
    m_picture->setFrameShape(QFrame::StyledPanel);
    m_picture->setAlignment(Qt::AlignCenter);
    auto* choose = new QPushButton(tr("Choose…"));
    choose->setObjectName("choose-logo");
    m_remove = new QPushButton(tr("&Remove"));
    m_remove->setObjectName("remove-logo");
    connect(m_remove, &QPushButton::clicked, this, [this] { showLogo({}); });
    connect(choose, &QPushButton::clicked, this, [this] {
        chooseFiles(*this, {FileChoice::Purpose::OpenOne, tr("Choose a Logo"), {tr("Pictures (*.png *.jpg *.jpeg)")}},
                    [this](const QStringList& files) { showLogo(readLogo(toPath(files.first()))); });
    });
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(m_picture);
    for (QPushButton* button : {choose, m_remove}) {
        button->setAutoDefault(false);
        layout->addWidget(button, 0, Qt::AlignTop);
    }
    layout->addStretch();
    row->setFocusProxy(choose);
    return row;
}

void ProjectInfoForm::showLogo(const StoredPicture& logo)
{
    m_logo = logo;
    m_remove->setEnabled(logo.bytes != nullptr);
    QPixmap picture;
    if (!logo.bytes || !picture.loadFromData(QByteArray::fromStdString(*logo.bytes))) {
        m_picture->setText(tr("None"));
        return;
    }
    picture = picture.scaled(m_picture->contentsRect().size() * devicePixelRatioF(), Qt::KeepAspectRatio,
                             Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatioF());
    m_picture->setPixmap(picture);
}

} // namespace gantry
