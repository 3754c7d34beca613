#pragma once

#include "app/exchange/schedules/calendar_set.h"
#include "app/exchange/schedules/schedule_preview.h"
#include "app/exchange/schedules/xml_file.h"

namespace gantry {

inline constexpr std::string_view primaveraRoot = "APIBusinessObjects";
inline constexpr std::string_view msProjectRoot = "Project";

SourceSchedule readPrimaveraXml(const XmlFile& file, const ReadOptions& options, const Progress& progress);
std::vector<ProjectChoice> primaveraXmlProjects(const XmlFile& file);

SourceSchedule readMsProjectXml(const XmlFile& file, const ReadOptions& options, const Progress& progress);

/// Those of Microsoft Project's <Calendars>, by UID.
CalendarSet msProjectCalendars(const XmlFile& file, const XmlRecord& calendars);

} // namespace gantry
