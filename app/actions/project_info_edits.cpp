#include "app/actions/project_info_edits.h"

#include "app/exchange/input_file.h"
#include "core/base/error.h"
#include "core/base/path_text.h"
#include "core/project/name_pattern.h"

#include <QBuffer>
#include <QImageReader>

#include <fmt/format.h>

namespace gantry {
namespace {

void checkLogo(const std::string& bytes)
{
    QByteArray data = QByteArray::fromStdString(bytes);
    QBuffer buffer(&data);
    QImageReader reader(&buffer);
    if (reader.format() != "png" && reader.format() != "jpeg") {
        throw Error({.cause = "a logo must be a PNG or JPEG picture"});
    }
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > mostLogoPixels) {
        throw Error({.cause = fmt::format("it is {} by {} pixels, and a logo may have {} each way at most",
                                          size.width(), size.height(), mostLogoPixels)});
    }
    if (reader.read().isNull()) {
        throw Error({.cause = "the picture is damaged"});
    }
}

} // namespace

StoredPicture readLogo(const std::filesystem::path& file)
{
    try {
        std::string bytes = readFileWhole(file, mostLogoMegabytes);
        checkLogo(bytes);
        return {std::make_shared<const std::string>(std::move(bytes))};
    } catch (const Error& error) {
        throw Error({.file = pathText(file), .cause = error.facts().cause});
    }
}

Change projectInfoChange(const Project& project, const ProjectInfoEdit& edit)
{
    if (edit.name && trimmed(*edit.name).empty()) {
        throw Error({.cause = "the project's name cannot be empty"});
    }
    ProjectInfo info = project.info();
    const auto take = [](std::string& field, const std::optional<std::string>& given) {
        if (given) {
            field = trimmed(*given);
        }
    };
    take(info.name, edit.name);
    take(info.site, edit.site);
    take(info.client, edit.client);
    take(info.notes, edit.notes);
    info.logo = edit.logo.value_or(info.logo);
    Project draft = project;
    draft.put(std::move(info));
    return {"Edit the project's information", project, draft};
}

} // namespace gantry
