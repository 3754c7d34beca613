#include "app/actions/demo_views.h"

#include "app/demo/layout.h"
#include "app/render/saved_view.h"
#include "app/render/view_framing.h"
#include "core/project/filter.h"
#include "core/project/note_edits.h"

namespace gantry {
namespace {

constexpr double aspect = 16.0 / 9;
constexpr Box unit{{-135, -55, 0}, {65, 135, 60}};
constexpr Box containment{{-24, -4, 0}, {24, 24, 70}};

Camera viewOf(const Box& box, const Vec3& from = directionOf(ViewSide::Home), bool orthographic = false)
{
    return fitted(seenFrom({.orthographic = orthographic}, from, Vec3(0)), box, aspect);
}

void addView(Project& draft, const std::string& name, const Camera& camera, SiteTime date,
             const Appearance& appearance = {})
{
    SavedView view = savedViewOf(camera, appearance, date);
    view.name = name;
    putView(draft, std::move(view));
}

/// On top of the first object that `where` picks.
void addNote(Project& draft, std::string_view where, const std::string& text)
{
    const ObjectId object = selectObjects(draft, where).at(0);
    putNote(draft, {.point = pinPointOf(draft, object),
                    .object = object,
                    .text = text,
                    .author = "Gantry",
                    .time = siteTime(2027, 2, 1, noon)});
}

} // namespace

void addDemoViews(Project& draft)
{
    const SiteTime finished = siteTime(2030, 8, 20, endOfWork);
    const std::vector<ObjectId> circuit = selectObjects(draft, "model=U1 Primary circuit");
    const double hallEnd = demo::hallFrameX(demo::hallBays);
    const Box hall{{hallEnd - 2, -demo::hallHalfWidth + 1.5, -2},
                   {demo::hallFrameX(0) + 2, demo::hallHalfWidth + 2, 24}};

    addView(draft, "Overview", viewOf(unit), siteTime(2029, 8, 1, noon));
    addView(draft, "Containment cut open", viewOf(containment, {0.35, -1, 0.3}), finished,
            {.sections = {planeThrough({0, -4, 0}, {0, -1, 0})}});
    addView(draft, "Turbine hall", viewOf(hall, {0.5, -1, 0.7}), finished,
            {.sections = sidesOf({hall.centre(), hall.size()})});
    addView(draft, "Operating floor plan", viewOf({{-56, -25, 0}, {28, 46, demo::operatingFloor}}, {0, 0, 1}, true),
            finished, {.sections = {planeThrough({0, 0, demo::operatingFloor + 1.5}, {0, 0, 1})}});
    addView(draft, "Primary circuit", viewOf({{-18, -18, demo::basematTop}, {18, 18, 32}}), finished,
            {.isolated = circuit, .ghostOthers = true});
    addView(draft, "Disciplines", viewOf(unit), siteTime(2029, 1, 15, noon), {.colourBy = "discipline"});
    addView(draft, "Dome lift", lookingAt({110, -190, 90}, {25, -5, 45}),
            siteTime(2029, 10, 24, std::chrono::hours(13)));

    addNote(draft, "name=U1 Hatch platform deck",
            "The reactor head lands here on 5 December 2029 and is hauled in through the hatch. Keep the platform "
            "clear that week.");
    addNote(draft, "name=U1 Cooling water pipe for make-up",
            "The south wall has no opening for this pipe. Ask for one before the cladding is ordered.");
}

} // namespace gantry
