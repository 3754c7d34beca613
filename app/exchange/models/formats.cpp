#include "app/exchange/format.h"
#include "app/exchange/input_file.h"
#include "app/exchange/models/reader_process.h"
#include "app/exchange/models/unit_warning.h"

namespace gantry {
namespace {

SourceContent readModel(const std::filesystem::path& file, const ReadOptions& options, const Progress& progress)
{
    SourceModel model =
        ReaderProcess::forFileOfSize(inputFileSize(file)).read(extensionOf(file), file, options, progress);
    if (auto warning = unitWarning(model, options.unit.value_or(LengthUnit::Metre))) {
        model.warnings.push_back(std::move(*warning));
    }
    return {.model = std::move(model)};
}

} // namespace

std::vector<Format> modelFormats()
{
    using enum Format::Holds;
    constexpr std::string_view convert = "export the model as 3DS, or convert it to 3DS";
    return {
        {{"3ds"}, "3DS", Model, readModel},
        {{"obj"}, "OBJ", Model, nullptr, convert},
        {{"gltf", "glb"}, "glTF", Model, nullptr, convert},
        {{"stl"}, "STL", Model, nullptr, convert},
        {{"fbx"}, "FBX", Model, nullptr, convert},
        {{"dae"}, "COLLADA", Model, nullptr, convert},
        {{"step", "stp"}, "STEP", Model, nullptr, convert},
        {{"dwg", "dxf"}, "AutoCAD", Model, nullptr, convert},
        {{"dgn"}, "MicroStation", Model, nullptr, convert},
        {{"skp"}, "SketchUp", Model, nullptr, "export the model from SketchUp as 3DS"},
        {{"max"}, "3ds Max", Model, nullptr, "export the scene from 3ds Max as 3DS"},
        {{"rvt"}, "Revit", Model, nullptr, "export a 3D view from Revit as FBX, and convert that to 3DS"},
        {{"nwd", "nwc", "nwf"}, "Navisworks", Model, nullptr, "export FBX from Navisworks, and convert that to 3DS"},
        {{"zip", "7z", "rar", "gz"}, "compressed", Model, nullptr, "unpack it first"},
    };
}

} // namespace gantry
