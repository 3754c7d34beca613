#pragma once

#include "app/exchange/source_file.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

namespace gantry {

SourceModel readModel(const std::filesystem::path& path, const ReadOptions& options = {});

/// Throws if there is none.
const SourceObject& objectNamed(const SourceModel& model, const std::string& name);
const Material& materialOf(const SourceModel& model, const std::string& object, std::size_t part = 0);
const Mesh& meshOf(const SourceModel& model, std::string_view object);

Box boundsOf(const SourceModel& model, const SourceObject& object);
Box boundsOf(const SourceModel& model, const std::string& object);
double distance(const Box& a, const Box& b);
testing::Matcher<Box> spans(const Vec3& min, const Vec3& max, double tolerance = 1e-5);

/// Positive if a closed mesh faces outward.
double volumeOf(const Mesh& mesh);

std::vector<std::string> namesIn(const SourceModel& model);

/// "Plant/Hall/Pump" for each object and group.
std::vector<std::string> pathsIn(const SourceModel& model);

/// The texture point of the vertex that lies at that place in the world.
Vec2f texturePointAt(const SourceModel& model, const std::string& object, const Vec3& place);

/// Picture files that are one row of those pixels.
std::string pngOf(const std::vector<Colour>& pixels);
std::string tgaOf(const std::vector<Colour>& pixels);
std::vector<Colour> pixelsOf(const SourceModel& model, const Material& material);

/// Reads files that the test writes.
class ModelFiles : public testing::Test {
protected:
    SourceModel read(std::string_view name, std::string_view bytes, const ReadOptions& options = {}) const
    {
        return readModel(folder.write(name, bytes), options);
    }

    std::string refusalOf(std::string_view name, std::string_view bytes, const ReadOptions& options = {}) const
    {
        return errorFrom([&] { read(name, bytes, options); });
    }

    ScratchFolder folder;
};

/// With the first `from` replaced, which must be there.
std::string replaced(std::string text, std::string_view from, std::string_view to);

} // namespace gantry
