#include "tests/app/ifc/ifc_fixture.h"
#include "tests/support/dice.h"

#include <fmt/format.h>
#include <zip.h>

#include <map>
#include <numbers>
#include <set>

namespace gantry {
namespace {

using std::numbers::pi;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const Box cube{Vec3(0), Vec3(1)};

const SourceObject& named(const SourceModel& model, std::string_view name)
{
    const auto found = std::ranges::find(model.objects, name, &SourceObject::name);
    if (found == model.objects.end()) {
        throw Error({.cause = "no object is named " + std::string(name)});
    }
    return *found;
}

double volumeOf(const SourceModel& model, const std::string& name)
{
    const Mesh& mesh = *model.meshes[named(model, name).mesh.value()];
    std::map<std::pair<std::uint32_t, std::uint32_t>, int> edges;
    double volume = 0;
    for (const auto& [a, b, c] : mesh.triangles) {
        volume += glm::dot(Vec3(mesh.vertices[a]), glm::cross(Vec3(mesh.vertices[b]), Vec3(mesh.vertices[c]))) / 6;
        for (const auto& [from, to] : {std::pair(a, b), std::pair(b, c), std::pair(c, a)}) {
            edges[std::minmax(from, to)] += from < to ? 1 : -1;
        }
    }
    EXPECT_EQ(std::ranges::count_if(edges, [](const auto& edge) { return edge.second != 0; }), 0) << name << " is open";
    return volume;
}

void expectBounds(const SourceModel& model, const std::string& name, const Box& expected, double within = 1e-4)
{
    const SourceObject& object = named(model, name);
    const Box box = boundsOf(*model.meshes[object.mesh.value()], object.pose);
    for (int axis = 0; axis < 3; ++axis) {
        EXPECT_NEAR(box.min[axis], expected.min[axis], within) << name << ", axis " << axis;
        EXPECT_NEAR(box.max[axis], expected.max[axis], within) << name << ", axis " << axis;
    }
}

TEST_F(Ifc, SteelSectionsHaveTheirAreasInEitherSchema)
{
    const std::vector<std::pair<std::string, double>> sections{
        {"IFCRECTANGLEPROFILEDEF(.AREA.,$,{},200.,100.)", 20000},
        {"IFCRECTANGLEHOLLOWPROFILEDEF(.AREA.,$,{},200.,100.,10.,$,$)", 5600},
        {"IFCCIRCLEPROFILEDEF(.AREA.,$,{},500.)", pi * 250000},
        {"IFCCIRCLEHOLLOWPROFILEDEF(.AREA.,$,{},500.,100.)", pi * 90000},
        {"IFCELLIPSEPROFILEDEF(.AREA.,$,{},500.,200.)", pi * 100000},
        {"IFCISHAPEPROFILEDEF(.AREA.,$,{},100.,200.,6.,10.,$)", 3080},
        {"IFCISHAPEPROFILEDEF(.AREA.,$,{},100.,200.,6.,10.,4.)", 3080 + (4 - pi) * 16},
        {"IFCLSHAPEPROFILEDEF(.AREA.,$,{},100.,80.,10.,$,$,$,$,$)", 1700},
        {"IFCUSHAPEPROFILEDEF(.AREA.,$,{},200.,80.,6.,10.,$,$,$,$)", 2680},
        {"IFCTSHAPEPROFILEDEF(.AREA.,$,{},100.,80.,6.,10.,$,$,$,$,$,$)", 1340},
        {"IFCCSHAPEPROFILEDEF(.AREA.,$,{},200.,80.,4.,20.,$,$)", 1536},
        {"IFCZSHAPEPROFILEDEF(.AREA.,$,{},200.,80.,6.,10.,$,$)", 2680}};
    for (const char* schema : {"IFC2X3", "IFC4"}) {
        ifc = IfcWriter(schema, "mm");
        const std::string centre = ifc.add("IFCAXIS2PLACEMENT2D({},$)", {ifc.add("IFCCARTESIANPOINT((0.,0.))")});
        for (const auto& [profile, area] : sections) {
            ifc.product("IFCBEAM", profile, ifc.extrusion(ifc.add(profile, {centre}), 1000));
        }
        const SourceModel model = *read().model;
        for (const auto& [profile, area] : sections) {
            EXPECT_NEAR(volumeOf(model, profile) * 1e6, area, area * 0.005) << profile;
        }
    }
}

TEST_F(Ifc, ProfilesFollowTheirArcs)
{
    const auto extrude = [&](const std::string& name, const std::string& curve) {
        ifc.product("IFCSLAB", name, ifc.extrusion(ifc.add("IFCARBITRARYCLOSEDPROFILEDEF(.AREA.,$,{})", {curve}), 1));
    };
    extrude("Indexed", ifc.add("IFCINDEXEDPOLYCURVE({},(IFCARCINDEX((1,2,3)),IFCLINEINDEX((3,1))),.F.)",
                               {ifc.add("IFCCARTESIANPOINTLIST2D(((2.,0.),(0.,2.),(-2.,0.)))")}));
    const std::string east = ifc.point({2, 0, 0});
    const std::string west = ifc.point({-2, 0, 0});
    const std::string turned = ifc.add(
        "IFCCIRCLE({},2.)", {ifc.add("IFCAXIS2PLACEMENT2D({},{})", {ifc.point(Vec3(0)), ifc.direction({0, 1, 0})})});
    const auto closed = [&](const std::string& arc, const char* sameSense) {
        const std::string chord = ifc.add("IFCPOLYLINE(({},{}))", {west, east});
        return ifc.add("IFCCOMPOSITECURVE(({},{}),.F.)",
                       {ifc.add("IFCCOMPOSITECURVESEGMENT(.CONTINUOUS.,{},{})", {sameSense, arc}),
                        ifc.add("IFCCOMPOSITECURVESEGMENT(.CONTINUOUS.,.T.,{})", {chord})});
    };
    extrude("By points", closed(ifc.add("IFCTRIMMEDCURVE({},({}),({}),.T.,.CARTESIAN.)", {turned, east, west}), ".T."));
    extrude("By angles",
            closed(ifc.add("IFCTRIMMEDCURVE({},(IFCPARAMETERVALUE(90.)),(IFCPARAMETERVALUE(270.)),.F.,.PARAMETER.)",
                           {turned}),
                   ".F."));

    const SourceModel model = *read().model;
    for (const char* name : {"Indexed", "By points", "By angles"}) {
        EXPECT_NEAR(volumeOf(model, name), 2 * pi, 0.01) << name;
        expectBounds(model, name, {{-2, 0, 0}, {2, 2, 1}}, 0.001);
    }
}

TEST_F(Ifc, EachKindOfSolidHasItsVolume)
{
    ifc = IfcWriter("IFC4", "mm");
    const auto add = [&](const char* name, const std::string& item) { ifc.product("IFCMEMBER", name, item); };
    const auto primitive = [&](const char* entity) {
        return ifc.add("IFCCSGSOLID({})", {ifc.add(entity, {ifc.axes()})});
    };
    add("Block", primitive("IFCBLOCK({},1000.,2000.,3000.)"));
    add("Pyramid", primitive("IFCRECTANGULARPYRAMID({},1000.,2000.,3000.)"));
    add("Cylinder", primitive("IFCRIGHTCIRCULARCYLINDER({},2000.,1000.)"));
    add("Cone", primitive("IFCRIGHTCIRCULARCONE({},3000.,1000.)"));
    add("Sphere", primitive("IFCSPHERE({},1000.)"));
    const std::string square = ifc.add("IFCARBITRARYCLOSEDPROFILEDEF(.AREA.,$,{})",
                                       {ifc.polygon({{1000, 0, 0}, {2000, 0, 0}, {2000, 1000, 0}, {1000, 1000, 0}})});
    add("Bend", ifc.add("IFCREVOLVEDAREASOLID({},{},{},90.)",
                        {square, ifc.axes(),
                         ifc.add("IFCAXIS1PLACEMENT({},{})", {ifc.point(Vec3(0)), ifc.direction({0, 1, 0})})}));
    const std::string run =
        ifc.add("IFCPOLYLINE(({},{},{}))", {ifc.point(Vec3(0)), ifc.point({4000, 0, 0}), ifc.point({4000, 0, 3000})});
    add("Pipe", ifc.add("IFCSWEPTDISKSOLID({},500.,$,$,$)", {run}));
    add("Sideways",
        ifc.extrusion(square, 3000,
                      ifc.add("IFCAXIS2PLACEMENT3D({},{},$)", {ifc.point(Vec3(0)), ifc.direction({1, 0, 0})})));
    const std::string corners =
        ifc.add("IFCCARTESIANPOINTLIST3D(((0.,0.,0.),(1000.,0.,0.),(0.,1000.,0.),(0.,0.,6000.)))");
    add("Triangles",
        ifc.add("IFCTRIANGULATEDFACESET({},$,.T.,((4,2,3),(4,3,1),(3,2,1),(2,4,1)),(4,3,2,1))", {corners}));
    const auto face = [&](const char* list) { return ifc.add("IFCINDEXEDPOLYGONALFACE(({}))", {list}); };
    add("Polygons", ifc.add("IFCPOLYGONALFACESET({},.T.,({},{},{},{}),$)",
                            {corners, face("1,3,2"), face("1,2,4"), face("2,3,4"), face("3,1,4")}));

    const SourceModel model = *read().model;
    EXPECT_THAT(model.warnings, IsEmpty());
    for (const auto& [name, volume] : std::map<std::string, double>{{"Block", 6},
                                                                    {"Pyramid", 2},
                                                                    {"Cylinder", 2 * pi},
                                                                    {"Cone", pi},
                                                                    {"Sphere", 4 * pi / 3},
                                                                    {"Bend", 0.75 * pi},
                                                                    {"Pipe", 1.75 * pi},
                                                                    {"Sideways", 3},
                                                                    {"Triangles", 1},
                                                                    {"Polygons", 1}}) {
        EXPECT_NEAR(volumeOf(model, name), volume, volume * 0.01) << name;
    }
    expectBounds(model, "Block", {Vec3(0), {1, 2, 3}});
    expectBounds(model, "Bend", {{0, 0, -2}, {2, 1, 0}});
    expectBounds(model, "Sideways", {{0, 1, 0}, {3, 2, 1}});
}

TEST_F(Ifc, AProfileIsMirroredDerivedAndSweptTheRightWayUp)
{
    const std::string flat = ifc.add("IFCARBITRARYCLOSEDPROFILEDEF(.AREA.,$,{})",
                                     {ifc.polygon({{0, -1, 0}, {0.5, -1, 0}, {0.5, 1, 0}, {0, 1, 0}})});
    const auto extrude = [&](const char* name, const std::string& profile) {
        ifc.product("IFCBEAM", name, ifc.extrusion(profile, 3));
    };
    extrude("Mirrored", ifc.add("IFCMIRROREDPROFILEDEF(.AREA.,$,{},*,$)", {flat}));
    extrude("Derived", ifc.add("IFCDERIVEDPROFILEDEF(.AREA.,$,{},{},$)",
                               {flat, ifc.add("IFCCARTESIANTRANSFORMATIONOPERATOR2D({},$,{},2.)",
                                              {ifc.direction({0, 1, 0}), ifc.point({10, 0, 0})})}));
    extrude("Girder", ifc.add("IFCASYMMETRICISHAPEPROFILEDEF(.AREA.,$,$,1.,2.,0.1,0.2,$,0.5,0.1,$,$,$,$,$)"));
    const std::string path =
        ifc.add("IFCPOLYLINE(({},{},{}))", {ifc.point(Vec3(0)), ifc.point({5, 0, 0}), ifc.point({5, 4, 0})});
    ifc.product(
        "IFCDUCTSEGMENT", "On a plane",
        ifc.add("IFCSURFACECURVESWEPTAREASOLID({},$,{},$,$,{})", {flat, path, ifc.add("IFCPLANE({})", {ifc.axes()})}));
    ifc.product("IFCDUCTSEGMENT", "Hanging",
                ifc.add("IFCFIXEDREFERENCESWEPTAREASOLID({},$,{},$,$,{})", {flat, path, ifc.direction({0, 0, -1})}));

    const SourceModel model = *read().model;
    expectBounds(model, "Mirrored", {{-0.5, -1, 0}, {0, 1, 3}});
    expectBounds(model, "Derived", {{8, 0, 0}, {12, 1, 3}});
    expectBounds(model, "On a plane", {{0, -1, 0}, {6, 4, 0.5}});
    expectBounds(model, "Hanging", {{0, -1, -0.5}, {6, 4, 0}});
    EXPECT_NEAR(volumeOf(model, "Mirrored"), 3, 1e-5);
    EXPECT_NEAR(volumeOf(model, "Girder"), 3 * 0.42, 1e-5);
    EXPECT_NEAR(volumeOf(model, "Hanging"), 9, 1e-5);
}

TEST_F(Ifc, ShapesThatWouldCrashTheLibrariesAreNamed)
{
    const std::string square = ifc.add("IFCRECTANGLEPROFILEDEF(.AREA.,$,$,1.,1.)");
    const auto revolve = [&](const char* name, const std::string& point, const std::string& direction) {
        const std::string axis = ifc.add("IFCAXIS1PLACEMENT({},{})", {point, direction});
        ifc.product("IFCBEAM", name, ifc.add("IFCREVOLVEDAREASOLID({},$,{},90.)", {square, axis}));
    };
    revolve("No point", "$", ifc.direction({0, 1, 0}));
    revolve("No number", ifc.point({2, 0, 0}), ifc.add("IFCDIRECTION((0.,(1),0.))"));
    const std::string beyond = ifc.add("IFCPLANE({})", {ifc.axes({0, 0, 1e300})});
    ifc.product("IFCBEAM", "No tool",
                ifc.add("IFCBOOLEANRESULT(.INTERSECTION.,{},{})",
                        {ifc.extrudedBox(cube), ifc.add("IFCHALFSPACESOLID({},.T.)", {beyond})}));

    EXPECT_THAT(read().model->warnings,
                ElementsAre(HasSubstr("'No point'"), HasSubstr("'No number'"), HasSubstr("a cut could not be made")));
}

TEST_F(Ifc, HalfSpacesClipHoweverFarTheirOriginsLie)
{
    const auto clip = [&](const char* name, const std::string& halfSpace) {
        const std::string wall = ifc.extrudedBox({Vec3(0), {300, 1, 4}});
        ifc.product("IFCWALL", name, ifc.add("IFCBOOLEANCLIPPINGRESULT(.DIFFERENCE.,{},{})", {wall, halfSpace}));
    };
    const std::string plane = ifc.add("IFCPLANE({})", {ifc.axes({-500, 0, 3})});
    clip("Topped", ifc.add("IFCHALFSPACESOLID({},.F.)", {plane}));
    clip("Undercut", ifc.add("IFCHALFSPACESOLID({},.T.)", {plane}));
    clip("Notched",
         ifc.add("IFCPOLYGONALBOUNDEDHALFSPACE({},.F.,{},{})",
                 {plane, ifc.axes({10, 0, 0}), ifc.polygon({{0, 0, 0}, {20, 0, 0}, {20, 1, 0}, {0, 1, 0}})}));

    const SourceModel model = *read().model;
    expectBounds(model, "Topped", {Vec3(0), {300, 1, 3}});
    expectBounds(model, "Undercut", {{0, 0, 3}, {300, 1, 4}});
    EXPECT_NEAR(volumeOf(model, "Notched"), 1180, 0.01);
}

TEST_F(Ifc, OpeningsThatTouchAndOverlapTakeJustTheirOwnVolume)
{
    Dice dice(11);
    std::map<std::string, double> volumes;
    for (int wall = 0; wall < 30; ++wall) {
        const std::string place =
            ifc.add("IFCLOCALPLACEMENT($,{})",
                    {ifc.add("IFCAXIS2PLACEMENT3D({},$,{})",
                             {ifc.point(dice.within(20) + Vec3(4e5, 6e6, 0)), ifc.direction(dice.direction())})});
        const std::string name = fmt::format("Wall {}", wall);
        const Box whole{Vec3(0), {12, 0.25, 6}};
        const std::string host =
            ifc.product("IFCWALL", name, wall % 2 == 0 ? ifc.extrudedBox(whole) : ifc.facetedBox(whole), place);
        std::set<std::pair<std::size_t, std::size_t>> cells;
        for (int hole = 0; hole < 8; ++hole) {
            const std::size_t x = dice.below(11);
            const std::size_t z = dice.below(5);
            cells.insert({{x, z}, {x + 1, z}, {x, z + 1}, {x + 1, z + 1}});
            ifc.add("IFCRELVOIDSELEMENT(@,$,$,{},{})",
                    {host, ifc.product("IFCOPENINGELEMENT", "Hole", ifc.extrudedBox({Vec3(0), {2, 0.25, 2}}),
                                       ifc.placement(Vec3(x, 0, z), place))});
        }
        volumes[name] = 0.25 * static_cast<double>(72 - cells.size());
    }
    const SourceModel model = *read().model;
    EXPECT_THAT(model.warnings, IsEmpty());
    for (const auto& [name, volume] : volumes) {
        EXPECT_NEAR(volumeOf(model, name), volume, 0.002) << name;
    }
}

TEST_F(Ifc, MappedItemsShareOneMeshUnlessStretchedOrMirrored)
{
    const std::string map =
        ifc.add("IFCREPRESENTATIONMAP({},{})", {ifc.axes(), ifc.representation(ifc.facetedBox({Vec3(0), {1, 2, 3}}))});
    const auto place = [&](const char* name, const std::string& x, const std::string& y, const char* scale) {
        const std::string change =
            ifc.add("IFCCARTESIANTRANSFORMATIONOPERATOR3D({},{},{},{},$)", {x, y, ifc.point({5, 0, 0}), scale});
        ifc.product("IFCPUMP", name, ifc.add("IFCMAPPEDITEM({},{})", {map, change}), ifc.placement({0, 10, 0}));
    };
    place("Plain", "$", "$", "$");
    place("Turned", ifc.direction({0, 1, 0}), ifc.direction({-1, 0, 0}), "1.");
    place("Doubled", "$", "$", "2.");
    place("Mirrored", ifc.direction({-1, 0, 0}), ifc.direction({0, 1, 0}), "$");

    const SourceModel model = *read().model;
    EXPECT_EQ(named(model, "Plain").mesh, named(model, "Turned").mesh);
    expectBounds(model, "Turned", {{3, 10, 0}, {5, 11, 3}});
    expectBounds(model, "Doubled", {{5, 10, 0}, {7, 14, 6}});
    expectBounds(model, "Mirrored", {{4, 10, 0}, {5, 12, 3}});
    EXPECT_NEAR(volumeOf(model, "Mirrored"), 6, 1e-6);
}

TEST_F(Ifc, AMapConversionIsAppliedOnlyOnRequest)
{
    ifc = IfcWriter("IFC4", "mm");
    ifc.product("IFCWALL", "Wall", ifc.extrudedBox({Vec3(0), {4000, 1000, 3000}}));
    EXPECT_THAT(read({.mapConversion = true}).model->warnings, ElementsAre(HasSubstr("no map conversion")));

    const std::string grid =
        ifc.add("IFCPROJECTEDCRS('EPSG:1',$,$,$,$,$,{})", {ifc.add("IFCSIUNIT(*,.LENGTHUNIT.,$,.METRE.)")});
    ifc.add("IFCMAPCONVERSION($,{},500000.,6000000.,40.,0.,1.,0.001)", {grid});
    expectBounds(*read().model, "Wall", {Vec3(0), {4, 1, 3}});
    expectBounds(*read({.mapConversion = true}).model, "Wall", {{499999, 6000000, 40}, {500000, 6000004, 43}});
}

TEST_F(Ifc, AnObjectKnowsItsPlaceItsTypeAndItsProperties)
{
    ifc = IfcWriter("IFC4", "mm");
    const std::string door = ifc.product("IFCDOOR", "Door", ifc.extrudedBox(cube));
    const std::string frame = ifc.product("IFCCURTAINWALL", "Screen", "");
    const std::string storey = ifc.product("IFCBUILDINGSTOREY", "Level 2", "");
    ifc.add("IFCRELAGGREGATES(@,$,$,{},({}))", {frame, door});
    ifc.add("IFCRELCONTAINEDINSPATIALSTRUCTURE(@,$,$,({}),{})", {frame, storey});
    ifc.add("IFCRELAGGREGATES(@,$,$,{},({}))", {ifc.product("IFCBUILDING", "Hall", ""), storey});
    const auto set = [&](const std::string& first, const std::string& second) {
        return ifc.add("IFCPROPERTYSET(@,'Pset_DoorCommon',$,({},{}))", {ifc.add(first), ifc.add(second)});
    };
    const std::string ofType = set("IFCPROPERTYSINGLEVALUE('FireRating',$,IFCLABEL('30'),$)",
                                   "IFCPROPERTYSINGLEVALUE('IsExternal',$,IFCBOOLEAN(.T.),$)");
    ifc.add("IFCRELDEFINESBYTYPE(@,$,$,({}),{})",
            {door, ifc.add("IFCDOORTYPE(@,'D1',$,$,({}),$,$,$,.GATE.)", {ofType})});
    ifc.add("IFCRELDEFINESBYPROPERTIES(@,$,$,({}),{})",
            {door, set("IFCPROPERTYSINGLEVALUE('FireRating',$,IFCLABEL('60'),$)",
                       "IFCPROPERTYENUMERATEDVALUE('Status',$,(IFCLABEL('EXISTING')),$)")});
    ifc.add("IFCRELDEFINESBYPROPERTIES(@,$,$,({}),{})",
            {door, set("IFCPROPERTYBOUNDEDVALUE('Users',$,IFCINTEGER(5),$,$)",
                       "IFCPROPERTYBOUNDEDVALUE('Wings',$,IFCINTEGER(2),IFCINTEGER(1),$)")});
    ifc.add(
        "IFCRELDEFINESBYPROPERTIES(@,$,$,({}),{})",
        {door, ifc.add("IFCELEMENTQUANTITY(@,'Qto',$,$,({}))", {ifc.add("IFCQUANTITYLENGTH('Width',$,$,910.,$)")})});
    ifc.add(
        "IFCRELASSOCIATESMATERIAL(@,$,$,({}),{})",
        {door, ifc.add("IFCMATERIALLIST(({},{}))", {ifc.add("IFCMATERIAL('Oak')"), ifc.add("IFCMATERIAL('Glass')")})});

    const SourceModel model = *read().model;
    std::vector<std::string> entries;
    for (const Property& property : named(model, "Door").properties.entries()) {
        entries.push_back(property.key + '=' + property.value);
    }
    EXPECT_THAT(entries, ElementsAre("assembly=Screen", "building=Hall", "class=IfcDoor", "existing=yes",
                                     "material=Oak, Glass", "predefined_type=GATE", "Pset_DoorCommon.FireRating=60",
                                     "Pset_DoorCommon.IsExternal=true", "Pset_DoorCommon.Status=EXISTING",
                                     "Pset_DoorCommon.Users=up to 5", "Pset_DoorCommon.Wings=1 to 2", "Qto.Width=0.91",
                                     "role=door", "storey=Level 2", "type=D1"));
    std::string path;
    for (std::optional<std::size_t> at = named(model, "Door").parent; at; at = model.objects[*at].parent) {
        path += model.objects[*at].guid + '/';
    }
    EXPECT_EQ(path, "Screen/Level 2/Hall/");
}

TEST_F(Ifc, EachItemKeepsItsColourAndTransparency)
{
    const auto style = [&](const std::string& item, const char* name, const char* rgb, const char* transparency) {
        const std::string shading =
            ifc.add("IFCSURFACESTYLERENDERING({},{})", {ifc.add("IFCCOLOURRGB($,{})", {rgb}), transparency});
        const std::string surface = ifc.add("IFCSURFACESTYLE({},.BOTH.,({}))", {name, shading});
        return ifc.add("IFCSTYLEDITEM({},({}),$)", {item, ifc.add("IFCPRESENTATIONSTYLEASSIGNMENT(({}))", {surface})});
    };
    const std::string pane = ifc.extrudedBox(cube);
    style(pane, "'Glass'", "0.,0.,1.", "0.8");
    const std::string window = ifc.product("IFCWINDOW", "Window", pane + ',' + ifc.facetedBox(cube));
    const std::string oak = ifc.add("IFCMATERIAL('Oak')");
    ifc.add("IFCRELASSOCIATESMATERIAL(@,$,$,({}),{})", {window, oak});
    ifc.add("IFCMATERIALDEFINITIONREPRESENTATION($,$,({}),{})",
            {ifc.add("IFCSTYLEDREPRESENTATION($,$,$,({}))", {style("$", "$", "1.,0.,0.", "$")}), oak});

    const SourceModel model = *read().model;
    const SourceObject& object = named(model, "Window");
    EXPECT_THAT(model.meshes[*object.mesh]->partEnds, ElementsAre(12, 24));
    EXPECT_EQ(model.materials[object.materials.at(0)], (Material{.name = "Glass", .colour = {0, 0, 255, 51}}));
    EXPECT_EQ(model.materials[object.materials.at(1)], (Material{.name = "Oak", .colour = {255, 0, 0, 255}}));
}

TEST_F(Ifc, NamesLoseTheirEscapes)
{
    const std::vector<std::pair<std::string, std::string>> names{
        {R"(It''s /* no comment */; (#1)", "It's /* no comment */; (#1"},
        {R"(\X2\58995320\X0\ \X\C4 \S\d)", "墙匠 Ä ä"},
        {R"(\X2\D83CDFD7\X0\\X4\0001F3D7\X0\)", "🏗🏗"},
        {R"(\PE\\S\?)", "П"},
        {R"(C:\Temp\\x \X\00)", R"(C:\Temp\x)"},
        {"Wrap\r\nped Плита", "Wrapped Плита"}};
    for (const auto& [written, meant] : names) {
        ifc.product("IFCWALL", written, ifc.extrudedBox(cube));
    }
    const SourceModel model = *read().model;
    for (std::size_t index = 0; index < names.size(); ++index) {
        EXPECT_EQ(model.objects.at(index).name, names[index].second);
    }

    ifc.product("IFCWALL", "\xCF\xEB\xE8\xF2\xE0", ifc.extrudedBox(cube));
    EXPECT_THAT(read().model->warnings, ElementsAre(HasSubstr("--encoding")));
    EXPECT_EQ(read({.encoding = "windows-1251"}).model->objects.back().name, "Плита");
}

TEST_F(Ifc, WhatCannotBeReadIsNamed)
{
    const std::string curved = ifc.add("IFCADVANCEDBREP($)");
    ifc.product("IFCTANK", "Tank", curved);
    ifc.product("IFCPUMP", "Pump", curved + ',' + ifc.extrudedBox(cube));
    ifc.product("IFCBEAM", "Line", ifc.polygon({Vec3(0), Vec3(1)}));
    ifc.product("IFCWALL", "Lost", "#9999");
    ifc.product("IFCWALL", "Looped", ifc.extrudedBox(cube), "#8888");
    ifc.product("IFCANNOTATION", "Note", ifc.polygon({Vec3(0), Vec3(1)}));
    std::string text = ifc.text();
    text.insert(text.rfind("ENDSEC"), "#8888=IFCLOCALPLACEMENT(#8888,$);\n");

    const SourceModel model = *readSourceFile(folder.write("model.ifc", text), {}).model;
    EXPECT_EQ(model.objects.size(), 1U);
    EXPECT_THAT(model.warnings,
                ElementsAre(AllOf(HasSubstr("IfcTank 'Tank' (Tank) is left out: line 1"), HasSubstr("IFCADVANCEDBREP")),
                            HasSubstr("'Pump' (Pump) is not as the file means it: part of it is left out"),
                            HasSubstr("'Line' (Line) is left out: it is drawn with no solid or surface"),
                            HasSubstr("refers to '#9999', which is not in the file"), HasSubstr("relative to itself"),
                            HasSubstr("1 object of the class IfcAnnotation")));
}

TEST_F(Ifc, OtherSchemasAndDamageAreRefusedWithAdvice)
{
    const std::string advice = "export the model as IFC4 or IFC 2x3";
    EXPECT_THAT(refusalOf(IfcWriter("IFC4X3_ADD2").text()), AllOf(HasSubstr("IFC 4.3"), HasSubstr(advice)));
    EXPECT_THAT(refusalOf("<?xml version='1.0'?><ifcXML/>"), AllOf(HasSubstr("ifcXML"), HasSubstr(advice)));
    EXPECT_THAT(refusalOf("<ifcXML/>", "model.ifcXML"), HasSubstr(advice));
    EXPECT_THAT(refusalOf("id,name\n"), HasSubstr("this is not IFC"));
    EXPECT_THAT(refusalOf(ifc.text()), HasSubstr("neither objects with a shape nor tasks"));

    const auto with = [&](const std::string& line) {
        std::string text = ifc.text();
        return refusalOf(text.insert(text.find("#1="), line));
    };
    EXPECT_THAT(with("#2=IFCWALL();\n"), HasSubstr("repeats the id of line 8"));
    EXPECT_THAT(with("#90=IFCWALL((;\n"), HasSubstr("line 8: its brackets or quotes do not pair"));
    EXPECT_THAT(with("90=IFCWALL();\n"), HasSubstr("line 8: '90=IFCWALL()' is not an entity"));
    EXPECT_THAT(with("#90=IFCWALL" + std::string(100000, '(')), HasSubstr("nest more than 32 deep"));
}

TEST_F(Ifc, AZippedModelReadsTheSame)
{
    ifc.product("IFCWALL", "Wall", ifc.extrudedBox(cube));
    const std::string text = ifc.text();
    const std::filesystem::path file = folder / "model.ifcZIP";
    zip_t* archive = zip_open(file.string().c_str(), ZIP_CREATE, nullptr);
    zip_file_add(archive, "inner/Model.IFC", zip_source_buffer(archive, text.data(), text.size(), 0), 0);
    ASSERT_EQ(zip_close(archive), 0);
    expectBounds(*readSourceFile(file, {}).model, "Wall", cube);

    std::string bytes = contentsOf(file);
    EXPECT_THAT(refusalOf(bytes.substr(0, bytes.size() / 2), "cut.ifczip"), HasSubstr("not a whole zip archive"));
    bytes[bytes.size() / 2] ^= 1;
    EXPECT_THAT(refusalOf(bytes, "flipped.ifczip"), HasSubstr("damaged"));
}

TEST_F(Ifc, DamageNeverCrashesTheReader)
{
    SKIP_WITHOUT_SHARED_DATA();
    const std::string sound = contentsOf(sharedData("models/wall-with-tasks.ifc"));
    Dice dice(3);
    int refused = 0;
    for (int round = 0; round < 40; ++round) {
        std::string text = sound;
        for (int change = 0; change < 6; ++change) {
            const std::size_t at = text.find_first_of(",(", dice.below(text.size() - 200)) + 1;
            const std::size_t length = text.find_first_of(",()'", at) - at;
            if (at > 0 && length > 0) {
                text.replace(at, length, std::array{"$", "0.", "-1.E300", "#229", "#544", "()", "'x'"}[dice.below(7)]);
            }
        }
        const std::string refusal = refusalOf(text);
        EXPECT_THAT(refusal, testing::Not(HasSubstr("probably damaged"))) << "round " << round;
        refused += refusal == "no error" ? 0 : 1;
    }
    EXPECT_GT(refused, 0);
    EXPECT_LT(refused, 40);
}

} // namespace
} // namespace gantry
