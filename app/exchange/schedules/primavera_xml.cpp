#include "app/exchange/schedules/cell_text.h"
#include "app/exchange/schedules/primavera_project.h"
#include "app/exchange/schedules/project_choice.h"
#include "app/exchange/schedules/schedule_limits.h"
#include "app/exchange/schedules/xml_schedule.h"

#include <cmath>

namespace gantry {
namespace {

using Type = PrimaveraActivity::Type;

struct ProjectElements {
    std::vector<PrimaveraHeading> headings;
    std::map<std::string_view, pugi::xml_node> byKey;
};

ProjectElements projectsIn(const XmlRecord& root)
{
    ProjectElements projects;
    for (const std::string_view name : {"Project", "BaselineProject"}) {
        root.forEach(name, [&](const XmlRecord& project) {
            const std::string title = project.text("Name");
            const std::string id = project["Id"].empty() ? title : project.text("Id");
            const std::string_view key = project["ObjectId"].empty() ? project["Name"] : project["ObjectId"];
            if (!projects.byKey.emplace(key, project.element()).second) {
                project.fail("ObjectId", "is the number of another project too; export the file again");
            }
            checkTaskCount(project.count("Activity"));
            projects.headings.push_back({.key = key,
                                         .choice = {id, title, project.count("Activity")},
                                         .isExternal = project.element().attribute("external").as_bool(),
                                         .isBaseline = name != "Project"});
        });
    }
    projects.headings = importableProjects(projects.headings);
    return projects;
}

/// A shift's finish is written as its last minute: 15:59 for 16:00.
WorkingDay shiftsIn(const XmlRecord& day)
{
    WorkingDay shifts;
    day.forEach("WorkTime", [&](const XmlRecord& shift) {
        if (!shift["Start"].empty() || !shift["Finish"].empty()) {
            const std::int64_t finish = shift.minuteOfDay("Finish");
            shifts.push_back({shift.minuteOfDay("Start"), finish % 5 == 4 ? finish + 1 : finish});
        }
    });
    return shifts;
}

CalendarDraft calendarIn(const XmlRecord& calendar)
{
    constexpr std::array<std::string_view, 7> days{"Monday", "Tuesday",  "Wednesday", "Thursday",
                                                   "Friday", "Saturday", "Sunday"};
    CalendarDraft draft{.name = calendar.text("Name"), .base = std::string(calendar["BaseCalendarObjectId"])};
    calendar.child("StandardWorkWeek").forEach("StandardWorkHours", [&](const XmlRecord& day) {
        const auto index = static_cast<std::size_t>(std::ranges::find(days, day["DayOfWeek"]) - days.begin());
        if (index == days.size()) {
            day.fail("DayOfWeek", "is not a day of the week");
        }
        draft.week[index] = shiftsIn(day);
    });
    calendar.child("HolidayOrExceptions").forEach("HolidayOrException", [&](const XmlRecord& exception) {
        if (const auto day = exception.time("Date")) {
            draft.exceptions.push_back({*day, *day, shiftsIn(exception)});
        }
    });
    return draft;
}

Type typeOf(std::string_view words)
{
    return words == "Start Milestone"    ? Type::StartMilestone
           : words == "Finish Milestone" ? Type::FinishMilestone
           : words == "Level of Effort"  ? Type::LevelOfEffort
           : words == "WBS Summary"      ? Type::WbsSummary
                                         : Type::Work;
}

/// Primavera writes a fraction. Other programs' exports may hold a percentage.
std::optional<double> percentOf(const XmlRecord& activity)
{
    const auto share = activity.number("PercentComplete");
    if (!share) {
        return std::nullopt;
    }
    return std::round(std::clamp(*share > 1 ? *share : *share * 100, 0.0, 100.0) * 100) / 100;
}

PrimaveraDates datesIn(const XmlRecord& activity, std::string_view start, std::string_view finish)
{
    return {activity.time(start, startOfWork), activity.time(finish, endOfWork)};
}

PrimaveraActivity activityIn(const XmlRecord& record)
{
    PrimaveraActivity activity{.key = record["ObjectId"],
                               .wbs = record["WBSObjectId"],
                               .calendar = record["CalendarObjectId"],
                               .id = record.text("Id"),
                               .name = record.text("Name"),
                               .type = typeOf(record["Type"]),
                               .actual = datesIn(record, "ActualStartDate", "ActualFinishDate"),
                               .remaining = datesIn(record, "RemainingEarlyStartDate", "RemainingEarlyFinishDate"),
                               .planned = datesIn(record, "PlannedStartDate", "PlannedFinishDate"),
                               .percentComplete = percentOf(record),
                               .where = record.where()};
    const PrimaveraDates shown = datesIn(record, "StartDate", "FinishDate");
    if (!activity.remaining.start && !activity.remaining.finish && !activity.planned.start &&
        !activity.planned.finish) {
        activity.remaining = shown;
    }
    return activity;
}

/// The value is in a field named after its type, such as <TextValue> or <StartDateValue>.
std::string fieldValueIn(const XmlRecord& field)
{
    for (const std::string_view name : {"TextValue", "IntegerValue", "DoubleValue", "CostValue", "IndicatorValue",
                                        "StartDateValue", "FinishDateValue", "CodeValue"}) {
        if (std::string value = field.text(name); !value.empty()) {
            if (name.ends_with("DateValue")) {
                replaceAll(value, "T00:00:00", "");
                std::ranges::replace(value, 'T', ' ');
            }
            return value;
        }
    }
    return {};
}

PrimaveraRelationship relationshipIn(const XmlRecord& link)
{
    constexpr std::array<std::string_view, 4> types{"Finish to Start", "Start to Start", "Finish to Finish",
                                                    "Start to Finish"};
    const std::string_view words = link["Type"].empty() ? types[0] : link["Type"];
    const auto type = static_cast<std::size_t>(std::ranges::find(types, words) - types.begin());
    if (type == types.size()) {
        link.fail("Type", "is not a type of relationship");
    }
    return {link["PredecessorActivityObjectId"], link["SuccessorActivityObjectId"], static_cast<DependencyType>(type),
            link.number("Lag", -schedule_limits::lagHours, schedule_limits::lagHours).value_or(0)};
}

/// What applies to all projects lies in the root, and what belongs to one lies in it.
void readCodes(const XmlRecord& root, const XmlRecord& project, PrimaveraCodes& codes)
{
    for (const XmlRecord* holder : {&root, &project}) {
        holder->forEach("ActivityCodeType", [&](const XmlRecord& type) {
            const std::string_view scope = type["Scope"];
            codes.addType(type["ObjectId"], type.text("Name"), scope == "Project" || scope == "EPS" ? scope : "");
        });
    }
    root.forEach("UDFType", [&](const XmlRecord& type) {
        if (type["SubjectArea"] == "Activity") {
            codes.addField(type["ObjectId"], type.text("Title"));
        }
    });
    for (const XmlRecord* holder : {&root, &project}) {
        holder->forEach("ActivityCode", [&](const XmlRecord& code) {
            codes.addValue(code["ObjectId"], code["CodeTypeObjectId"], code.text("CodeValue"),
                           code.text("Description"));
        });
    }
}

CalendarSet calendarsFor(const XmlFile& file, const XmlRecord& root, const XmlRecord& project)
{
    std::map<std::string_view, pugi::xml_node> elements;
    for (const XmlRecord* holder : {&root, &project}) {
        holder->forEach("Calendar",
                        [&](const XmlRecord& calendar) { elements[calendar["ObjectId"]] = calendar.element(); });
    }
    return CalendarSet([&file, elements = std::move(elements)](const std::string& key) {
        const auto found = elements.find(key);
        return found == elements.end() ? std::nullopt : std::optional(calendarIn(XmlRecord(file, found->second)));
    });
}

} // namespace

std::vector<ProjectChoice> primaveraXmlProjects(const XmlFile& file)
{
    return choicesAmong(projectsIn(XmlRecord(file, file.root())).headings);
}

SourceSchedule readPrimaveraXml(const XmlFile& file, const ReadOptions& options, const Progress& progress)
{
    const XmlRecord root(file, file.root(), options.dateOrder);
    const ProjectElements projects = projectsIn(root);
    const std::size_t chosen = chooseProject(choicesAmong(projects.headings), options.project, "project");
    const XmlRecord record(file, projects.byKey.at(projects.headings[chosen].key), options.dateOrder);

    PrimaveraCodes codes;
    readCodes(root, record, codes);
    PrimaveraProject project{.dataDate = record.time("DataDate", startOfWork),
                             .calendar = record["ActivityDefaultCalendarObjectId"]};
    const std::string_view ownWbs = record["WBSObjectId"];
    record.forEach("WBS", [&](const XmlRecord& wbs) {
        if (wbs["ObjectId"] != ownWbs) {
            project.wbs.push_back({wbs["ObjectId"], wbs["ParentObjectId"], wbs.text("Code"), wbs.text("Name"),
                                   wbs.number("SequenceNumber").value_or(0), wbs.where()});
        }
    });

    // With no baseline assigned, Primavera fills an activity's baseline fields with its own planned dates.
    const std::string_view baselineKey = record["CurrentBaselineProjectObjectId"];
    const bool hasBaseline = !baselineKey.empty() && baselineKey != record["ObjectId"];
    if (const auto baseline = projects.byKey.find(baselineKey); hasBaseline && baseline != projects.byKey.end()) {
        XmlRecord(file, baseline->second, options.dateOrder).forEach("Activity", [&](const XmlRecord& activity) {
            project.baseline.push_back(activityIn(activity));
        });
    }
    project.activities.reserve(record.count("Activity"));
    record.forEach("Activity", [&](const XmlRecord& entry) {
        progress.throwIfCancelled();
        PrimaveraActivity& activity = project.activities.emplace_back(activityIn(entry));
        if (hasBaseline) {
            activity.baseline = datesIn(entry, "BaselineStartDate", "BaselineFinishDate");
        }
        entry.forEach("Code", [&](const XmlRecord& code) { codes.assignValue(activity, code["ValueObjectId"]); });
        entry.forEach("UDF", [&](const XmlRecord& field) {
            codes.assignField(activity, field["TypeObjectId"], fieldValueIn(field));
        });
    });

    const auto addRelationship = [&](const XmlRecord& link) {
        project.relationships.push_back(relationshipIn(link));
        checkDependencyCount(project.relationships.size());
    };
    root.forEach("Relationship", addRelationship);
    root.forEach("Project", [&](const XmlRecord& any) { any.forEach("Relationship", addRelationship); });
    if (projects.headings[chosen].isBaseline) {
        record.forEach("Relationship", addRelationship);
    }
    return scheduleFromPrimavera(
        std::move(project), calendarsFor(file, root, record), [&](std::size_t where) { return file.place(where); },
        file.badTextAdvice(), progress.part(0.5, 1));
}

} // namespace gantry
