#include "app/exchange/ifc/reader/styles.h"

#include "app/exchange/ifc/reader/placements.h"

#include <algorithm>
#include <cmath>

namespace gantry {
namespace {

constexpr int mostOperandsSearched = 1000;

Colour colourFrom(const Vec3& shares, double opacity)
{
    const auto byte = [](double share) {
        return static_cast<std::uint8_t>(std::lround(255 * std::clamp(share, 0.0, 1.0)));
    };
    return {byte(shares.x), byte(shares.y), byte(shares.z), byte(opacity)};
}

std::optional<Colour> colourOfStyle(const StepEntity& style)
{
    for (const StepEntity& element : style[2].knownEntities()) {
        if (element.type() == "IFCSURFACESTYLESHADING" || element.type() == "IFCSURFACESTYLERENDERING") {
            const StepEntity rgb = element[0].entity();
            return colourFrom({rgb[1].number(), rgb[2].number(), rgb[3].number()}, 1 - element[1].numberOr(0));
        }
    }
    return std::nullopt;
}

Colour colourOfClass(const std::string& name)
{
    static const std::vector<std::pair<std::string_view, Colour>> colours{
        {"IfcSite", {150, 165, 125}},  {"IfcWindow", {150, 190, 215, 110}}, {"IfcDoor", {160, 125, 90}},
        {"IfcRoof", {165, 105, 90}},   {"IfcWall", {220, 215, 205}},        {"IfcSlab", {185, 185, 180}},
        {"IfcFlow", {140, 165, 190}},  {"IfcPipe", {140, 165, 190}},        {"IfcDuct", {140, 165, 190}},
        {"IfcSpatial", {240, 190, 70}}};
    const auto found = std::ranges::find_if(colours, [&](const auto& entry) { return name.starts_with(entry.first); });
    return found == colours.end() ? Colour() : found->second;
}

} // namespace

Styles::Styles(const StepFile& file, std::vector<Material>& materials)
    : m_styledItems(file, "IFCSTYLEDITEM", 0, Relation::itself),
      m_colourMaps(file, "IFCINDEXEDCOLOURMAP", 0, Relation::itself),
      m_representations(file, "IFCMATERIALDEFINITIONREPRESENTATION", 3, 2), m_materials(materials)
{
}

std::optional<std::size_t> Styles::ofItem(const StepEntity& item)
{
    StepEntity operand = item;
    for (int step = 0; step < mostOperandsSearched; ++step) {
        for (const StepEntity& styled : m_styledItems.all(operand)) {
            if (const std::optional<std::size_t> material = ofStyledItem(styled, "")) {
                return material;
            }
        }
        if (!operand.type().starts_with("IFCBOOLEAN")) {
            break;
        }
        operand = operand[1].entity();
    }
    if (const std::optional<StepEntity> map = m_colourMaps.first(item)) {
        for (const StepValue& first : (*map)[2].entity()[0].items()) {
            return add("", colourFrom(coordinatesOf(first), (*map)[1].numberOr(1)));
        }
    }
    return std::nullopt;
}

std::size_t Styles::ofProduct(const std::vector<StepEntity>& substances, const std::string& className)
{
    for (const StepEntity& substance : substances) {
        for (const StepEntity& representation : m_representations.all(substance)) {
            for (const StepEntity& styled : representation[3].knownEntities()) {
                if (const std::optional<std::size_t> material = ofStyledItem(styled, substance[0].text())) {
                    return *material;
                }
            }
        }
    }
    return add(substances.empty() ? className : substances.front()[0].text(), colourOfClass(className));
}

std::optional<std::size_t> Styles::ofStyledItem(const StepEntity& styled, const std::string& otherName)
{
    for (const StepEntity& assigned : styled[1].knownEntities()) {
        const bool isList = assigned.type() == "IFCPRESENTATIONSTYLEASSIGNMENT";
        for (const StepEntity& style : isList ? assigned[0].knownEntities() : std::vector{assigned}) {
            if (const auto colour = style.type() == "IFCSURFACESTYLE" ? colourOfStyle(style) : std::nullopt) {
                const std::string name = style[0].text();
                return add(name.empty() ? otherName : name, *colour);
            }
        }
    }
    return std::nullopt;
}

std::size_t Styles::add(const std::string& name, Colour colour)
{
    const auto [known, isNew] = m_known.try_emplace({name, colour}, m_materials.size());
    if (isNew) {
        m_materials.push_back({.name = name, .colour = colour});
    }
    return known->second;
}

} // namespace gantry
