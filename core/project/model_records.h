#pragma once

#include "core/base/id.h"
#include "core/geometry/mesh.h"
#include "core/project/field.h"
#include "core/project/properties.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gantry {

using ModelId = Id<struct Model>;
using MaterialId = Id<struct Material>;
using MeshId = Id<struct MeshRecord>;
using ObjectId = Id<struct Object>;

/// sRGB.
struct Colour {
    std::uint8_t red = 200;
    std::uint8_t green = 200;
    std::uint8_t blue = 200;
    std::uint8_t opacity = 255;

    auto operator<=>(const Colour&) const = default;
};

/// What one imported file holds.
struct Model {
    ModelId id;
    std::string name;
    std::string sourceFile; ///< Its name alone: a folder would mean nothing on a colleague's machine.

    // How the file was read, in the words of the import's flags, for the next refresh. Empty where none was given.
    std::string unit;
    std::string upAxis;
    std::string encoding;

    static constexpr std::string_view table = "models";
    static constexpr auto fields()
    {
        return std::tuple(Field{"id", &Model::id}, Field{"name", &Model::name},
                          Field{"source_file", &Model::sourceFile}, Field{"unit", &Model::unit},
                          Field{"up_axis", &Model::upAxis}, Field{"encoding", &Model::encoding});
    }
    bool operator==(const Model&) const = default;
};

struct Material {
    MaterialId id;
    std::string name;
    Colour colour;

    static constexpr std::string_view table = "materials";
    static constexpr auto fields()
    {
        return std::tuple(Field{"id", &Material::id}, Field{"name", &Material::name},
                          Field{"colour", &Material::colour});
    }
    bool operator==(const Material&) const = default;
};

/// Equal shapes share one record, so they are stored, indexed and uploaded once.
struct MeshRecord {
    MeshId id;
    std::string hash; ///< Of the content.
    SharedMesh mesh;

    static constexpr std::string_view table = "meshes";
    static constexpr auto fields()
    {
        return std::tuple(Field{"id", &MeshRecord::id}, Field{"hash", &MeshRecord::hash},
                          Field{"mesh", &MeshRecord::mesh});
    }
    bool operator==(const MeshRecord& other) const { return id == other.id && hash == other.hash; }
};

/// A placed mesh or, with no mesh, a group. Groups only give the tree its shape: they are not counted, picked by
/// filters or linked.
struct Object {
    ObjectId id;
    ModelId model;
    ObjectId parent;
    std::string name; ///< Need not be distinct.
    std::string guid; ///< From the source file, if it has one.
    MeshId mesh;
    std::vector<MaterialId> materials; ///< One for each part of the mesh.
    Pose pose;                         ///< In the world, not relative to the parent.
    std::optional<Colour> colour;      ///< Overrides the materials.
    Properties properties;

    // As last imported. A refresh knows the object by these, and keeps whatever has been changed since.
    std::string sourceName;
    Pose sourcePose;

    bool isGroup() const { return !mesh; }

    static constexpr std::string_view table = "objects";
    static constexpr auto fields()
    {
        return std::tuple(Field{"id", &Object::id}, Field{"model", &Object::model}, Field{"parent", &Object::parent},
                          Field{"name", &Object::name}, Field{"guid", &Object::guid}, Field{"mesh", &Object::mesh},
                          Field{"materials", &Object::materials}, Field{"pose", &Object::pose},
                          Field{"colour", &Object::colour}, Field{"properties", &Object::properties},
                          Field{"source_name", &Object::sourceName}, Field{"source", &Object::sourcePose});
    }
    bool operator==(const Object&) const = default;
};

} // namespace gantry
