#include "app/window/clashes/clash_session.h"
#include "app/window/clashes/clash_table.h"
#include "app/window/clashes/clash_wording.h"
#include "app/window/widgets/form_dialog.h"
#include "core/analysis/findings.h"
#include "tests/app/window/window_fixture.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTest>
#include <QTreeView>

namespace gantry {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Clashes : public Window {
protected:
    /// The pipe is 40 mm into the slab from day 30. The prop is 100 mm into the wall from day 20 to day 24. The duct
    /// passes 30 mm from the wall.
    void SetUp() override
    {
        Window::SetUp();
        SiteBuilder site;
        site.addBox("Slab", {{-40, -40, 5}, {40, 40, 5.3}});
        site.addBox("<b>Pipe</b>", {{20, 20, 4.74}, {23, 20.3, 5.04}}).builtDuring(day(30), day(35));
        site.addBox("Wall", {{4, -4, 0}, {4.3, 4, 3}}).builtDuring(day(20), day(28));
        site.addBox("Prop", {{3, 0, 1}, {4.1, 0.4, 1.4}}).presentDuring(day(1), day(24));
        site.addBox("Duct", {{4.33, -1, 1}, {5, 1, 2}});
        open(site.project());
    }

    ClashSession& session() { return *window->findChild<QDockWidget*>("clashes-dock")->findChild<ClashSession*>(); }
    QTreeView& table() { return shown<QTreeView>("clashes"); }
    std::string label(const QString& name) { return shown<QLabel>(name).text().toStdString(); }

    void finishRun()
    {
        waitUntil([this] { return !session().isRunning(); });
        finishJobs();
    }

    void findClashes()
    {
        run("clash-run");
        finishRun();
    }

    void makeTest()
    {
        run("clash-new");
        submitForm();
        finishRun();
    }

    void land()
    {
        waitUntil([this] { return !viewport().isFlying(); });
    }

    void pick(int row)
    {
        const QRect cell = table().visualRect(table().model()->index(row, ClashTable::A));
        QTest::mouseClick(table().viewport(), Qt::LeftButton, {}, cell.center());
        land();
    }

    void setStatus(FindingStatus status)
    {
        emit shown<QComboBox>("clash-status").activated(static_cast<int>(status));
        finishJobs();
    }

    void enter(const QString& field, const QString& text)
    {
        type(field, text);
        QTest::keyClick(&shown<QWidget>(field), Qt::Key_Return);
        finishJobs();
    }

    std::vector<std::string> column(int number)
    {
        std::vector<std::string> cells(static_cast<std::size_t>(table().model()->rowCount()));
        for (int row = 0; std::string & cell : cells) {
            cell = table().model()->index(row++, number).data().toString().toStdString();
        }
        return cells;
    }
};

TEST_F(Clashes, OneClickChecksEverythingAndWritesNothing)
{
    const auto revision = workspace.document()->revision();
    findClashes();

    EXPECT_THAT(column(ClashTable::B), ElementsAre("Prop", "<b>Pipe</b>"));
    EXPECT_THAT(column(ClashTable::Measure), ElementsAre("100 mm deep", "40 mm deep")) << "the deepest first";
    EXPECT_THAT(column(ClashTable::From), ElementsAre("20 Mar 2027", "30 Mar 2027"));
    EXPECT_THAT(column(ClashTable::Until), ElementsAre("24 Mar 2027", "The end"));
    EXPECT_EQ(label("clash-tally"), "2 clashes: 2 new");
    EXPECT_EQ(workspace.document()->revision(), revision);

    table().header()->setSortIndicator(ClashTable::Measure, Qt::AscendingOrder);
    EXPECT_THAT(column(ClashTable::Measure), ElementsAre("40 mm deep", "100 mm deep"));
    choose("clash-grouping", 3);
    EXPECT_THAT(column(ClashTable::Code), ElementsAre(HasSubstr("(1 clash)"), HasSubstr("(1 clash)")));
}

TEST_F(Clashes, PickingOneSetsTheDateTheCameraAndTheColoursAndEscapeGoesBack)
{
    findClashes();
    const Camera before = viewport().camera();
    pick(1);

    EXPECT_GE(workspace.time(), day(30));
    EXPECT_LT(glm::distance(viewport().camera().eye, Vec3(21.5, 20.15, 5)), 8) << "near the pipe, not the whole slab";
    EXPECT_LT(viewport().camera().eye.z, 5) << "from above, the slab would hide the pipe";
    const QImage picture = settledPicture();
    std::array<int, 2> pixels{};
    for (int y = 0; y < picture.height(); y += 4) {
        for (int x = 0; x < picture.width(); x += 4) {
            const QColor colour = picture.pixelColor(x, y);
            pixels[0] += colour.red() > colour.green() + 40 && colour.blue() > colour.green() + 30 ? 1 : 0;
            pixels[1] += colour.green() > colour.red() + 60 && colour.blue() > colour.red() + 60 ? 1 : 0;
        }
    }
    EXPECT_THAT(pixels, testing::Each(testing::Gt(100))) << "magenta and cyan";

    QTest::keyClick(&table(), Qt::Key_Up);
    land();
    EXPECT_TRUE((Period{day(20), day(24)}.contains(workspace.time())));
    EXPECT_EQ(workspace.highlight(), (std::map<ObjectId, Colour>{{objectNamed("Wall").id, pairColours[0]},
                                                                 {objectNamed("Prop").id, pairColours[1]}}));

    run("select-none");
    land();
    EXPECT_THAT(workspace.highlight(), IsEmpty());
    EXPECT_EQ(viewport().camera(), before);
    EXPECT_EQ(workspace.time(), day(15));
}

TEST_F(Clashes, AnApprovalLapsesWithAnEditAndUndoBringsItBack)
{
    findClashes();
    pick(0);
    setStatus(FindingStatus::Approved);
    type("name", "Weekly");
    submitForm();
    EXPECT_EQ(session().test().name, "Weekly");
    EXPECT_THAT(column(ClashTable::Status), ElementsAre("Approved", "New"));

    workspace.select({objectNamed("Prop").id});
    run("move");
    type("x", "0.01");
    submitForm();
    EXPECT_THAT(column(ClashTable::Status), ElementsAre("Active", "New"));
    EXPECT_THAT(label("clash-tally"), HasSubstr("Out of date"));
    setStatus(FindingStatus::Approved);
    EXPECT_THAT(readMessage({}).toStdString(), HasSubstr("changed since it was found"));

    run("undo");
    EXPECT_EQ(label("clash-tally"), "2 clashes: 1 new, 1 approved");
    choose("clash-filter", 1);
    EXPECT_THAT(column(ClashTable::B), ElementsAre("<b>Pipe</b>"));
    run("undo");
    EXPECT_THAT(column(ClashTable::Status), ElementsAre("New", "New"));
}

TEST_F(Clashes, FindingsFromBeforeTheProjectWasOpenedDoNotPassForCurrent)
{
    makeTest();
    window->open(QString::fromStdString(projectFile()));
    finishJobs();
    window->findChild<QDockWidget*>("clashes-dock")->raise();
    EXPECT_THAT(label("clash-tally"), HasSubstr("From an earlier run"));

    findClashes();
    EXPECT_THAT(label("clash-tally"), testing::StartsWith("2 clashes"));
}

TEST_F(Clashes, ManyAreAssignedAndCommentedOnAtOnce)
{
    makeTest();
    table().setFocus();
    QTest::keyClick(&table(), Qt::Key_A, Qt::ControlModifier);
    EXPECT_THAT(workspace.selection(), IsEmpty());
    enter("clash-assignee", "Piping");
    enter("clash-comment", "<i>Reroute</i>");

    EXPECT_THAT(column(ClashTable::Assignee), ElementsAre("Piping", "Piping"));
    EXPECT_TRUE(shown<QLineEdit>("clash-comment").text().isEmpty());
    EXPECT_EQ(workspace.project().table<Comment>().size(), 2U);
    pick(1);
    EXPECT_THAT(shown<QPlainTextEdit>("clash-comments").toPlainText().toStdString(), HasSubstr(": <i>Reroute</i>"));
}

TEST_F(Clashes, ATestIsMadeRenamedAndDeleted)
{
    run("clash-new");
    type("a", "name=Duct and (");
    EXPECT_THAT(label("a-count"), Not(testing::EndsWith("objects")));
    submitForm();
    EXPECT_EQ(label("refusal"), label("a-count"));
    type("a", "name=Duct");
    EXPECT_EQ(label("a-count"), "1 object");
    shown<QCheckBox>("has-clearance").click();
    submitForm();
    finishRun();
    EXPECT_THAT(column(ClashTable::Measure), ElementsAre("30 mm apart"));

    run("clash-edit");
    type("name", "Ducts");
    submitForm();
    EXPECT_EQ(clashTestNamed(workspace.project(), "Ducts").clearanceMetres, 0.05);
    EXPECT_EQ(label("clash-tally"), "1 clash: 1 new");

    run("clash-delete");
    EXPECT_EQ(workspace.project().table<ClashTest>().size(), 0U);
    EXPECT_THAT(column(ClashTable::Code), IsEmpty());
}

TEST_F(Clashes, ACancelledRunLeavesAllAsItWas)
{
    makeTest();
    const auto revision = workspace.document()->revision();
    window->shell().commands["clash-run"].trigger();
    run("clash-cancel");
    EXPECT_FALSE(session().isRunning());

    // A second run waits for the first, so whatever that sent has arrived when it ends.
    session().choose({});
    findClashes();
    EXPECT_EQ(workspace.document()->revision(), revision);
}

TEST(ClashRows, FiftyThousandSortByIdAndAreSelectedAsOneRange)
{
    std::vector<Finding> findings;
    std::vector<std::string> codes;
    for (int number = 50'001; number > 1; --number) {
        findings.push_back({.code = codes.emplace_back("1-" + std::to_string(number)), .point = Vec3(number)});
    }
    ClashTable rows(false, nullptr);
    rows.rebuild({}, findings, {.shows = [](FindingStatus) { return true; }});

    EXPECT_EQ(rows.findingAt(rows.index(8, 0))->code, "1-10");
    EXPECT_EQ(rows.rowsOf(codes).size(), 1);
    EXPECT_EQ(rows.findingsIn(rows.rowsOf(codes)).size(), 50'000U);

    rows.rebuild({}, findings, {.shows = [](FindingStatus) { return true; }, .grouping = Grouping::Level});
    codes.pop_back();
    EXPECT_EQ(rows.rowsOf(codes).size(), 2) << "part of the first group, and all the other groups";
    EXPECT_EQ(rows.findingsIn(rows.rowsOf(codes)).size(), 49'999U);
}

} // namespace
} // namespace gantry
