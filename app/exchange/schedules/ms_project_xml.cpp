#include "app/exchange/schedules/lag_converter.h"
#include "app/exchange/schedules/schedule_limits.h"
#include "app/exchange/schedules/task_list.h"
#include "app/exchange/schedules/xml_schedule.h"
#include "app/exchange/text_decoder.h"
#include "core/base/error.h"

#include <fmt/format.h>

namespace gantry {
namespace {

/// Custom fields and outline codes, under the names and with the values that people see.
class CustomFields {
public:
    explicit CustomFields(const XmlRecord& project)
    {
        project.child("ExtendedAttributes").forEach("ExtendedAttribute", [&](const XmlRecord& field) {
            define(field);
            field.child("ValueList").forEach("Value", [&](const XmlRecord& value) { addValue(value, value["ID"]); });
        });
        project.child("OutlineCodes").forEach("OutlineCode", [&](const XmlRecord& code) {
            define(code);
            code.child("Values").forEach("Value", [&](const XmlRecord& value) { addValue(value, value["ValueID"]); });
        });
    }

    Property propertyOf(const XmlRecord& use) const
    {
        const auto field = m_fields.find(use["FieldID"]);
        const bool isKnown = field != m_fields.end();
        Property property{isKnown ? field->second.name : "Field " + use.text("FieldID"), use.text("Value")};
        if (property.value.empty()) {
            property.value = lookUp(use["ValueID"].empty() ? use["ValueGUID"] : use["ValueID"]);
        } else if (isKnown && field->second.isFlag) {
            property.value = use.flag("Value") == true ? "Yes" : "No";
        }
        return property;
    }

private:
    struct Definition {
        std::string name;
        bool isFlag = false;
    };

    struct Value {
        std::string text;
        std::string_view parent;
    };

    void define(const XmlRecord& field)
    {
        const std::string name = field.text(field["Alias"].empty() ? "FieldName" : "Alias");
        if (!name.empty() && (!field["Alias"].empty() || !m_fields.contains(field["FieldID"]))) {
            m_fields[field["FieldID"]] = {name, field["FieldName"].starts_with("Flag")};
        }
    }

    void addValue(const XmlRecord& value, std::string_view id)
    {
        for (const std::string_view key : {id, value["FieldGUID"]}) {
            if (!key.empty()) {
                m_values[key] = {value.text("Value"), value["ParentValueID"]};
            }
        }
    }

    /// An outline code shows with all the levels above it.
    std::string lookUp(std::string_view key) const
    {
        std::string path;
        auto value = m_values.find(key);
        for (std::size_t depth = 0;
             value != m_values.end() && depth < schedule_limits::nesting && path.size() < schedule_limits::valueBytes;
             ++depth) {
            path.insert(0, depth == 0 ? value->second.text : value->second.text + ".");
            value = value->second.parent == "0" ? m_values.end() : m_values.find(value->second.parent);
        }
        return path;
    }

    std::unordered_map<std::string_view, Definition> m_fields;
    std::unordered_map<std::string_view, Value> m_values;
};

struct WrittenLink {
    std::string_view predecessor;
    SourceDependency dependency;
    LagBasis basis = LagBasis::WorkingHours;
};

WrittenLink linkIn(const XmlRecord& link, std::size_t successor)
{
    using enum DependencyType;
    constexpr std::array types{FinishFinish, FinishStart, StartFinish, StartStart};
    constexpr double tenthsOfMinuteInHour = 600;
    constexpr double longest = schedule_limits::lagHours * tenthsOfMinuteInHour;
    // 32 is added to the format of a lag that is an estimate. Those from 3 to 12 alternate between working and elapsed.
    const int format = static_cast<int>(link.number("LagFormat", 0, 255).value_or(7)) % 32;
    const LagBasis basis = format == 19                                     ? LagBasis::PercentOfWork
                           : format == 20                                   ? LagBasis::PercentOfElapsed
                           : format >= 4 && format <= 12 && format % 2 == 0 ? LagBasis::ElapsedHours
                                                                            : LagBasis::WorkingHours;
    const double lag = link.number("LinkLag", -longest, longest).value_or(0);
    return {link["PredecessorUID"],
            {.successor = successor,
             .type = types[static_cast<std::size_t>(link.number("Type", 0, 3).value_or(1))],
             .lagHours = format == 19 || format == 20 ? lag : lag / tenthsOfMinuteInHour},
            basis};
}

class MsProjectReader {
public:
    MsProjectReader(const XmlFile& file, const ReadOptions& options)
        : m_file(file), m_project(file, file.root(), options.dateOrder), m_tasks(m_project.child("Tasks")),
          m_fields(m_project), m_calendars(msProjectCalendars(file, m_project.child("Calendars"))),
          m_projectCalendar(m_project["CalendarUID"]), m_count(m_tasks.count("Task")),
          m_list([&file](std::size_t where) { return file.place(where); }, file.badTextAdvice(), m_count)
    {
    }

    SourceSchedule read(const Progress& progress)
    {
        std::size_t done = 0;
        m_tasks.forEach("Task", [&](const XmlRecord& task) {
            if (done++ % 4096 == 0) {
                progress.report("Reading the schedule", static_cast<double>(done) / static_cast<double>(m_count));
            }
            addRow(task);
        });
        if (m_list.tasks().empty()) {
            throw Error({.cause = "holds no tasks with dates"});
        }
        std::vector<LagBasis> bases;
        std::size_t outside = 0;
        for (WrittenLink& link : m_links) {
            const auto predecessor = m_byUid.find(link.predecessor);
            if (predecessor == m_byUid.end()) {
                ++outside;
                continue;
            }
            link.dependency.predecessor = predecessor->second;
            m_list.addDependency(link.dependency);
            if (link.dependency.predecessor != link.dependency.successor) {
                bases.push_back(link.basis);
            }
        }
        SourceSchedule schedule = m_list.take();
        schedule.dataDate = m_project.time("StatusDate", endOfWork);
        m_calendars.moveInto(schedule);
        LagConverter lags(schedule);
        for (std::size_t index = 0; index < bases.size(); ++index) {
            schedule.dependencies[index].lagHours = lags.workingHours(schedule.dependencies[index], bases[index]);
        }
        m_inactive.appendTo(schedule.warnings);
        m_undated.appendTo(schedule.warnings);
        if (outside > 0) {
            schedule.warnings.push_back(
                fmt::format("left out {} on tasks that are inactive, undated or in other projects",
                            counted(outside, "dependency", "dependencies")));
        }
        return schedule;
    }

private:
    struct OpenRow {
        double level = 0;
        std::size_t task = 0;
    };

    void addRow(const XmlRecord& record)
    {
        const double level = record.number("OutlineLevel", 0).value_or(1);
        const bool isWholeProject = record["UID"] == "0" && (level == 0 || record.flag("Summary") == true);
        if (isWholeProject || record.flag("IsNull") == true || record.flag("ExternalTask") == true) {
            return;
        }
        while (!m_open.empty() && m_open.back().level >= level) {
            m_open.pop_back();
        }
        const auto leaveOut = [&](RepeatedWarning& warning, std::string_view reason) {
            warning.add([&] {
                return fmt::format("{}: task {} {}, so it was left out", m_file.place(record.where()),
                                   quotedValue(record.text("Name")), reason);
            });
        };
        if (record.flag("Active") == false) {
            leaveOut(m_inactive, "is inactive");
            return;
        }
        SourceTask entry;
        if (!setDates(entry, record)) {
            leaveOut(m_undated, "has no dates");
            return;
        }
        Task& task = entry.task;
        task.code = record.text("UID");
        task.name = record.text("Name");
        task.summary = record.flag("Summary") == true;
        task.milestone = !task.summary && record.flag("Milestone") == true;
        task.percentComplete = record.number("PercentComplete", 0, 100);
        task.properties = propertiesOf(record);
        entry.parent = m_open.empty() ? std::nullopt : std::optional(m_open.back().task);
        entry.calendar = m_calendars.use(record["CalendarUID"]);
        entry.calendar = entry.calendar ? entry.calendar : m_calendars.use(m_projectCalendar);

        const std::size_t index = m_list.add(std::move(entry), record.where());
        m_open.push_back({level, index});
        m_byUid[record["UID"]] = index;
        record.forEach("PredecessorLink", [&](const XmlRecord& link) {
            m_links.push_back(linkIn(link, index));
            m_links.back().predecessor = link.flag("CrossProject") == true ? "" : m_links.back().predecessor;
            checkDependencyCount(m_links.size());
        });
    }

    static bool setDates(SourceTask& entry, const XmlRecord& record)
    {
        Task& task = entry.task;
        task.actualStart = record.time("ActualStart", startOfWork);
        task.actualFinish = record.time("ActualFinish", endOfWork);
        record.forEach("Baseline", [&](const XmlRecord& baseline) {
            if (baseline.number("Number").value_or(0) == 0) {
                task.baselineStart = baseline.time("Start", startOfWork);
                task.baselineFinish = baseline.time("Finish", endOfWork);
            }
        });
        const auto plannedStart = record.time("Start", startOfWork);
        const auto plannedFinish = record.time("Finish", endOfWork);
        if (plannedStart && plannedFinish) {
            entry.planned = {*plannedStart, *plannedFinish};
        }
        const auto start = task.actualStart ? task.actualStart : plannedStart;
        const auto finish = task.actualFinish ? task.actualFinish : plannedFinish;
        if (!start && !finish) {
            return false;
        }
        task.start = start ? *start : *finish;
        task.finish = finish ? *finish : *start;
        return true;
    }

    Properties propertiesOf(const XmlRecord& record) const
    {
        std::vector<Property> properties;
        // Project numbers the WBS after the outline unless someone types one, and renumbers it with each new row.
        if (record["WBS"] != record["OutlineNumber"]) {
            properties.push_back({"WBS", record.text("WBS")});
        }
        if (record["Notes"].size() <= schedule_limits::valueBytes) {
            properties.push_back({"Notes", record.text("Notes")});
        }
        std::size_t bytes = 0;
        for (const std::string_view kind : {"ExtendedAttribute", "OutlineCode"}) {
            record.forEach(kind, [&](const XmlRecord& use) {
                const Property& added = properties.emplace_back(m_fields.propertyOf(use));
                checkKeptText(bytes += added.key.size() + added.value.size());
            });
        }
        return Properties(std::move(properties));
    }

    const XmlFile& m_file;
    XmlRecord m_project;
    XmlRecord m_tasks;
    CustomFields m_fields;
    CalendarSet m_calendars;
    std::string_view m_projectCalendar;
    std::size_t m_count;
    TaskList m_list;
    std::vector<OpenRow> m_open; ///< The rows that a later one could lie under.
    std::unordered_map<std::string_view, std::size_t> m_byUid;
    std::vector<WrittenLink> m_links;
    RepeatedWarning m_inactive;
    RepeatedWarning m_undated;
};

} // namespace

SourceSchedule readMsProjectXml(const XmlFile& file, const ReadOptions& options, const Progress& progress)
{
    return MsProjectReader(file, options).read(progress);
}

} // namespace gantry
