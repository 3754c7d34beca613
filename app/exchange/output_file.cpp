#include "app/exchange/output_file.h"

#include "core/base/error.h"
#include "core/base/path_text.h"

#include <QSaveFile>

#include <deque>

namespace gantry {

void writeFileWhole(const std::filesystem::path& file, std::string_view bytes)
{
    writeFilesWhole({{file, bytes}});
}

void writeFilesWhole(const std::vector<OutputFile>& files)
{
    const auto check = [](bool done, const QSaveFile& output) {
        if (!done) {
            // Qt keeps no cause for a write that the system took only part of.
            const QString cause = output.error() == QFileDevice::NoError ? "the disk is full" : output.errorString();
            throw Error(
                {.file = output.fileName().toStdString(), .cause = "cannot be written: " + cause.toStdString()});
        }
    };
    std::deque<QSaveFile> outputs;
    for (const auto& [path, bytes] : files) {
        QSaveFile& output = outputs.emplace_back(QString::fromStdString(pathText(path)));
        const QByteArray data = QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
        check(output.open(QIODevice::WriteOnly) && output.write(data) == data.size() && output.flush(), output);
    }
    for (QSaveFile& output : outputs) {
        check(output.commit(), output);
    }
}

} // namespace gantry
