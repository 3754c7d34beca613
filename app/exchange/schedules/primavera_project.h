#pragma once

#include "app/exchange/schedules/calendar_set.h"
#include "app/exchange/schedules/schedule_preview.h"
#include "app/exchange/schedules/task_list.h"

#include <deque>

namespace gantry {

// What Primavera's two formats, XER and XML, both hold. Keys are its internal numbers, which change from one export to
// the next and so serve only within a file. They refer to the file's text.

struct PrimaveraHeading {
    std::string_view key;
    ProjectChoice choice;
    bool isExternal = false; ///< Holds only stubs of the activities to which an exported project is linked.
    bool isBaseline = false;
};

/// The entries that someone could mean to import.
std::vector<PrimaveraHeading> importableProjects(const std::vector<PrimaveraHeading>& headings);

std::vector<ProjectChoice> choicesAmong(const std::vector<PrimaveraHeading>& headings);

struct PrimaveraWbs {
    std::string_view key;
    std::string_view parent;
    std::string code;
    std::string name;
    double sequence = 0;
    std::size_t where = 0;
};

struct PrimaveraDates {
    std::optional<SiteTime> start;
    std::optional<SiteTime> finish;
};

struct PrimaveraActivity {
    enum class Type { Work, StartMilestone, FinishMilestone, LevelOfEffort, WbsSummary };

    std::string_view key;
    std::string_view wbs;
    std::string_view calendar;
    std::string id;
    std::string name;
    Type type = Type::Work;
    PrimaveraDates actual;
    PrimaveraDates remaining;
    PrimaveraDates planned;
    PrimaveraDates baseline;
    std::optional<double> percentComplete;
    std::vector<const Property*> properties; ///< In a PrimaveraCodes.
    std::size_t where = 0;
};

struct PrimaveraRelationship {
    std::string_view predecessor;
    std::string_view successor;
    DependencyType type = DependencyType::FinishStart;
    double lagHours = 0;
};

struct PrimaveraProject {
    std::optional<SiteTime> dataDate;
    std::string_view calendar; ///< For activities that name none.
    std::vector<PrimaveraWbs> wbs;
    std::vector<PrimaveraActivity> activities;
    std::vector<PrimaveraActivity> baseline;          ///< Those of the project that is assigned as its baseline.
    std::vector<PrimaveraRelationship> relationships; ///< Of the whole file.
};

/// Activity codes and user fields, under the names that people see. Add all types before anything else.
class PrimaveraCodes {
public:
    /// `scope` is empty for a global code. It is added to the name of any other type that shares its name.
    void addType(std::string_view key, std::string name, std::string_view scope);
    void addValue(std::string_view key, std::string_view type, std::string code, std::string description);
    void addField(std::string_view key, std::string name);

    void assignValue(PrimaveraActivity& activity, std::string_view value) const;
    bool hasField(std::string_view field) const { return m_fields.contains(field); }
    void assignField(PrimaveraActivity& activity, std::string_view field, std::string value);

private:
    struct Type {
        std::string name;
        std::string_view scope;
    };

    std::string nameOf(const Type& type) const;
    const Property* keep(Property property);

    std::unordered_map<std::string_view, Type> m_types;
    std::unordered_map<std::string_view, Type> m_fields;
    std::unordered_map<std::string, std::size_t> m_uses; ///< Of each name, by foldCase().
    std::unordered_map<std::string_view, std::vector<const Property*>> m_values;
    std::deque<Property> m_properties;
    std::size_t m_textBytes = 0;
};

/// Makes a summary of each WBS element that holds activities, and lists all as Primavera does, grouped by WBS.
SourceSchedule scheduleFromPrimavera(PrimaveraProject project, CalendarSet calendars, const TaskList::PlaceOf& placeOf,
                                     const std::string& badTextAdvice, const Progress& progress);

} // namespace gantry
