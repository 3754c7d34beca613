#include "core/scene/cranes/crane_shapes.h"

#include "core/scene/cranes/crane_geometry.h"
#include "core/scene/shapes/lattice.h"
#include "core/scene/shapes/model_builder.h"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

// Each part is modelled in its own frame (CraneGeometry::frameOf), with the crane facing +X.

namespace gantry {
namespace {

using namespace shapes;

struct Part {
    CraneJob job;
    std::vector<Shape> pieces;
};

using Parts = std::vector<Part>;

/// With panels about as long as it is wide, and never so many that a slender one costs thousands of triangles.
Shape girder(double length, double startWidth, double endWidth, Finish finish)
{
    const double width = std::max(startWidth, endWidth);
    const int panels = static_cast<int>(std::clamp(length / (1.4 * width), 2.0, 60.0));
    return lattice(length, panels, startWidth, endWidth, std::min(width / 8, length / 8), finish);
}

/// Along +X from the origin, pointed at both ends.
Shape taperedGirder(double length, double width)
{
    const double taper = std::min(2.5 * width, length / 4);
    return girder(taper, width / 3, width, Finish::White)
        .add(girder(length - 2 * taper, width, width, Finish::White), placed({0, 0, taper}))
        .add(girder(taper, width, width / 3, Finish::White), placed({0, 0, length - taper}));
}

void addTackle(Parts& parts, const CraneGeometry& crane)
{
    const double size = crane.hookHeight;
    const double half = size / 28;
    parts.push_back(
        {CraneJob::Rope, std::vector(static_cast<std::size_t>(crane.ropePieces),
                                     Shape(Finish::DarkSteel).box({-half, -half, -crane.ropePiece}, {half, half, 0}))});

    const auto at = [&](double x, double z) { return Vec3(x, 0, z) * size; };
    Loop cheek{at(-0.12, 0.45), at(0.12, 0.45), at(0.3, 0.7), at(0.24, 1), at(-0.24, 1), at(-0.3, 0.7)};
    for (Vec3& corner : cheek) {
        corner.y = -0.12 * size;
    }
    Shape hook(Finish::Navy);
    hook.prism(cheek, {0, 0.24 * size, 0})
        .paint(Finish::DarkSteel)
        .pipe({at(0, 0.45), at(0, 0.34), at(-0.13, 0.22), at(-0.08, 0.05), at(0.08, 0.05), at(0.15, 0.22)}, 0.05 * size,
              4);
    parts.push_back({CraneJob::Hook, {hook}});
}

Parts towerParts(const Crane& crane, const CraneGeometry& geometry)
{
    const double width = crane.widthMetres;
    const double depth = geometry.girderDepth;
    const double baseTop = std::min(1.2, crane.heightMetres / 8);
    const double half = 0.62 * width;
    const double jibBottom = crane.heightMetres + 0.3; // The trolley runs beneath it.
    const double jibTop = jibBottom + depth * 9 / 8;
    const double mastTop = crane.heightMetres - 1.6;
    const double headHeight = std::clamp(crane.lengthMetres / 7, 3.0, 12.0);

    const Shape base =
        Shape(Finish::DarkConcrete).box({-1.35 * width, -1.35 * width, 0}, {1.35 * width, 1.35 * width, baseTop});
    const Shape mast =
        Shape(Finish::White).add(girder(mastTop - baseTop, width, width, Finish::White), placed({0, 0, baseTop}));

    Shape head(Finish::White);
    head.box({-half, -half, mastTop}, {half, half, jibTop})
        .add(girder(headHeight, 0.9 * width, 0.2 * width, Finish::White), placed({0, 0, jibTop}))
        .paint(Finish::Glass)
        .box({-0.3 * half, -half - 1.6, mastTop + 0.1}, {half + 0.4, -half, mastTop + 2.2});
    const Vec3 apex(0, 0, jibTop + headHeight - 0.1);

    const double jibEnd = crane.lengthMetres + geometry.trolleyLength / 2;
    Shape jib(Finish::White);
    jib.add(girder(jibEnd - half, depth, depth, Finish::White), lyingAt({half, 0, (jibBottom + jibTop) / 2}))
        .paint(Finish::DarkSteel)
        .strut({0.62 * jibEnd, 0, jibTop - 0.1}, apex, 0.14);

    const double tail = crane.tailMetres;
    const double weights = tail - 0.25 * (tail - half);
    Shape counterJib(Finish::White);
    counterJib.box({-weights, -0.6 * depth, jibBottom}, {-half, 0.6 * depth, jibBottom + 0.5})
        .paint(Finish::DarkConcrete)
        .box({-tail, -0.66 * depth, mastTop}, {-weights, 0.66 * depth, jibTop})
        .paint(Finish::DarkSteel)
        .strut({-weights, 0, jibBottom + 0.5}, apex, 0.14);

    const double run = geometry.trolleyLength / 2;
    const Shape trolley = Shape(Finish::Navy).box({-run, -0.6 * depth, 0}, {run, 0.6 * depth, 0.3});
    return {{CraneJob::Base, {base}},
            {CraneJob::Mast, {mast}},
            {CraneJob::SlewingUnit, {head}},
            {CraneJob::Jib, {jib}},
            {CraneJob::CounterJib, {counterJib}},
            {CraneJob::Trolley, {trolley}}};
}

Shape crawlerTracks(double width, double bodyTop)
{
    const double top = 0.9 * bodyTop;
    const double end = 0.6 * width;
    const double nose = std::min(top / 2, end / 4);
    const double tread = width / 6;
    Shape tracks(Finish::DarkSteel);
    for (const double y : {-width / 2, width / 2 - tread}) {
        tracks.prism({{nose - end, y, 0},
                      {end - nose, y, 0},
                      {end, y, 0.35 * top},
                      {end, y, 0.7 * top},
                      {end - nose, y, top},
                      {nose - end, y, top},
                      {-end, y, 0.7 * top},
                      {-end, y, 0.35 * top}},
                     {0, tread, 0});
    }
    return tracks.box({-width / 4, tread - width / 2, 0.3 * top}, {width / 4, width / 2 - tread, bodyTop});
}

Parts crawlerParts(const Crane& crane, const CraneGeometry& geometry)
{
    const double width = crane.widthMetres;
    const double height = crane.heightMetres;
    const double tail = crane.tailMetres;
    const double foot = geometry.footRadius;
    const double bodyTop = 0.52 * height;
    const double deck = 0.8 * height;
    const double half = 0.18 * width;
    const double depth = geometry.girderDepth;

    Shape house(Finish::Blue);
    house.box({-tail, -half, bodyTop}, {1.4 * foot, half, deck})
        .box({-0.62 * tail, -0.9 * half, deck}, {-0.2 * tail, 0.9 * half, 1.3 * height})
        .paint(Finish::Glass)
        .box({0.7 * foot, half, bodyTop + 0.05 * height}, {1.6 * foot, 1.8 * half, 1.2 * height})
        .paint(Finish::DarkSteel)
        .box({0.75 * foot, -0.6 * half, deck}, {1.25 * foot, 0.6 * half, 1.05 * height})
        .box({-tail, -2 * half, deck}, {-0.7 * tail, 2 * half, 1.8 * height});

    const double length = crane.lengthMetres;
    const double mastLength = mastToAnchorRatio * geometry.anchorBehindFoot;
    const Pose leaning{Vec3(0), glm::angleAxis(glm::radians(90 - mastLeanDegrees), Vec3(0, 1, 0))};
    const Vec3 mastTip = leaning.toWorld({0, 0, mastLength});
    const double apart = depth / 6;
    const double cable = depth / 14;
    Shape boom(Finish::White);
    boom.add(taperedGirder(length, depth), lyingAt(Vec3(0)))
        .add(taperedGirder(mastLength, 0.65 * depth), leaning)
        .paint(Finish::DarkSteel)
        .pipe({{length, -depth / 4, 0}, {length, depth / 4, 0}}, depth / 4)
        .pipe({mastTip - Vec3(0, depth / 4, 0), mastTip + Vec3(0, depth / 4, 0)}, depth / 6);
    const double stay = backstayToAnchorRatio * geometry.anchorBehindFoot;
    Shape lower(Finish::DarkSteel);
    Shape upper(Finish::DarkSteel);
    for (const double y : {-apart, apart}) {
        boom.strut(mastTip + Vec3(0, y, 0), {length, y, 0}, cable);
        lower.strut({0, y, 0}, {stay, y, 0}, cable);
        upper.strut({-stay, y, 0}, {0, y, 0}, cable);
    }
    return {{CraneJob::Tracks, {crawlerTracks(width, bodyTop)}},
            {CraneJob::SlewingUnit, {house}},
            {CraneJob::Boom, {boom}},
            {CraneJob::Backstay, {lower, upper}}};
}

Parts polarParts(const Crane& crane, const CraneGeometry& geometry)
{
    const double rail = crane.lengthMetres;
    const double half = crane.widthMetres / 2;
    const double depth = geometry.girderDepth;
    const double railTop = crane.heightMetres;
    const double end = std::sqrt(rail * rail - half * half);

    // The end carriages follow the rail, so that no corner sweeps wider than they do.
    constexpr int faces = 5;
    const int sides = static_cast<int>(faces * std::numbers::pi / std::asin(half / rail));
    const Shape carriage =
        Shape(Finish::Navy)
            .ring({0.94 * rail, 1.012 * rail}, {railTop, railTop + 0.7 * depth}, {sides, -faces / 2, faces});
    Shape bridge(Finish::Blue);
    for (const double side : {-1.0, 1.0}) {
        bridge.box({-end, side * 0.55 * half, railTop + depth / 6}, {end, side * half, railTop + depth})
            .add(carriage, turned(90 - 90 * side));
    }

    const double run = geometry.trolleyLength / 2;
    const double drum = std::min(depth / 3, run / 2);
    Shape trolley(Finish::Navy);
    trolley.box({-run, -half, 0}, {run, half, depth / 4})
        .paint(Finish::Stainless)
        .pipe({{0, -0.6 * half, depth / 4 + drum}, {0, 0.6 * half, depth / 4 + drum}}, drum, 12);
    return {{CraneJob::Bridge, {bridge}}, {CraneJob::Trolley, {trolley}}};
}

} // namespace

SourceModel craneModel(const Crane& crane)
{
    const CraneGeometry geometry(crane);
    constexpr std::array partsByKind{towerParts, crawlerParts, polarParts};
    Parts parts = partsByKind[static_cast<std::size_t>(crane.kind)](crane, geometry);
    addTackle(parts, geometry);

    ModelBuilder builder;
    std::vector<Properties> properties;
    for (const auto& [job, pieces] : parts) {
        const std::string name = fmt::format("{} {}", crane.name, wordFor(job));
        properties.insert(properties.end(), pieces.size(),
                          Properties({{std::string(craneProperty), crane.name},
                                      {std::string(craneJobProperty), std::string(wordFor(job))}}));
        for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
            builder.root().add(piece == 0 ? name : fmt::format("{} piece {}", name, piece + 1), pieces[piece],
                               geometry.frameOf(job, pieceAlong(piece, pieces.size()), geometry.parked));
        }
    }
    SourceModel model = builder.model();
    for (std::size_t index = 0; index < properties.size(); ++index) {
        model.objects[index].properties = properties[index];
    }
    return model;
}

} // namespace gantry
