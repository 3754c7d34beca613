#include "tests/app/models/read_models.h"

#include <stb_image.h>
#include <stb_image_write.h>

#include <iomanip>

namespace gantry {
namespace {

MATCHER_P3(spansWithin, min, max, tolerance, "")
{
    *result_listener << std::setprecision(12) << "from " << arg.min.x << ',' << arg.min.y << ',' << arg.min.z << " to "
                     << arg.max.x << ',' << arg.max.y << ',' << arg.max.z;
    return distance(arg, Box{min, max}) <= tolerance;
}

void append(void* to, void* bytes, int size)
{
    static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(size));
}

} // namespace

SourceModel readModel(const std::filesystem::path& path, const ReadOptions& options)
{
    return readSourceFile(path, options).model.value();
}

const SourceObject& objectNamed(const SourceModel& model, const std::string& name)
{
    const auto found = std::ranges::find(model.objects, name, &SourceObject::name);
    if (found == model.objects.end()) {
        throw std::out_of_range("no object is named " + name);
    }
    return *found;
}

const Material& materialOf(const SourceModel& model, const std::string& object, std::size_t part)
{
    return model.materials.at(objectNamed(model, object).materials.at(part));
}

const Mesh& meshOf(const SourceModel& model, std::string_view object)
{
    return *model.meshes.at(objectNamed(model, std::string(object)).mesh.value());
}

Box boundsOf(const SourceModel& model, const SourceObject& object)
{
    return boundsOf(*model.meshes.at(object.mesh.value()), object.pose);
}

Box boundsOf(const SourceModel& model, const std::string& object)
{
    return boundsOf(model, objectNamed(model, object));
}

double distance(const Box& a, const Box& b)
{
    return std::max(glm::distance(a.min, b.min), glm::distance(a.max, b.max));
}

testing::Matcher<Box> spans(const Vec3& min, const Vec3& max, double tolerance)
{
    return spansWithin(min, max, tolerance);
}

double volumeOf(const Mesh& mesh)
{
    double volume = 0;
    for (const auto& [a, b, c] : mesh.triangles) {
        volume += glm::dot(Vec3(mesh.vertices[a]), glm::cross(Vec3(mesh.vertices[b]), Vec3(mesh.vertices[c]))) / 6;
    }
    return volume;
}

std::vector<std::string> namesIn(const SourceModel& model)
{
    std::vector<std::string> names(model.objects.size());
    std::ranges::transform(model.objects, names.begin(), &SourceObject::name);
    return names;
}

std::vector<std::string> pathsIn(const SourceModel& model)
{
    std::vector<std::string> paths;
    paths.reserve(model.objects.size());
    for (const SourceObject& object : model.objects) {
        paths.push_back((object.parent ? paths[*object.parent] + "/" : "") + object.name);
    }
    return paths;
}

Vec2f texturePointAt(const SourceModel& model, const std::string& object, const Vec3& place)
{
    const Mesh& mesh = meshOf(model, object);
    const auto found = std::ranges::find_if(mesh.vertices, [&](const Vec3f& vertex) {
        return glm::distance(objectNamed(model, object).pose.toWorld(vertex), place) < 1e-4;
    });
    return mesh.texturePoints.at(static_cast<std::size_t>(found - mesh.vertices.begin()));
}

std::string pngOf(const std::vector<Colour>& pixels)
{
    std::string file;
    stbi_write_png_to_func(append, &file, static_cast<int>(pixels.size()), 1, 4, pixels.data(), 0);
    return file;
}

std::string tgaOf(const std::vector<Colour>& pixels)
{
    std::vector<std::uint8_t> channels;
    for (const Colour& pixel : pixels) {
        channels.insert(channels.end(), {pixel.red, pixel.green, pixel.blue});
    }
    std::string file;
    stbi_write_tga_to_func(append, &file, static_cast<int>(pixels.size()), 1, 3, channels.data());
    return file;
}

std::vector<Colour> pixelsOf(const SourceModel& model, const Material& material)
{
    if (!material.texture) {
        return {};
    }
    const std::string& file = *model.textures.at(static_cast<std::size_t>(material.texture.value - 1)).picture;
    int width = 0;
    int height = 0;
    int channels = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> bytes(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(file.data()), static_cast<int>(file.size()), &width,
                              &height, &channels, 4),
        stbi_image_free);
    const auto* pixels = reinterpret_cast<const Colour*>(bytes.get());
    return {pixels, pixels + std::ptrdiff_t(width) * height};
}

std::string replaced(std::string text, std::string_view from, std::string_view to)
{
    return text.replace(text.find(from), from.size(), to);
}

} // namespace gantry
