#include "app/exchange/ifc/reader/units.h"

#include <cmath>
#include <map>

namespace gantry {
namespace {

constexpr int longestConversionChain = 8;

double worthOfSiUnit(const StepEntity& unit)
{
    static const std::map<std::string_view, int> exponents{
        {"", 0},       {"EXA", 18},  {"PETA", 15},  {"TERA", 12},   {"GIGA", 9},   {"MEGA", 6},
        {"KILO", 3},   {"HECTO", 2}, {"DECA", 1},   {"DECI", -1},   {"CENTI", -2}, {"MILLI", -3},
        {"MICRO", -6}, {"NANO", -9}, {"PICO", -12}, {"FEMTO", -15}, {"ATTO", -18}};
    const auto prefix = exponents.find(unit[2].word());
    if (prefix == exponents.end()) {
        unit.fail("has a prefix that is not known");
    }
    const std::string_view name = unit[3].word();
    const int power = name == "SQUARE_METRE" ? 2 : (name == "CUBIC_METRE" ? 3 : 1);
    return std::pow(10.0, prefix->second * power - (name == "GRAM" ? 3 : 0));
}

} // namespace

double worthOfUnit(const StepEntity& unit)
{
    double worth = 1;
    StepEntity base = unit;
    for (int step = 0; step < longestConversionChain && base.type().starts_with("IFCCONVERSIONBASEDUNIT"); ++step) {
        const StepEntity factor = base[3].entity();
        worth *= factor[0].number();
        base = factor[1].entity();
    }
    worth *= base.type() == "IFCSIUNIT" ? worthOfSiUnit(base) : 1;
    if (!(worth > 0) || !std::isfinite(worth)) {
        unit.fail("is a unit with no size");
    }
    return worth;
}

IfcUnits unitsOf(const StepFile& file)
{
    static const std::map<std::string_view, double IfcUnits::*> members{
        {"LENGTHUNIT", &IfcUnits::metres},      {"AREAUNIT", &IfcUnits::squareMetres},
        {"VOLUMEUNIT", &IfcUnits::cubicMetres}, {"MASSUNIT", &IfcUnits::kilograms},
        {"PLANEANGLEUNIT", &IfcUnits::radians}, {"TIMEUNIT", &IfcUnits::seconds}};
    IfcUnits units;
    const std::vector<StepEntity> projects = file.allOf("IFCPROJECT");
    const std::vector<StepEntity> assignments = !projects.empty() && projects.front()[8]
                                                    ? std::vector{projects.front()[8].entity()}
                                                    : file.allOf("IFCUNITASSIGNMENT");
    for (const StepValue& item : assignments.empty() ? std::vector<StepValue>() : assignments.front()[0].items()) {
        const StepEntity unit = item.entity();
        if (const auto member = members.find(unit[1].word()); member != members.end()) {
            units.*member->second = worthOfUnit(unit);
            units.statesLength = units.statesLength || member->second == &IfcUnits::metres;
        }
    }
    return units;
}

} // namespace gantry
