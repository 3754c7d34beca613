#include "app/report/finding_picture.h"

#include "app/report/finding_view.h"

namespace gantry {
namespace {

/// Of each face. A wall has two, and what is inside or behind it must keep its own colour.
constexpr std::uint8_t seeThroughOpacity = 60;

/// The last at which both are there, since a clash is between installed places and a load may wait elsewhere at first.
SiteTime timeToPicture(const Finding& finding, std::optional<SiteTime> on)
{
    if (finding.time || on) {
        return finding.time ? *finding.time : *on;
    }
    const SiteTime last = finding.periods.empty() ? endOfTime : finding.periods.back().finish;
    return last == endOfTime ? last : last - std::chrono::seconds(1);
}

/// From above. Of a way that is blocked, the part near the block.
Camera viewOfWay(std::span<const Vec3> way, const Finding& finding)
{
    constexpr double nearMetres = 9;
    Box shown = Box{finding.point, finding.point}.grown(nearMetres / 2);
    for (const Vec3& point : way) {
        if (!finding.b || glm::distance(point, finding.point) < nearMetres) {
            shown.add(point);
        }
    }
    return fitted(Camera{.pitchRadians = glm::radians(-40.0)}, shown, ReportPicture::aspect);
}

} // namespace

std::optional<ReportPicture> pictureOf(const Finding& finding, std::optional<SiteTime> on, ReportPictures& pictures,
                                       std::vector<Vec3> way)
{
    const Scene& scene = pictures.scene();
    if (!hasPlace(finding) || scene.items().empty()) {
        return std::nullopt;
    }
    ReportPicture picture{.time = timeToPicture(finding, on),
                          .colours = coloursFor(scene.project(), finding),
                          .others = ReportPicture::Others::Ghosted,
                          .spot = finding.point};
    pictures.setTime(picture.time);
    picture.camera = cameraToShow(finding, scene, pictures.solids(), Camera());
    if (!way.empty()) {
        picture.trail = std::move(way);
        picture.camera = viewOfWay(picture.trail, finding);
    }

    const auto a = scene.itemOf(finding.a);
    const auto b = scene.itemOf(finding.b);
    const auto sizeOf = [&](std::size_t item) { return glm::length(scene.items()[item].bounds.size()); };
    if (a && b && (finding.kind == FindingKind::Hard || finding.kind == FindingKind::Duplicate)) {
        picture.colours.at(sizeOf(*a) > sizeOf(*b) ? finding.a : finding.b).opacity = seeThroughOpacity;
    }
    for (const std::optional<std::size_t> item : {a, b}) {
        if (item && scene.items()[*item].role == ObjectRole::Zone) {
            picture.colours.at(scene.items()[*item].object->id).opacity = seeThroughOpacity;
        }
    }
    return picture;
}

} // namespace gantry
