#include "core/project/colour_key.h"

#include "core/base/distinct.h"
#include "core/base/number_text.h"
#include "core/project/folded_text.h"
#include "core/project/value_lookup.h"

#include <fmt/format.h>

#include <cmath>
#include <map>
#include <numeric>
#include <unordered_map>
#include <unordered_set>

namespace gantry {
namespace {

/// The first few differ most. None is the selection's blue, or a grey.
constexpr std::array<Colour, mostColouredValues> valueColours{{{240, 140, 30},
                                                               {40, 160, 150},
                                                               {214, 60, 70},
                                                               {140, 90, 200},
                                                               {110, 185, 60},
                                                               {245, 210, 60},
                                                               {110, 195, 240},
                                                               {235, 120, 180},
                                                               {140, 90, 55},
                                                               {35, 70, 115},
                                                               {30, 110, 60},
                                                               {140, 30, 80},
                                                               {250, 190, 150},
                                                               {160, 230, 190},
                                                               {200, 175, 240},
                                                               {140, 140, 30},
                                                               {220, 50, 210},
                                                               {205, 235, 110}}};
constexpr std::array<Colour, 5> rampColours{
    {{250, 230, 110}, {245, 165, 60}, {222, 90, 75}, {155, 45, 115}, {65, 25, 105}}};
constexpr Colour othersColour{120, 126, 136};
constexpr Colour noValueColour{218, 221, 226};

constexpr std::size_t mostSingleNumbers = 10;
constexpr std::size_t rangeCount = 7;

using ValueReader = std::function<std::string_view(const Object&)>;

ValueReader taskReader(const Project& project)
{
    std::unordered_map<ObjectId, const Task*> firsts;
    for (const Link& link : project.links()) {
        const Task& task = project.at(link.task);
        const Task*& first = firsts[link.object];
        first = first == nullptr || task.start < first->start ? &task : first;
    }
    return [firsts = std::move(firsts)](const Object& object) {
        const auto found = firsts.find(object.id);
        return found == firsts.end() ? std::string_view() : std::string_view(found->second->code);
    };
}

template <typename Record>
std::string_view nameOf(const Project& project, Id<Record> id)
{
    const Record* record = project.find(id);
    return record == nullptr ? std::string_view() : std::string_view(record->name);
}

ValueReader readerOf(const Project& project, std::string_view property)
{
    const std::string key = foldCase(property);
    if (key == "model") {
        return [&project](const Object& object) { return nameOf(project, object.model); };
    }
    if (key == "group") {
        return [&project](const Object& object) { return nameOf(project, object.parent); };
    }
    if (key == "task") {
        return taskReader(project);
    }
    return [&project, lookup = ValueLookup(key), ofMaterial = key == "material"](const Object& object) mutable {
        const bool hasMaterial = ofMaterial && !object.materials.empty();
        return lookup.of(object).value_or(hasMaterial ? nameOf(project, object.materials.front()) : "");
    };
}

/// The different values, and which of them each object has. The first is the blank one.
struct Tally {
    std::vector<std::string_view> values{{}};
    std::vector<std::size_t> counts{0};
    std::vector<std::pair<ObjectId, std::size_t>> holders;
};

Tally tallyOf(const Project& project, const ValueReader& read)
{
    Tally tally;
    tally.holders.reserve(project.objects().size());
    std::unordered_map<std::string_view, std::size_t> bySpelling{{{}, 0}};
    std::unordered_map<std::string, std::size_t> byFolded;
    for (const Object& object : project.objects()) {
        if (object.isGroup()) {
            continue;
        }
        const auto [spelling, isNew] = bySpelling.try_emplace(trimmed(read(object)));
        if (isNew) {
            spelling->second = byFolded.try_emplace(foldCase(spelling->first), tally.values.size()).first->second;
        }
        if (spelling->second == tally.values.size()) {
            tally.values.push_back(spelling->first);
            tally.counts.push_back(0);
        }
        ++tally.counts[spelling->second];
        tally.holders.emplace_back(object.id, spelling->second);
    }
    return tally;
}

/// Rows with no objects yet, and the row of each of a tally's values but the blank one.
struct Banding {
    std::vector<ColourKeyRow> rows;
    std::vector<std::size_t> rowOfValue;
};

Banding bandsOfWords(const Tally& tally)
{
    std::vector<std::size_t> chosen(tally.values.size() - 1);
    std::iota(chosen.begin(), chosen.end(), 1);
    const std::size_t coloured = std::min(chosen.size(), mostColouredValues);
    std::ranges::stable_sort(chosen, std::greater(), [&](std::size_t value) { return tally.counts[value]; });
    chosen.resize(coloured);
    std::ranges::sort(chosen, {}, [&](std::size_t value) { return foldCase(tally.values[value]); });

    Banding banding{.rowOfValue = std::vector(tally.values.size(), coloured)};
    for (const std::size_t value : chosen) {
        banding.rowOfValue[value] = banding.rows.size();
        banding.rows.push_back(
            {.label = std::string(tally.values[value]), .colour = valueColours.at(banding.rows.size())});
    }
    banding.rows.push_back({.kind = ColourKeyRow::Kind::Others, .label = "Other values", .colour = othersColour});
    return banding;
}

Colour rampColour(std::size_t step, std::size_t steps)
{
    const double at =
        steps < 2 ? 1 : static_cast<double>(step * (rampColours.size() - 1)) / static_cast<double>(steps - 1);
    const std::size_t low = std::min(static_cast<std::size_t>(at), rampColours.size() - 2);
    const auto mixed = [&](std::uint8_t Colour::* channel) {
        const double from = rampColours.at(low).*channel;
        const double to = rampColours.at(low + 1).*channel;
        return static_cast<std::uint8_t>(std::lround(std::lerp(from, to, at - static_cast<double>(low))));
    };
    return {mixed(&Colour::red), mixed(&Colour::green), mixed(&Colour::blue)};
}

/// The number with the fewest digits that is above `low` and no higher than `high`.
double roundestIn(double low, double high)
{
    if (low < 0 && high >= 0) {
        return 0;
    }
    // Through text, so that a label's 0.3 is the very number that an object's 0.3 is.
    for (int digits = 0; digits < std::numeric_limits<double>::digits10; ++digits) {
        const double round = parseNumber(fmt::format("{:.{}e}", std::midpoint(low, high), digits)).value_or(high);
        if (round > low && round <= high) {
            return round;
        }
    }
    return high;
}

/// Where each row but the first begins. The numbers are distinct and in order.
std::vector<double> startsOfRows(const std::vector<double>& numbers)
{
    if (numbers.size() <= mostSingleNumbers) {
        return {numbers.begin() + 1, numbers.end()};
    }
    std::vector<double> starts;
    const std::size_t slack = numbers.size() / rangeCount / 4;
    for (std::size_t range = 1; range < rangeCount; ++range) {
        const std::size_t first = range * numbers.size() / rangeCount;
        starts.push_back(roundestIn(numbers[first - 1 - slack], numbers[first + slack]));
    }
    return starts;
}

/// None unless every value is a number.
std::optional<Banding> bandsOfNumbers(const Tally& tally)
{
    std::vector<double> numbers;
    for (const std::string_view value : std::span(tally.values).subspan(1)) {
        const std::optional<double> number = parseNumber(value);
        if (!number) {
            return std::nullopt;
        }
        numbers.push_back(*number);
    }
    if (numbers.empty()) {
        return std::nullopt;
    }
    std::vector<double> distinct = numbers;
    sortDistinct(distinct);
    const std::vector<double> starts = startsOfRows(distinct);

    Banding banding{.rowOfValue = {0}};
    for (std::size_t row = 0; row <= starts.size(); ++row) {
        std::string label = distinct.size() <= mostSingleNumbers ? fmt::format("{}", distinct[row])
                            : row == 0                           ? fmt::format("< {}", starts.front())
                            : row == starts.size()               ? fmt::format("≥ {}", starts.back())
                                                                 : fmt::format("{} … {}", starts[row - 1], starts[row]);
        banding.rows.push_back({.label = std::move(label), .colour = rampColour(row, starts.size() + 1)});
    }
    for (const double number : numbers) {
        banding.rowOfValue.push_back(
            static_cast<std::size_t>(std::ranges::upper_bound(starts, number) - starts.begin()));
    }
    return banding;
}

} // namespace

ColourKey colourKeyOf(const Project& project, std::string_view property)
{
    property = trimmed(property);
    if (property.empty()) {
        return {};
    }
    const Tally tally = tallyOf(project, readerOf(project, property));
    std::optional<Banding> numbered = bandsOfNumbers(tally);
    Banding banding = numbered ? std::move(*numbered) : bandsOfWords(tally);
    banding.rowOfValue.front() = banding.rows.size();
    banding.rows.push_back({.kind = ColourKeyRow::Kind::None, .label = "No value", .colour = noValueColour});
    for (const auto& [object, value] : tally.holders) {
        banding.rows[banding.rowOfValue[value]].objects.push_back(object);
    }
    std::erase_if(banding.rows, [](const ColourKeyRow& row) { return row.objects.empty(); });
    return {std::string(property), std::move(banding.rows)};
}

std::vector<std::string> propertiesInUse(const Project& project)
{
    std::unordered_set<std::string_view> spellings;
    std::map<std::string, std::string_view> byFolded;
    for (const Object& object : project.objects()) {
        for (const Property& property : object.isGroup() ? std::span<const Property>() : object.properties.entries()) {
            if (spellings.insert(property.key).second) {
                byFolded.try_emplace(foldCase(property.key), property.key);
            }
        }
    }
    std::vector<std::string> keys;
    keys.reserve(byFolded.size());
    for (const auto& [folded, key] : byFolded) {
        keys.emplace_back(key);
    }
    return keys;
}

} // namespace gantry
