#include "app/exchange/input_file.h"

#include "app/exchange/text_decoder.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/base/path_text.h"

#include <QFile>

namespace gantry {

std::uint64_t inputFileSize(const std::filesystem::path& file)
{
    using std::filesystem::file_type;
    std::error_code fault;
    const file_type type = std::filesystem::status(file, fault).type();
    if (type == file_type::not_found) {
        throw Error({.cause = "there is no such file"});
    }
    if (type == file_type::directory) {
        throw Error({.cause = "is a folder, not a file"});
    }
    if (!fault && type != file_type::regular) {
        throw Error({.cause = "is a pipe or a device, not a file"});
    }
    if (decodeText(pathText(file), "") != pathText(file)) {
        throw Error({.cause = "its name, or its folder's, is not UTF-8 text; rename it"});
    }
    const std::uint64_t size = std::filesystem::file_size(file, fault);
    if (fault) {
        throw Error({.cause = "cannot be read: " + fault.message()});
    }
    if (size == 0) {
        throw Error({.cause = "the file is empty"});
    }
    return size;
}

std::string readFileWhole(const std::filesystem::path& file, std::uint64_t limitMegabytes)
{
    const std::uint64_t size = inputFileSize(file);
    if (size > limitMegabytes * 1'000'000) {
        throw Error({.cause = "is larger than " + formatCount(limitMegabytes) +
                              " MB, the limit for a file of this kind; split it into several"});
    }
    QFile input(file);
    std::string bytes(size, '\0');
    if (!input.open(QIODevice::ReadOnly) ||
        input.read(bytes.data(), static_cast<qint64>(size)) != static_cast<qint64>(size)) {
        throw Error({.cause = "cannot be read: " + input.errorString().toStdString()});
    }
    return bytes;
}

} // namespace gantry
