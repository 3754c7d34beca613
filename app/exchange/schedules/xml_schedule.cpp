#include "app/exchange/schedules/xml_schedule.h"

#include "app/exchange/input_file.h"
#include "app/exchange/schedules/schedule_limits.h"
#include "app/exchange/schedules/schedule_readers.h"
#include "app/exchange/text_decoder.h"
#include "core/base/error.h"

namespace gantry {
namespace {

/// Throws if it is from neither program.
bool isFromPrimavera(const XmlFile& xml)
{
    const std::string_view root = localName(xml.root().name());
    if (root == "Workbook") {
        throw Error({.cause = "is an XML spreadsheet; save it as XLSX or CSV"});
    }
    if (root != primaveraRoot && root != msProjectRoot) {
        throw Error({.cause = "is not a schedule from Primavera P6 or Microsoft Project, since its root element is " +
                              quotedValue(root) + "; export the schedule in the XML format of one of them"});
    }
    return root == primaveraRoot;
}

} // namespace

SourceSchedule readXmlSchedule(const std::filesystem::path& file, const ReadOptions& options, const Progress& progress)
{
    progress.report("Reading the schedule", 0);
    const XmlFile xml(readFileWhole(file, schedule_limits::xmlMegabytes), options.encoding);
    return (isFromPrimavera(xml) ? readPrimaveraXml : readMsProjectXml)(xml, options, progress.part(0.4, 1));
}

SchedulePreview previewXml(const std::filesystem::path& file, const ReadOptions& options, const Progress& progress)
{
    progress.report("Reading the schedule", 0);
    const XmlFile xml(readFileWhole(file, schedule_limits::xmlMegabytes), options.encoding);
    return isFromPrimavera(xml) ? SchedulePreview{.projects = primaveraXmlProjects(xml)} : SchedulePreview();
}

} // namespace gantry
