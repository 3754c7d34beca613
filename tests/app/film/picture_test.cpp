#include "app/actions/export_picture.h"
#include "app/actions/film/schedule_captions.h"

#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/site_builder.h"

#include <QImage>
#include <gmock/gmock.h>

namespace gantry {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

class Picture : public testing::Test {
protected:
    QImage picture(const Shot& shot, std::optional<SiteTime> time = {})
    {
        exportPicture(m_site.project(), m_folder / "picture.png", shot, time);
        return QImage(QString::fromStdString((m_folder / "picture.png").string()));
    }

    std::filesystem::path logoOf(Qt::GlobalColor colour, const std::string& name)
    {
        QImage logo(90, 30, QImage::Format_RGB32);
        logo.fill(colour);
        logo.save(QString::fromStdString((m_folder / name).string()));
        return m_folder / name;
    }

    std::vector<std::string> fileNames() const
    {
        std::vector<std::string> names;
        for (const auto& entry : std::filesystem::directory_iterator(m_folder.path())) {
            names.push_back(entry.path().filename().string());
        }
        std::ranges::sort(names);
        return names;
    }

    ScratchFolder m_folder;
    SiteBuilder m_site;
};

int pixelsOf(const QImage& image, const QColor& colour)
{
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            count += image.pixel(x, y) == colour.rgb() ? 1 : 0;
        }
    }
    return count;
}

Progress stoppingHalfWay()
{
    const std::stop_source stop;
    return Progress([stop](std::string_view, double fraction) { fraction > 0.5 && stop.request_stop(); },
                    stop.get_token());
}

TEST_F(Picture, HasTheSizeAskedForAndALegendOnlyOnADate)
{
    m_site.addBox("Wall", unitCube).builtDuring(day(1), day(5));
    const PixelSize size{641, 399};

    const QImage plain = picture({.size = size});
    EXPECT_EQ(plain.size(), QSize(641, 399));
    EXPECT_FALSE(plain.hasAlphaChannel());
    EXPECT_EQ(picture({.size = size, .overlays = {}}, day(9)), plain);
    EXPECT_NE(picture({.size = size}, day(9)), plain);
}

TEST_F(Picture, FromStraightAboveHasNorthAtTheTop)
{
    m_site.addBox("North", {{-1, 2, 0}, {1, 4, 1}}).coloured({255, 0, 0});
    const QImage image = picture({.size = {100, 100}, .eye = Vec3(0, 0, 12), .target = Vec3(0)});
    EXPECT_LT(qGreen(image.pixel(50, 17)), 60);
    EXPECT_GT(qGreen(image.pixel(50, 83)), 180);
}

TEST_F(Picture, WiderThanTheDriverCanDrawHasNoSeam)
{
    m_site.addBox("Bar", {{-500, 0, -0.5}, {500, 1, 0.5}}).coloured({255, 0, 0});
    const QImage image = picture({.size = {17000, 40}, .eye = Vec3(0, -2, 0), .target = Vec3(0)});

    ASSERT_EQ(image.size(), QSize(17000, 40));
    for (int x = 1; x < image.width(); ++x) {
        ASSERT_GT(qRed(image.pixel(x, 20)), qGreen(image.pixel(x, 20)) + 60) << x;
        ASSERT_NEAR(qRed(image.pixel(x, 20)), qRed(image.pixel(x - 1, 20)), 12) << x;
    }
}

TEST_F(Picture, TheExtensionChoosesTheFormat)
{
    exportPicture(m_site.project(), m_folder / "a.JPG", {.size = {64, 64}});
    EXPECT_THAT(contentsOf(m_folder / "a.JPG"), testing::StartsWith("\xff\xd8"));
    EXPECT_THAT(errorFrom([&] { exportPicture(m_site.project(), m_folder / "a.gif", {}); }),
                HasSubstr("a.gif: a picture's name must end in .png"));
    const Shot clear{.options = {.backdrop = Backdrop::Transparent}};
    EXPECT_THAT(errorFrom([&] { exportPicture(m_site.project(), m_folder / "a.jpg", clear); }),
                HasSubstr("a JPEG cannot be transparent"));
}

TEST_F(Picture, OnATransparentBackgroundKeepsThePlantAndItsTitle)
{
    m_site.addBox("Wall", unitCube);
    const QImage image = picture({.size = {400, 300}, .options = {.backdrop = Backdrop::Transparent}, .title = "<b>"});

    EXPECT_EQ(qAlpha(image.pixel(2, 297)), 0);
    EXPECT_EQ(qAlpha(image.pixel(200, 150)), 255);
    EXPECT_GT(qAlpha(image.pixel(380, 20)), 200);
}

TEST_F(Picture, CarriesTheProjectsLogoUnlessAnotherOrNoneIsAskedFor)
{
    m_site.addBox("Wall", unitCube);
    m_site.project().put(
        ProjectInfo{.logo = {std::make_shared<std::string>(contentsOf(logoOf(Qt::magenta, "a.png")))}});
    const PixelSize size{400, 300};

    EXPECT_GT(pixelsOf(picture({.size = size, .title = std::string(100'000, 'W')}), Qt::magenta), 1000);
    EXPECT_EQ(pixelsOf(picture({.size = size, .showsLogo = false}), Qt::magenta), 0);
    EXPECT_GT(pixelsOf(picture({.size = size, .logoFile = logoOf(Qt::cyan, "theirs.png")}), Qt::cyan), 1000);
    EXPECT_THAT(errorFrom([&] { picture({.logoFile = m_folder.write("words.png", "no picture")}); }),
                HasSubstr("words.png: a logo must be a PNG or JPEG"));
}

TEST_F(Picture, ColouredByAPropertyHasItsKeyEvenWithNoSchedule)
{
    m_site.addBox("Wall", unitCube).with("trade", "civil");
    const Shot shot{.size = {400, 300}, .appearance = {.colourBy = "trade"}};
    Shot bare = shot;
    bare.overlays.clear();

    const QRect corner(0, 230, 100, 70);
    EXPECT_NE(picture(shot).copy(corner), picture(bare).copy(corner));
}

TEST_F(Picture, ThatIsRefusedOrCancelledLeavesTheOldFileAndNothingElse)
{
    m_site.addBox("Wall", unitCube).builtDuring(day(1), day(25));
    const auto png = m_folder.write("picture.png", "old");
    const auto first = m_folder.write("picture-2027-03-01.png", "old");
    for (const PixelSize size : {PixelSize{0, 100}, {-5, -5}, {32001, 100}, {30000, 30000}}) {
        EXPECT_THAT(errorFrom([&] { picture({.size = size}); }), HasSubstr("from 16 to 32,000 pixels"));
    }
    EXPECT_THAT(errorFrom([&] { picture({.eye = Vec3(1), .target = Vec3(1)}); }), HasSubstr("the same point"));
    EXPECT_THAT(errorFrom([&] { exportPicture(m_site.project(), m_folder / "no/such.png", {}); }),
                HasSubstr("such.png: cannot be written"));

    const Shot small{.size = {64, 64}};
    EXPECT_THROW(exportPicture(m_site.project(), png, small, {}, stoppingHalfWay()), Cancelled);
    EXPECT_THROW(exportPictureSeries(m_site.project(), png, small, {SeriesStep::Week}, stoppingHalfWay()), Cancelled);
    EXPECT_EQ(contentsOf(png), "old");
    EXPECT_EQ(contentsOf(first), "old");
    EXPECT_EQ(fileNames().size(), 2U);
}

TEST_F(Picture, AWeeklySeriesRunsUntilThePlantIsFinishedAndMatchesSinglePictures)
{
    m_site.addBox("Wall", unitCube).builtDuring(day(5), day(12));
    const Shot shot{.size = {320, 180}};

    const auto files = exportPictureSeries(m_site.project(), m_folder / "site.png", shot, {SeriesStep::Week, day(1)});

    EXPECT_THAT(fileNames(), ElementsAre("site-2027-03-01.png", "site-2027-03-08.png", "site-2027-03-15.png"));
    EXPECT_EQ(QImage(QString::fromStdString(files.at(1).string())), picture(shot, day(8)));
}

TEST(PictureSeries, ByMonthKeepsItsDayWhereTheMonthHasOne)
{
    const Period schedule{day(1), day(9000)};
    EXPECT_THAT(seriesDates(schedule, {SeriesStep::Month, siteTime(2028, 1, 31), siteTime(2028, 4, 29)}),
                ElementsAre(siteTime(2028, 1, 31), siteTime(2028, 2, 29), siteTime(2028, 3, 31)));
    EXPECT_THAT(errorFrom([&] { seriesDates(schedule, {SeriesStep::Week}); }), HasSubstr("at most 1,000"));
    EXPECT_THAT(errorFrom([&] { seriesDates(schedule, {SeriesStep::Week, day(9), day(2)}); }), HasSubstr("before it"));
    EXPECT_THAT(errorFrom([&] { seriesDates({}, {}); }), HasSubstr("has none"));
}

TEST(Captions, GiveTheWeekTheShareOfWorkDoneAndTheNewestTasks)
{
    SiteBuilder site;
    site.addTask("A", "Dig", day(3), day(13));
    site.addTask("B", "Pour", day(8), day(18));
    site.addTask("C", "Inspect", day(9) + 2h, day(9) + 2h);
    const auto captionsFor = [&](const Period& shown) {
        Captions captions;
        ScheduleCaptions(site.project()).fillIn(captions, everyOverlay(), shown);
        return captions;
    };

    const Captions frame = captionsFor({day(9), day(10)});
    EXPECT_EQ(frame.date, "9 March 2027");
    EXPECT_EQ(frame.clock, "");
    EXPECT_EQ(frame.week, "Week 2 of 3");
    EXPECT_NEAR(*frame.progress, (4.0 + 1) / 16, 1e-5) << "of eight working days each";
    ASSERT_EQ(frame.tasks.size(), 3U);
    EXPECT_EQ(frame.tasks[0].label, "Inspect");
    EXPECT_EQ(captionsFor({day(9), day(9)}).tasks.size(), 2U);
    EXPECT_EQ(captionsFor({day(9), day(9) + 5min}).clock, "08:00");
    EXPECT_EQ(captionsFor({day(18), day(18)}).progress, 1);
    EXPECT_TRUE(frame.stateColours);

    Captions byProperty{.legend = {.key = {{"civil", {}}}}};
    ScheduleCaptions(site.project()).fillIn(byProperty, everyOverlay(), {day(9), day(9)});
    EXPECT_FALSE(byProperty.stateColours) << "the property's colours hide them";
}

TEST(Captions, CountRecordedProgressAsTheReportDoesExceptOnTheBaseline)
{
    SiteBuilder site;
    Task task = site.project().at(site.addTask("A", "Dig", day(1), day(15)));
    task.actualStart = day(1);
    task.percentComplete = 20;
    site.project().put(task);
    const auto progressOn = [&](bool onBaseline) {
        Captions captions;
        ScheduleCaptions(site.project(), onBaseline).fillIn(captions, everyOverlay(), {day(8), day(8)});
        return captions.progress.value();
    };

    EXPECT_DOUBLE_EQ(progressOn(false), 0.2 + 0.8 / 2);
    EXPECT_DOUBLE_EQ(progressOn(true), 0.5);
}

} // namespace
} // namespace gantry
