#include "app/demo/programme_csv.h"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace gantry::demo {
namespace {

constexpr int daysPerWeek = 5;
constexpr std::string_view milestoneType = "milestone";

/// Working days, both included.
struct Days {
    int first = std::numeric_limits<int>::max();
    int last = 0;

    void add(const Days& other) { *this = {std::min(first, other.first), std::max(last, other.last)}; }
};

struct Row {
    std::string id;
    std::string name;
    std::string parent;
    Days days;
    Days baseline;
    std::string predecessors;
    std::string type;
    std::string objects;
};

std::string dateOf(int workingDay)
{
    const SiteTime firstMonday = siteTime(2027, 3, 1);
    return formatDate(firstMonday + std::chrono::days(workingDay / daysPerWeek * 7 + workingDay % daysPerWeek));
}

std::string quoted(const std::string& text)
{
    std::string cell(csv_write(nullptr, 0, text.data(), text.size()), '\0');
    csv_write(cell.data(), cell.size(), text.data(), text.size());
    return cell;
}

std::string line(const Row& row)
{
    const char* const time = row.type == milestoneType ? " 17:00" : "";
    const auto dates = [&](const Days& days) { return dateOf(days.first) + time + "," + dateOf(days.last) + time; };
    return fmt::format("{},{},{},{},{},{},{},{}\n", row.id, quoted(row.name), row.parent, dates(row.days),
                       dates(row.baseline), row.predecessors, row.type, row.objects);
}

void appendItem(std::string& list, const std::string& item)
{
    list += (list.empty() ? "" : "; ") + item;
}

std::string phaseCode(std::size_t phase)
{
    return {static_cast<char>('A' + phase)};
}

/// Each phase's activities by start, and their codes: A100, A110 and so on.
struct Numbering {
    std::vector<std::vector<std::size_t>> phases;
    std::vector<std::string> codes;
};

Numbering numberActivities(const Programme& programme)
{
    Numbering numbering;
    numbering.phases.resize(programme.phases.size());
    numbering.codes.resize(programme.activities.size());
    for (std::size_t index = 0; index < programme.activities.size(); ++index) {
        numbering.phases[programme.activities[index].phase].push_back(index);
    }
    for (std::size_t phase = 0; phase < numbering.phases.size(); ++phase) {
        std::vector<std::size_t>& order = numbering.phases[phase];
        std::ranges::stable_sort(order, {}, [&](std::size_t index) { return programme.activities[index].firstDay; });
        for (std::size_t place = 0; place < order.size(); ++place) {
            numbering.codes[order[place]] = fmt::format("{}{}", phaseCode(phase), 100 + 10 * place);
        }
    }
    return numbering;
}

Days daysOf(const Activity& activity, const UnitStart& unit)
{
    const int first = activity.firstDay + unit.weeksLate * daysPerWeek;
    const int last = first + activity.days - 1;
    return {std::min(first, last), last};
}

Row rowOf(const Activity& activity, const UnitStart& unit, std::span<const std::string> codes,
          const std::string& codePrefix)
{
    Row row{.name = activity.name,
            .days = daysOf(activity, unit),
            .type = std::string(activity.days == 0 ? milestoneType : wordFor(activity.kind))};
    for (const Wait& wait : activity.waits) {
        appendItem(row.predecessors, fmt::format("{}{}{}{}", codePrefix, codes[wait.activity], wordFor(wait.type),
                                                 wait.lagDays == 0 ? "" : fmt::format("+{}d", wait.lagDays)));
    }
    for (const std::string& pattern : activity.objectPatterns) {
        appendItem(row.objects, unit.label + " " + pattern);
    }
    return row;
}

} // namespace

std::string programmeCsv(std::span<const UnitStart> units)
{
    const Programme baseline = unitProgramme(Edition::Baseline);
    const Programme programme = unitProgramme(Edition::Current);
    const Programme flawed = unitProgramme(Edition::Flawed);
    const Numbering numbering = numberActivities(programme);
    const bool several = units.size() > 1;
    std::string text = "id,name,parent,start,finish,baseline start,baseline finish,predecessors,type,objects\n";
    for (std::size_t phase = 0; phase < programme.phases.size(); ++phase) {
        Row phaseRow{.id = phaseCode(phase), .name = programme.phases[phase]};
        std::string phaseText;
        for (const UnitStart& unit : units) {
            const std::string codePrefix = several ? unit.label + "." : "";
            Row unitRow{
                .id = codePrefix + phaseRow.id, .name = unit.label + " " + phaseRow.name, .parent = phaseRow.id};
            std::string unitText;
            for (const std::size_t index : numbering.phases[phase]) {
                Row row =
                    rowOf((unit.flawed ? flawed : programme).activities[index], unit, numbering.codes, codePrefix);
                row.baseline = daysOf(baseline.activities[index], unit);
                row.id = codePrefix + numbering.codes[index];
                row.parent = unitRow.id;
                unitRow.days.add(row.days);
                unitRow.baseline.add(row.baseline);
                unitText += line(row);
            }
            phaseRow.days.add(unitRow.days);
            phaseRow.baseline.add(unitRow.baseline);
            phaseText += (several ? line(unitRow) : "") + unitText;
        }
        text += line(phaseRow) + phaseText;
    }
    return text;
}

} // namespace gantry::demo
