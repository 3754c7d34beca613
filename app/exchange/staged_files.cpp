#include "app/exchange/staged_files.h"

#include "app/exchange/named_error.h"
#include "app/exchange/output_file.h"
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

StagedFiles::StagedFiles(std::vector<fs::path> targets) : m_targets(std::move(targets))
{
    for (const fs::path& target : m_targets) {
        const QString pattern = destinationOf(target).absoluteDir().filePath(".gantry-XXXXXX");
        const QTemporaryDir& hidden = m_folders.try_emplace(pattern, pattern).first->second;
        if (!hidden.isValid()) {
            refuseTarget(target, hidden.errorString().toStdString());
        }
        m_folderOf.push_back(hidden.path());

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
    return QDir(m_folderOf.at(target)).filePath(QString::number(target));
}

void StagedFiles::write(std::size_t target, std::string_view bytes) const
{
    try {
        writeFileWhole(pathFrom(pathOf(target).toStdString()), bytes);
    } catch (const Error&) {
        rethrowNaming(m_targets[target]);
    }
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
