#include "app/exchange/schedules/date_survey.h"
#include "app/exchange/schedules/primavera_project.h"
#include "app/exchange/schedules/project_choice.h"
#include "app/exchange/schedules/schedule_limits.h"
#include "app/exchange/schedules/schedule_readers.h"
#include "app/exchange/schedules/text_file.h"
#include "app/exchange/schedules/xer_calendar.h"
#include "app/exchange/schedules/xer_tables.h"
#include "app/exchange/text_decoder.h"

#include <fmt/format.h>

#include <cmath>

namespace gantry {
namespace {

using Type = PrimaveraActivity::Type;

bool hasField(const XerTable& table, std::string_view field)
{
    return std::ranges::find(table.fields, field) != table.fields.end();
}

std::vector<PrimaveraHeading> headingsIn(const XerTables& tables)
{
    checkTaskCount(tables.table("TASK").lines.size());
    checkTaskCount(tables.table("PROJECT").lines.size());
    std::vector<PrimaveraHeading> headings;
    std::unordered_map<std::string_view, std::size_t> byKey;
    const auto headingFor = [&](std::string_view key) -> PrimaveraHeading& {
        const auto [entry, isNew] = byKey.try_emplace(key, headings.size());
        if (isNew) {
            headings.push_back({.key = key, .choice = {.name = std::string(key)}});
        }
        return headings[entry->second];
    };
    const bool marksExports = hasField(tables.table("PROJECT"), "export_flag");
    tables.forEachRow("PROJECT", [&](const XerRow& row) {
        PrimaveraHeading& heading = headingFor(row["proj_id"]);
        heading.choice.name = row["proj_short_name"].empty() ? heading.choice.name : row.text("proj_short_name");
        heading.isBaseline = !row["orig_proj_id"].empty();
        heading.isExternal = marksExports && row["export_flag"] != "Y" && !heading.isBaseline;
    });
    tables.forEachRow("PROJWBS", [&](const XerRow& row) {
        if (row["proj_node_flag"] == "Y" && byKey.contains(row["proj_id"])) {
            headingFor(row["proj_id"]).choice.title = row.text("wbs_name");
        }
    });
    tables.forEachRow("TASK", [&](const XerRow& row) {
        if (!byKey.contains(row["proj_id"]) && !tables.table("PROJECT").lines.empty() && !row["proj_id"].empty()) {
            throw Error({.place = row.place("proj_id"),
                         .cause = quotedValue(row["proj_id"]) + " is not a project in this file; export it again"});
        }
        ++headingFor(row["proj_id"]).choice.tasks;
    });
    return importableProjects(headings);
}

Type typeOf(std::string_view word)
{
    return word == "TT_Mile"      ? Type::StartMilestone
           : word == "TT_FinMile" ? Type::FinishMilestone
           : word == "TT_LOE"     ? Type::LevelOfEffort
           : word == "TT_WBS"     ? Type::WbsSummary
                                  : Type::Work;
}

/// The file stores only physical progress. Primavera works out the other two kinds as here.
std::optional<double> percentOf(const XerRow& row, const PrimaveraDates& actual)
{
    if (actual.finish || row["status_code"] == "TK_Complete") {
        return 100;
    }
    const std::string_view kind = row["complete_pct_type"];
    const auto amount = [&](std::string_view field) { return row.number(field).value_or(0); };
    const auto share = [](double part, double whole) { return whole > 0 ? 100 * (part / whole) : 0; };
    std::optional<double> percent = row.number("phys_complete_pct");
    if (kind == "CP_Drtn") {
        const double whole = amount("target_drtn_hr_cnt");
        percent = actual.start ? share(whole - amount("remain_drtn_hr_cnt"), whole) : 0;
    } else if (kind == "CP_Units") {
        const double done = amount("act_work_qty") + amount("act_equip_qty");
        percent = share(done, done + amount("remain_work_qty") + amount("remain_equip_qty"));
    }
    if (!percent || std::isnan(*percent)) {
        return std::nullopt;
    }
    return std::round(std::clamp(*percent, 0.0, 100.0) * 100) / 100;
}

std::string fieldValueIn(const XerRow& row)
{
    if (const auto number = row.number("udf_number")) {
        return fmt::format("{}", *number);
    }
    if (std::string date = row.text("udf_date"); !date.empty()) {
        return date.ends_with(" 00:00") ? date.substr(0, date.size() - 6) : date;
    }
    // An indicator is one of four lights.
    static const std::map<std::string_view, std::string_view> lights{
        {"UDF_G1", "Red"}, {"UDF_G2", "Yellow"}, {"UDF_G3", "Green"}, {"UDF_G4", "Blue"}};
    const auto light = lights.find(row["udf_text"]);
    return light == lights.end() ? row.text("udf_text") : std::string(light->second);
}

class XerReader {
public:
    XerReader(const XerTables& tables, std::string_view project) : m_tables(tables), m_key(project) {}

    SourceSchedule read(const ReadOptions& options, const Progress& progress)
    {
        std::vector<std::string> warnings;
        surveyDates();
        m_dates.settle(options.dateOrder, warnings);
        readActivities();
        progress.report("Reading the schedule", 0.3);
        readWbs();
        readCodes();
        readRelationships();
        SourceSchedule schedule = scheduleFromPrimavera(
            std::move(m_project), calendars(), [](std::size_t line) { return "line " + std::to_string(line); },
            badBytesAdvice(options.encoding), progress.part(0.5, 1));
        schedule.warnings.insert(schedule.warnings.end(), warnings.begin(), warnings.end());
        return schedule;
    }

private:
    bool isBaseline(const XerRow& row) const
    {
        return !m_baselineKey.empty() && m_baselineKey != m_key && row["proj_id"] == m_baselineKey;
    }

    /// Primavera writes dates year first, but a file that was saved again from a spreadsheet may not.
    void surveyDates()
    {
        const auto add = [&](const XerRow& row, std::string_view field) {
            m_dates.add(row[field], [&] { return row.place(field); });
        };
        m_tables.forEachRow("PROJECT", [&](const XerRow& row) {
            if (row["proj_id"] == m_key) {
                add(row, "last_recalc_date");
                m_dataDate = row["last_recalc_date"];
                m_baselineKey = row["sum_base_proj_id"];
                m_project.calendar = row["clndr_id"];
            }
        });
        m_tables.forEachRow("TASK", [&](const XerRow& row) {
            if (row["proj_id"] == m_key || isBaseline(row)) {
                for (const std::string_view field :
                     {"act_start_date", "act_end_date", "restart_date", "reend_date", "early_start_date",
                      "early_end_date", "target_start_date", "target_end_date"}) {
                    add(row, field);
                }
            }
        });
    }

    std::optional<SiteTime> timeIn(std::string_view text, std::chrono::seconds timeOfDay) const
    {
        const WrittenTime* time = m_dates.find(text);
        return time ? std::optional(time->day(m_dates.order()) + time->clock.value_or(timeOfDay)) : std::nullopt;
    }

    void readActivities()
    {
        m_project.dataDate = timeIn(m_dataDate, startOfWork);
        m_tables.forEachRow("TASK", [&](const XerRow& row) {
            if (row["proj_id"] != m_key && !isBaseline(row)) {
                return;
            }
            const auto dates = [&](std::string_view start, std::string_view finish) {
                return PrimaveraDates{timeIn(row[start], startOfWork), timeIn(row[finish], endOfWork)};
            };
            PrimaveraActivity activity{.key = row["task_id"],
                                       .wbs = row["wbs_id"],
                                       .calendar = row["clndr_id"],
                                       .id = row.text("task_code"),
                                       .name = row.text("task_name"),
                                       .type = typeOf(row["task_type"]),
                                       .actual = dates("act_start_date", "act_end_date"),
                                       .remaining = dates("restart_date", "reend_date"),
                                       .planned = dates("target_start_date", "target_end_date"),
                                       .where = row.line()};
            if (!activity.remaining.start && !activity.remaining.finish) {
                activity.remaining = dates("early_start_date", "early_end_date");
            }
            activity.percentComplete = percentOf(row, activity.actual);
            (isBaseline(row) ? m_project.baseline : m_project.activities).push_back(std::move(activity));
        });
    }

    void readWbs()
    {
        m_tables.forEachRow("PROJWBS", [&](const XerRow& row) {
            if (row["proj_id"] == m_key && row["proj_node_flag"] != "Y") {
                checkTaskCount(m_project.wbs.size());
                m_project.wbs.push_back({row["wbs_id"], row["parent_wbs_id"], row.text("wbs_short_name"),
                                         row.text("wbs_name"), row.number("seq_num").value_or(0), row.line()});
            }
        });
    }

    void readCodes()
    {
        m_tables.forEachRow("ACTVTYPE", [&](const XerRow& row) {
            const std::string_view scope = row["actv_code_type_scope"];
            if (scope != "AS_Project" || row["proj_id"] == m_key || row["proj_id"].empty()) {
                m_codes.addType(row["actv_code_type_id"], row.text("actv_code_type"),
                                scope == "AS_Project" ? "Project"
                                : scope == "AS_EPS"   ? "EPS"
                                                      : "");
            }
        });
        m_tables.forEachRow("UDFTYPE", [&](const XerRow& row) {
            if (row["table_name"] == "TASK") {
                m_codes.addField(row["udf_type_id"], row.text("udf_type_label"));
            }
        });
        m_tables.forEachRow("ACTVCODE", [&](const XerRow& row) {
            m_codes.addValue(row["actv_code_id"], row["actv_code_type_id"], row.text("short_name"),
                             row.text("actv_code_name"));
        });
        std::unordered_map<std::string_view, PrimaveraActivity*> byKey(m_project.activities.size());
        for (PrimaveraActivity& activity : m_project.activities) {
            byKey[activity.key] = &activity;
        }
        m_tables.forEachRow("TASKACTV", [&](const XerRow& row) {
            if (const auto found = byKey.find(row["task_id"]); found != byKey.end()) {
                m_codes.assignValue(*found->second, row["actv_code_id"]);
            }
        });
        m_tables.forEachRow("UDFVALUE", [&](const XerRow& row) {
            if (const auto found = byKey.find(row["fk_id"]);
                found != byKey.end() && m_codes.hasField(row["udf_type_id"])) {
                m_codes.assignField(*found->second, row["udf_type_id"], fieldValueIn(row));
            }
        });
    }

    void readRelationships()
    {
        checkDependencyCount(m_tables.table("TASKPRED").lines.size());
        m_tables.forEachRow("TASKPRED", [&](const XerRow& row) {
            // A digit may follow, as in PR_FS1.
            const std::string_view word = row["pred_type"];
            const auto type = word.starts_with("PR_") ? fromWord<DependencyType>(word.substr(3, 2)) : std::nullopt;
            if (!type) {
                throw Error({.place = row.place("pred_type"),
                             .cause = quotedValue(word) + " is not PR_FS, PR_SS, PR_FF or PR_SF"});
            }
            const double lag = row.number("lag_hr_cnt").value_or(0);
            if (std::abs(lag) > schedule_limits::lagHours) {
                throw Error({.place = row.place("lag_hr_cnt"),
                             .cause = quotedValue(row["lag_hr_cnt"]) + " is too long for a lag"});
            }
            m_project.relationships.push_back({row["pred_task_id"], row["task_id"], *type, lag});
        });
    }

    CalendarSet calendars() const
    {
        const XerTable& table = m_tables.table("CALENDAR");
        std::unordered_map<std::string_view, const XerTable::Line*> lines;
        const XerTable::Line* line = table.lines.data();
        m_tables.forEachRow("CALENDAR", [&](const XerRow& row) { lines[row["clndr_id"]] = line++; });
        return CalendarSet([&table, lines = std::move(lines)](const std::string& key) -> std::optional<CalendarDraft> {
            const auto found = lines.find(key);
            if (found == lines.end()) {
                return std::nullopt;
            }
            XerRow row(table);
            row.read(*found->second);
            try {
                CalendarDraft draft = readXerCalendar(row["clndr_data"]);
                draft.name = row.text("clndr_name");
                draft.base = row["base_clndr_id"];
                // Primavera dates the activities of a calendar with no data by this week.
                if (draft.base.empty() && draft.week == CalendarDraft().week) {
                    std::fill_n(draft.week.begin(), 5, WorkingDay{{480, 960}});
                }
                return draft;
            } catch (const Error& error) {
                throw Error({.place = row.place("clndr_data"), .cause = error.facts().cause});
            }
        });
    }

    const XerTables& m_tables;
    std::string_view m_key;
    std::string_view m_baselineKey;
    std::string_view m_dataDate;
    DateSurvey m_dates;
    PrimaveraCodes m_codes;
    PrimaveraProject m_project;
};

} // namespace

SourceSchedule readXerSchedule(const std::filesystem::path& file, const ReadOptions& options, const Progress& progress)
{
    const std::string text = readTextFile(file, options.encoding, schedule_limits::xerMegabytes);
    const XerTables tables(text, progress.part(0, 0.2));
    const std::vector<PrimaveraHeading> headings = headingsIn(tables);
    const std::size_t chosen = chooseProject(choicesAmong(headings), options.project, "project");
    return XerReader(tables, headings[chosen].key).read(options, progress.part(0.2, 1));
}

SchedulePreview previewXer(const std::filesystem::path& file, const ReadOptions& options, const Progress& progress)
{
    const std::string text = readTextFile(file, options.encoding, schedule_limits::xerMegabytes);
    return {.projects = choicesAmong(headingsIn(XerTables(text, progress))), .takesEncoding = true};
}

} // namespace gantry
