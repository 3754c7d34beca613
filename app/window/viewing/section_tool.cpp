#include "app/window/viewing/section_tool.h"

#include "app/render/view_framing.h"
#include "app/window/viewport/viewport.h"

#include <QAction>
#include <QMenu>

#include <cmath>
#include <numbers>
#include <numeric>

namespace gantry {
namespace {

/// A plane that lay in the picked face itself would flicker against it.
constexpr double behindFaceMetres = 0.01;

/// Within a few degrees.
constexpr double parallelCosine = 0.995;

/// Half of the items lie on each side of it, however far a few of them stray.
Vec3 middleOf(const Scene& scene, std::vector<std::size_t> items)
{
    Vec3 middle(0);
    for (int axis = 0; axis < 3 && !items.empty(); ++axis) {
        const auto along = [&](std::size_t item) { return scene.items()[item].bounds.centre()[axis]; };
        const auto half = items.begin() + std::ssize(items) / 2;
        std::ranges::nth_element(items, half, {}, along);
        middle[axis] = along(*half);
    }
    return middle;
}

/// The top first, and then the sides that most face the camera.
Vec3 nextNormal(CutPlanes planes, const Camera& camera)
{
    std::vector<Vec3> sides{{0, 0, 1}, {0, -1, 0}, {1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, 0, -1}};
    std::ranges::stable_sort(sides.begin() + 1, sides.end() - 1, {},
                             [&](const Vec3& side) { return glm::dot(side, camera.forward()); });
    std::erase_if(sides, [&](const Vec3& side) {
        return std::ranges::any_of(
            planes, [&](const CutPlane& plane) { return glm::dot(plane.normal, side) > parallelCosine; });
    });
    return sides.front();
}

} // namespace

double senseOf(const CutPlane& plane)
{
    const auto size = [](double part) { return std::abs(part); };
    return std::ranges::max({plane.normal.x, plane.normal.y, plane.normal.z}, {}, size) < 0 ? -1 : 1;
}

SectionTool::SectionTool(const Shell& shell, Viewport& viewport)
    : QObject(&viewport), m_shell(shell), m_viewport(viewport)
{
    addCommands();
    connect(&shell.workspace, &Workspace::appearanceChanged, this, &SectionTool::changed);
    connect(this, &SectionTool::changed, this, [this] { m_shell.commands["cut-handles"].setChecked(showsHandles()); });
}

void SectionTool::addCommands()
{
    Commands& commands = m_shell.commands;
    const auto hasAny = [this] { return !planes().empty(); };
    const auto hasPlane = [this] { return !planes().empty() && !box(); };
    const auto hasRoom = [this] { return m_shell.withObjects()() && (planes().size() < mostSections || box()); };
    commands.add({.name = "cut-plane",
                  .text = tr("Add Section &Plane"),
                  .shortText = tr("Plane"),
                  .tip = tr("Cut the plant open with a plane, through the selection if there is one"),
                  .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_X},
                  .enabled = hasRoom,
                  .run = [this] { addPlane(); }});
    commands.add({.name = "cut-box",
                  .text = tr("Section &Box"),
                  .shortText = tr("Box"),
                  .tip = tr("Cut away all but a box, round the selection if there is one"),
                  .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_B},
                  .enabled = m_shell.withObjects(),
                  .run = [this] { addBox(); }});
    commands.add({.name = "cut-fit",
                  .text = tr("Fit Section to &Selection"),
                  .tip = tr("Put the box round the selection, or the plane through its middle"),
                  .enabled = m_shell.withSelection(),
                  .run = [this] { fitToSelection(); }});
    m_viewport.addToolCommand({.name = "cut-face",
                               .text = tr("Align to a &Face"),
                               .tip = tr("Lay the plane on a face that you click, or turn the box to it"),
                               .enabled = m_shell.withObjects(),
                               .run = [this] { pickFace(); }});
    commands.add({.name = "cut-flip",
                  .text = tr("F&lip Plane"),
                  .tip = tr("Keep the other side of the plane"),
                  .enabled = hasPlane,
                  .run = [this] { setChosenPlane(flipped(planes().at(chosen()))); }});
    commands.add(
        {.name = "cut-remove", .text = tr("&Delete Plane"), .enabled = hasPlane, .run = [this] { removeChosen(); }});
    commands
        .add({.name = "cut-handles",
              .text = tr("Show &Handles"),
              .enabled = hasAny,
              .run = [this] { showHandles(!m_showsHandles); }})
        .setCheckable(true);
    commands.add({.name = "cut-clear",
                  .text = tr("&Remove Section"),
                  .tip = tr("Remove every plane, or the box"),
                  .enabled = hasAny,
                  .run = [this] { setPlanes({}); }});

    auto* menu = new QMenu(&m_viewport);
    commands.addTo(*menu, {"cut-plane", "cut-box", "-", "cut-fit", "cut-face", "cut-flip", "cut-remove", "-",
                           "cut-handles", "cut-clear"});
    commands.add({.name = "section-menu", .text = tr("S&ection"), .run = [] {}}).setMenu(menu);
}

void SectionTool::setPlanes(std::vector<CutPlane> planes)
{
    Appearance next = m_shell.workspace.appearance();
    next.sections = std::move(planes);
    m_shell.workspace.setAppearance(std::move(next));
}

void SectionTool::choose(std::size_t plane)
{
    m_chosen = plane;
    emit changed();
}

void SectionTool::setChosenPlane(const CutPlane& plane)
{
    std::vector<CutPlane> next = planes();
    next.at(chosen()) = plane;
    setPlanes(std::move(next));
}

void SectionTool::showHandles(bool shown)
{
    m_showsHandles = shown;
    emit changed();
}

void SectionTool::edit(std::vector<CutPlane> planes, std::size_t chosen)
{
    m_chosen = chosen;
    setPlanes(std::move(planes));
    showHandles(true);
    emit wanted();
}

std::vector<Vec3> SectionTool::faceOf(std::size_t plane) const
{
    const std::optional<SectionBox> whole = box();
    return cutFace(planes(), plane,
                   whole ? Box{whole->centre, whole->centre}.grown(glm::length(whole->size))
                         : m_shell.workspace.scene().bounds());
}

void SectionTool::aim(const Vec3& normal)
{
    // A small turn is about a point in the plane. After a large one, that point might leave nothing or all.
    const CutPlane plane = planes().at(chosen());
    const Vec3 middle = middleOf(m_shell.workspace.scene(), subject());
    const bool swingsFar = std::abs(glm::dot(plane.normal, normal)) < 0.5;
    const Vec3 pivot = swingsFar ? middle : middle - plane.normal * heightOver(plane, middle);
    setChosenPlane(planeThrough(pivot, normal));
}

std::vector<std::size_t> SectionTool::subject() const
{
    Workspace& workspace = m_shell.workspace;
    std::vector<std::size_t> items;
    for (const ObjectId object : workspace.selection()) {
        items.push_back(workspace.scene().itemOf(object).value());
    }
    if (items.empty()) {
        const Appearance uncut{.hidden = workspace.appearance().hidden, .isolated = workspace.appearance().isolated};
        items = ShownScene(workspace.scene(), workspace.solids(), uncut).items();
    }
    if (items.empty()) {
        items.resize(workspace.scene().items().size());
        std::iota(items.begin(), items.end(), 0);
    }
    return items;
}

void SectionTool::addPlane()
{
    std::vector<CutPlane> next = box() ? std::vector<CutPlane>() : planes();
    const Scene& scene = m_shell.workspace.scene();
    const std::vector<std::size_t> items = subject();
    const Box left = keptBounds(scene, items, next);
    const bool takesMiddle = left.empty() || (next.empty() && m_shell.workspace.selection().empty());
    const Vec3 point = takesMiddle ? middleOf(scene, items) : left.centre();
    next.push_back(planeThrough(point, nextNormal(next, m_viewport.camera())));
    const std::size_t last = next.size() - 1;
    edit(std::move(next), last);
}

void SectionTool::addBox()
{
    const SectionBox around = sectionBoxAround(keptBounds(m_shell.workspace.scene(), subject(), {}));
    edit(sidesOf(around), mostSections - 1);
    if (!m_shell.workspace.selection().empty()) {
        Camera camera = m_viewport.camera();
        camera.fovRadians = Camera().fovRadians;
        // With room for the handles.
        const Vec3 half = around.size * 0.65;
        m_viewport.flyTo(fitted(camera, Box{around.centre - half, around.centre + half}, m_viewport.view().aspect()));
    }
}

void SectionTool::fitToSelection()
{
    if (planes().empty() || box()) {
        addBox();
        return;
    }
    setChosenPlane(
        planeThrough(keptBounds(m_shell.workspace.scene(), subject(), {}).centre(), planes().at(chosen()).normal));
}

void SectionTool::pickFace()
{
    const auto clicked = [this](const Pixel& pixel) {
        if (const std::optional<SurfaceHit> hit = m_viewport.hitAt(pixel)) {
            alignTo(*hit);
        }
    };
    m_viewport.startTool(
        {.name = "cut-face",
         .prompt = box() ? tr("Click a wall to turn the box to it.") : tr("Click a face to cut along it."),
         .clicked = clicked});
}

void SectionTool::alignTo(const SurfaceHit& face)
{
    std::optional<SectionBox> turned = box();
    if (turned && std::abs(face.normal.z) > parallelCosine) {
        m_viewport.setPrompt(tr("That face is level. Click a wall to turn the box to it."));
        return;
    }
    m_viewport.endTool();
    if (turned) {
        turned->turnRadians = std::remainder(std::atan2(face.normal.y, face.normal.x), std::numbers::pi / 2);
        edit(sidesOf(*turned), m_chosen);
        return;
    }
    std::vector<CutPlane> next = planes().empty() ? std::vector<CutPlane>(1) : planes();
    const std::size_t index = planes().empty() ? 0 : chosen();
    next[index] = planeThrough(face.point - face.normal * behindFaceMetres, face.normal);
    edit(std::move(next), index);
}

void SectionTool::removeChosen()
{
    std::vector<CutPlane> next = planes();
    next.erase(next.begin() + static_cast<std::ptrdiff_t>(chosen()));
    setPlanes(std::move(next));
}

} // namespace gantry
