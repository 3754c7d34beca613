#include "tests/app/exchange/bytes_3ds.h"
#include "tests/app/models/read_models.h"

#include <fmt/format.h>

#include <sys/stat.h>

namespace gantry {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string corners = "v 0 0 0\nv 2 0 0\nv 0 3 -1\n";
const std::string face = "f 1 2 3\n";

/// A closed cube, by the numbers that count back from the last vertex.
std::string cubeAt(const Vec3& corner, double side)
{
    std::string text;
    for (int index = 0; index < 8; ++index) {
        const Vec3 point = Box{corner, corner + side}.corner(index);
        text += fmt::format("v {} {} {}\n", point.x, point.y, point.z);
    }
    return text + "f -8 -6 -5 -7\nf -4 -3 -1 -2\nf -8 -7 -3 -4\nf -6 -2 -1 -5\nf -8 -4 -2 -6\nf -7 -5 -1 -3\n";
}

using Obj = ModelFiles;

TEST_F(Obj, IsInMetresWithYUpUnlessTheFlagsSayOtherwise)
{
    EXPECT_THAT(boundsOf(read("shed.obj", corners + face), "shed"), spans({0, 0, 0}, {2, 1, 3}));
    EXPECT_THAT(boundsOf(read("shed.obj", corners + face, {.unit = LengthUnit::Foot, .up = UpAxis::Z}), "shed"),
                spans({0, 0, -0.3048}, {0.6096, 0.9144, 0}));
    EXPECT_THAT(read("shed.obj", cubeAt(Vec3(0), 4000)).warnings, ElementsAre(HasSubstr("--unit mm")));
}

TEST_F(Obj, NamesKeepTheirSpacesAndMayRepeat)
{
    const SourceModel model =
        read("a.obj", corners + "o Wall A\n" + face + "o Wall B\n" + face + face + "o Wall A\n" + face);

    ASSERT_THAT(namesIn(model), ElementsAre("Wall A", "Wall B", "Wall A"));
    EXPECT_EQ(meshOf(model, "Wall B").triangles.size(), 2U);
}

TEST_F(Obj, GroupsAndObjectsNestAsEachExporterMeansThem)
{
    const auto paths = [&](const std::string& text) {
        const SourceModel model = read("a.obj", corners + text);
        EXPECT_THAT(model.warnings, IsEmpty()) << text;
        return pathsIn(model);
    };

    EXPECT_THAT(paths("o Pump\ng Body\n" + face + "g Motor\n" + face + "o Tank\n" + face),
                ElementsAre("Pump", "Pump/Body", "Pump/Motor", "Tank"));
    EXPECT_THAT(paths("g Walls\no North\n" + face + "g Walls\no South\n" + face + "g Roofs\no Main\n" + face),
                ElementsAre("Walls", "Walls/North", "Walls/South", "Roofs", "Roofs/Main"));
    EXPECT_THAT(paths("o Box\ng Box\n" + face + "o Box\ng Box\n" + face), ElementsAre("Box", "Box"));
    EXPECT_THAT(paths("g default\ng Pipe\n" + face + "g Pipe\n" + face + "g default\ng Valve\n" + face),
                ElementsAre("Pipe", "Valve"));
}

TEST_F(Obj, IsReadHoweverItsLinesAreWritten)
{
    const std::string text =
        "\xEF\xBB\xBF# C:\\plant\\\r\n  v 0 0 0 1 0 0 1\r\n\tv\t+2,0 0 \\\r\n 0\rv 0 3e0 -1 1\r\n f 1 2 3 # end";

    EXPECT_THAT(boundsOf(read("a.obj", text), "a"), spans({0, 0, 0}, {2, 1, 3}));
}

TEST_F(Obj, AConcaveFaceKeepsItsNotch)
{
    const SourceModel model = read("a.obj", "v 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\nv 2 0 0\nf 1 2 3 4 5 6\n");

    double area = 0;
    const Mesh& mesh = meshOf(model, "a");
    for (const auto& [a, b, c] : mesh.triangles) {
        area += glm::length(glm::cross(mesh.vertices[b] - mesh.vertices[a], mesh.vertices[c] - mesh.vertices[a])) / 2;
    }
    EXPECT_NEAR(area, 3, 1e-6);
}

TEST_F(Obj, TwoCubesFiveMillimetresApartAtSurveyCoordinatesStaySo)
{
    const Vec3 site(300'000'000, 6'000'000'000, 0);
    const SourceModel model =
        read("a.obj", "v 0 0 0\no A\n" + cubeAt(site, 100) + "o B\n" + cubeAt(site + Vec3(0, 105, 0), 100),
             {.unit = LengthUnit::Millimetre, .up = UpAxis::Z});

    EXPECT_THAT(boundsOf(model, "A"), spans({300'000, 6'000'000, 0}, {300'000.1, 6'000'000.1, 0.1}));
    EXPECT_THAT(boundsOf(model, "B"), spans({300'000, 6'000'000.105, 0}, {300'000.1, 6'000'000.205, 0.1}));
    EXPECT_NEAR(volumeOf(meshOf(model, "B")), 0.001, 1e-8);
    EXPECT_THAT(model.warnings, testing::Not(testing::Contains(HasSubstr("may be out by"))));
}

TEST_F(Obj, MaterialsGiveColourOpacityAndTexture)
{
    std::filesystem::create_directory(folder / "Maps");
    folder.write("Maps/old brick.png", pngOf({{1, 2, 3, 4}}));
    folder.write("Site Paints.MTL", "newmtl Blue glass\n\tKd 0 0.2 1\n\td 0.4\nnewmtl Brick\nKd 0 0 0\n"
                                    "map_Kd -bm 1 C:\\work\\maps\\OLD BRICK.PNG\n");
    const SourceModel model =
        read("a.obj", "mtllib site paints.mtl\n" + corners + "vt 0 0\nvt 2 0\nvt 0 0.5\no Plain\n" + face +
                          "o Hut\nusemtl Blue glass\n" + face + "usemtl Brick\nf 1/1 2/2 3/3\nusemtl Blue glass\n" +
                          face + "o Wall\nusemtl Brick\nf 1/1 2/2 3/3\n");

    EXPECT_THAT(model.warnings, IsEmpty());
    EXPECT_EQ(materialOf(model, "Plain"), Material{.name = "Default"});
    EXPECT_THAT(meshOf(model, "Hut").partEnds, ElementsAre(2, 3));
    EXPECT_EQ(materialOf(model, "Hut", 0), (Material{.name = "Blue glass", .colour = {0, 51, 255, 102}}));
    EXPECT_THAT(pixelsOf(model, materialOf(model, "Hut", 1)), ElementsAre(Colour{1, 2, 3, 4}));
    EXPECT_EQ(texturePointAt(model, "Wall", {0, 1, 3}), Vec2f(0, 0.5));
    EXPECT_THAT(meshOf(model, "Plain").texturePoints, IsEmpty());
}

TEST_F(Obj, WhatCannotBeReadIsListed)
{
    const SourceModel model =
        read("a.obj", "mtllib gone.mtl\n" + corners + "v nan 0 0\no Sound\n" + face + "o Axis\nl 1 2\no Mixed\n" +
                          face + "p 1\no Broken\nf 1 2 4\no Empty\n");

    EXPECT_THAT(model.warnings, ElementsAre(HasSubstr("not in the model's folder, so objects are grey: 'gone.mtl'"),
                                            HasSubstr("no faces, left empty: 'Axis'"), HasSubstr("left out: 'Mixed'"),
                                            HasSubstr("not a number, left empty: 'Broken'"), HasSubstr("'Empty'")));
    EXPECT_EQ(meshOf(model, "Mixed").triangles.size(), 1U);
}

TEST_F(Obj, NamesInALegacyEncodingNeedTheFlag)
{
    const std::string text = corners + "o \xCF\xEB\xE8\xF2\xE0\n" + face;

    EXPECT_THAT(namesIn(read("a.obj", text, {.encoding = "windows-1251"})), ElementsAre("Плита"));
    EXPECT_THAT(read("a.obj", text).warnings, ElementsAre(HasSubstr("--encoding")));
}

TEST_F(Obj, ABadFileGetsOneMessageWithTheCause)
{
    EXPECT_THAT(refusalOf("a.obj", corners + "v 1 2\n" + face), HasSubstr("a.obj: line 4: the file is damaged"));
    EXPECT_THAT(refusalOf("a.obj", corners + face + "f 1 2"),
                HasSubstr("line 5: the file is damaged (a face has fewer"));
    EXPECT_THAT(refusalOf("a.obj", corners + "f 1 2 9\n"), HasSubstr("index out of range"));
    EXPECT_THAT(refusalOf("a.obj", corners), HasSubstr("holds no triangles"));
    EXPECT_THAT(refusalOf("a.obj", "id,name\n"), HasSubstr("is not an OBJ model"));
}

/// The model lies in a folder of its own, beside files that are none of its business.
class Confinement : public ModelFiles {
protected:
    Confinement()
    {
        std::filesystem::create_directories(folder / "model/sub");
        std::filesystem::create_directory(folder / "model2");
        folder.write("private.png", pngOf({{9, 9, 9}}));
        folder.write("model2/private.png", pngOf({{9, 9, 9}}));
        folder.write("private.mtl", "newmtl Paint\nKd 1 0 0\n");
    }

    SourceModel withTexture(const std::string& name)
    {
        folder.write("model/paints.mtl", "newmtl Paint\nmap_Kd " + name + "\n");
        return withLibrary("paints.mtl");
    }

    SourceModel withLibrary(const std::string& name)
    {
        return read("model/a.obj", "mtllib " + name + "\n" + corners + "vt 0 0\nusemtl Paint\nf 1/1 2/1 3/1\n");
    }
};

TEST_F(Confinement, NoPathOrLinkLeadsOutOfTheModelsFolder)
{
    std::filesystem::create_symlink(folder / "private.png", folder / "model/link.png");
    std::filesystem::create_symlink(folder / "model2/private.png", folder / "model/sibling.png");
    std::filesystem::create_symlink(folder / "private.mtl", folder / "model/link.mtl");
    std::filesystem::create_directory_symlink(folder.path(), folder / "model/up");
    const std::string outside = (folder / "private.png").string();

    for (const std::string& name : std::vector<std::string>{
             "../private.png", "..\\private.png", "sub/../../private.png", "%2e%2e/private.png", "..%2fprivate.png",
             outside, "file://" + outside, "link.png", "sibling.png", "up/private.png"}) {
        const SourceModel model = withTexture(name);
        EXPECT_THAT(model.textures, IsEmpty()) << name;
        EXPECT_THAT(model.warnings, ElementsAre(HasSubstr("not in the model's folder"))) << name;
    }
    for (const char* name : {"../private.mtl", "link.mtl", "up/private.mtl"}) {
        const SourceModel model = withLibrary(name);
        EXPECT_NE(materialOf(model, "a").colour, (Colour{255, 0, 0})) << name;
        EXPECT_THAT(model.warnings, ElementsAre(HasSubstr("not in the model's folder"))) << name;
    }
}

TEST_F(Confinement, APathFromElsewhereFindsItsNameInTheFolder)
{
    folder.write("model/Private.png", pngOf({{1, 1, 1}}));
    folder.write("model/sub/two words.png", pngOf({{2, 2, 2}}));
    std::filesystem::create_symlink("Private.png", folder / "model/alias.png");
    const auto pixels = [&](const std::string& name) {
        const SourceModel model = withTexture(name);
        return pixelsOf(model, materialOf(model, "a"));
    };

    EXPECT_THAT(pixels("../private.png"), ElementsAre(Colour{1, 1, 1}));
    EXPECT_THAT(pixels("alias.png"), ElementsAre(Colour{1, 1, 1}));
    EXPECT_THAT(pixels("D:\\old\\SUB\\two%20words.png"), ElementsAre(Colour{2, 2, 2}));
}

TEST_F(Confinement, ATextureThatIsNoPictureOrTooLargeIsAWarning)
{
    std::string huge = pngOf({{1, 1, 1}});
    huge.replace(16, 8, std::string("\0\0\x30\0\0\0\x30\0", 8));
    folder.write("model/huge.png", huge);
    folder.write("model/notes.png", "not a picture");
    ASSERT_EQ(mkfifo((folder / "model/pipe.png").c_str(), 0600), 0);

    EXPECT_THAT(withTexture("huge.png").warnings,
                ElementsAre(HasSubstr("megapixels, shown as plain colours: 'huge.png'")));
    EXPECT_THAT(withTexture("notes.png").warnings, ElementsAre(AllOf(HasSubstr("damaged"), HasSubstr("'notes.png'"))));
    EXPECT_THAT(withTexture("pipe.png").warnings, ElementsAre(HasSubstr("'pipe.png'")));
}

using Stl = ModelFiles;

std::string facet(const Vec3& corner)
{
    return fmt::format(" facet normal 0 0 1\n  outer loop\n   vertex {0} {1} {2}\n   vertex {3} {1} {2}\n"
                       "   vertex {0} {4} {2}\n  endloop\n endfacet\n",
                       corner.x, corner.y, corner.z, corner.x + 2, corner.y + 1);
}

std::string binaryStl(std::uint32_t facets, int colour = 0)
{
    using namespace bytes3ds;
    return std::string("solid, yet binary").append(63, ' ') + raw(facets) + point({0, 0, 1}) + point({0, 0, 5}) +
           point({2, 0, 5}) + point({0, 1, 5}) + word(colour);
}

TEST_F(Stl, EachSolidOfATextFileIsAnObjectWithZUpAndFullPrecision)
{
    const Vec3 site(300'000.001, 6'000'000.002, 7);
    const SourceModel model = read("a.stl", "SOLID Base plate\n" + facet(Vec3(0)) + "ENDSOLID\nsolid\n" + facet(site) +
                                                "endsolid\nsolid Void\nendsolid Void");

    ASSERT_THAT(namesIn(model), ElementsAre("Base plate", "a", "Void"));
    EXPECT_THAT(boundsOf(model, "Base plate"), spans({0, 0, 0}, {2, 1, 0}));
    EXPECT_THAT(boundsOf(model, "a"), spans(site, site + Vec3(2, 1, 0), 1e-4));
    EXPECT_THAT(model.warnings, testing::Contains(HasSubstr("'Void'")));
}

TEST_F(Stl, ABinaryFileIsOneObjectNamedAfterIt)
{
    const SourceModel model = read("Pump 7.STL", binaryStl(1) + "\r\n");

    EXPECT_THAT(boundsOf(model, "Pump 7"), spans({0, 0, 5}, {2, 1, 5}));
    EXPECT_EQ(materialOf(model, "Pump 7").colour, Colour());
    EXPECT_EQ(materialOf(read("red.stl", binaryStl(1, 0xFC00)), "red").colour, (Colour{255, 0, 0}));
}

TEST_F(Stl, ACutFileIsRefused)
{
    EXPECT_THAT(refusalOf("a.stl", binaryStl(2)), HasSubstr("cut short: it ends at byte 134 of 184"));
    EXPECT_THAT(refusalOf("a.stl", binaryStl(4'000'000'000)), HasSubstr("cut short"));
    EXPECT_THAT(refusalOf("a.stl", binaryStl(0)), HasSubstr("more facets than its header says"));
    EXPECT_THAT(refusalOf("a.stl", "solid a\n" + facet(Vec3(0))), HasSubstr("its last solid does not end"));
    EXPECT_THAT(refusalOf("a.stl", "solid a\nvertex 1 2 3\nendloop\nendsolid"),
                HasSubstr("line 3: the file is damaged"));
}

TEST_F(ModelFiles, AFileOfAnotherProgramSaysWhatToExportInstead)
{
    EXPECT_THAT(refusalOf("plant.nwd", "x"), AllOf(HasSubstr("Navisworks"), HasSubstr("FBX")));
    EXPECT_THAT(refusalOf("plant.RVT", "x"), AllOf(HasSubstr("Revit"), HasSubstr("IFC")));
    EXPECT_THAT(refusalOf("plant.dwg", "x"), AllOf(HasSubstr("AutoCAD"), HasSubstr("export IFC")));
}

TEST_F(ModelFiles, AFilePastTheSizeLimitIsRefusedUnread)
{
    const std::filesystem::path file = folder.write("plant.obj", "v");
    std::filesystem::resize_file(file, 2'000'000'001);

    EXPECT_THAT(errorFrom([&] { readModel(file); }), HasSubstr("larger than 2,000 MB"));
}

} // namespace
} // namespace gantry
