#include "core/scene/equipment/equipment_edits.h"

#include "core/base/enum_words.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/project/folded_text.h"
#include "core/project/model_placement.h"
#include "core/project/object_origin.h"
#include "core/project/object_removal.h"
#include "core/project/object_role.h"
#include "core/project/object_scaling.h"
#include "core/project/shared_records.h"

#include <fmt/ranges.h>

#include <cmath>

namespace gantry {
namespace {

using enum EquipmentMeasure;

constexpr std::array<std::string_view, 7> stems{"Box", "Cylinder", "Scaffold", "Fence", "Cabin", "Truck", "Work zone"};

std::optional<EquipmentKind> kindOf(const Object& object)
{
    return fromWord<EquipmentKind>(foldCase(trimmed(object.properties.find(equipmentProperty).value_or(""))));
}

std::optional<double> measureOf(const Object& object, EquipmentMeasure measure)
{
    return parseNumber(trimmed(object.properties.find(wordFor(measure)).value_or("")));
}

/// The pose of the middle of its underside.
Pose standOf(const Object& object, double heightMetres)
{
    return {object.pose.toWorld(scalingOf(object) * Vec3(0, 0, -heightMetres / 2)), object.pose.rotation};
}

/// Gives the object the equipment's shape and properties, standing on `stand`.
void makeInto(Project& draft, Object& object, Equipment equipment, const Pose& stand)
{
    for (const std::string_view word : wordsFor(EquipmentMeasure{})) {
        object.properties = object.properties.with({std::string(word), ""});
    }
    for (const EquipmentRange& range : rangesOf(equipment.kind)) {
        double& metres = equipment[range.measure];
        metres = std::round(metres * 1000) / 1000;
        object.properties = object.properties.with({std::string(wordFor(range.measure)), fmt::format("{}", metres)});
    }
    object.properties = object.properties.with({std::string(equipmentProperty), std::string(wordFor(equipment.kind))});

    const SourceModel model = equipmentModel(equipment);
    object.mesh = sharedMesh(draft, model.meshes.front());
    object.materials.clear();
    for (const std::size_t material : model.objects.front().materials) {
        object.materials.push_back(sharedMaterial(draft, model.materials[material]));
    }
    object.pose = stand * Pose{{0, 0, equipment[Height] / 2}};
    object.scaling.clear();
    object.sourceMeshHash.clear();
}

void setZoneRole(Object& object, bool isZone)
{
    object.properties = object.properties.with({std::string(roleProperty), isZone ? "zone" : ""});
}

/// What the object's properties ask for. A measure that they lack is the usual one.
Equipment wantedBy(const Object& object)
{
    const std::optional<EquipmentKind> kind = kindOf(object);
    if (!kind) {
        throw Error({.cause = fmt::format("its property '{}' must be one of {}", equipmentProperty,
                                          fmt::join(wordsFor(EquipmentKind{}), ", "))});
    }
    Equipment equipment = usualEquipment(*kind);
    for (const EquipmentRange& range : rangesOf(*kind)) {
        if (const std::optional<double> metres = measureOf(object, range.measure)) {
            equipment[range.measure] = *metres;
        } else if (const auto text = object.properties.find(wordFor(range.measure))) {
            throw Error(
                {.cause = fmt::format("its {} must be a number of metres, not '{}'", wordFor(range.measure), *text)});
        }
    }
    return equipment;
}

/// False if no measures could give the scaled shape, as for a sheared box or an oval cylinder.
bool takeUpScaling(Equipment& equipment, const glm::dmat3& scaling)
{
    const Vec3 factors(scaling[0].x, scaling[1].y, scaling[2].z);
    if (scaling != glm::dmat3(factors.x, 0, 0, 0, factors.y, 0, 0, 0, factors.z) ||
        (equipment.kind == EquipmentKind::Cylinder && factors.x != factors.y)) {
        return false;
    }
    equipment[Length] *= factors.x;
    equipment[Diameter] *= factors.x;
    equipment[Width] *= factors.y;
    equipment[Height] *= factors.z;
    return true;
}

/// True if it had to be made afresh.
bool remake(Project& draft, const Object& was, const Equipment& old)
{
    Object object = draft.at(was.id);
    const auto isKept = [&](std::string_view key) { return object.properties.find(key) == was.properties.find(key); };
    const bool isSet = !isKept(equipmentProperty) || !std::ranges::all_of(rangesOf(old.kind), [&](const auto& range) {
        return isKept(wordFor(range.measure));
    });
    // With no kind it is an ordinary object from here on.
    if (!object.properties.find(equipmentProperty) || (!isSet && object.scaling == was.scaling)) {
        return false;
    }
    Equipment wanted = wantedBy(object);
    if (!takeUpScaling(wanted, scalingOf(object)) && !isSet) {
        return false;
    }
    if (wanted.kind != old.kind && (wanted.kind == EquipmentKind::WorkZone || old.kind == EquipmentKind::WorkZone)) {
        setZoneRole(object, wanted.kind == EquipmentKind::WorkZone);
    }
    makeInto(draft, object, wanted, standOf(object, old[Height]));
    draft.put(std::move(object));
    return true;
}

} // namespace

std::optional<Equipment> equipmentOf(const Object& object)
{
    const std::optional<EquipmentKind> kind = isMadeInGantry(object) ? kindOf(object) : std::nullopt;
    if (!kind) {
        return std::nullopt;
    }
    Equipment equipment{.kind = *kind, .headingDegrees = turnDegreesOf(object.pose)};
    for (const EquipmentRange& range : rangesOf(*kind)) {
        const std::optional<double> metres = measureOf(object, range.measure);
        if (!metres) {
            return std::nullopt;
        }
        equipment[range.measure] = *metres;
    }
    equipment.at = standOf(object, equipment[Height]).position;
    return equipment;
}

ObjectId addEquipment(Project& draft, const Equipment& equipment, std::string_view name)
{
    checkEquipment(equipment);
    const std::string stem = fmt::format("{} ", stems.at(static_cast<std::size_t>(equipment.kind)));
    ModelId model;
    double lastNumber = 0;
    for (const Object& object : draft.objects()) {
        model = !model && equipmentOf(object) ? object.model : model;
        if (object.name.starts_with(stem)) {
            lastNumber = std::max(lastNumber, parseNumber(object.name.substr(stem.size())).value_or(0));
        }
    }
    Object object =
        madeInGantry({.model = model ? model : draft.put(Model{.name = freeModelName(draft, "Site equipment")}),
                      .name = trimmed(name).empty() ? fmt::format("{}{}", stem, std::floor(lastNumber) + 1)
                                                    : std::string(trimmed(name))});
    setZoneRole(object, equipment.kind == EquipmentKind::WorkZone);
    makeInto(draft, object, equipment, {equipment.at, turnAboutZ(glm::radians(equipment.headingDegrees))});
    return draft.put(std::move(object));
}

void remakeEditedEquipment(const Project& before, Project& draft, std::span<const ObjectId> objects)
{
    bool anyRemade = false;
    for (const ObjectId id : objects) {
        const Object& was = before.at(id);
        try {
            const std::optional<Equipment> old = equipmentOf(was);
            anyRemade = (old && remake(draft, was, *old)) || anyRemade;
        } catch (const Error& error) {
            throw Error({.place = fmt::format("object '{}'", was.name), .cause = error.facts().cause});
        }
    }
    if (anyRemade) {
        discardObjects(draft, {});
    }
}

} // namespace gantry
