#include "app/actions/clash_edits.h"
#include "app/actions/import_bcf.h"
#include "app/exchange/schedules/cell_text.h"
#include "app/render/saved_view.h"
#include "app/report/bcf/bcf_identity.h"
#include "app/report/bcf/bcf_reader.h"
#include "core/analysis/findings.h"
#include "core/base/path_text.h"
#include "tests/app/report/report_fixture.h"

#include <QImage>
#include <fmt/format.h>
#include <zip.h>

#include <random>

namespace gantry {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

using Entries = std::map<std::string, std::string>;

constexpr const char* firstGuid = "0K7w7JN4v1ZO0WbE_3$a01";
constexpr const char* secondGuid = "0K7w7JN4v1ZO0WbE_3$a02";
const Vec3 surveyed(41000, 308000, 120);

class Bcf : public Reporting {
protected:
    void SetUp() override
    {
        const auto add = [&](const char* name, const char* guid, double x) {
            const Box box{surveyed + Vec3(x, 0, 0), surveyed + Vec3(x + 2, 0.2, 3)};
            alter(m_site.addBox(name, box).id(), [&](Object& object) { object.guid = guid; });
        };
        add("Wall <1> & \x02", firstGuid, 0);
        add("墙 2", secondGuid, 1.95);
        m_document = Document::create(pathText(m_folder / "plant.gantry"),
                                      [&](const Project& empty) { return Change("Make", empty, m_site.project()); });
    }

    Entries exported(std::size_t pictures = 0)
    {
        ReportOptions options{.kind = ReportKind::Clashes, .origin = originOf(*m_document), .mostPictures = pictures};
        options.origin.projectKey = projectKeyOf(*m_document);
        exportReport(m_document->snapshot(), m_folder / "out.bcf", options);
        ZipFile archive(contentsOf(m_folder / "out.bcf"), 100);
        Entries entries;
        for (const std::string& name : archive.names()) {
            entries[name] = *archive.read(name);
        }
        return entries;
    }

    static std::string& entry(Entries& entries, std::string_view ending)
    {
        return std::ranges::find_if(entries, [&](const auto& one) { return one.first.ends_with(ending); })->second;
    }

    std::filesystem::path packed(const Entries& entries)
    {
        const auto file = m_folder / "in.bcf";
        zip_t* archive = zip_open(pathText(file).c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
        for (const auto& [name, bytes] : entries) {
            zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
        }
        zip_close(archive);
        return file;
    }

    BcfImport imported(const Entries& entries) { return importBcf(*m_document, {packed(entries)}); }

    /// As a designer's tool would save it on that day.
    static Entries answered(Entries entries, int date, const std::string& status, const std::string& comment = {},
                            const std::string& assignee = {})
    {
        std::string& markup = entry(entries, "markup.bcf");
        const std::size_t value = markup.find("TopicStatus=\"") + 13;
        markup.replace(value, markup.find('"', value) - value, status);
        const std::string time = formatTime(day(date)) + ".1234567+02:00";
        replaceAll(markup, "<Description>",
                   fmt::format("<ModifiedDate>{}</ModifiedDate><ModifiedAuthor>designer</ModifiedAuthor>"
                               "<AssignedTo>{}</AssignedTo><Description>",
                               time, assignee));
        replaceAll(markup, "</Topic>",
                   fmt::format("</Topic><Comment Guid=\"{}\"><Date>{}</Date><Author>designer</Author>"
                               "<Comment>{}</Comment></Comment>",
                               guidFrom(comment), time, comment));
        return entries;
    }

    Finding finding() const { return savedFindings(m_document->snapshot()).at(0); }
    void review(const Review& review) { commitReview(*m_document, std::array{finding().id}, review); }

    std::vector<std::string> comments() const
    {
        std::vector<std::string> texts;
        const Project project = m_document->snapshot();
        for (const Comment& comment : project.table<Comment>()) {
            texts.push_back(comment.text);
        }
        return texts;
    }

    std::unique_ptr<Document> m_document;
};

TEST_F(Bcf, ATopicSelectsBothObjectsAndFacesTheClashInWorldMetres)
{
    Entries entries = exported(1);
    std::vector<std::string> warnings;
    const std::vector<BcfTopic> topics = BcfReader(m_folder / "out.bcf").topics(warnings);

    ASSERT_EQ(topics.size(), 1U);
    const std::string folder = topics[0].guid + '/';
    EXPECT_THAT(entries.at(folder + "markup.bcf"), HasSubstr("Hard clash: Wall &lt;1&gt; &amp;  and 墙 2"));
    const std::string& viewpoint = entries.at(folder + "viewpoint.bcfv");
    EXPECT_THAT(viewpoint.substr(0, viewpoint.find("</Selection>")),
                AllOf(HasSubstr(firstGuid), HasSubstr(secondGuid)));
    EXPECT_THAT(viewpoint, testing::ContainsRegex("<X>4[01][09][09][0-9]\\.[0-9]*</X>"));
    EXPECT_FALSE(QImage::fromData(QByteArrayView(entries.at(folder + "snapshot.png")), "png").isNull());

    const Camera camera = *topics[0].viewpoints.at(0).camera;
    const Box overlap{surveyed + Vec3(1.95, 0, 0), surveyed + Vec3(2, 0.2, 3)};
    bool facesIt = false;
    for (int step = 100; step < 1500; ++step) {
        const Vec3 ahead = camera.eye + camera.forward() * (step / 100.0);
        facesIt = facesIt || overlap.grown(0.01).overlaps({ahead, ahead});
    }
    EXPECT_TRUE(facesIt);
}

TEST_F(Bcf, EveryPartIsValidAgainstTheSchemas)
{
    SKIP_WITHOUT_SHARED_DATA();
    imported(answered(exported(), 2, "In Progress", "Looking", "piping@example.com"));
    Entries entries = exported(1);
    for (const auto& [ending, schema] : {std::pair("markup.bcf", "markup"), std::pair(".bcfv", "visinfo"),
                                         std::pair("bcf.version", "version"), std::pair(".bcfp", "project")}) {
        const auto file = sharedData(fmt::format("bcf/{}.xsd", schema));
        outputOf("xmllint", {"--noout", "--schema", QString::fromStdString(pathText(file)), "-"},
                 entry(entries, ending));
    }
}

TEST_F(Bcf, ATopicKeepsItsGuidThroughRenamingMovingAndSavingButNotAcrossProjects)
{
    const auto names = [](const Entries& entries) {
        std::vector<std::string> list;
        std::ranges::transform(entries, std::back_inserter(list), [](const auto& one) { return one.first; });
        return list;
    };
    const Entries first = exported();
    imported(first);
    m_document->commit([](const Project& project) {
        Project draft = project;
        Object wall = *project.objects().begin();
        wall.name = wall.guid = "Other";
        wall.pose.position.x += 0.01;
        draft.put(wall);
        draft.put(ProjectInfo{.name = "Renamed"});
        return Change("Edit", project, draft);
    });

    EXPECT_EQ(names(exported()), names(first));
    EXPECT_NE(topicGuidOf("one", finding()), topicGuidOf("another", finding()));
}

TEST_F(Bcf, AReplyToAnUnsavedCheckUpdatesItsFindingOnce)
{
    const Entries reply = answered(exported(), 2, "in_progress", "I will shorten it", "civil@example.com");
    const BcfImport first = imported(reply);

    EXPECT_EQ(std::tuple(first.matched, first.changedFindings, first.comments), std::tuple(1U, 1U, 1U));
    EXPECT_THAT(first.savedTests, ElementsAre("All clashes"));
    EXPECT_EQ(finding().status, FindingStatus::Reviewed);
    EXPECT_EQ(finding().assignee, "civil@example.com");
    EXPECT_THAT(comments(), ElementsAre("I will shorten it", HasSubstr("status “in_progress”, assigned to civil@")));

    review({.status = FindingStatus::Approved, .assignee = "Steel"});
    const std::int64_t revision = m_document->revision();
    EXPECT_EQ(imported(reply).changedFindings, 0U);
    EXPECT_EQ(imported(exported()).changedFindings, 0U) << "our own comments come back";
    EXPECT_EQ(m_document->revision(), revision);
}

TEST_F(Bcf, OnlyWhatTheDesignerChangedCountsAndTheLatestReplyWins)
{
    const Entries sent = exported();
    imported(sent);
    review({.status = FindingStatus::Approved});
    imported(answered(sent, 2, "Open", "Only a remark"));
    EXPECT_EQ(finding().status, FindingStatus::Approved);

    imported(answered(sent, 9, "Closed"));
    EXPECT_EQ(finding().status, FindingStatus::Resolved);
    imported(answered(sent, 5, "In Progress"));
    EXPECT_EQ(finding().status, FindingStatus::Resolved) << "an older reply";
    imported(answered(sent, 12, "ReOpened"));
    EXPECT_EQ(finding().status, FindingStatus::Active);

    EXPECT_THAT(imported(answered(sent, 20, "Parked")).warnings, ElementsAre(HasSubstr("no status like")));
    EXPECT_EQ(finding().status, FindingStatus::Active);
    EXPECT_THAT(comments().back(), HasSubstr("Parked"));
}

TEST_F(Bcf, AnApprovalIsOnlyForTheShapesThatWereSent)
{
    const Entries sent = exported();
    m_document->commit([](const Project& project) {
        Project draft = project;
        Object wall = *project.objects().begin();
        wall.pose.position.x += 0.1;
        draft.put(wall);
        return Change("Move", project, draft);
    });

    EXPECT_THAT(imported(answered(sent, 2, "Approved")).warnings, ElementsAre(HasSubstr("objects have changed")));
    EXPECT_EQ(finding().status, FindingStatus::New);
    imported(answered(exported(), 5, "Approved"));
    EXPECT_EQ(finding().status, FindingStatus::Approved);
}

TEST_F(Bcf, AnotherToolsTopicIsKeptAsAViewAndANote)
{
    const auto vector = [](const char* name, const Vec3& value) {
        return fmt::format("<{0}><X>{1}</X><Y>{2}</Y><Z>{3}</Z></{0}>", name, value.x, value.y, value.z);
    };
    // In the layout of version 3.0, from a tool that writes backslashes.
    Entries file{
        {"AB\\Markup.bcf",
         "<Markup><Topic Guid='{AB}' TopicStatus='Open'><Title>Door swings inward</Title><Comments><Comment>"
         "<Date>2027-03-02T12:00:00Z</Date><Author>fire</Author><Comment>Must open out</Comment></Comment></Comments>"
         "<Viewpoints><ViewPoint><Viewpoint>one.bcfv</Viewpoint><Snapshot>lost.png</Snapshot></ViewPoint>"
         "<ViewPoint><Viewpoint>bad.bcfv</Viewpoint></ViewPoint></Viewpoints></Topic></Markup>"},
        {"AB\\bad.bcfv", "<VisualizationInfo><PerspectiveCamera/></VisualizationInfo>"},
        {"AB\\One.bcfv",
         fmt::format(
             "<VisualizationInfo><Components><Selection><Component IfcGuid='{}'/></Selection>"
             "<Visibility DefaultVisibility='true'><Exceptions><Component IfcGuid='{}'/></Exceptions></Visibility>"
             "</Components><PerspectiveCamera>{}{}<FieldOfView>50</FieldOfView></PerspectiveCamera>"
             "<ClippingPlanes><ClippingPlane>{}{}</ClippingPlane></ClippingPlanes></VisualizationInfo>",
             firstGuid, secondGuid, vector("CameraViewPoint", surveyed + Vec3(1, -6, 1.5)),
             vector("CameraDirection", {0, 3, 0}), vector("Location", {0, 0, 122}), vector("Direction", {0, 0, 1}))}};
    const BcfImport result = imported(file);

    EXPECT_THAT(result.warnings,
                ElementsAre(HasSubstr("lacks a coordinate"), HasSubstr("kept as a note and a saved view")));
    const Project project = m_document->snapshot();
    ASSERT_EQ(project.table<SavedView>().size(), 1U);
    const SavedView& view = *project.table<SavedView>().begin();
    EXPECT_THAT(view.name, HasSubstr("Door swings inward"));
    EXPECT_LT(glm::distance(cameraOf(view).target(), surveyed + Vec3(1, 0.1, 1.5)), 1e-3);
    EXPECT_THAT(view.hidden, ElementsAre(ObjectId{2}));
    EXPECT_THAT(view.sections, ElementsAre(CutPlane{{0, 0, 1}, 122}));
    EXPECT_THAT(project.table<Note>().begin()->text, AllOf(HasSubstr("fire"), HasSubstr("Must open out")));

    imported(file);
    EXPECT_EQ(m_document->snapshot(), project);
    replaceAll(entry(file, "Markup.bcf"), "Door swings inward", "Fire door");
    EXPECT_EQ(imported(file).changedNotes, 1U);
    EXPECT_EQ(m_document->snapshot().table<SavedView>().size(), 1U);
}

TEST_F(Bcf, BadFilesAreRefusedByNameAndChangeNothing)
{
    const auto refusal = [&](const Entries& entries) { return errorFrom([&] { imported(entries); }); };
    const Project before = m_document->snapshot();
    Entries cut = exported();
    entry(cut, "markup.bcf").resize(300);

    EXPECT_THAT(refusal(cut), AllOf(HasSubstr("in.bcf: "), HasSubstr("markup.bcf, line")));
    EXPECT_THAT(refusal({{"notes.txt", "Hello"}}), HasSubstr("not a BCF file"));
    EXPECT_THAT(refusal({{"a/markup.bcf", "<Markup/>"}}), HasSubstr("no topic with a GUID"));
    EXPECT_THAT(refusal({{"a/markup.bcf", "<!DOCTYPE a [<!ENTITY b 'c'>]><Markup>&b;</Markup>"}}),
                HasSubstr("entities"));
    EXPECT_THAT(refusal({{"a/markup.bcf", std::string(20'000'000, ' ')}}), HasSubstr("times its size"));
    EXPECT_THAT(errorFrom([&] { importBcf(*m_document, {m_folder.write("text.bcf", "Hello")}); }),
                HasSubstr("text.bcf: is damaged"));
    EXPECT_EQ(m_document->snapshot(), before);
}

TEST_F(Bcf, ADamagedPartGivesATopicOrAMessage)
{
    const Entries whole = answered(exported(), 2, "Closed", "Done");
    std::mt19937 random(1);
    for (int round = 0; round < 150; ++round) {
        Entries entries = whole;
        std::string& part = entry(entries, round % 2 == 0 ? "markup.bcf" : ".bcfv");
        part[random() % part.size()] = static_cast<char>(random());
        try {
            std::vector<std::string> warnings;
            EXPECT_EQ(BcfReader(packed(entries)).topics(warnings).size(), 1U);
        } catch (const Error& error) {
            EXPECT_THAT(error.facts().place, HasSubstr("markup.bcf"));
        }
    }
}

} // namespace
} // namespace gantry
