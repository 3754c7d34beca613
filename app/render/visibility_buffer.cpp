#include "app/render/visibility_buffer.h"

#include <algorithm>
#include <cmath>

namespace gantry {
namespace {

constexpr int fixedOne = 256;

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

/// The least whole number that is no less than `value`, within 0 to `most`.
int ceilingWithin(double value, int most)
{
    return most - static_cast<int>(most - std::min(std::max(value, 0.0), static_cast<double>(most)));
}

} // namespace

void VisibilityBuffer::clear(PixelSize size, std::span<const float> sampleOffsets)
{
    m_size = size;
    m_samples = static_cast<int>(sampleOffsets.size());
    for (std::size_t row = 0; row < m_sampleOffsets.size(); ++row) {
        m_sampleOffsets[row] = sampleOffsets[row % sampleOffsets.size()];
    }
    const std::size_t count = static_cast<std::size_t>(size.width) * size.height * m_samples;
    m_depths.assign(count, 0);
    m_owners.assign(count, 0);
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
    const glm::vec2 pixels = spread / leastW * halfView + 1.0F / fixedOne;
    const glm::vec2 low = (place + 1.0F) * halfView - pixels;
    const glm::vec2 high = (place + 1.0F) * halfView + pixels;
    const float nearest = (middle.z + reach.z) / leastW * depthSlack;

    const auto rows = static_cast<float>(m_samples);
    const int endRow = ceilingWithin(high.y * rows - 0.5, m_size.height * m_samples);
    for (int row = ceilingWithin(low.y * rows - 0.5, m_size.height * m_samples); row < endRow; ++row) {
        const float* depths = &m_depths[static_cast<std::size_t>(row) * m_size.width];
        const double offset = m_sampleOffsets[row % 4];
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

inline VisibilityBuffer::Corner VisibilityBuffer::cornerAt(const glm::vec4& clip) const
{
    const float scale = 1 / clip.w;
    const float x = (clip.x * scale + 1) * (0.5F * static_cast<float>(m_size.width));
    const float y = (clip.y * scale + 1) * (0.5F * static_cast<float>(m_size.height));
    const auto fixedX = static_cast<std::int32_t>(std::lrint(x * fixedOne));
    const auto fixedY = static_cast<std::int32_t>(std::lrint(y * fixedOne));
    const auto linesBefore = [&](std::int32_t fixed, int pixels) {
        return std::clamp((fixed * m_samples + fixedOne / 2 - 1) >> 8, 0, pixels * m_samples);
    };
    return {
        x, y, clip.z * scale, fixedX, fixedY, linesBefore(fixedX, m_size.width), linesBefore(fixedY, m_size.height)};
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

template <VisibilityBuffer::Sifting How>
bool VisibilityBuffer::cover(const Corner& low, const Corner& middle, const Corner& high, bool middleIsRight,
                             std::uint32_t number)
{
    // Depth is a plane through the corners as they were before rounding.
    const glm::dvec3 first = glm::dvec3(middle.x, middle.y, middle.depth) - glm::dvec3(low.x, low.y, low.depth);
    const glm::dvec3 second = glm::dvec3(high.x, high.y, high.depth) - glm::dvec3(low.x, low.y, low.depth);
    const glm::dvec3 normal = glm::cross(first, second);
    const glm::dvec2 depthSlope = glm::dvec2(normal) * (normal.z != 0 ? -1 / normal.z : 0);
    const auto depthStep = static_cast<float>(depthSlope.x);

    const auto slopeOf = [](const Corner& from, const Corner& to) {
        return static_cast<double>(to.fixedX - from.fixedX) / (to.fixedY - from.fixedY);
    };
    const double longSlope = slopeOf(low, high);
    const double rowHeight = 1.0 / m_samples;
    const int width = m_size.width;
    constexpr double toPixels = 1.0 / fixedOne;
    int passes = 0;
    for (const auto& [from, to] : {std::pair(&low, &middle), std::pair(&middle, &high)}) {
        if (from->row == to->row) {
            continue;
        }
        const double shortSlope = slopeOf(*from, *to);
        for (int row = from->row; row < to->row; ++row) {
            const double y = (row + 0.5) * rowHeight;
            const double offset = m_sampleOffsets[row & 3];
            const int onLong =
                ceilingWithin(low.fixedX * toPixels + (y - low.fixedY * toPixels) * longSlope - offset, width);
            const int onShort =
                ceilingWithin(from->fixedX * toPixels + (y - from->fixedY * toPixels) * shortSlope - offset, width);
            const int start = middleIsRight ? onLong : onShort;
            const int count = (middleIsRight ? onShort : onLong) - start;
            if (count <= 0) {
                continue;
            }
            if constexpr (How == Sifting::Anywhere) {
                return true;
            }
            const std::size_t at = static_cast<std::size_t>(row) * width + start;
            float* const depths = &m_depths[at];
            std::uint32_t* const owners = &m_owners[at];
            const auto startDepth =
                static_cast<float>(low.depth + (start + offset - low.x) * depthSlope.x + (y - low.y) * depthSlope.y);
            for (int x = 0; x < count; ++x) {
                const float depth = startDepth + static_cast<float>(x) * depthStep;
                if constexpr (How == Sifting::Hiding) {
                    const std::uint32_t nearer = depth >= depths[x] ? ~0U : 0U;
                    depths[x] = std::max(depths[x], depth);
                    owners[x] = (number & nearer) | (owners[x] & ~nearer);
                    passes |= static_cast<int>(nearer);
                } else {
                    passes |= depth * depthSlack >= depths[x] ? 1 : 0;
                }
            }
            if (How == Sifting::Showing && passes != 0) {
                return true;
            }
        }
    }
    return passes != 0;
}

inline bool VisibilityBuffer::siftOne(const Corner& a, const Corner& b, const Corner& c, Sifting sifting,
                                      bool frontsOnly, std::uint32_t number)
{
    const std::int64_t area = std::int64_t(b.fixedX - a.fixedX) * (c.fixedY - a.fixedY) -
                              std::int64_t(c.fixedX - a.fixedX) * (b.fixedY - a.fixedY);
    const int rowsCrossed = (a.row ^ b.row) | (a.row ^ c.row);
    const int columnsCrossed = (a.column ^ b.column) | (a.column ^ c.column);
    if (std::min<std::int64_t>({rowsCrossed, columnsCrossed, frontsOnly ? area : std::abs(area)}) <= 0) {
        return false;
    }
    // Sorted by counting, since a branch here is guessed wrong half of the time.
    const int aAboveB = a.fixedY > b.fixedY ? 1 : 0;
    const int aAboveC = a.fixedY > c.fixedY ? 1 : 0;
    const int bAboveC = b.fixedY > c.fixedY ? 1 : 0;
    std::array<const Corner*, 3> rising{};
    rising[aAboveB + aAboveC] = &a;
    rising[1 - aAboveB + bAboveC] = &b;
    rising[2 - aAboveC - bAboveC] = &c;
    const bool middleIsRight = (area > 0) == ((aAboveB ^ aAboveC ^ bAboveC) == 0);
    switch (sifting) {
    case Sifting::Hiding:
        return cover<Sifting::Hiding>(*rising[0], *rising[1], *rising[2], middleIsRight, number);
    case Sifting::Showing:
        return cover<Sifting::Showing>(*rising[0], *rising[1], *rising[2], middleIsRight, number);
    default:
        return cover<Sifting::Anywhere>(*rising[0], *rising[1], *rising[2], middleIsRight, number);
    }
}

/// Sutherland and Hodgman's method.
bool VisibilityBuffer::siftClipped(const Triangle& triangle, Sifting sifting, bool frontsOnly, std::uint32_t number)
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
        passes |= siftOne(cornerAt(polygon[0]), cornerAt(polygon[corner - 1]), cornerAt(polygon[corner]), sifting,
                          frontsOnly, number);
    }
    return passes;
}

void VisibilityBuffer::sift(std::span<const Triangle> triangles, std::uint32_t first, std::uint32_t end,
                            Sifting sifting, bool frontsOnly, std::vector<std::uint32_t>& passed)
{
    for (std::uint32_t triangle = first; triangle < end; ++triangle) {
        const Corner& a = m_corners[triangles[triangle][0]];
        const Corner& b = m_corners[triangles[triangle][1]];
        const Corner& c = m_corners[triangles[triangle][2]];
        const auto number = static_cast<std::uint32_t>(passed.size() + 1);
        if ((a.outside | b.outside | c.outside) == 0
                ? siftOne(a, b, c, sifting, frontsOnly, number)
                : (a.outside & b.outside & c.outside) == 0 &&
                      siftClipped(triangles[triangle], sifting, frontsOnly, number)) {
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
