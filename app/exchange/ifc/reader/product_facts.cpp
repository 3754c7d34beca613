#include "app/exchange/ifc/reader/product_facts.h"

#include "app/exchange/ifc/reader/entity_classes.h"
#include "core/project/name_pattern.h"
#include "core/project/object_role.h"
#include "core/schedule/link_audit.h"

#include <algorithm>
#include <unordered_set>

namespace gantry {
namespace {

/// Each text once, in the order given.
std::string listed(const std::vector<StepEntity>& entities, std::size_t attribute)
{
    std::unordered_set<std::string> seen{""};
    std::string list;
    for (const StepEntity& entity : entities) {
        if (const std::string text = entity[attribute].text(); seen.insert(text).second) {
            list += (list.empty() ? "" : ", ") + text;
        }
    }
    return list;
}

/// Its place differs from class to class, but it is the first enumeration after the tag, or an assembly's second.
std::string predefinedTypeOf(const StepEntity& entity)
{
    for (std::size_t index = entity.type() == "IFCELEMENTASSEMBLY" ? 9 : 8; index < entity.attributes().size();
         ++index) {
        if (const std::string_view word = entity[index].word(); word.size() > 1) {
            return std::string(word == "NOTDEFINED" || word == "USERDEFINED" ? "" : word);
        }
    }
    return {};
}

/// Those of its property sets that mean something to Gantry.
void addMeanings(std::vector<Property>& entries)
{
    std::vector<Property> meanings;
    for (const Property& entry : entries) {
        if (entry.value.size() > std::string_view("existing").size()) {
            continue;
        }
        const std::string value = foldCase(entry.value);
        if (value == "existing" && (entry.key.ends_with("Common.Status") || entry.key.ends_with(".Phase Created"))) {
            meanings.push_back({std::string(existingProperty), "yes"});
        } else if ((value == "zone" || value == "door") && foldCase(entry.key).ends_with(".role")) {
            meanings.push_back({std::string(roleProperty), value});
        }
    }
    entries.insert(entries.end(), meanings.begin(), meanings.end());
}

} // namespace

ProductFacts::ProductFacts(const StepFile& file, const IfcUnits& units)
    : m_sets(file, units), m_materials(file, "IFCRELASSOCIATESMATERIAL", 4, 5),
      m_groups(file, "IFCRELASSIGNSTOGROUP", 4, 6), m_classifications(file, "IFCRELASSOCIATESCLASSIFICATION", 4, 5)
{
    for (const std::string_view type : {"IFCPRESENTATIONLAYERASSIGNMENT", "IFCPRESENTATIONLAYERWITHSTYLE"}) {
        for (const StepEntity& layer : file.allOf(type)) {
            const std::string name = layer[0].text();
            for (const StepEntity& member : layer[2].knownEntities()) {
                m_layers.try_emplace(member.index(), name);
            }
        }
    }
}

std::string ProductFacts::nameOf(const StepEntity& product) const
{
    std::string name = product[2].text();
    if (product.type() == "IFCSPACE" && product[7].text() != name) {
        name = trimmed(name + ' ' + product[7].text()); // A room's name is its number, and its long name its use.
    }
    if (const std::optional<StepEntity> type = m_sets.typeOf(product); name.empty() && type) {
        name = (*type)[2].text();
    }
    const std::string& className = entityClass(product.type()).name;
    return name.empty() ? className.substr(className.starts_with("Ifc") ? 3 : 0) : name;
}

std::vector<Property> ProductFacts::propertiesOf(const StepEntity& product)
{
    const EntityClass& own = entityClass(product.type());
    const std::optional<StepEntity> type = m_sets.typeOf(product);
    std::vector<StepEntity> classifications = m_classifications.all(product);
    if (classifications.empty() && type) {
        classifications = m_classifications.all(*type);
    }
    std::vector<Property> entries{{"class", own.name},
                                  {"description", product[3].text()},
                                  {"type", type ? (*type)[2].text() : product[4].text()},
                                  {"material", listed(substancesOf(product), 0)},
                                  {"system", listed(m_groups.all(product), 2)},
                                  {"classification", listed(classifications, 1)},
                                  {"layer", layerOf(product)}};
    if (own.sort == ProductSort::Element || own.sort == ProductSort::Door) {
        const std::string predefined = predefinedTypeOf(product);
        entries.push_back({"tag", product[7].text()});
        entries.push_back({"predefined_type", predefined.empty() && type ? predefinedTypeOf(*type) : predefined});
    }
    if (own.sort == ProductSort::Door || own.sort == ProductSort::Zone) {
        entries.push_back({std::string(roleProperty), own.sort == ProductSort::Door ? "door" : "zone"});
    }
    std::erase_if(entries, [](const Property& entry) { return entry.value.empty(); });
    std::ranges::move(m_sets.of(product), std::back_inserter(entries));
    addMeanings(entries);
    return entries;
}

std::vector<StepEntity> ProductFacts::substancesOf(const StepEntity& product) const
{
    std::vector<StepEntity> waiting = m_materials.all(product);
    if (const std::optional<StepEntity> type = m_sets.typeOf(product); waiting.empty() && type) {
        waiting = m_materials.all(*type);
    }
    // Lists, layers, profiles, constituents and their sets and usages all lead to materials by some attribute.
    std::vector<StepEntity> substances;
    std::unordered_set<std::uint32_t> seen;
    for (std::size_t next = 0; next < waiting.size(); ++next) {
        const StepEntity entity = waiting[next];
        if (!entity.type().starts_with("IFCMATERIAL") || !seen.insert(entity.index()).second) {
            continue;
        }
        if (entity.type() == "IFCMATERIAL") {
            substances.push_back(entity);
        }
        for (const StepValue& attribute : entity.attributes()) {
            std::ranges::move(attribute.knownEntities(), std::back_inserter(waiting));
        }
    }
    return substances;
}

std::string ProductFacts::layerOf(const StepEntity& product) const
{
    for (const StepEntity& shape : product[6].knownEntities()) {
        for (const StepEntity& representation : shape[2].knownEntities()) {
            if (const auto layer = m_layers.find(representation.index()); layer != m_layers.end()) {
                return layer->second;
            }
        }
    }
    return {};
}

} // namespace gantry
