#include "core/scene/cranes/load_chart.h"

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/project/folded_text.h"
#include "core/scene/cranes/crane_geometry.h"

#include <fmt/format.h>

#include <cmath>

namespace gantry {

std::optional<double> capacityAt(std::span<const Capacity> chart, double radiusMetres)
{
    const auto next = std::ranges::lower_bound(chart, radiusMetres - reachSlackMetres, {}, &Capacity::radiusMetres);
    if (next == chart.end()) {
        return std::nullopt;
    }
    const bool isBetween = next != chart.begin() && radiusMetres < next->radiusMetres - reachSlackMetres;
    return isBetween ? std::min(next->tonnes, std::prev(next)->tonnes) : next->tonnes;
}

std::string faultInChartRow(const Capacity& row, std::span<const Capacity> earlier)
{
    constexpr double greatestRadiusMetres = 500;
    constexpr double mostTonnes = 50'000;
    if (earlier.size() >= mostChartRows) {
        return fmt::format("a load chart has at most {} rows", formatCount(mostChartRows));
    }
    if (!(row.radiusMetres >= 0 && row.radiusMetres <= greatestRadiusMetres)) {
        return fmt::format("the radius is {} m, and must be from 0 to {} m", row.radiusMetres, greatestRadiusMetres);
    }
    if (!(row.tonnes >= 0 && row.tonnes <= mostTonnes)) {
        return fmt::format("the capacity is {} t, and must be from 0 to {} t", row.tonnes, mostTonnes);
    }
    if (std::ranges::find(earlier, row.radiusMetres, &Capacity::radiusMetres) != earlier.end()) {
        return fmt::format("the radius {} m is in the chart twice", row.radiusMetres);
    }
    return {};
}

std::vector<Capacity> parseChart(std::string_view text)
{
    std::vector<Capacity> chart;
    for (std::size_t from = 0; from < text.size();) {
        const std::size_t end = std::min(text.find_first_of(",;", from), text.size());
        const std::string_view pair = trimmed(text.substr(from, end - from));
        from = end + 1;
        if (pair.empty()) {
            continue;
        }
        const std::string place = fmt::format("load chart, '{}'", pair);
        const std::size_t colon = pair.find(':');
        const std::optional<double> radius = parseNumber(trimmed(pair.substr(0, colon)));
        const std::optional<double> tonnes =
            colon == std::string_view::npos ? std::nullopt : parseNumber(trimmed(pair.substr(colon + 1)));
        if (!radius || !tonnes) {
            throw Error({.place = place, .cause = "write each row as METRES:TONNES, as in 20:12,40:5.5"});
        }
        if (const std::string fault = faultInChartRow({*radius, *tonnes}, chart); !fault.empty()) {
            throw Error({.place = place, .cause = fault});
        }
        chart.push_back({*radius, *tonnes});
    }
    std::ranges::sort(chart, {}, &Capacity::radiusMetres);
    return chart;
}

std::vector<Capacity> typicalChart(const Crane& crane)
{
    const double reach = std::floor(CraneGeometry(crane).greatestRadius * 10) / 10;
    if (crane.kind == CraneKind::Polar) {
        return {{reach, 200}};
    }
    const bool isTower = crane.kind == CraneKind::Tower;
    const double mostTonnes = isTower ? 12 : 200;
    const double tonneMetres = isTower ? 240 : 2000;
    const auto rowAt = [&](double radius) {
        return Capacity{radius, std::min(mostTonnes, std::floor(tonneMetres / radius * 10) / 10)};
    };
    constexpr int stepMetres = 5;
    std::vector<Capacity> chart;
    for (int radius = static_cast<int>(tonneMetres / mostTonnes); radius < reach; radius += stepMetres) {
        chart.push_back(rowAt(radius));
    }
    chart.push_back(rowAt(reach));
    return chart;
}

bool hasTypicalChart(const Crane& crane)
{
    return crane.chart == typicalChart(crane);
}

double reachOf(const Crane& crane)
{
    const double steel = CraneGeometry(crane).greatestRadius;
    return crane.chart.empty() ? steel : std::min(steel, crane.chart.back().radiusMetres);
}

} // namespace gantry
