#include "app/exchange/schedules/predecessor_list.h"

#include "app/exchange/text_decoder.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/project/name_pattern.h"

#include <algorithm>
#include <cmath>

namespace gantry {
namespace {

struct LagUnit {
    std::array<std::string_view, 5> words;
    double workingHours = 0;
};

constexpr double hoursInDay = 8;
constexpr std::array<LagUnit, 4> lagUnits{{{{"d", "dy", "dys", "day", "days"}, hoursInDay},
                                           {{"h", "hr", "hrs", "hour", "hours"}, 1},
                                           {{"w", "wk", "wks", "week", "weeks"}, 40},
                                           {{"m", "min", "mins", "minute", "minutes"}, 1.0 / 60}}};

/// "2d" or "1,5 hours". A bare number is days.
std::optional<double> lagHoursOf(std::string_view text)
{
    constexpr double longest = 1e6;
    std::string lag = foldCase(trimmed(text));
    std::ranges::replace(lag, ',', '.');
    const std::size_t numberEnd = std::min(lag.find_first_not_of("0123456789."), lag.size());
    const auto amount = parseNumber(std::string_view(lag).substr(0, numberEnd));
    const std::string_view word = numberEnd == lag.size() ? "d" : trimmed(std::string_view(lag).substr(numberEnd));
    for (const LagUnit& unit : lagUnits) {
        if (amount && *amount <= longest && std::ranges::find(unit.words, word) != unit.words.end()) {
            return *amount * unit.workingHours;
        }
    }
    return std::nullopt;
}

/// An id, perhaps followed by a type.
std::optional<SourceDependency> readIdAndType(std::string_view text, const TaskFinder& find)
{
    if (const auto task = find(text)) {
        return SourceDependency{.predecessor = *task};
    }
    if (text.size() <= 2) {
        return std::nullopt;
    }
    std::string word(text.substr(text.size() - 2));
    std::ranges::replace(word, 'f', 'F');
    std::ranges::replace(word, 's', 'S');
    std::string_view id = trimmed(text.substr(0, text.size() - 2));
    id.remove_suffix(id.ends_with(':') ? 1 : 0);
    const auto type = fromWord<DependencyType>(word);
    const auto task = type ? find(id) : std::nullopt;
    return task ? std::optional(SourceDependency{.predecessor = *task, .type = *type}) : std::nullopt;
}

/// Ids may hold signs and end in "FS", so the longest reading that is a task's id wins.
std::optional<SourceDependency> readEntry(std::string_view entry, const TaskFinder& find)
{
    if (const auto plain = readIdAndType(entry, find)) {
        return plain;
    }
    const std::size_t sign = entry.find_last_of("+-");
    if (sign == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view head = trimmed(entry.substr(0, sign));
    const std::string_view lag = entry.substr(sign + 1);
    // Without a unit, "A100-2" is more likely a mistyped id than a lag, and "A100+2,3" is two entries.
    const bool hasUnit = lag.find_first_not_of("0123456789., ") != std::string_view::npos;
    if (!hasUnit && ((entry[sign] == '-' && find(head)) || lag.find(',') != std::string_view::npos)) {
        return std::nullopt;
    }
    auto dependency = readIdAndType(head, find);
    const auto hours = lagHoursOf(lag);
    if (!dependency || !hours) {
        return std::nullopt;
    }
    dependency->lagHours = entry[sign] == '-' ? 0 - *hours : *hours;
    return dependency;
}

} // namespace

std::vector<SourceDependency> readPredecessors(std::string_view list, std::size_t successor, const TaskFinder& find)
{
    std::vector<SourceDependency> dependencies;
    const auto add = [&](std::string_view entry) {
        auto dependency = readEntry(entry, find);
        if (!dependency) {
            return false;
        }
        if (dependency->predecessor == successor) {
            throw Error({.cause = quotedValue(entry) + " makes the task its own predecessor; remove it"});
        }
        dependency->successor = successor;
        const auto isSame = [&](const SourceDependency& other) {
            return other.predecessor == dependency->predecessor && other.type == dependency->type &&
                   other.lagHours == dependency->lagHours;
        };
        if (std::ranges::none_of(dependencies, isSame)) {
            dependencies.push_back(*dependency);
        }
        return true;
    };
    // A comma may belong to an id or a number, so it separates only where the whole makes no sense.
    for (const std::string_view piece : listEntries(list, ";|\n")) {
        if (add(piece)) {
            continue;
        }
        for (const std::string_view entry : listEntries(piece, ",")) {
            if (!add(entry)) {
                throw Error({.cause = quotedValue(entry) + " is not the id of a task in this file, with or without a "
                                                           "type and lag; write it like A100 or A100SS+2d"});
            }
        }
    }
    return dependencies;
}

std::vector<std::string_view> listEntries(std::string_view list, std::string_view separators)
{
    std::vector<std::string_view> entries;
    for (std::size_t at = 0; at < list.size();) {
        const std::size_t end = std::min(list.find_first_of(separators, at), list.size());
        if (const std::string_view entry = trimmed(list.substr(at, end - at)); !entry.empty()) {
            entries.push_back(entry);
        }
        at = end + 1;
    }
    return entries;
}

} // namespace gantry
