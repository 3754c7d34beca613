#include "app/window/roam/figure_painting.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

// The figure is modelled 1.8 m tall and 0.6 m wide, facing +X with +Y to its left.

namespace gantry {
namespace {

constexpr int sides = 12;
constexpr QRgb overalls = 0x2b4468;
constexpr QRgb vest = 0xff7a1a;
constexpr QRgb stripe = 0xe9eef2;
constexpr QRgb skin = 0xc99772;
constexpr QRgb hardHat = 0xffd21f;
constexpr QRgb leather = 0x3a3027;

struct Facet {
    std::array<Vec3, 4> corners; ///< Anticlockwise seen from outside.
    QRgb colour = 0;

    Vec3 centre() const { return (corners[0] + corners[1] + corners[2] + corners[3]) / 4.0; }
};

struct Ring {
    double along = 0; ///< From 0 to 1 between the ends of the part.
    double radius = 0;
    QRgb colour = 0; ///< Of the band that ends here.
};

class Mannequin {
public:
    explicit Mannequin(const WalkerFigure& figure)
    {
        const double lean = glm::radians(48.0) * figure.crouch;
        const Vec3 hip(-0.16 * figure.crouch, 0, glm::mix(0.92, 0.42, figure.crouch));
        const Vec3 spine(std::sin(lean), 0, std::cos(lean));
        const Vec3 neck = hip + spine * 0.56;
        add(hip - spine * 0.08, neck,
            {{0, 0},
             {0, 0.11, overalls},
             {0.2, 0.125, overalls},
             {0.36, 0.125, vest},
             {0.44, 0.127, stripe},
             {0.6, 0.133, vest},
             {0.68, 0.135, stripe},
             {0.9, 0.135, vest},
             {1, 0.045, vest}},
            1.45);
        add(neck, neck + upward * 0.2, {{0, 0.05}, {0.25, 0.055, skin}, {0.5, 0.09, skin}, {1, 0.098, skin}});
        add(neck + upward * 0.19, neck + upward * 0.32,
            {{0, 0},
             {0, 0.14, hardHat},
             {0.12, 0.112, hardHat},
             {0.55, 0.1, hardHat},
             {0.88, 0.06, hardHat},
             {1, 0, hardHat}});
        for (const double side : {-1.0, 1.0}) {
            const double ahead = side * figure.swing * std::sin(figure.strideRadians);
            const double lift = figure.swing * std::max(0.0, side * std::cos(figure.strideRadians));
            addLeg(hip + Vec3(0, side * 0.09, 0), {0.26 * ahead, side * 0.1, 0.07 + 0.09 * lift});
            addArm(hip + spine * 0.48 + Vec3(0, side * 0.21, 0), 0.5 * figure.crouch - 0.5 * ahead, side);
        }
    }

    std::vector<Facet> facets;

private:
    void addLeg(const Vec3& hip, const Vec3& ankle)
    {
        constexpr double boneMetres = 0.43;
        const Vec3 half = (ankle - hip) / 2.0;
        const double bend = std::sqrt(std::max(0.0, boneMetres * boneMetres - glm::dot(half, half)));
        const Vec3 knee = hip + half + glm::normalize(Vec3(-half.z, 0, half.x)) * bend;
        add(hip, knee, {{0.05, 0.088}, {0.5, 0.082, overalls}, {1.03, 0.068, overalls}, {1.1, 0, overalls}});
        add(knee, ankle, {{0, 0.068}, {0.5, 0.062, overalls}, {0.6, 0.061, stripe}, {0.95, 0.055, overalls}});
        add(ankle + Vec3(-0.08, 0, -0.01), ankle + Vec3(0.19, 0, -0.025),
            {{0, 0}, {0.05, 0.055, leather}, {0.8, 0.05, leather}, {1, 0, leather}});
    }

    void addArm(const Vec3& shoulder, double radians, double side)
    {
        const auto hanging = [&](double angle) { return Vec3(std::sin(angle), side * 0.08, -std::cos(angle)); };
        const Vec3 elbow = shoulder + hanging(radians) * 0.29;
        add(shoulder, elbow, {{-0.15, 0}, {0, 0.058, overalls}, {1.03, 0.047, overalls}});
        add(elbow, elbow + hanging(radians + 0.35) * 0.36,
            {{0, 0.047}, {0.72, 0.038, overalls}, {0.9, 0.042, skin}, {1, 0, skin}});
    }

    /// A turned shape, stretched across the body by `breadth`.
    void add(const Vec3& from, const Vec3& to, const std::vector<Ring>& rings, double breadth = 1)
    {
        const Vec3 axis = glm::normalize(to - from);
        const Vec3 across = glm::normalize(glm::cross(Vec3(0, 1, 0), axis));
        const Vec3 left = glm::cross(axis, across) * breadth;
        const auto point = [&](const Ring& ring, int side) {
            const double angle = 2 * std::numbers::pi * side / sides;
            return glm::mix(from, to, ring.along) + (across * std::cos(angle) + left * std::sin(angle)) * ring.radius;
        };
        for (std::size_t index = 1; index < rings.size(); ++index) {
            const Ring& low = rings[index - 1];
            const Ring& high = rings[index];
            for (int side = 0; side < sides; ++side) {
                facets.push_back(
                    {{point(low, side), point(low, side + 1), point(high, side + 1), point(high, side)}, high.colour});
            }
        }
    }
};

/// None if any of it is behind the camera.
std::optional<QPolygonF> outlineOf(std::span<const Vec3> corners, const Camera& camera, PixelSize view)
{
    QPolygonF outline;
    for (const Vec3& corner : corners) {
        const std::optional<Pixel> pixel = pixelOf(camera, corner, view);
        if (!pixel || glm::dot(corner - camera.eye, camera.forward()) < 0.05) {
            return std::nullopt;
        }
        outline << QPointF(pixel->x, pixel->y);
    }
    return outline;
}

} // namespace

void paintFigure(QPainter& painter, const WalkerFigure& figure, const Camera& camera, PixelSize view,
                 const CollisionWorld& world)
{
    // With its back to a wall the camera is all but inside the head, which would fill the view.
    const Vec3 crown =
        figure.feet + upward * figure.heightMetres * glm::mix(1.0, Walker::crouchedHeightShare, figure.crouch);
    if (glm::distance(camera.eye, crown) < 0.3 * figure.heightMetres) {
        return;
    }
    const auto isHidden = [&](const Vec3& point) {
        return world.anyHit({camera.eye, point}, {Solids::solidLayer | Solids::doorLayer});
    };

    std::array<Vec3, sides> shadow;
    for (std::size_t index = 0; index < shadow.size(); ++index) {
        const double angle = 2 * std::numbers::pi * static_cast<double>(index) / sides;
        shadow[index] = figure.feet + Vec3(std::cos(angle), std::sin(angle), 0) * (figure.widthMetres / 2);
    }
    if (const auto outline = outlineOf(shadow, camera, view); outline && !isHidden(figure.feet + upward * 0.05)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0, 0, 0, 50));
        painter.drawPolygon(*outline);
    }

    const Pose pose{figure.feet, turnAboutZ(figure.facingRadians)};
    const Vec3 scale(figure.widthMetres / 0.6, figure.widthMetres / 0.6, figure.heightMetres / 1.8);
    std::vector<Facet> facets = Mannequin(figure).facets;
    for (Facet& facet : facets) {
        for (Vec3& corner : facet.corners) {
            corner = pose.toWorld(corner * scale);
        }
    }
    std::ranges::sort(facets, std::greater(),
                      [&](const Facet& facet) { return glm::distance(facet.centre(), camera.eye); });
    const Vec3 toLight = glm::normalize(upward - camera.forward() - camera.right() * 0.7);
    for (const Facet& facet : facets) {
        const Vec3 normal =
            glm::normalize(glm::cross(facet.corners[2] - facet.corners[0], facet.corners[3] - facet.corners[1]));
        if (glm::dot(normal, camera.eye - facet.centre()) <= 0 || isHidden(facet.centre())) {
            continue;
        }
        if (const auto outline = outlineOf(facet.corners, camera, view)) {
            const QColor colour =
                QColor(facet.colour).darker(static_cast<int>(100 / (0.72 + 0.28 * glm::dot(normal, toLight))));
            painter.setPen(QPen(colour, 0.8, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
            painter.setBrush(colour);
            painter.drawPolygon(*outline);
        }
    }
}

} // namespace gantry
