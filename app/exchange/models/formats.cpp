#include "app/exchange/format.h"
#include "app/exchange/input_file.h"
#include "app/exchange/models/reader_process.h"

namespace gantry {
namespace {

/// A .gltf file is small, and keeps its shapes in files beside it.
std::uint64_t buffersBeside(const std::filesystem::path& file)
{
    std::uint64_t bytes = 0;
    std::error_code fault;
    for (std::filesystem::directory_iterator entry(std::filesystem::absolute(file, fault).parent_path(), fault), end;
         entry != end; entry.increment(fault)) {
        if (entry->path().extension() == ".bin" && entry->is_regular_file(fault)) {
            bytes = std::max<std::uint64_t>(bytes, entry->file_size(fault));
        }
    }
    return std::min<std::uint64_t>(bytes, 2'000'000'000);
}

SourceContent readModel(const std::filesystem::path& file, const ReadOptions& options, const Progress& progress)
{
    const std::string format = extensionOf(file);
    const std::uint64_t bytes = inputFileSize(file) + (format == "gltf" ? buffersBeside(file) : 0);
    return {.model = ReaderProcess::forFileOfSize(bytes).read(format, file, options, progress)};
}

} // namespace

std::vector<Format> modelFormats()
{
    using enum Format::Holds;
    return {
        {{"3ds"}, "3DS", Model, readModel},
        {{"glb", "gltf"}, "glTF", Model, readModel},
        {{"obj"}, "OBJ", Model, readModel},
        {{"stl"}, "STL", Model, readModel},
        {{"fbx"}, "FBX", Model, readModel},
        {{"dae"}, "COLLADA", Model, readModel},
        {{"rvt", "rfa"}, "Revit", Model, nullptr, "in Revit, choose File > Export > IFC, or FBX from a 3D view"},
        {{"nwd", "nwc", "nwf"},
         "Navisworks",
         Model,
         nullptr,
         "in Navisworks, choose Output > Export Scene > FBX, or ask the designers for IFC"},
        {{"dwg", "dxf"},
         "AutoCAD",
         Model,
         nullptr,
         "export IFC from the program that drew it, or open it in Navisworks or 3ds Max and export FBX"},
        {{"dgn"}, "MicroStation", Model, nullptr, "export the model from MicroStation as IFC, FBX or OBJ"},
        {{"rvm"}, "AVEVA review", Model, nullptr, "export IFC from E3D, or open it in Navisworks and export FBX"},
        {{"skp"}, "SketchUp", Model, nullptr, "in SketchUp, choose File > Export > 3D Model, as COLLADA or GLB"},
        {{"max"}, "3ds Max", Model, nullptr, "export the scene from 3ds Max as FBX or 3DS"},
        {{"blend"}, "Blender", Model, nullptr, "export the scene from Blender as glTF"},
        {{"3dm"}, "Rhino", Model, nullptr, "export the model from Rhino as OBJ or glTF"},
        {{"pln"}, "Archicad", Model, nullptr, "save the model from Archicad as IFC"},
        {{"step", "stp", "iges", "igs", "sat", "jt", "sldprt", "sldasm", "ipt", "iam"},
         "CAD solid",
         Model,
         nullptr,
         "open it in a CAD program, such as FreeCAD, and export glTF or OBJ"},
        {{"e57", "las", "laz", "rcp", "rcs", "pts"},
         "point cloud",
         Model,
         nullptr,
         "make a mesh of the scan, and export that as OBJ or glTF"},
        {{"mtl"}, "material library", Model, nullptr, "import the .obj file beside it"},
        {{"zip", "7z", "rar", "gz", "kmz", "zae"}, "compressed", Model, nullptr, "unpack it first"},
    };
}

} // namespace gantry
