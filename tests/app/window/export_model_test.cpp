#include "tests/app/window/window_fixture.h"

namespace gantry {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST_F(Window, TheModelIsExportedAsItStandsOnTheDateOrAsSelected)
{
    open();

    run("export-model");
    choose("format", 1);
    submitForm();
    chooseFile(folder / "site.obj");
    EXPECT_THAT(readMessage("saved").toStdString(), AllOf(HasSubstr("site.obj"), HasSubstr("4 objects")));
    EXPECT_THAT(contentsOf(folder / "site.obj"), AllOf(HasSubstr("o Scaffold"), Not(HasSubstr("o Shed"))));

    workspace.select({objectNamed("Shed").id});
    run("export-model");
    choose("date", 1);
    submitForm();
    chooseFile(folder / "shed.glb");
    readMessage("saved");
    EXPECT_THAT(contentsOf(folder / "shed.glb"), AllOf(HasSubstr("\"Shed\""), Not(HasSubstr("\"Scaffold\""))));
}

TEST_F(Window, TheScheduleIsExportedAsATable)
{
    open();

    run("export-schedule");
    chooseFile(folder / "plan.csv");

    EXPECT_THAT(readMessage("saved").toStdString(), HasSubstr("4 tasks"));
    EXPECT_THAT(contentsOf(folder / "plan.csv"), HasSubstr("T9"));
}

} // namespace
} // namespace gantry
