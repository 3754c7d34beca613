#include "app/actions/export_picture.h"
#include "app/actions/export_report.h"

#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/site_builder.h"

#include <QImage>
#include <QProcess>
#include <fmt/core.h>
#include <gmock/gmock.h>

namespace gantry {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Export : public testing::Test {
protected:
    /// The text of each page, as Poppler reads it.
    std::vector<std::string> pages(ReportRequest request = {})
    {
        request.file = m_folder / "report.pdf";
        const ReportResult result = exportReport(m_site.project(), request);
        QProcess reader;
        reader.start("pdftotext", {"-layout", QString::fromStdString(request.file.string()), "-"});
        EXPECT_TRUE(reader.waitForFinished()) << "pdftotext comes with poppler-utils";
        std::vector<std::string> texts;
        for (const QByteArray& page : reader.readAllStandardOutput().split('\f')) {
            texts.push_back(page.simplified().toStdString());
        }
        texts.pop_back();
        EXPECT_EQ(texts.size(), static_cast<std::size_t>(result.pages));
        return texts;
    }

    QImage picture(PictureRequest request)
    {
        request.file = m_folder / "picture.png";
        exportPicture(m_site.project(), request);
        return QImage(QString::fromStdString(request.file.string()));
    }

    ScratchFolder m_folder;
    SiteBuilder m_site;
};

TEST_F(Export, APictureHasTheSizeAskedForAndALegendOnlyOnADate)
{
    m_site.addBox("Wall", unitCube).builtDuring(day(1), day(5));
    const PixelSize size{641, 399};

    const QImage plain = picture({.size = size});
    EXPECT_EQ(plain.size(), QSize(641, 399));
    EXPECT_FALSE(plain.hasAlphaChannel());
    EXPECT_EQ(picture({.time = day(9), .size = size, .legend = false}), plain);
    EXPECT_NE(picture({.time = day(9), .size = size}), plain);
}

TEST_F(Export, APictureFromStraightAboveHasNorthAtTheTop)
{
    m_site.addBox("North", {{-1, 2, 0}, {1, 4, 1}}).coloured({255, 0, 0});
    const QImage image = picture({.size = {100, 100}, .eye = Vec3(0, 0, 12), .target = Vec3(0)});
    EXPECT_LT(qGreen(image.pixel(50, 17)), 60);
    EXPECT_GT(qGreen(image.pixel(50, 83)), 180);
}

TEST_F(Export, TheExtensionChoosesTheFormat)
{
    exportPicture(m_site.project(), {.file = m_folder / "a.JPG", .size = {64, 64}});
    EXPECT_THAT(contentsOf(m_folder / "a.JPG"), testing::StartsWith("\xff\xd8"));
    EXPECT_THAT(errorFrom([&] { exportPicture(m_site.project(), {.file = m_folder / "a.gif"}); }),
                HasSubstr("a.gif: a picture's name must end in .png"));
    EXPECT_THAT(errorFrom([&] { exportReport(m_site.project(), {.file = m_folder / "a.doc"}); }),
                HasSubstr("a.doc: a report's name must end in .pdf"));
}

TEST_F(Export, ARefusedOrCancelledJobLeavesTheOldFile)
{
    m_site.addBox("Wall", unitCube).builtDuring(day(1), day(5));
    const auto png = m_folder.write("picture.png", "old");
    const auto pdf = m_folder.write("report.pdf", "old");
    for (const PixelSize size : {PixelSize{0, 100}, {-5, -5}, {20001, 100}, {20000, 20000}}) {
        EXPECT_THAT(errorFrom([&] { picture({.size = size}); }), HasSubstr("from 16 to 20,000 pixels"));
    }
    EXPECT_THAT(errorFrom([&] { picture({.eye = Vec3(1), .target = Vec3(1)}); }), HasSubstr("the same point"));

    const auto stoppingHalfWay = [] {
        const std::stop_source stop;
        return Progress([stop](std::string_view, double fraction) { fraction > 0.5 && stop.request_stop(); },
                        stop.get_token());
    };
    EXPECT_THROW(exportPicture(m_site.project(), {.file = png, .size = {64, 64}}, stoppingHalfWay()), Cancelled);
    EXPECT_THROW(exportReport(m_site.project(), {.file = pdf}, stoppingHalfWay()), Cancelled);
    EXPECT_EQ(contentsOf(png), "old");
    EXPECT_EQ(contentsOf(pdf), "old");
}

TEST_F(Export, AReportHasACoverAnOverviewAndAPageForEachPhase)
{
    m_site.project().put(ProjectInfo{.name = "North Point", .site = "Headland", .client = "Power company"});
    m_site.addBox("Slab", unitCube).builtDuring(day(1), day(5)).demolishedDuring(day(8), day(12));

    EXPECT_THAT(pages({.revision = 7}),
                testing::ElementsAre(AllOf(HasSubstr("North Point"), HasSubstr("Headland"), HasSubstr("Power company"),
                                           HasSubstr("Revision 7"), HasSubstr("1 March 2027 to 12 March 2027")),
                                     AllOf(HasSubstr("Overview"), HasSubstr("Page 2 of 4")),
                                     AllOf(HasSubstr("Phase 1 of 2"), HasSubstr("3 March 2027"),
                                           HasSubstr("Work in progress"), HasSubstr("2027-03-01 2027-03-05 1")),
                                     AllOf(HasSubstr("Phase 2 of 2"), HasSubstr("Page 4 of 4"))));
}

TEST_F(Export, ALongTableRunsOnWithItsHeaderAndLosesNoRow)
{
    for (int i = 0; i < 150; ++i) {
        m_site.addTask(fmt::format("A{:03}", i), "Weld", day(1), day(1) + std::chrono::hours(1));
    }
    const std::vector<std::string> texts = pages();

    ASSERT_GE(texts.size(), 5U);
    std::string all;
    for (std::size_t page = 2; page < texts.size(); ++page) {
        EXPECT_THAT(texts[page], HasSubstr("Id Task Start Finish Objects"));
        all += texts[page];
    }
    for (int i = 0; i < 150; ++i) {
        EXPECT_THAT(all, HasSubstr(fmt::format("A{:03} Weld", i)));
    }
}

TEST_F(Export, NamesInAReportAreSearchableAndNeverMarkup)
{
    const std::vector<std::string> names{"浇筑一层底板", "Плита реактора", "<b>R&D</b> {} %1 (a\\",
                                         "first floor office"};
    for (const std::string& name : names) {
        m_site.addTask(name.substr(0, 6), name, day(1), day(2));
    }
    m_site.addTask("Long", std::string(100'000, 'W'), day(1), day(2));
    const std::vector<std::string> texts = pages();

    ASSERT_EQ(texts.size(), 7U);
    for (std::size_t i = 0; i < names.size(); ++i) {
        EXPECT_THAT(texts[2 + i], HasSubstr(fmt::format("of 5 {} 1 Mar", names[i]))) << "in the bold title";
        EXPECT_THAT(texts[2 + i], HasSubstr(names[i] + " 2027-03-01")) << "in the table";
    }
    EXPECT_THAT(texts.back(), HasSubstr("W…"));
}

TEST_F(Export, AReportSaysWhatTheProjectLacks)
{
    EXPECT_THAT(errorFrom([&] { pages(); }), HasSubstr("nothing to report"));
    m_site.addBox("Wall", unitCube);
    EXPECT_THAT(pages({.untitledName = "yard"}),
                testing::ElementsAre(AllOf(HasSubstr("yard"), HasSubstr("no sequence"))));

    m_site = SiteBuilder();
    m_site.addTask("A", "Dig", day(1), day(2));
    EXPECT_THAT(pages(),
                testing::ElementsAre(HasSubstr("no pictures"), HasSubstr("Dig"), Not(HasSubstr("Work in progress"))));
}

} // namespace
} // namespace gantry
