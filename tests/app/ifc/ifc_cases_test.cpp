#include "core/base/path_text.h"
#include "tests/app/cli/program.h"
#include "tests/app/ifc/ifc_writer.h"
#include "tests/support/locations.h"

#include <gmock/gmock.h>

namespace gantry {
namespace {

using testing::HasSubstr;

class IfcInAProject : public OnBothBackends {
protected:
    void SetUp() override
    {
        OnBothBackends::SetUp();
        project = IsSkipped() ? "" : freshLocation();
    }

    Json import(const IfcWriter& ifc, const std::string& name = "model.ifc")
    {
        return askGantry({"import", project, pathText(folder.write(name, ifc.text()))});
    }

    std::string project;
};

TEST_P(IfcInAProject, ASpaceIsNoMatterButATerrainIs)
{
    IfcWriter ifc;
    ifc.product("IFCSPACE", "Room", ifc.extrudedBox({{0, 0, 0}, {5, 5, 3}}));
    ifc.product("IFCSPATIALZONE", "Laydown", ifc.extrudedBox({{0, 0, 0}, {9, 9, 2}}));
    ifc.product("IFCSLAB", "Slab", ifc.extrudedBox({{0, 0, -0.2}, {5, 5, 0}}));
    ifc.product("IFCCOLUMN", "Column", ifc.extrudedBox({{2, 3, 0}, {2.4, 3.4, 3}}));
    ifc.product("IFCDOOR", "Door", ifc.extrudedBox({{2.5, 0, 0}, {2.55, 2, 2.1}}));
    ifc.product("IFCSITE", "Terrain", ifc.facetedBox({{10, 0, -1}, {20, 10, 1}}));
    import(ifc);

    EXPECT_EQ(askGantry({"clash", project}).at("clashes").size(), 0U);
    EXPECT_EQ(askGantry({"walk", project, "--from=1,1,0", "--to=4,1,0"}).at("reached"), true);
    const Json outside = askGantry({"walk", project, "--from=11,1,1.2", "--to=18,1,1"});
    EXPECT_EQ(outside.at("reached"), true);
    EXPECT_NEAR(outside.at("end").at(2), 1, 0.02);
    EXPECT_EQ(askGantry({"info", project}).at("objects"), 4);
    EXPECT_EQ(askGantry({"objects", project}).at("objects").size(), 4U);
    EXPECT_EQ(askGantry({"objects", project, "--zones", "--where=role=zone"}).at("objects").at(0).at("name"),
              "Laydown");
}

TEST_P(IfcInAProject, AnOpeningFlushWithBothFacesIsCut)
{
    for (const char* schema : {"IFC2X3", "IFC4"}) {
        IfcWriter ifc(schema);
        const std::string slab = ifc.product("IFCSLAB", "Slab", ifc.extrudedBox({{0, 0, 0}, {6, 6, 0.3}}));
        const std::string hole = ifc.product("IFCOPENINGELEMENT", "Hole", ifc.extrudedBox({{2, 2, 0}, {4, 4, 0.3}}));
        ifc.add("IFCRELVOIDSELEMENT(@,$,$,{},{})", {slab, hole});
        EXPECT_EQ(import(ifc).at("warnings").size(), 0U);

        const Json hits = askGantry({"ray", project}, "3 3 5 3 3 -5\n1 1 5 1 1 -5\n").at("hits");
        EXPECT_TRUE(hits.at(0).is_null()) << schema;
        EXPECT_NEAR(hits.at(1).at("distance"), 4.7, 1e-6) << schema;
        EXPECT_EQ(askGantry({"info", project}).at("objects"), 1);
    }
}

TEST_P(IfcInAProject, SurveyCoordinatesKeepAGapOfFiveMillimetres)
{
    const Vec3 far(300000000, 6000000000, 0);
    for (const std::string_view where : {"placement", "vertices", "profile"}) {
        IfcWriter ifc("IFC4", "mm");
        for (const double x : {0.0, 105.0}) {
            const Vec3 corner = Vec3(x, 0, 0) + (where == "placement" ? Vec3(0) : far);
            const Box cube{corner, corner + 100.0};
            ifc.product("IFCMEMBER", x == 0 ? "A" : "B",
                        where == "vertices" ? ifc.facetedBox(cube) : ifc.extrudedBox(cube),
                        ifc.placement(where == "placement" ? far : Vec3(0)));
        }
        EXPECT_EQ(import(ifc).at("warnings").size(), 0U);

        EXPECT_EQ(askGantry({"clash", project}).at("clashes").size(), 0U) << where;
        const Json near = askGantry({"clash", project, "--clearance", "0.01"}).at("clashes");
        ASSERT_EQ(near.size(), 1U) << where;
        EXPECT_NEAR(near.at(0).at("distance"), 0.005, 1e-6) << where;
        EXPECT_NEAR(askGantry({"info", project}).at("bounds").at("max").at(1), 6000000.1, 1e-6) << where;
    }
}

TEST_P(IfcInAProject, FeetAndMetresMeetInOneFrame)
{
    IfcWriter feet("IFC2X3", "ft");
    feet.product("IFCWALL", "In feet", feet.extrudedBox({Vec3(0), Vec3(10)}));
    import(feet, "feet.ifc");
    IfcWriter metres;
    metres.product("IFCWALL", "In metres", metres.facetedBox({Vec3(0), Vec3(3.048)}));
    import(metres, "metres.ifc");

    const Json clashes = askGantry({"clash", project}).at("clashes");
    ASSERT_EQ(clashes.size(), 1U);
    EXPECT_EQ(clashes.at(0).at("kind"), "duplicate");
}

TEST_P(IfcInAProject, ACutFileChangesNothing)
{
    IfcWriter ifc;
    ifc.product("IFCWALL", "Wall", ifc.extrudedBox({Vec3(0), Vec3(1)}));
    import(ifc);
    const Json before = askGantry({"info", project});

    const Ran ran = runGantry({"import", project, pathText(folder.write("model.ifc", ifc.text().substr(0, 700)))});
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.errors, HasSubstr("before END-ISO-10303-21"));
    EXPECT_EQ(askGantry({"info", project}), before);
}

TEST_P(IfcInAProject, RulesLinkByStoreyAndPropertyAndTheAuditFindsTheRest)
{
    IfcWriter ifc;
    for (const std::string level : {"Level 1", "Level 10"}) {
        const std::string wall = ifc.product("IFCWALL", "Wall on " + level, ifc.extrudedBox({Vec3(0), Vec3(1)}));
        ifc.add("IFCRELCONTAINEDINSPATIALSTRUCTURE(@,$,$,({}),{})",
                {wall, ifc.product("IFCBUILDINGSTOREY", level, "")});
        const std::string trade = ifc.add("IFCPROPERTYSINGLEVALUE('Trade',$,IFCLABEL('Masonry'),$)");
        ifc.add("IFCRELDEFINESBYPROPERTIES(@,$,$,({}),{})",
                {wall, ifc.add("IFCPROPERTYSET(@,'Site',$,({}))", {trade})});
    }
    import(ifc);
    askGantry({"import", project,
               pathText(folder.write("plan.csv", "id,name,start,finish,Trade\n"
                                                 "A,Walls level 1,2027-03-01,2027-03-05,Masonry\n"
                                                 "B,Paint level 1,2027-03-08,2027-03-12,Painting\n"))});
    const Words link{"link", project, "--match", "storey in name", "--match", "trade=trade"};

    Words preview = link;
    preview.emplace_back("--dry-run");
    const Json match = askGantry(preview).at("matches").at(0);
    EXPECT_EQ(match.at("task"), "A");
    EXPECT_EQ(match.at("objects"), R"(["Wall on Level 1"])"_json);
    EXPECT_EQ(askGantry({"rules", project}).at("rules").size(), 0U);

    EXPECT_EQ(askGantry(link).at("linked"), 1);
    EXPECT_EQ(askGantry(link).at("linked"), 1);
    ASSERT_EQ(askGantry({"rules", project}).at("rules").size(), 1U);
    const Json audit = askGantry({"audit", project});
    EXPECT_EQ(audit.at("unlinked_objects").at(0).at("name"), "Wall on Level 10");
    EXPECT_EQ(audit.at("empty_tasks").at(0).at("id"), "B");
    EXPECT_EQ(runGantry({"audit", project, "--check"}).status, 3);

    const std::string rule = askGantry({"rules", project}).at("rules").at(0).at("id").dump();
    EXPECT_THAT(runGantry({"link", project, "--match", "storey in name", "--replace", rule}).errors,
                HasSubstr("more than one task to 1 object"));
    askGantry({"edit", project, "--where", "storey=Level 10 and Trade=Masonry", "--set", "existing=yes"});
    EXPECT_EQ(runGantry({"audit", project, "--check"}).status, 0);
}

RUN_ON_BOTH_BACKENDS(IfcInAProject);

void expectNear(const Json& found, const Json& expected, const std::string& what)
{
    // Circles are polygons, and the two readers give them different numbers of sides.
    constexpr double toleranceMetres = 0.002;
    for (const char* end : {"min", "max"}) {
        for (int axis = 0; axis < 3; ++axis) {
            EXPECT_NEAR(found.at(end).at(axis), expected.at(end).at(axis), toleranceMetres) << what;
        }
    }
}

TEST(RealIfc, EveryFileHoldsWhatAnotherReaderFinds)
{
    SKIP_WITHOUT_SHARED_DATA();
    const ScratchFolder folder;
    const Json all = Json::parse(contentsOf(sharedData("expected.json")));
    int files = 0;
    std::vector<std::string> allWarnings;
    for (const auto& [file, expected] : all.items()) {
        if (!file.ends_with(".ifc")) {
            continue;
        }
        SCOPED_TRACE(file);
        const std::string project = pathText(folder / (std::to_string(++files) + ".gantry"));
        const Json warnings = askGantry({"import", project, pathText(sharedData(file))}).at("warnings");
        std::ranges::copy(warnings, std::back_inserter(allWarnings));
        const Json info = askGantry({"info", project});
        EXPECT_EQ(info.at("objects"), expected.at("objects"));
        expectNear(info.at("bounds"), expected.at("bounds"), "the whole");

        std::map<std::string, int> classes;
        std::map<std::string, Json> bounds;
        const Json objects = askGantry({"objects", project}).at("objects");
        for (const Json& object : objects) {
            ++classes[object.at("properties").at("class")];
            bounds[object.at("guid")] = object.at("bounds");
        }
        EXPECT_EQ(Json(classes), expected.at("classes"));
        for (const auto& [guid, box] : expected.at("object_bounds").items()) {
            expectNear(bounds.at(guid), box, guid);
        }
        EXPECT_EQ(askGantry({"import", project, pathText(sharedData(file))}).at("changed"), 0);
    }
    EXPECT_EQ(files, 8);
    // The valve has a 24-sided hole of radius 19.8 mm in an 8-sided face of radius 20 mm.
    EXPECT_THAT(allWarnings, testing::ElementsAre(HasSubstr("(0LMbjl8XfFaui1YxJs_D1L) is not as the file means it"),
                                                  HasSubstr("14 objects of the class IfcAnnotation")));
}

TEST(RealIfc, AWorkScheduleBuildsItsWallsOneByOne)
{
    SKIP_WITHOUT_SHARED_DATA();
    const ScratchFolder folder;
    const std::string project = pathText(folder / "walls.gantry");
    askGantry({"import", project, pathText(sharedData("models/wall-with-tasks.ifc"))});

    const Json info = askGantry({"info", project});
    EXPECT_EQ(info.at("tasks"), 5);
    EXPECT_EQ(info.at("start"), "2010-09-20T08:00:00");
    EXPECT_EQ(info.at("finish"), "2010-09-24T16:00:00");
    const Json schedule = askGantry({"tasks", project});
    EXPECT_EQ(schedule.at("tasks").size(), 8U);
    EXPECT_EQ(schedule.at("links").size(), 7U);

    Json states;
    const Json objects = askGantry({"objects", project, "--on", "2010-09-22"}).at("objects");
    for (const Json& object : objects) {
        states[object.at("name").get<std::string>()] = object.at("state");
    }
    EXPECT_EQ(states, R"({"Site #1":"standing","Slab #1":"standing","Wall #1":"standing","Wall #2":"building",
                          "Wall #3":"absent","Wall #4":"absent"})"_json);
}

} // namespace
} // namespace gantry
