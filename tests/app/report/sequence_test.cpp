#include "app/report/sequence_report.h"

#include "app/report/phases.h"
#include "app/report/report_pictures.h"
#include "app/report/time_ticks.h"
#include "tests/support/site_builder.h"

#include <gmock/gmock.h>

#include <random>
#include <set>

namespace gantry {
namespace {

using testing::ElementsAre;

/// Each phase as "name: id id".
std::vector<std::string> outline(const Project& project)
{
    std::vector<std::string> lines;
    for (const Phase& phase : phasesOf(project)) {
        lines.push_back(phase.name + ":");
        for (const Task* task : phase.tasks) {
            lines.back() += " " + task->code;
        }
    }
    return lines;
}

TaskId add(Project& project, const std::string& code, TaskId parent, bool summary)
{
    return project.put(
        Task{.code = code, .name = code, .parent = parent, .summary = summary, .start = day(1), .finish = day(9)});
}

TEST(Phases, AreTheFirstLevelOfSummariesThatHasSeveral)
{
    Project project;
    const TaskId root = add(project, "Plant", {}, true);
    const TaskId civil = add(project, "Civil", root, true);
    add(project, "A", add(project, "Slabs", civil, true), false);
    add(project, "B", add(project, "Steel", root, true), false);
    add(project, "Empty", root, true);
    add(project, "C", root, false);
    add(project, "D", {}, false);

    EXPECT_THAT(outline(project), ElementsAre("Civil: Slabs A", "Steel: B", "Other tasks: C D"));
}

TEST(Phases, AFewTasksAreAPhaseEachInOrderOfStart)
{
    SiteBuilder site;
    site.addTask("B", "Roof", day(9), day(12));
    site.addTask("A", "Walls", day(1), day(5));
    EXPECT_THAT(outline(site.project()), ElementsAre("Walls: A", "Roof: B"));
}

TEST(Phases, ALongFlatScheduleIsCutIntoPeriodsThatLeaveNoTaskOut)
{
    for (unsigned seed = 0; seed < 60; ++seed) {
        std::mt19937 random(seed);
        const auto upTo = [&](unsigned most) { return std::chrono::hours(random() % (most + 1)); };
        SiteBuilder site;
        for (int i = 0; i < 30; ++i) {
            const SiteTime start = day(1) + upTo(seed * seed * 5);
            site.addTask(std::to_string(i), "Work", start, start + upTo(seed));
        }
        const std::vector<Phase> phases = phasesOf(site.project());

        std::set<const Task*> listed;
        SiteTime previousFinish = SiteTime::min();
        for (const Phase& phase : phases) {
            EXPECT_GT(phase.period.start, std::exchange(previousFinish, phase.period.finish));
            for (const Task* task : phase.tasks) {
                EXPECT_TRUE(task->start <= phase.period.finish && task->finish >= phase.period.start);
                listed.insert(task);
            }
        }
        EXPECT_LE(phases.size(), 8U);
        EXPECT_EQ(listed.size(), 30U);
    }
}

TEST(TimeTicks, FallOnRoundDates)
{
    const auto labels = [](SiteTime start, SiteTime finish) {
        std::vector<std::string> texts;
        for (const TimeTick& tick : timeTicks({start, finish}, 6)) {
            texts.push_back(tick.label);
        }
        return texts;
    };
    EXPECT_THAT(labels(day(3), day(25)), ElementsAre("8 Mar", "15 Mar", "22 Mar"));
    EXPECT_THAT(labels(day(3), day(330)), ElementsAre("May 2027", "Jul 2027", "Sep 2027", "Nov 2027", "Jan 2028"));
    EXPECT_THAT(labels(day(3), siteTime(2031, 6, 1)), ElementsAre("2028", "2029", "2030", "2031"));
}

TEST(SequenceReport, PicturesAPhaseWhileItsWorkIsUnderWayAndMarksThatWork)
{
    SiteBuilder site;
    site.addBox("Far store", {{200, 200, 0}, {220, 220, 9}});
    const ObjectId pump = site.addBox("Pump", unitCube).builtDuring(day(1), day(1) + std::chrono::hours(2)).id();
    ReportPictures pictures{Scene(site.project())};
    const Report report = sequenceReport(pictures, {});

    ASSERT_EQ(report.sections.size(), 2U);
    const auto& picture = std::get<ReportPicture>(report.sections[1].blocks[0]);
    EXPECT_EQ(picture.time, day(1) + std::chrono::hours(1));
    EXPECT_THAT(picture.subject, ElementsAre(pump));
    EXPECT_LT(glm::distance(picture.camera.target(), unitCube.centre()), 1);
    const ReportTable::Row& row = std::get<ReportTable>(report.sections[1].blocks[1]).rows.at(0);
    EXPECT_THAT(row.cells, ElementsAre(ReportCell("T1"), testing::_, day(1), day(1) + std::chrono::hours(2), 1.0));
    EXPECT_TRUE(row.mark);
}

TEST(SequenceReport, WorkBehindAWallIsSeenFromAnotherSideAndWorkIndoorsInACutaway)
{
    SiteBuilder site;
    site.addBox("Vessel", unitCube).builtDuring(day(1), day(9));
    const auto phasePicture = [&] {
        ReportPictures pictures{Scene(site.project())};
        const auto picture = std::get<ReportPicture>(sequenceReport(pictures, {}).sections[1].blocks[0]);
        const QRgb middle = pictures.draw(picture, 160).pixel(78, 49);
        EXPECT_GT(qGreen(middle), qRed(middle) + 50) << "the work is seen";
        return picture;
    };
    EXPECT_LT(phasePicture().camera.eye.y, 0);

    site.addBox("South wall", {{-4, -1, 0}, {5, -0.8, 3}});
    const ReportPicture fromTheNorth = phasePicture();
    EXPECT_GT(fromTheNorth.camera.eye.y, 1);
    EXPECT_FALSE(fromTheNorth.cutAway);

    site.addBox("Containment", unitCube.grown(0.5));
    EXPECT_TRUE(phasePicture().cutAway);
}

} // namespace
} // namespace gantry
