#include "app/window/commands/export_files.h"

#include "app/window/commands/project_commands.h"
#include "app/window/widgets/message_box.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QDesktopServices>
#include <QDir>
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
    const QStringList lines = QStringList(ExportFiles::tr("Saved %1").arg(QDir::toNativeSeparators(file))) + notes;
    QMessageBox* box = messageBox(shell.window, "saved", ExportFiles::tr("Export Finished"), lines.join("\n\n"));
    box->setStandardButtons(QMessageBox::Open | QMessageBox::Close);
    QObject::connect(box->button(QMessageBox::Open), &QAbstractButton::clicked, box, [shell, file] {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(file))) {
            emit shell.jobs.notice(ExportFiles::tr("No program is set up to open that kind of file"));
        }
    });
    box->open();
}

} // namespace gantry
