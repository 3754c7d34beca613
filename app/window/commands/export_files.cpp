#include "app/window/commands/export_files.h"

#include "app/window/commands/project_commands.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QDesktopServices>
#include <QDir>
#include <QMessageBox>
#include <QUrl>

namespace gantry {

namespace {

struct ExportFiles {
    Q_DECLARE_TR_FUNCTIONS(ExportFiles)
};

} // namespace

QString exportStem(const Workspace& workspace)
{
    QString stem = projectName(workspace);
    for (QChar& letter : stem) {
        letter = letter.isPrint() && !QStringView(u"/\\:*?\"<>|").contains(letter) ? letter : QChar('-');
    }
    return stem;
}

void showSaved(const Shell& shell, const QString& file, const QStringList& notes)
{
    auto* box = new QMessageBox(
        QMessageBox::Information, ExportFiles::tr("Export Finished"),
        (QStringList(ExportFiles::tr("Saved %1").arg(QDir::toNativeSeparators(file))) + notes).join("\n\n"),
        QMessageBox::Open | QMessageBox::Close, &shell.window);
    box->setObjectName("saved");
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(box->button(QMessageBox::Open), &QAbstractButton::clicked, box, [shell, file] {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(file))) {
            emit shell.jobs.notice(ExportFiles::tr("No program is set up to open that kind of file"));
        }
    });
    box->open();
}

} // namespace gantry
