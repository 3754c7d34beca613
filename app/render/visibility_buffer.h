#pragma once

#include "app/render/pixel_size.h"
#include "core/geometry/mesh.h"

#include <glm/mat4x4.hpp>

namespace gantry {

/// Finds which triangles a driver would leave any trace of, by keeping the depth of every sample and the triangle that
/// it comes from. It covers samples by OpenGL's rules, with corners rounded to 1/256 of a pixel. Greater depths are
/// nearer.
class VisibilityBuffer {
public:
    enum class Sifting {
        Hiding,   ///< A triangle passes if it is the nearest so far at some sample, and then hides what is behind it.
        Showing,  ///< The same, but it hides nothing.
        Anywhere, ///< It passes if it covers a sample.
    };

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
    struct Corner {
        float x = 0; ///< In pixels.
        float y = 0;
        float depth = 0;
        std::int32_t fixedX = 0; ///< In 256ths.
        std::int32_t fixedY = 0;
        std::int32_t column = 0; ///< How many lines of samples are to its left, and below it.
        std::int32_t row = 0;
        std::uint32_t outside = 0; ///< A bit for each plane that must clip it. If any is set, all else is void.
    };

    Corner cornerAt(const glm::vec4& clip) const;
    bool siftClipped(const Triangle& triangle, Sifting sifting, bool frontsOnly, std::uint32_t number);
    bool siftOne(const Corner& a, const Corner& b, const Corner& c, Sifting sifting, bool frontsOnly,
                 std::uint32_t number);

    template <Sifting How>
    bool cover(const Corner& low, const Corner& middle, const Corner& high, bool middleIsRight, std::uint32_t number);

    PixelSize m_size;
    int m_samples = 1;
    std::array<double, 4> m_sampleOffsets{}; ///< For each row, by its number modulo 4.
    std::vector<float> m_depths;             ///< A row for each height at which there are samples.
    std::vector<std::uint32_t> m_owners;     ///< Beside the depths: a place in `passed` plus 1, or 0.
    std::vector<std::uint8_t> m_winners;
    std::span<const Vec3f> m_points;
    glm::mat4 m_toClip{1};
    std::vector<Corner> m_corners;
};

} // namespace gantry
