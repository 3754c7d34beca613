#include "app/exchange/output_file.h"

#include "core/base/error.h"
#include "core/base/path_text.h"

#include <QSaveFile>

namespace gantry {

void writeFileWhole(const std::filesystem::path& file, std::string_view bytes)
{
    QSaveFile output(QString::fromStdString(pathText(file)));
    const QByteArray data = QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
    if (!output.open(QIODevice::WriteOnly) || output.write(data) != data.size() || !output.flush() ||
        !output.commit()) {
        // Qt keeps no cause for a write that the system took only part of.
        const QString cause = output.error() == QFileDevice::NoError ? "the disk is full" : output.errorString();
        throw Error({.file = pathText(file), .cause = "cannot be written: " + cause.toStdString()});
    }
}

} // namespace gantry
