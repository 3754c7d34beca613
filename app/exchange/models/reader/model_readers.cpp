#include "app/exchange/models/reader/model_readers.h"

#include "app/exchange/input_file.h"
#include "core/base/error.h"

namespace gantry {

SourceModel readModel(std::string_view format, const std::filesystem::path& file, const ReadOptions& options)
{
    const std::map<std::string_view, void (*)(const std::string&, ModelDraft&)> readers{
        {"3ds", read3ds}, {"glb", readGltf}, {"gltf", readGltf}, {"obj", readObj},
        {"stl", readStl}, {"fbx", readFbx},  {"dae", readDae}};
    const auto reader = readers.find(format);
    if (reader == readers.end()) {
        throw Error({.cause = "the model reader does not know this format; install Gantry again"});
    }
    ModelDraft draft(file, options);
    reader->second(readFileWhole(file, largestModelMegabytes), draft);
    return draft.finish();
}

} // namespace gantry
