#include "app/exchange/models/reader/shape.h"

#include <bit>

namespace gantry {
namespace {

constexpr std::uint32_t unused = ~0U;

} // namespace

void WrittenShape::endPart(std::size_t material)
{
    if (triangles.size() > (partEnds.empty() ? 0 : partEnds.back())) {
        partEnds.push_back(static_cast<std::uint32_t>(triangles.size()));
        materials.push_back(material);
    }
}

Welder::Welder(WrittenShape& shape, std::size_t mostVertices, bool textured)
    : m_shape(shape), m_textured(textured), m_table(std::bit_ceil(mostVertices + mostVertices / 2 + 1), unused)
{
}

std::uint32_t Welder::indexOf(const Vec3f& position, Vec2f texturePoint)
{
    // Adding zero turns -0 into 0. Bits are compared, since NaN equals nothing and would fill the table.
    using Bits = std::array<std::uint32_t, 3>;
    const Vec3f point = position + 0.0F;
    const auto bits = std::bit_cast<Bits>(point);
    texturePoint = m_textured && std::isfinite(texturePoint.x + texturePoint.y) ? texturePoint + 0.0F : Vec2f(0);
    std::uint64_t hash = std::bit_cast<std::uint64_t>(texturePoint) * 0xC2B2AE3D27D4EB4FU;
    for (const std::uint32_t axis : bits) {
        hash = (std::rotl(hash, 32) ^ axis) * 0x9E3779B97F4A7C15U;
    }
    for (std::size_t probe = (hash ^ hash >> 29U) >> 16U;; ++probe) {
        std::uint32_t& index = m_table[probe & (m_table.size() - 1)];
        if (index == unused) {
            index = static_cast<std::uint32_t>(m_shape.vertices.size());
            m_shape.vertices.push_back(point);
            if (m_textured) {
                m_shape.texturePoints.push_back(texturePoint);
            }
            return index;
        }
        if (std::bit_cast<Bits>(m_shape.vertices[index]) == bits &&
            (!m_textured || m_shape.texturePoints[index] == texturePoint)) {
            return index;
        }
    }
}

} // namespace gantry
