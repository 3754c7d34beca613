#include "app/exchange/schedules/predecessor_list.h"

#include "app/exchange/schedules/cell_text.h"
#include "app/exchange/schedules/schedule_limits.h"
#include "app/exchange/text_decoder.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/project/name_pattern.h"

#include <fmt/format.h>

#include <cmath>
#include <set>

namespace gantry {
namespace {

struct Lag {
    double amount = 0;
    LagBasis basis = LagBasis::WorkingHours;
};

/// One of the unit. An e in front makes it elapsed time, as in Microsoft Project.
std::optional<Lag> unitCalled(std::string_view word)
{
    struct Unit {
        std::string_view words;
        double workingHours = 0;
        double elapsedHours = 0;
    };
    static const auto units = [] {
        std::map<std::string, Lag, std::less<>> all{{"%", {1, LagBasis::PercentOfWork}},
                                                    {"e%", {1, LagBasis::PercentOfElapsed}}};
        for (const Unit& unit :
             {Unit{"d dy dys day days 天 工作日 个工作日", 8, 24}, Unit{"h hr hrs hour hours 小时 工时 个工时", 1, 1},
              Unit{"w wk wks week weeks 周 周工时", 40, 168}, Unit{"mo mon mons month months 月 个月 月工时", 160, 720},
              Unit{"m min mins minute minutes 分钟", 1.0 / 60, 1.0 / 60}}) {
            for (const std::string_view name : listEntries(unit.words, " ")) {
                all[std::string(name)] = {unit.workingHours};
                all[std::string("e").append(name)] = {unit.elapsedHours, LagBasis::ElapsedHours};
            }
        }
        return all;
    }();
    const auto found = units.find(word);
    return found == units.end() ? std::nullopt : std::optional(found->second);
}

/// "2d" or "1,5 hours". A bare number is days.
std::optional<Lag> lagIn(std::string_view text)
{
    std::string lag = foldCase(trimmed(text.substr(0, text.size() - (text.ends_with('?') ? 1 : 0))));
    std::ranges::replace(lag, ',', '.');
    const std::size_t numberEnd = std::min(lag.find_first_not_of("0123456789."), lag.size());
    const auto amount = parseNumber(std::string_view(lag).substr(0, numberEnd));
    const auto unit = unitCalled(numberEnd == lag.size() ? "d" : trimmed(std::string_view(lag).substr(numberEnd)));
    if (!amount || !unit || *amount * unit->amount > schedule_limits::lagHours) {
        return std::nullopt;
    }
    return Lag{*amount * unit->amount, unit->basis};
}

std::optional<DependencyType> typeIn(std::string_view text)
{
    std::string word(text);
    std::ranges::replace(word, 'f', 'F');
    std::ranges::replace(word, 's', 'S');
    return fromWord<DependencyType>(word);
}

/// An id, perhaps followed by a type.
std::optional<SourceDependency> readIdAndType(std::string_view text, const TaskFinder& find)
{
    if (const auto task = find(text)) {
        return SourceDependency{.predecessor = *task};
    }
    const auto type = text.size() > 2 ? typeIn(text.substr(text.size() - 2)) : std::nullopt;
    if (!type) {
        return std::nullopt;
    }
    const std::string_view id = trimmed(text.substr(0, text.size() - 2));
    auto task = find(id);
    task = !task && id.ends_with(':') ? find(id.substr(0, id.size() - 1)) : task;
    return task ? std::optional(SourceDependency{.predecessor = *task, .type = *type}) : std::nullopt;
}

/// Where the lag starts. Primavera writes it after the type and a space, with no plus: "A100: FS 5".
std::size_t lagStartIn(std::string_view entry)
{
    const std::size_t space = entry.rfind(' ');
    const bool followsType = space != std::string_view::npos && space > 3 && typeIn(entry.substr(space - 2, 2)) &&
                             entry.substr(space - 4, 2) == ": " &&
                             entry.find_first_of("+-", space) == std::string::npos;
    return followsType ? space : entry.find_last_of("+-");
}

/// Ids may hold signs and end in "FS", so the longest reading that is a task's id wins.
std::optional<WrittenDependency> readEntry(std::string_view entry, const TaskFinder& find)
{
    if (const auto plain = readIdAndType(entry, find)) {
        return WrittenDependency{*plain};
    }
    const std::size_t sign = lagStartIn(entry);
    if (sign == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view head = trimmed(entry.substr(0, sign));
    const std::string_view tail = entry.substr(sign + 1);
    // Without a unit, "A100-2" is more likely a mistyped id than a lag, and "A100+2,3" is two entries.
    const bool hasUnit = tail.find_first_not_of("0123456789., ") != std::string_view::npos;
    if (!hasUnit && ((entry[sign] == '-' && find(head)) || tail.find(',') != std::string_view::npos)) {
        return std::nullopt;
    }
    auto dependency = readIdAndType(head, find);
    const auto lag = lagIn(tail);
    if (!dependency || !lag) {
        return std::nullopt;
    }
    dependency->lagHours = entry[sign] == '-' ? 0 - lag->amount : lag->amount;
    return WrittenDependency{*dependency, lag->basis};
}

/// As listEntries(), but a separator within an id in double quotes is part of it.
std::vector<std::string_view> entriesIn(std::string_view list, std::string_view separators)
{
    std::vector<std::string_view> entries;
    while (!(list = trimmed(list)).empty()) {
        std::size_t idEnd = 0;
        while (idEnd < list.size() && list[idEnd] == '"' && list.find('"', idEnd + 1) != std::string_view::npos) {
            idEnd = list.find('"', idEnd + 1) + 1;
        }
        const std::size_t end = std::min(list.find_first_of(separators, idEnd), list.size());
        if (end > 0) {
            entries.push_back(trimmed(list.substr(0, end)));
        }
        list.remove_prefix(std::min(end + 1, list.size()));
    }
    return entries;
}

} // namespace

std::vector<WrittenDependency> readPredecessors(std::string_view list, std::size_t successor, const TaskFinder& find)
{
    const TaskFinder findQuoted = [&](std::string_view id) -> std::optional<std::size_t> {
        if (id.size() > 4 * schedule_limits::idBytes) {
            return std::nullopt;
        }
        if (id.size() < 3 || !id.starts_with('"') || !id.ends_with('"')) {
            return find(id);
        }
        std::string inner(id.substr(1, id.size() - 2));
        replaceAll(inner, "\"\"", "\"");
        return find(inner);
    };
    std::vector<WrittenDependency> dependencies;
    std::set<std::tuple<std::size_t, DependencyType, double>> seen;
    const auto add = [&](std::string_view entry) {
        auto written = readEntry(entry, findQuoted);
        if (!written) {
            return false;
        }
        SourceDependency& dependency = written->dependency;
        if (dependency.predecessor == successor) {
            throw Error({.cause = quotedValue(entry) + " makes the task its own predecessor; remove it"});
        }
        dependency.successor = successor;
        if (seen.emplace(dependency.predecessor, dependency.type, dependency.lagHours).second) {
            dependencies.push_back(*written);
        }
        return true;
    };
    // A comma may belong to an id or a number, so it separates only where the whole makes no sense.
    for (const std::string_view piece : entriesIn(list, ";|\n")) {
        if (add(piece)) {
            continue;
        }
        std::string commas(piece);
        replaceAll(commas, "、", ",");
        for (const std::string_view entry : entriesIn(commas, ",")) {
            if (!add(entry)) {
                throw Error(
                    {.cause = quotedValue(entry) +
                              " is not the id of a task in this file, with or without a type and lag; write it "
                              "like A100 or A100SS+2d, or leave the column out with --column \"HEADING=ignore\""});
            }
        }
    }
    return dependencies;
}

std::string predecessorAsText(std::string_view id, DependencyType type, double lagHours)
{
    std::string text(id);
    if (plainCharacters(id).find_first_of(";|\n\"") != std::string::npos || meansNone(id)) {
        replaceAll(text, "\"", "\"\"");
        text = fmt::format("\"{}\"", text);
    }
    const bool hasLag = std::abs(lagHours) >= 0.0001; // Anything less would be written with an exponent.
    if (type != DependencyType::FinishStart || hasLag) {
        text.append(" ").append(wordFor(type));
    }
    return hasLag ? fmt::format("{}{:+}h", text, lagHours) : text;
}

} // namespace gantry
