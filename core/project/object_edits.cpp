#include "core/project/object_edits.h"

#include "core/base/error.h"
#include "core/project/folded_text.h"
#include "core/project/installed_bounds.h"
#include "core/project/model_placement.h"
#include "core/project/object_origin.h"
#include "core/project/object_removal.h"
#include "core/project/object_scaling.h"

#include <fmt/format.h>

#include <cmath>
#include <unordered_set>

namespace gantry {
namespace {

/// Sets one property of many objects. Those that shared their properties go on sharing them.
class PropertySetter {
public:
    explicit PropertySetter(const Property& property)
        : m_property{std::string(trimmed(property.key)), property.value}, m_folded(foldCase(m_property.key))
    {
        if (m_folded.empty()) {
            throw Error({.cause = "a property needs a name"});
        }
        if (std::ranges::count(std::array{"id", "model", "group", "task", "set", "any"}, m_folded) > 0) {
            throw Error(
                {.cause = fmt::format("'{}' has a meaning of its own in filters, so it cannot be set", m_folded)});
        }
        if (m_folded == "name" && trimmed(property.value).empty()) {
            throw Error({.cause = "an object's name cannot be empty"});
        }
    }

    void applyTo(Object& object)
    {
        if (m_folded == "name") {
            object.name = m_property.value;
            return;
        }
        const auto [known, isNew] = m_edited.try_emplace(object.properties.entries().data());
        if (isNew) {
            known->second = {object.properties, object.properties.with(m_property)};
        }
        if (const Properties& edited = known->second.second; edited != object.properties) {
            object.properties = edited;
            if (std::ranges::count(object.editedKeys, m_folded) == 0) {
                object.editedKeys.push_back(m_folded);
            }
        }
    }

private:
    Property m_property;
    std::string m_folded;

    /// Before and after. The first is held so that its address is not used again.
    std::unordered_map<const Property*, std::pair<Properties, Properties>> m_edited;
};

std::optional<Colour> recoloured(const Project& project, const Object& object, const Recolouring& recolouring)
{
    if (!recolouring.colour && !recolouring.opacityPercent) {
        return std::nullopt;
    }
    const Colour was =
        object.colour.value_or(object.materials.empty() ? Colour() : project.at(object.materials[0]).colour);
    Colour colour = recolouring.colour.value_or(was);
    colour.opacity = was.opacity;
    if (const std::optional<double> percent = recolouring.opacityPercent) {
        if (!(*percent >= 1 && *percent <= 100)) {
            throw Error({.cause = fmt::format("the opacity is {}, and must be from 1 to 100 percent", *percent)});
        }
        colour.opacity = static_cast<std::uint8_t>(std::lround(*percent * 255 / 100));
    }
    return colour;
}

void carryNotesAndStops(Project& draft, const Project& before, std::span<const ObjectId> objects,
                        const EditTransform& transform)
{
    if (before.table<Note>().empty() && before.table<Elevator>().empty()) {
        return;
    }
    const std::unordered_set<ObjectId> moved(objects.begin(), objects.end());
    for (Note note : before.table<Note>()) {
        if (moved.contains(note.object)) {
            note.point = transform(note.point);
            draft.put(std::move(note));
        }
    }
    for (const Elevator& elevator : before.table<Elevator>()) {
        if (std::ranges::all_of(elevator.objects, [&](ObjectId id) { return moved.contains(id); })) {
            shiftStops(draft, before, elevator);
        }
    }
}

bool isImported(const Project& project, const Object& object)
{
    return !object.isGroup() && !isMadeInGantry(object) &&
           (!object.sourceName.empty() || !object.guid.empty() || !project.at(object.model).sourceFile.empty());
}

DeletedObject traceOf(const Project& project, const Object& object)
{
    DeletedObject trace{.model = object.model,
                        .guid = object.guid,
                        .sourceName = object.sourceName,
                        .meshHash = object.scaling.empty() ? project.at(object.mesh).hash : object.sourceMeshHash,
                        .sourcePose = object.sourcePose};
    for (ObjectId id = object.parent; id; id = project.at(id).parent) {
        if (!isMadeInGantry(project.at(id))) {
            trace.sourcePath.push_back(project.at(id).sourceName);
        }
    }
    std::ranges::reverse(trace.sourcePath);
    return trace;
}

} // namespace

Vec3 footOf(const Box& bounds)
{
    return {bounds.centre().x, bounds.centre().y, bounds.min.z};
}

EditTransform::EditTransform(const ObjectEdit& edit, const Box& bounds) : m_move(edit.moveMetres)
{
    if (!std::isfinite(edit.turnRadians)) {
        throw Error({.cause = "the angle is not a number"});
    }
    if (!isPlausible(edit.turnAxis) || glm::length(edit.turnAxis) < 1e-9) {
        throw Error({.cause = "the axis has no direction"});
    }
    for (const double factor : {edit.scale.x, edit.scale.y, edit.scale.z}) {
        if (!(factor >= 1 / greatestScale && factor <= greatestScale)) {
            throw Error({.cause = fmt::format("the scale is {}, and must be from {} to {}", factor, 1 / greatestScale,
                                              greatestScale)});
        }
    }
    const Box known = bounds.empty() ? Box{Vec3(0), Vec3(0)} : bounds;
    m_scalePivot = edit.pivot.value_or(footOf(known));
    if (edit.scales()) {
        const glm::dmat3 axes = glm::mat3_cast(edit.scaleAxes);
        m_scaling =
            glm::dmat3(axes[0] * edit.scale.x, axes[1] * edit.scale.y, axes[2] * edit.scale.z) * glm::transpose(axes);
    }
    if (edit.turnRadians != 0) {
        m_turn = {edit.pivot.value_or(scaled(known.centre())),
                  glm::angleAxis(edit.turnRadians, glm::normalize(edit.turnAxis))};
    }
}

Vec3 EditTransform::scaled(const Vec3& point) const
{
    return m_scaling == glm::dmat3(1) ? point : m_scalePivot + m_scaling * (point - m_scalePivot);
}

Vec3 EditTransform::operator()(const Vec3& point) const
{
    return (*this)(Pose{point}).position;
}

Pose EditTransform::operator()(const Pose& pose) const
{
    Pose result{scaled(pose.position), pose.rotation};
    if (m_turn) {
        result = *m_turn * Pose{result.position - m_turn->position, result.rotation};
    }
    result.position += m_move;
    return result;
}

Pose EditTransform::shift() const
{
    return m_turn ? Pose{m_turn->toWorld(-m_turn->position) + m_move, m_turn->rotation} : Pose{m_move};
}

glm::dmat3 EditTransform::scalingIn(const Quat& frame) const
{
    const glm::dmat3 axes = glm::mat3_cast(frame);
    return glm::transpose(axes) * m_scaling * axes;
}

void editObjects(Project& draft, std::span<const ObjectId> objects, const ObjectEdit& edit)
{
    const Project before = draft;
    const bool needsBounds = !edit.pivot && (edit.turnRadians != 0 || edit.scales());
    const EditTransform transform(edit, needsBounds ? installedBounds(before, objects) : Box());
    const auto names = edit.renaming ? namesFrom(before, objects, *edit.renaming) : std::vector<std::string>();
    std::vector<PropertySetter> setters(edit.properties.begin(), edit.properties.end());
    MeshScaler scaler(draft);
    for (std::size_t index = 0; index < objects.size(); ++index) {
        Object object = before.at(objects[index]);
        if (edit.scales() && !object.isGroup()) {
            scaler.scale(object, transform.scalingIn(object.pose.rotation));
        }
        object.pose = transform(object.pose);
        if (!isPlausible(object.pose.position)) {
            throw Error({.place = fmt::format("object '{}'", object.name),
                         .cause = "the move would take it more than 100,000 km from the origin"});
        }
        if (edit.renaming) {
            object.name = names[index];
        }
        if (edit.recolouring) {
            object.colour = recoloured(before, object, *edit.recolouring);
        }
        for (PropertySetter& setter : setters) {
            setter.applyTo(object);
        }
        draft.put(std::move(object));
    }
    if (edit.displaces()) {
        carryNotesAndStops(draft, before, objects, transform);
    }
    if (edit.scales()) {
        discardObjects(draft, {});
    }
}

void removeObjects(Project& draft, std::span<const ObjectId> objects)
{
    std::unordered_set<ObjectId> traceless;
    for (const Crane& crane : draft.table<Crane>()) {
        traceless.insert(crane.parts.begin(), crane.parts.end());
    }
    for (const ObjectId id : objects) {
        if (const Object& object = draft.at(id); isImported(draft, object) && traceless.insert(id).second) {
            draft.put(traceOf(draft, object));
        }
    }
    discardObjects(draft, objects);
}

} // namespace gantry
