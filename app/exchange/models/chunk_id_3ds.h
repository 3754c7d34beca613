#pragma once

#include <cstdint>

namespace gantry {

/// The chunks of a 3DS file that Gantry reads or writes.
enum class ChunkId : std::uint16_t {
    Version = 0x0002,
    ColourFloats = 0x0010,
    ColourBytes = 0x0011,
    LinearColourBytes = 0x0012,
    LinearColourFloats = 0x0013,
    Percentage = 0x0030,
    FloatPercentage = 0x0031,
    MasterScale = 0x0100,
    Editor = 0x3D3D,
    EditorVersion = 0x3D3E,
    Object = 0x4000,
    Mesh = 0x4100,
    Vertices = 0x4110,
    Faces = 0x4120,
    FaceMaterial = 0x4130,
    TextureCoordinates = 0x4140,
    Smoothing = 0x4150,
    MeshMatrix = 0x4160,
    Main = 0x4D4D,
    MaterialName = 0xA000,
    Ambient = 0xA010,
    Diffuse = 0xA020,
    Transparency = 0xA050,
    TextureMap = 0xA200,
    OpacityMap = 0xA210,
    MapFile = 0xA300,
    MapUScale = 0xA354,
    MapVScale = 0xA356,
    MapUOffset = 0xA358,
    MapVOffset = 0xA35A,
    MapDegrees = 0xA35C,
    Material = 0xAFFF,
    Keyframer = 0xB000,
    FirstNode = 0xB001,
    ObjectNode = 0xB002,
    LastNode = 0xB007,
    KeyframerHeader = 0xB00A,
    NodeHeader = 0xB010,
    InstanceName = 0xB011,
    Pivot = 0xB013,
    PositionTrack = 0xB020,
    RotationTrack = 0xB021,
    ScaleTrack = 0xB022,
    NodeId = 0xB030,
};

} // namespace gantry
