#pragma once

#include "app/render/pixel_size.h"
#include "app/render/sample_cover.h"
#include "core/geometry/mesh.h"

#include <glm/mat4x4.hpp>

namespace gantry {

/// Finds which triangles a driver would leave any trace of, by keeping the depth of every sample and the triangle that
/// it comes from. Greater depths are nearer.
class VisibilityBuffer {
public:
    /// `sampleOffsets` has one or four values: how far across its pixel each sample is, from the lowest sample up.
    /// The samples are evenly spaced in height.
    void clear(PixelSize size, std::span<const float> sampleOffsets);

    /// Whether no sample could see anything in the box.
    bool hides(const glm::mat4& toClip, const Vec3f& centre, const Vec3f& half) const;

    /// Gives the corners for the calls to `sift` that follow. They must last as long.
    void place(std::span<const Vec3f> points, const glm::mat4& toClip);

    /// Appends the number of each triangle, from `first` up to `end`, that passes. A triangle that hides is known by
    /// where its number is in `passed`.
    void sift(std::span<const Triangle> triangles, std::uint32_t first, std::uint32_t end, Sifting sifting,
              bool frontsOnly, std::vector<std::uint32_t>& passed);

    /// For each of the first `count` places in `passed`, 1 if that triangle is in the end the nearest at some sample.
    std::span<const std::uint8_t> winners(std::size_t count);

private:
    ScreenCorner cornerAt(const glm::vec4& clip) const;
    bool siftClipped(const Triangle& triangle, CoverFunction cover, bool frontsOnly, std::uint32_t number) const;
    bool siftOne(const ScreenCorner& a, const ScreenCorner& b, const ScreenCorner& c, CoverFunction cover,
                 bool frontsOnly, std::uint32_t number) const;

    PixelSize m_size;
    SampleGrid m_grid;
    std::vector<float> m_depths;
    std::vector<std::uint32_t> m_owners; ///< A place in `passed` plus 1, or 0.
    std::vector<std::uint8_t> m_winners;
    std::span<const Vec3f> m_points;
    glm::mat4 m_toClip{1};
    std::vector<ScreenCorner> m_corners;
};

} // namespace gantry
