#include "app/report/findings_report.h"

#include "app/report/access_section.h"
#include "app/report/egress_section.h"
#include "app/report/finding_list.h"
#include "app/report/finding_picture.h"
#include "app/report/finding_text.h"
#include "app/report/finding_view.h"
#include "app/report/report_cover.h"
#include "app/report/report_text.h"
#include "app/report/route_sections.h"
#include "core/analysis/finding_groups.h"
#include "core/analysis/findings.h"
#include "core/base/error.h"
#include "core/base/number_text.h"

#include <fmt/format.h>

#include <numeric>

namespace gantry {
namespace {

using enum CellKind;

class FindingsWriter {
public:
    FindingsWriter(ReportPictures& pictures, const ReportOptions& options, const FindingList& list)
        : m_pictures(pictures), m_project(pictures.scene().project()), m_options(options), m_list(list),
          m_comments(commentsByCode(m_project)), m_rehearsal(m_list.test.rehearsal)
    {
    }

    Report write(const Progress& progress) const
    {
        Report report = cover();
        ReportTable summary = emptySummary();
        report.sheets = {emptySheet()};
        report.sections.push_back({.label = "Overview", .title = "Summary", .subtitle = tally()});
        ReportSheet& sheet = report.sheets.front();
        for (const FindingGroup& group : groups()) {
            ReportSection section{.label = m_rehearsal ? "Findings" : "Clashes",
                                  .title = group.name.empty() ? "In detail" : group.name,
                                  .subtitle = countText(group.members.size()),
                                  .runsOn = true};
            if (!group.name.empty()) {
                summary.rows.push_back({.cells = {group.name}, .heading = true});
            }
            for (const std::size_t index : group.members) {
                const Finding& finding = m_list.findings[index];
                const std::size_t number = sheet.table.rows.size() + 1;
                progress.report("Choosing views",
                                static_cast<double>(number) / static_cast<double>(m_list.findings.size()));
                ReportCard card = cardOf(finding, number);
                if (number <= m_options.mostPictures) {
                    card.picture = pictureOf(finding, m_list.test.on, m_pictures,
                                             m_list.egress ? wayOf(finding, *m_list.egress) : std::vector<Vec3>());
                    sheet.pictures.push_back(card.picture);
                }
                summary.rows.push_back(summaryRow(finding, number));
                sheet.table.rows.push_back(sheetRow(finding, number, group.name));
                section.blocks.emplace_back(std::move(card));
            }
            report.sections.push_back(std::move(section));
        }
        report.sections.front().blocks.emplace_back(std::move(summary));
        return report;
    }

private:
    std::string countText(std::size_t count) const
    {
        return m_rehearsal ? counted(count, "finding") : counted(count, "clash", "clashes");
    }

    std::size_t countOf(FindingStatus status) const
    {
        return std::ranges::count(m_list.findings, status, &Finding::status);
    }

    std::string tally() const
    {
        std::vector<std::string> parts{countText(m_list.findings.size())};
        for (const std::string_view word : wordsFor(FindingStatus{})) {
            const std::size_t count = countOf(*fromWord<FindingStatus>(word));
            parts.push_back(count > 0 ? fmt::format("{} {}", formatCount(count), word) : "");
        }
        return joinedFacts(parts);
    }

    Report cover() const
    {
        const ClashTest& test = m_list.test;
        Report report = startReport(m_pictures.scene(), m_options, m_rehearsal ? "Rehearsal report" : "Clash report",
                                    {{"Test", test.id ? test.name : "Default check"},
                                     {"Tolerance", lengthText(test.toleranceMetres)},
                                     {"Clearance", test.clearanceMetres ? lengthText(*test.clearanceMetres) : "None"},
                                     {"Only on", test.on ? shortTime(*test.on) : ""},
                                     {"Listed", m_options.openOnly ? "Only what is open" : ""}});
        report.subtitle = test.name;
        report.items = m_list.findings.size();
        report.warnings = m_list.warnings;
        if (m_options.mostPictures > 0 && report.items > m_options.mostPictures) {
            report.warnings.push_back(fmt::format("only the first {} of the {} have pictures",
                                                  formatCount(m_options.mostPictures), countText(report.items)));
        }
        const std::size_t closed = countOf(FindingStatus::Approved) + countOf(FindingStatus::Resolved);
        report.figures = {{m_rehearsal ? "Findings" : "Clashes", formatCount(report.items)},
                          {"Open", formatCount(report.items - closed)},
                          {"Approved", formatCount(countOf(FindingStatus::Approved))},
                          {"Resolved", formatCount(countOf(FindingStatus::Resolved))}};

        std::vector<ReportFact> facts;
        if (!test.a.empty() || !test.b.empty()) {
            facts.push_back({"Selection A", test.a.empty() ? "Every object" : test.a});
            facts.push_back({"Selection B", test.b.empty() ? "Every object" : test.b});
        }
        if (!test.ignoreRules.empty()) {
            facts.push_back({"Ignored", joinedFacts(test.ignoreRules, "; ")});
        }
        for (const std::string& warning : report.warnings) {
            facts.push_back({"Note", capitalised(warning) + '.'});
        }
        report.facts.insert(report.facts.begin(), facts.begin(), facts.end());

        report.coverPicture = plantPicture(m_pictures.scene(), m_options, test.on.value_or(endOfTime));
        for (const Finding& finding : m_list.findings) {
            if (report.coverPicture && hasPlace(finding) && needsAction(finding.status)) {
                report.coverPicture->pins.push_back(finding.point);
            }
        }
        if (report.coverPicture && !report.coverPicture->pins.empty()) {
            report.coverPicture->key.push_back(
                {statusColour(FindingStatus::New), m_rehearsal ? "An open finding" : "An open clash"});
        }
        return report;
    }

    std::vector<FindingGroup> groups() const
    {
        if (!m_options.groupBy.empty()) {
            return groupFindings(m_project, m_list.findings, *fromWord<Grouping>(m_options.groupBy));
        }
        FindingGroup all{.members = std::vector<std::size_t>(m_list.findings.size())};
        std::iota(all.members.begin(), all.members.end(), 0);
        // What needs action comes first: a rehearsal's in order of time, and clashes the worst first.
        std::ranges::stable_sort(all.members, {}, [&](std::size_t index) {
            const Finding& one = m_list.findings[index];
            const double rank = one.kind == FindingKind::Clearance ? one.metres : -one.metres;
            return std::tuple(std::max(one.status, FindingStatus::Reviewed), m_rehearsal ? FindingKind{} : one.kind,
                              m_rehearsal ? 0 : rank);
        });
        return all.members.empty() ? std::vector<FindingGroup>() : std::vector{all};
    }

    std::vector<ReportFact> commentsOn(const Finding& finding) const
    {
        std::vector<ReportFact> comments;
        if (const auto found = m_comments.find(finding.code); found != m_comments.end()) {
            for (const Comment* comment : found->second) {
                comments.push_back({joinedFacts({comment->author, shortTime(comment->time)}, ", "), comment->text});
            }
        }
        return comments;
    }

    std::string noteOn(const Finding& finding) const
    {
        return m_list.stillFound.contains(finding.code) ? "Marked resolved, but the model still has it." : "";
    }

    ReportCard cardOf(const Finding& finding, std::size_t number) const
    {
        ReportCard card{.label = std::to_string(number),
                        .title = headlineOf(finding),
                        .badge = ReportKey{statusColour(finding.status), capitalised(wordFor(finding.status))},
                        .facts = factsOf(m_project, finding),
                        .comments = commentsOn(finding)};
        card.facts.push_back({"Id", finding.code});
        if (const std::string note = noteOn(finding); !note.empty()) {
            card.facts.push_back({"Note", note});
        }
        return card;
    }

    ReportTable emptySummary() const
    {
        ReportTable table{.columns = {{"No.", Number},
                                      {m_rehearsal ? "Finding" : "Objects", LongText},
                                      {"Kind"},
                                      {m_rehearsal ? "Task" : "Measure"},
                                      {m_rehearsal ? "When" : "From", Date},
                                      {"Status"}}};
        if (m_list.findings.empty()) {
            table.note = m_options.openOnly ? "Nothing is open." : "The check found nothing.";
        }
        return table;
    }

    std::string codeOf(TaskId task) const { return m_project.find(task) == nullptr ? "" : m_project.at(task).code; }

    ReportTable::Row summaryRow(const Finding& finding, std::size_t number) const
    {
        return {.cells = {number, headlineOf(finding), kindText(finding.kind),
                          m_rehearsal ? codeOf(finding.task) : measureOf(finding), firstMet(finding),
                          capitalised(wordFor(finding.status))},
                .mark = statusColour(finding.status)};
    }

    ReportSheet emptySheet() const
    {
        ReportTable table{.title = m_rehearsal ? "Findings" : "Clashes",
                          .columns = {{"No.", Number}, {"Id"}, {"Kind"}, {"Status"}, {"Assignee"}, {"A"}, {"B"}}};
        const auto add = [&](const std::vector<ReportTable::Column>& columns) {
            table.columns.insert(table.columns.end(), columns.begin(), columns.end());
        };
        if (m_rehearsal) {
            add({{"Finding", LongText}, {"Time", Time}, {"At", Percent}, {"Task"}, {"Other task"}});
        } else {
            add({{"Depth, m", Number, 4}, {"Distance, m", Number, 4}, {"From", Time}, {"Until", Time}});
        }
        add({{"X", Number, 3}, {"Y", Number, 3}, {"Z", Number, 3}, {"Level"}, {"Comments", LongText}});
        add({{"Model A"}, {"Model B"}, {"GUID A"}, {"GUID B"}});
        if (!m_options.groupBy.empty()) {
            add({{"Group"}});
        }
        return {std::move(table)};
    }

    ReportTable::Row sheetRow(const Finding& finding, std::size_t number, const std::string& group) const
    {
        std::vector<ReportCell> cells;
        const auto add = [&](const std::vector<ReportCell>& more) {
            cells.insert(cells.end(), more.begin(), more.end());
        };
        const auto cellIf = [](bool holds, double value) { return holds ? ReportCell(value) : ReportCell(); };
        add({number, finding.code, std::string(wordFor(finding.kind)), std::string(wordFor(finding.status)),
             finding.assignee, finding.aName, finding.bName});
        if (m_rehearsal) {
            add({headlineOf(finding), finding.time, finding.at, codeOf(finding.task), codeOf(finding.otherTask)});
        } else {
            const bool apart = finding.kind == FindingKind::Clearance;
            add({cellIf(!apart, finding.metres), cellIf(apart, finding.metres), firstMet(finding), lastMet(finding)});
        }
        std::vector<std::string> comments{noteOn(finding)};
        for (const ReportFact& comment : commentsOn(finding)) {
            comments.push_back(comment.label + ": " + comment.value);
        }
        const bool placed = hasPlace(finding);
        add({cellIf(placed, finding.point.x), cellIf(placed, finding.point.y), cellIf(placed, finding.point.z),
             levelOf(m_project, finding).value_or(""), joinedFacts(comments, "\n")});
        const std::array objects{m_project.find(finding.a), m_project.find(finding.b)};
        for (const Object* object : objects) {
            cells.emplace_back(object == nullptr ? "" : m_project.at(object->model).name);
        }
        for (const Object* object : objects) {
            cells.emplace_back(object == nullptr ? "" : object->guid);
        }
        if (!m_options.groupBy.empty()) {
            cells.emplace_back(group);
        }
        return {std::move(cells)};
    }

    ReportPictures& m_pictures;
    const Project& m_project;
    const ReportOptions& m_options;
    const FindingList& m_list;
    CommentsByCode m_comments;
    bool m_rehearsal;
};

} // namespace

Report findingsReport(ReportPictures& pictures, const ReportOptions& options, const Progress& progress)
{
    if (!options.groupBy.empty() && !fromWord<Grouping>(options.groupBy)) {
        throw Error(
            {.cause = fmt::format("findings are grouped by object, level or task, not by '{}'", options.groupBy)});
    }
    const Scene& scene = pictures.scene();
    const bool rehearsal = options.kind == ReportKind::Rehearsal;
    const FindingList list =
        findingsToReport(scene, pictures.solids(), options, progress.part(0, rehearsal ? 0.8 : 0.5));
    Report report =
        FindingsWriter(pictures, options, list).write(rehearsal ? progress.part(0.8, 0.9) : progress.part(0.5, 1));
    if (rehearsal) {
        addAccessSection(report, pictures, list.test.toleranceMetres, progress.part(0.9, 0.98));
        addEgressSection(report, scene.project(), *list.egress);
        addRouteSections(report, pictures, list, options, progress.part(0.98, 1));
    }
    return report;
}

} // namespace gantry
