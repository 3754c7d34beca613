#include "app/actions/film/staged_files.h"

#include "core/base/error.h"
#include "core/base/path_text.h"

#include <QDir>

namespace gantry {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuseTarget(const fs::path& target, const std::string& cause)
{
    throw Error({.file = pathText(target), .cause = "cannot be written: " + cause});
}

QFileInfo infoOf(const fs::path& file)
{
    return QFileInfo(QString::fromStdString(pathText(file)));
}

/// A link is kept, and what it leads to is replaced.
QFileInfo destinationOf(const fs::path& target)
{
    const QFileInfo info = infoOf(target);
    return info.isSymbolicLink() ? QFileInfo(info.symLinkTarget()) : info;
}

} // namespace

StagedFiles::StagedFiles(std::vector<fs::path> targets)
    : m_targets(std::move(targets)), m_folder(destinationOf(m_targets.at(0)).absoluteDir().filePath(".gantry-XXXXXX"))
{
    if (!m_folder.isValid()) {
        refuseTarget(m_targets.front(), m_folder.errorString().toStdString());
    }
    for (const fs::path& target : m_targets) {
        std::error_code failure;
        const fs::file_status status = fs::status(target, failure);
        if (!fs::status_known(status)) {
            refuseTarget(target, failure.message());
        }
        if (fs::exists(status) && !fs::is_regular_file(status)) {
            refuseTarget(target, "it is not a file");
        }
        if (fs::exists(status) && !infoOf(target).isWritable()) {
            refuseTarget(target, "it is read-only");
        }
    }
}

QString StagedFiles::pathOf(std::size_t target) const
{
    return m_folder.filePath(QString::number(target));
}

void StagedFiles::commit()
{
    for (std::size_t index = 0; index < m_targets.size(); ++index) {
        const QFileInfo destination = destinationOf(m_targets[index]);
        if (destination.exists()) {
            QFile::setPermissions(pathOf(index), destination.permissions());
        }
        std::error_code failure;
        fs::rename(pathFrom(pathOf(index).toStdString()), destination.filesystemAbsoluteFilePath(), failure);
        if (failure) {
            refuseTarget(m_targets[index], failure.message());
        }
    }
}

} // namespace gantry
