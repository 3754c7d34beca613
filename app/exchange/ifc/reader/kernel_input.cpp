#include "app/exchange/ifc/reader/kernel_input.h"

#include "app/exchange/ifc/reader/curves.h"
#include "app/exchange/ifc/reader/placements.h"

#include <fmt/ranges.h>

namespace gantry {
namespace {

constexpr int deepestNesting = 16;

} // namespace

std::string KernelInput::add(std::string type, std::vector<std::string> arguments)
{
    const int id = static_cast<int>(m_entities.size()) + 1;
    m_entities.push_back({id, std::move(type), std::move(arguments)});
    return fmt::format("#{}", id);
}

std::string KernelInput::identityAxes()
{
    return add("IFCAXIS2PLACEMENT3D", {add("IFCCARTESIANPOINT", {"(0.,0.,0.)"})});
}

std::string KernelInput::copyOf(const StepEntity& entity)
{
    if (const auto copy = m_copies.find(entity.index()); copy != m_copies.end()) {
        return copy->second;
    }
    std::string copy = isFlattenedCurve(entity) ? polylineFor(entity) : copyWith(entity, {});
    m_copies[entity.index()] = copy;
    return copy;
}

std::vector<KernelEntity> KernelInput::entitiesOf(const StepEntity& entity,
                                                  const std::map<std::size_t, std::string>& replaced)
{
    copyWith(entity, replaced);
    return take();
}

std::string KernelInput::copyOf(const StepValue& value)
{
    if (value.isReference()) {
        return copyOf(value.entity());
    }
    if (!value.isList()) {
        return std::string(!value || value.isText() ? "$" : value.written());
    }
    std::vector<std::string> items;
    for (const StepValue& item : value.items()) {
        items.push_back(copyOf(item));
    }
    return fmt::format("({})", fmt::join(items, ","));
}

std::string KernelInput::copyWith(const StepEntity& entity, const std::map<std::size_t, std::string>& replaced)
{
    if (++m_depth > deepestNesting) {
        entity.fail("is made of itself");
    }
    if (entity.type() == "IFCDIRECTION" || entity.type() == "IFCCARTESIANPOINT") {
        coordinatesOf(entity[0]); // IFC++ crashes on any that are not numbers.
    }
    std::vector<std::string> arguments;
    for (const StepValue& value : entity.attributes()) {
        const auto other = replaced.find(arguments.size());
        arguments.push_back(other != replaced.end() ? other->second : copyOf(value));
    }
    --m_depth;
    return add(entity.type(), std::move(arguments));
}

std::string KernelInput::polylineFor(const StepEntity& curve)
{
    std::vector<std::string> points;
    for (const Vec3& point : pointsAlong(curve, m_units)) {
        const Vec3 near = point - m_origin;
        points.push_back(add("IFCCARTESIANPOINT", {fmt::format("({},{},{})", near.x, near.y, near.z)}));
    }
    return add("IFCPOLYLINE", {fmt::format("({})", fmt::join(points, ","))});
}

} // namespace gantry
