#pragma once

#include "app/exchange/ifc/reader/solid_kernel.h"
#include "app/exchange/ifc/reader/step_file.h"
#include "app/exchange/ifc/reader/units.h"

#include <map>

namespace gantry {

/// Copies an entity, with all that it refers to, into the form that IFC++ takes. Curves become polylines.
class KernelInput {
public:
    /// `origin` is taken from every curve's points, since IFC++ finds no area in a profile at survey coordinates.
    explicit KernelInput(const IfcUnits& units, const Vec3& origin = Vec3(0)) : m_units(units), m_origin(origin) {}

    /// Each adds what it must, and returns the text of an attribute.
    std::string copyOf(const StepEntity& entity);
    std::string add(std::string type, std::vector<std::string> arguments);
    std::string identityAxes();

    /// `replaced` holds attributes to use instead of the entity's own. Call it once, last.
    std::vector<KernelEntity> entitiesOf(const StepEntity& entity,
                                         const std::map<std::size_t, std::string>& replaced = {});

    /// Instead, if the last that was added is the one meant.
    std::vector<KernelEntity> take() { return std::move(m_entities); }

private:
    std::string copyOf(const StepValue& value);
    std::string copyWith(const StepEntity& entity, const std::map<std::size_t, std::string>& replaced);
    std::string polylineFor(const StepEntity& curve);

    const IfcUnits& m_units;
    Vec3 m_origin;
    std::vector<KernelEntity> m_entities;
    std::map<std::uint32_t, std::string> m_copies;
    int m_depth = 0;
};

} // namespace gantry
