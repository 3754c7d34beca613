#include "app/exchange/ifc/reader/property_sets.h"

#include "core/base/error.h"

#include <fmt/format.h>

namespace gantry {
namespace {

std::string rangeText(const std::string& least, const std::string& most)
{
    if (least.empty()) {
        return most.empty() ? "" : "up to " + most;
    }
    return most.empty() ? "from " + least : least + " to " + most;
}

constexpr int deepestNesting = 4;
constexpr std::size_t mostEntriesInASet = 10'000;

/// Takes the name of a measure or a quantity.
std::optional<double> worthOfMeasure(std::string_view measure, const IfcUnits& units)
{
    if (measure.ends_with("LENGTHMEASURE") || measure == "IFCQUANTITYLENGTH") {
        return measure == "IFCMASSPERLENGTHMEASURE" ? std::nullopt : std::optional(units.metres);
    }
    if (measure == "IFCAREAMEASURE" || measure == "IFCQUANTITYAREA") {
        return units.squareMetres;
    }
    if (measure == "IFCVOLUMEMEASURE" || measure == "IFCQUANTITYVOLUME") {
        return units.cubicMetres;
    }
    if (measure == "IFCMASSMEASURE" || measure == "IFCQUANTITYWEIGHT") {
        return units.kilograms;
    }
    return std::nullopt;
}

} // namespace

PropertySets::PropertySets(const StepFile& file, const IfcUnits& units)
    : m_units(units), m_sets(file, "IFCRELDEFINESBYPROPERTIES", 4, 5), m_types(file, "IFCRELDEFINESBYTYPE", 4, 5)
{
}

std::vector<Property> PropertySets::of(const StepEntity& object)
{
    const std::optional<StepEntity> type = typeOf(object);
    std::vector<Property> entries;
    for (const auto& sets : {type ? (*type)[5].knownEntities() : std::vector<StepEntity>(), m_sets.all(object)}) {
        for (const StepEntity& set : sets) {
            const std::vector<Property>& more = entriesOf(set);
            entries.insert(entries.end(), more.begin(), more.end());
        }
    }
    return entries;
}

const std::vector<Property>& PropertySets::entriesOf(const StepEntity& set)
{
    const auto [known, isNew] = m_entries.try_emplace(set.index());
    const bool ofQuantities = set.type() == "IFCELEMENTQUANTITY";
    if (isNew && (ofQuantities || set.type() == "IFCPROPERTYSET")) {
        const std::string name = set[2].text();
        add(known->second, name.empty() ? "Properties" : name, set[ofQuantities ? 5 : 4], 0);
    }
    return known->second;
}

void PropertySets::add(std::vector<Property>& entries, const std::string& prefix, const StepValue& list,
                       int depth) const
{
    for (const StepEntity& property : list.knownEntities()) {
        const std::string& type = property.type();
        std::string key = prefix + '.' + property[0].text();
        std::string value;
        if (type == "IFCCOMPLEXPROPERTY" || type == "IFCPHYSICALCOMPLEXQUANTITY") {
            if (depth < deepestNesting && entries.size() < mostEntriesInASet) {
                add(entries, key, property[type == "IFCCOMPLEXPROPERTY" ? 3 : 2], depth + 1);
            }
        } else if (type.starts_with("IFCQUANTITY")) {
            value = textOf(property[3], type, property[2]);
        } else if (type == "IFCPROPERTYSINGLEVALUE") {
            value = textOf(property[2], property[2].wrapper(), property[3]);
        } else if (type == "IFCPROPERTYBOUNDEDVALUE") {
            value = rangeText(textOf(property[3], property[3].wrapper(), property[4]),
                              textOf(property[2], property[2].wrapper(), property[4]));
        } else if ((type == "IFCPROPERTYENUMERATEDVALUE" || type == "IFCPROPERTYLISTVALUE") && property[2].isList()) {
            const StepValue unit = property[type == "IFCPROPERTYLISTVALUE" ? 3 : property.attributes().size()];
            for (const StepValue& item : property[2].items()) {
                value += (value.empty() ? "" : ", ") + textOf(item, item.wrapper(), unit);
            }
        }
        if (!value.empty()) {
            entries.push_back({std::move(key), std::move(value)});
        }
    }
}

std::string PropertySets::textOf(const StepValue& value, std::string_view measure, const StepValue& unit) const
{
    if (!value || value.isText()) {
        return value.text();
    }
    if (const std::string_view word = value.word(); !word.empty()) {
        return word == "T" ? "true" : (word == "F" ? "false" : (word == "U" ? "unknown" : std::string(word)));
    }
    try {
        const std::optional<double> worth = worthOfMeasure(measure, m_units);
        return fmt::format("{:.12g}",
                           value.number() * (worth && unit ? worthOfUnit(unit.entity()) : worth.value_or(1)));
    } catch (const Error&) {
        return std::string(value.written()); // Such as 1.#INF, which is no reason to refuse a model.
    }
}

} // namespace gantry
