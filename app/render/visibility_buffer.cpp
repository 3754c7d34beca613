#include "app/render/visibility_buffer.h"

#include <algorithm>
#include <cmath>

namespace gantry {
namespace {

/// Triangles are clipped this many half-views from the middle, which keeps their corners in fixed point's range.
constexpr float guard = 4;

/// More than Piece::depthScale brings anything forward.
constexpr float depthSlack = 1.00004F;

/// Each keeps the clip coordinates that have a positive product with it.
constexpr std::array<std::array<double, 4>, 5> clipPlanes{
    {{0, 0, -1, 1}, {1, 0, 0, guard}, {-1, 0, 0, guard}, {0, 1, 0, guard}, {0, -1, 0, guard}}};

std::uint32_t planesOutside(const glm::vec4& clip)
{
    const float reach = guard * clip.w;
    return (clip.z > clip.w ? 1U : 0U) | (clip.x < -reach ? 2U : 0U) | (clip.x > reach ? 4U : 0U) |
           (clip.y < -reach ? 8U : 0U) | (clip.y > reach ? 16U : 0U);
}

} // namespace

void VisibilityBuffer::clear(PixelSize size, std::span<const float> sampleOffsets)
{
    m_size = size;
    m_grid = {.width = size.width, .sampleBits = sampleOffsets.size() == 4 ? 2 : 0};
    for (std::size_t row = 0; row < m_grid.offsets.size(); ++row) {
        m_grid.offsets[row] = static_cast<int>(sampleOffsets[row % sampleOffsets.size()] * stepsPerPixel);
    }
    const std::size_t count = m_grid.startOf(size.height << m_grid.sampleBits);
    m_depths.assign(count, 0);
    m_owners.assign(count, 0);
    m_grid.depths = m_depths.data();
    m_grid.owners = m_owners.data();
}

bool VisibilityBuffer::hides(const glm::mat4& toClip, const Vec3f& centre, const Vec3f& half) const
{
    const glm::vec4 middle = toClip * glm::vec4(centre, 1);
    const std::array<glm::vec4, 3> arms{toClip[0] * half.x, toClip[1] * half.y, toClip[2] * half.z};
    const glm::vec4 reach = glm::abs(arms[0]) + glm::abs(arms[1]) + glm::abs(arms[2]);
    const float leastW = middle.w - reach.w;
    if (leastW <= middle.z + reach.z) {
        return false;
    }
    // A corner's x/w is the middle's, plus the sum of (arm.x - arm.w * middle.x / middle.w) over the corner's w.
    const glm::vec2 place = glm::vec2(middle) / middle.w;
    glm::vec2 spread(0);
    for (const glm::vec4& arm : arms) {
        spread += glm::abs(glm::vec2(arm) - place * arm.w);
    }
    const glm::vec2 halfView = glm::vec2(m_size.width, m_size.height) / 2.0F;
    const glm::vec2 pixels = spread / leastW * halfView + 1.0F / stepsPerPixel;
    const glm::vec2 low = (place + 1.0F) * halfView - pixels;
    const glm::vec2 high = (place + 1.0F) * halfView + pixels;
    const float nearest = (middle.z + reach.z) / leastW * depthSlack;

    const auto rows = static_cast<float>(1 << m_grid.sampleBits);
    const int endRow = ceilingWithin(high.y * rows - 0.5, m_size.height << m_grid.sampleBits);
    for (int row = ceilingWithin(low.y * rows - 0.5, m_size.height << m_grid.sampleBits); row < endRow; ++row) {
        const float* depths = &m_depths[m_grid.startOf(row)];
        const double offset = m_grid.offsets[row & 3] / double(stepsPerPixel);
        const int end = ceilingWithin(high.x - offset, m_size.width);
        int open = 0;
        for (int x = ceilingWithin(low.x - offset, m_size.width); x < end; ++x) {
            open |= depths[x] <= nearest ? 1 : 0;
        }
        if (open != 0) {
            return false;
        }
    }
    return true;
}

inline ScreenCorner VisibilityBuffer::cornerAt(const glm::vec4& clip) const
{
    const float scale = 1 / clip.w;
    const float x = (clip.x * scale + 1) * (0.5F * static_cast<float>(m_size.width));
    const float y = (clip.y * scale + 1) * (0.5F * static_cast<float>(m_size.height));
    const auto stepsX = static_cast<std::int32_t>(std::lrint(x * stepsPerPixel));
    const auto stepsY = static_cast<std::int32_t>(std::lrint(y * stepsPerPixel));
    const auto linesBefore = [&](std::int32_t steps, int pixels) {
        return std::clamp(((steps << m_grid.sampleBits) + stepsPerPixel / 2 - 1) >> 8, 0, pixels << m_grid.sampleBits);
    };
    return {
        x, y, clip.z * scale, stepsX, stepsY, linesBefore(stepsX, m_size.width), linesBefore(stepsY, m_size.height)};
}

void VisibilityBuffer::place(std::span<const Vec3f> points, const glm::mat4& toClip)
{
    m_points = points;
    m_toClip = toClip;
    if (m_corners.size() < points.size()) {
        m_corners.resize(points.size());
    }
    for (std::size_t point = 0; point < points.size(); ++point) {
        const glm::vec4 clip = toClip * glm::vec4(points[point], 1);
        if (clip.z <= clip.w && std::max(std::abs(clip.x), std::abs(clip.y)) <= guard * clip.w) {
            m_corners[point] = cornerAt(clip);
        } else {
            m_corners[point].outside = planesOutside(clip);
        }
    }
}

inline bool VisibilityBuffer::siftOne(const ScreenCorner& a, const ScreenCorner& b, const ScreenCorner& c,
                                      CoverFunction cover, bool frontsOnly, std::uint32_t number) const
{
    const std::int64_t area = std::int64_t(b.stepsX - a.stepsX) * (c.stepsY - a.stepsY) -
                              std::int64_t(c.stepsX - a.stepsX) * (b.stepsY - a.stepsY);
    const int rowsCrossed = (a.row ^ b.row) | (a.row ^ c.row);
    const int columnsCrossed = (a.column ^ b.column) | (a.column ^ c.column);
    if (std::min<std::int64_t>({rowsCrossed, columnsCrossed, frontsOnly ? area : std::abs(area)}) <= 0) {
        return false;
    }
    return cover(m_grid, a, area > 0 ? b : c, area > 0 ? c : b, number);
}

/// Sutherland and Hodgman's method.
bool VisibilityBuffer::siftClipped(const Triangle& triangle, CoverFunction cover, bool frontsOnly,
                                   std::uint32_t number) const
{
    std::array<glm::dvec4, 16> polygon{};
    std::size_t count = 0;
    for (const std::uint32_t point : triangle) {
        polygon[count++] = m_toClip * glm::vec4(m_points[point], 1);
    }
    for (const auto& [x, y, z, w] : clipPlanes) {
        const std::array<glm::dvec4, 16> before = polygon;
        const std::size_t corners = count;
        count = 0;
        for (std::size_t corner = 0; corner < corners && count + 2 <= polygon.size(); ++corner) {
            const glm::dvec4& from = before[corner];
            const glm::dvec4& to = before[(corner + 1) % corners];
            const double fromHeight = glm::dot(from, glm::dvec4(x, y, z, w));
            const double toHeight = glm::dot(to, glm::dvec4(x, y, z, w));
            if (fromHeight >= 0) {
                polygon[count++] = from;
            }
            if ((fromHeight >= 0) != (toHeight >= 0)) {
                polygon[count++] = glm::mix(from, to, fromHeight / (fromHeight - toHeight));
            }
        }
    }
    bool passes = false;
    for (std::size_t corner = 2; corner < count; ++corner) {
        passes |= siftOne(cornerAt(polygon[0]), cornerAt(polygon[corner - 1]), cornerAt(polygon[corner]), cover,
                          frontsOnly, number);
    }
    return passes;
}

void VisibilityBuffer::sift(std::span<const Triangle> triangles, std::uint32_t first, std::uint32_t end,
                            Sifting sifting, bool frontsOnly, std::vector<std::uint32_t>& passed)
{
    const CoverFunction cover = coverFunction(sifting);
    for (std::uint32_t triangle = first; triangle < end; ++triangle) {
        const ScreenCorner& a = m_corners[triangles[triangle][0]];
        const ScreenCorner& b = m_corners[triangles[triangle][1]];
        const ScreenCorner& c = m_corners[triangles[triangle][2]];
        const auto number = static_cast<std::uint32_t>(passed.size() + 1);
        if ((a.outside | b.outside | c.outside) == 0
                ? siftOne(a, b, c, cover, frontsOnly, number)
                : (a.outside & b.outside & c.outside) == 0 &&
                      siftClipped(triangles[triangle], cover, frontsOnly, number)) {
            passed.push_back(triangle);
        }
    }
}

std::span<const std::uint8_t> VisibilityBuffer::winners(std::size_t count)
{
    m_winners.assign(count + 1, 0);
    std::uint8_t* const won = m_winners.data();
    for (const std::uint32_t owner : m_owners) {
        won[owner] = 1;
    }
    return std::span(m_winners).subspan(1);
}

} // namespace gantry
