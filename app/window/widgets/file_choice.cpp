#include "app/window/widgets/file_choice.h"

#include "app/window/shell/failure.h"

#include <QFileDialog>
#include <QSettings>
#include <QStandardPaths>

namespace gantry {

void chooseFiles(QWidget& parent, const FileChoice& choice, std::function<void(const QStringList&)> chosen)
{
    using enum FileChoice::Purpose;
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    const QString folder = QSettings().value("lastFolder", documents).toString();
    auto* dialog = new QFileDialog(&parent, choice.title, QFileInfo::exists(folder) ? folder : QDir::homePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(choice.filters);
    if (choice.purpose == Save || choice.purpose == Create) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setOption(QFileDialog::DontConfirmOverwrite, choice.purpose == Create);
        dialog->setDefaultSuffix(QFileInfo(choice.suggestedName).suffix());
        dialog->selectFile(choice.suggestedName);
    } else {
        dialog->setFileMode(choice.purpose == OpenMany ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    }
    QObject::connect(dialog, &QDialog::accepted, &parent, [dialog, &parent, chosen = std::move(chosen)] {
        const QStringList files = dialog->selectedFiles();
        if (!files.isEmpty()) {
            QSettings().setValue("lastFolder", QFileInfo(files.first()).absolutePath());
            attempt(parent, [&] { chosen(files); });
        }
    });
    dialog->open();
}

} // namespace gantry
