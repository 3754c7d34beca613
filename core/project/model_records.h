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
using TextureId = Id<struct Texture>;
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
    bool mapConversion = false; ///< Whether an IFC file's is applied.

    Pose placement; ///< Of the file's coordinates in the world. The objects' poses already include it.

    static constexpr std::string_view table = "models";
    static constexpr auto fields()
    {
        return std::tuple(Field{"id", &Model::id}, Field{"name", &Model::name},
                          Field{"source_file", &Model::sourceFile}, Field{"unit", &Model::unit},
                          Field{"up_axis", &Model::upAxis}, Field{"encoding", &Model::encoding},
                          Field{"map_conversion", &Model::mapConversion}, Field{"placement", &Model::placement});
    }
    bool operator==(const Model&) const = default;
};

/// Never changes once made, so snapshots share it.
using SharedBytes = std::shared_ptr<const std::string>;

/// Equal pictures share one record.
struct Texture {
    TextureId id;
    std::string name;    ///< Of the file that it first came from.
    std::string hash;    ///< Of the content.
    SharedBytes picture; ///< That file, as it was.

    static constexpr std::string_view table = "textures";
    static constexpr auto fields()
    {
        return std::tuple(Field{"id", &Texture::id}, Field{"name", &Texture::name}, Field{"hash", &Texture::hash},
                          Field{"picture", &Texture::picture});
    }
    bool operator==(const Texture& other) const { return id == other.id && name == other.name && hash == other.hash; }
};

struct Material {
    MaterialId id;
    std::string name;
    Colour colour;
    TextureId texture;

    static constexpr std::string_view table = "materials";
    static constexpr auto fields()
    {
        return std::tuple(Field{"id", &Material::id}, Field{"name", &Material::name},
                          Field{"colour", &Material::colour}, Field{"texture", &Material::texture});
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
    Pose sourcePose;                      ///< In the file's coordinates.
    std::vector<std::string> editedKeys;  ///< Of the properties that were set or removed in Gantry.
    std::vector<std::string> formerGuids; ///< From earlier exports. A schedule may still name the object by one.
    std::string sourceMeshHash;           ///< Blank unless it has been scaled in Gantry.
    std::vector<double> scaling;          ///< Empty, or the matrix, by columns, that made its mesh of the imported one.
    bool regrouped = false;               ///< Its parent was chosen in Gantry.

    bool isGroup() const { return !mesh; }

    static constexpr std::string_view table = "objects";
    static constexpr auto fields()
    {
        return std::tuple(Field{"id", &Object::id}, Field{"model", &Object::model}, Field{"parent", &Object::parent},
                          Field{"name", &Object::name}, Field{"guid", &Object::guid}, Field{"mesh", &Object::mesh},
                          Field{"materials", &Object::materials}, Field{"pose", &Object::pose},
                          Field{"colour", &Object::colour}, Field{"properties", &Object::properties},
                          Field{"source_name", &Object::sourceName}, Field{"source", &Object::sourcePose},
                          Field{"edited_keys", &Object::editedKeys}, Field{"former_guids", &Object::formerGuids},
                          Field{"source_mesh_hash", &Object::sourceMeshHash}, Field{"scaling", &Object::scaling},
                          Field{"regrouped", &Object::regrouped});
    }
    bool operator==(const Object&) const = default;
};

/// An imported object that someone deleted, as a refresh would know it, so that it stays deleted.
struct DeletedObject {
    Id<DeletedObject> id;
    ModelId model;
    std::string guid;
    std::string sourceName;
    std::vector<std::string> sourcePath; ///< The source names of its ancestors, from the top.
    std::string meshHash;
    Pose sourcePose;

    static constexpr std::string_view table = "deleted_objects";
    static constexpr auto fields()
    {
        return std::tuple(Field{"id", &DeletedObject::id}, Field{"model", &DeletedObject::model},
                          Field{"guid", &DeletedObject::guid}, Field{"source_name", &DeletedObject::sourceName},
                          Field{"source_path", &DeletedObject::sourcePath},
                          Field{"mesh_hash", &DeletedObject::meshHash}, Field{"source", &DeletedObject::sourcePose});
    }
    bool operator==(const DeletedObject&) const = default;
};

} // namespace gantry
