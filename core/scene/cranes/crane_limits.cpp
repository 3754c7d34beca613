#include "core/scene/cranes/crane_limits.h"

#include "core/base/error.h"
#include "core/project/folded_text.h"
#include "core/scene/cranes/crane_geometry.h"
#include "core/scene/cranes/load_chart.h"

#include <fmt/format.h>

#include <cmath>

namespace gantry {
namespace {

[[noreturn]] void refuse(const Crane& crane, std::string cause)
{
    throw Error({.place = crane.name.empty() ? "" : fmt::format("crane '{}'", crane.name), .cause = std::move(cause)});
}

void checkDimensions(const Crane& crane)
{
    const auto check = [&](std::string_view what, double metres, double least, double most) {
        if (!(metres >= least && metres <= most)) {
            refuse(crane, fmt::format("the {} is {} m, and for this {} crane must be from {:.4g} to {:.4g} m", what,
                                      metres, wordFor(crane.kind), least, most));
        }
    };
    const double width = crane.widthMetres;
    if (crane.kind == CraneKind::Tower) {
        check("height", crane.heightMetres, 6, 400);
        check("width", width, 0.5, 8);
        check("length", crane.lengthMetres, std::max(5.0, 2 * width), 150);
        check("tail", crane.tailMetres, width, 60);
        check("least radius", crane.leastRadiusMetres, width, crane.lengthMetres - 1);
    } else if (crane.kind == CraneKind::Crawler) {
        check("height", crane.heightMetres, 0.5, 20);
        check("width", width, 1.5, 60);
        check("length", crane.lengthMetres, 5, 300);
        check("tail", crane.tailMetres, width / 2, 60);
        check("least radius", crane.leastRadiusMetres, width / 2, CraneGeometry(crane).greatestRadius - 1);
    } else {
        check("height", crane.heightMetres, 3, 150);
        check("length", crane.lengthMetres, 3, 80);
        check("width", width, 1.5, crane.lengthMetres);
        check("tail", crane.tailMetres, 0, 0);
        check("least radius", crane.leastRadiusMetres, 0, CraneGeometry(crane).greatestRadius - 1);
    }
}

void checkChart(const Crane& crane)
{
    // More than any crane of the kind lifts. Kilograms taken for tonnes would pass every lift.
    constexpr std::array mostTonnesByKind{1'000, 10'000, 3'000};
    const int mostTonnes = mostTonnesByKind[static_cast<std::size_t>(crane.kind)];
    for (std::size_t index = 0; index < crane.chart.size(); ++index) {
        const Capacity& row = crane.chart[index];
        if (const std::string fault = faultInChartRow(row, std::span(crane.chart).first(index)); !fault.empty()) {
            refuse(crane, fmt::format("row {} of the load chart: {}", index + 1, fault));
        }
        if (row.tonnes > mostTonnes) {
            refuse(crane,
                   fmt::format(
                       "the load chart gives {} t at {} m, and a {} crane may have {} t at most; is it in kilograms?",
                       row.tonnes, row.radiusMetres, wordFor(crane.kind), mostTonnes));
        }
    }
}

} // namespace

void checkCrane(const Crane& crane)
{
    constexpr std::size_t longestName = 200;
    if (trimmed(crane.name).empty()) {
        throw Error({.cause = "a crane needs a name"});
    }
    // Filters could not pick the crane by a name that holds one of their own marks.
    if (crane.name.size() > longestName || crane.name.find_first_of("\"*?\n\r\t") != std::string::npos) {
        throw Error(
            {.cause = fmt::format("a crane's name is one line of at most {} bytes, with no \", * or ?", longestName)});
    }
    if (!isPlausible(crane.base)) {
        refuse(crane, "its base must be within 100,000 km of the origin");
    }
    if (!(std::abs(crane.headingDegrees) <= 360)) {
        refuse(crane, fmt::format("the heading is {}, and must be from -360 to 360 degrees", crane.headingDegrees));
    }
    checkDimensions(crane);
    checkChart(crane);
}

} // namespace gantry
