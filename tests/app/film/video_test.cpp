#include "app/actions/export_video.h"
#include "app/actions/film/brief_work.h"
#include "app/actions/film/studio.h"
#include "core/roam/path_shaping.h"

#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/site_builder.h"

#include <QProcess>
#include <gmock/gmock.h>

#include <random>

namespace gantry {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::HasSubstr;

class Video : public testing::Test {
protected:
    void TearDown() override { qunsetenv("GANTRY_FFMPEG"); }

    static QByteArray outputOf(const QString& program, const std::filesystem::path& file, const QString& options)
    {
        QProcess process;
        process.start(program,
                      QStringList{"-v", "error", "-i", QString::fromStdString(file.string())} + options.split(' '));
        EXPECT_TRUE(process.waitForFinished() && process.exitCode() == 0) << process.readAllStandardError().data();
        return process.readAllStandardOutput();
    }

    static std::string factsOf(const std::filesystem::path& file)
    {
        return outputOf("ffprobe", file, "-count_frames -show_streams").toStdString();
    }

    /// The colour in the middle of each frame, as a player would show it.
    static std::vector<QColor> middlesOf(const std::filesystem::path& file)
    {
        const QByteArray bytes =
            outputOf("ffmpeg", file, "-vf format=rgb24,crop=1:1 -fps_mode passthrough -f rawvideo -");
        std::vector<QColor> colours;
        for (qsizetype at = 0; at + 2 < bytes.size(); at += 3) {
            colours.emplace_back(uchar(bytes[at]), uchar(bytes[at + 1]), uchar(bytes[at + 2]));
        }
        return colours;
    }

    static FilmPlan closeUp(double seconds, double framesPerSecond, PixelSize size = {64, 48})
    {
        return {.shot = {.size = size, .eye = Vec3(0.5, -1, 0.5), .target = Vec3(0.5)},
                .seconds = seconds,
                .framesPerSecond = framesPerSecond};
    }

    void useEncoder(const std::string& script)
    {
        const auto file = m_tools.write("ffmpeg", "#!/bin/sh\n" + script + "\n");
        std::filesystem::permissions(file, std::filesystem::perms::owner_all);
        qputenv("GANTRY_FFMPEG", file.c_str());
    }

    ScratchFolder m_folder;
    ScratchFolder m_tools;
    SiteBuilder m_site;
};

TEST_F(Video, AnMp4HasExactlyItsFramesInAFormThatEveryPlayerTakes)
{
    m_site.addBox("Wall", unitCube).builtDuring(day(1), day(20));
    const auto file = m_folder / "-a b;.mp4";

    const VideoResult video = exportVideo(m_site.project(), file, closeUp(1.5, 14, {65, 47}));

    EXPECT_EQ(video.frames, 21);
    EXPECT_EQ(video.size, (PixelSize{66, 48}));
    EXPECT_THAT(factsOf(file),
                AllOf(HasSubstr("codec_name=h264"), HasSubstr("pix_fmt=yuv420p\n"), HasSubstr("nb_read_frames=21\n"),
                      HasSubstr("width=66\n"), HasSubstr("duration=1.500"), HasSubstr("color_space=bt709")));
    const std::string bytes = contentsOf(file);
    EXPECT_LT(bytes.find("moov"), bytes.find("mdat")) << "a browser can start before it has the whole file";
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(m_folder.path()), {}), 1);
}

TEST_F(Video, AGifKeepsAnOddSizeAndEveryFrameEvenIfNothingMoves)
{
    m_site.addBox("Wall", unitCube);
    exportVideo(m_site.project(), m_folder / "a.GIF", closeUp(1, 30, {65, 47}));
    EXPECT_THAT(factsOf(m_folder / "a.GIF"), AllOf(HasSubstr("codec_name=gif"), HasSubstr("nb_read_frames=30\n"),
                                                   HasSubstr("width=65\n"), HasSubstr("height=47\n")));
}

TEST_F(Video, ATaskShorterThanAFrameShowsInOneWithItsOwnColour)
{
    m_site.addTask("A", "Everything", day(1), day(101));
    m_site.addBox("Prop", unitCube).presentDuring(day(34), day(34) + 1h);
    const FilmPlan plan = closeUp(1.1, 10);
    QColor amber;
    {
        Studio studio(m_site.project());
        amber = Film(studio, plan).draw(3).pixelColor(32, 24);
    }
    ASSERT_GT(amber.red(), amber.blue() + 80);

    for (const char* name : {"a.mp4", "a.gif"}) {
        exportVideo(m_site.project(), m_folder / name, plan);
        const std::vector<QColor> middles = middlesOf(m_folder / name);
        ASSERT_EQ(middles.size(), 11U);
        for (std::size_t frame = 0; frame < middles.size(); ++frame) {
            const QColor& seen = middles[frame];
            const int apart = std::max({std::abs(seen.red() - amber.red()), std::abs(seen.green() - amber.green()),
                                        std::abs(seen.blue() - amber.blue())});
            EXPECT_EQ(apart <= 8, frame == 3) << name << " frame " << frame << " is " << apart << " from amber";
        }
    }
}

TEST(BriefWork, ShowsInAtMostOneFrameAndChangesNoOther)
{
    std::mt19937 dice(2027);
    const auto hours = [&](int most) { return std::chrono::hours(std::uniform_int_distribution(0, most)(dice)); };
    SiteBuilder site;
    for (int count = 0; count < 300; ++count) {
        const SiteTime start = day(1) + hours(1500);
        const SiteTime built = start + hours(100);
        auto box = site.addBox("Box", unitCube);
        if (count % 3 == 0) {
            box.presentDuring(start, built);
        } else if (box.builtDuring(start, built); count % 3 == 1) {
            const SiteTime condemned = built + 1h + hours(200);
            box.demolishedDuring(condemned, condemned + hours(100));
        }
    }
    std::vector<SiteTime> frames;
    frames.reserve(30);
    for (int frame = 0; frame < 30; ++frame) {
        frames.push_back(day(1 + 3 * frame));
    }
    Scene real(site.project());
    Scene filmed(withBriefWorkShown(real, frames));

    std::vector<int> atWork(real.items().size());
    std::vector<int> altered(real.items().size());
    for (const SiteTime frame : frames) {
        real.setTime(frame);
        filmed.setTime(frame);
        for (std::size_t item = 0; item < atWork.size(); ++item) {
            const bool works = filmed.isPresent(item) && filmed.state(item) != ObjectState::Standing;
            atWork[item] += works ? 1 : 0;
            altered[item] += filmed.state(item) != real.state(item) ? 1 : 0;
            ASSERT_TRUE(works || filmed.state(item) == real.state(item)) << item;
        }
    }
    for (std::size_t item = 0; item < atWork.size(); ++item) {
        EXPECT_GT(atWork[item], 0) << item;
        EXPECT_LE(altered[item], std::ssize(real.work(item))) << item;
    }
}

TEST_F(Video, FollowsItsPathsDatesUnlessOthersAreGivenAndNeverHoldsBriefWorkInView)
{
    m_site.addTask("A", "Everything", day(1), day(101));
    m_site.addBox("Prop", unitCube).presentDuring(day(20), day(21));
    const CameraKey key{.eye = {0.5, -1, 0.5}, .target = Vec3(0.5)};
    FilmPlan plan{.shot = {.size = {32, 32}}, .path = pathThrough({key, key, key}, 2), .framesPerSecond = 2.5};
    Studio studio(m_site.project());
    EXPECT_EQ(Film(studio, plan).dateOf(2), day(51));

    plan.path->keys[0].date = plan.path->keys[1].date = day(10);
    plan.path->keys[2].date = day(90);
    Film film(studio, plan);
    ASSERT_EQ(film.frameCount(), 5);
    EXPECT_EQ(film.dateOf(4), day(90));
    EXPECT_EQ(film.draw(1), film.draw(4));
    EXPECT_NE(film.draw(2), film.draw(4));

    plan.until = day(30);
    EXPECT_EQ(Film(studio, plan).dateOf(2), day(20));
}

TEST_F(Video, ThatFailsOrIsCancelledLeavesTheOldFileAndSaysWhy)
{
    m_site.addBox("Wall", unitCube).builtDuring(day(1), day(20));
    const auto file = m_folder.write("a.mp4", "old");
    const auto failure = [&](const FilmPlan& plan) {
        return errorFrom([&] { exportVideo(m_site.project(), file, plan); });
    };
    const std::stop_source stop;
    const Progress halfWay([stop](std::string_view, double fraction) { fraction > 0.5 && stop.request_stop(); },
                           stop.get_token());
    EXPECT_THROW(exportVideo(m_site.project(), file, closeUp(1, 10), halfWay), Cancelled);

    EXPECT_THAT(failure(closeUp(0.01, 10)), HasSubstr("less than one frame"));
    EXPECT_THAT(failure(closeUp(1e9, 10)), HasSubstr("at most 14,400"));
    EXPECT_THAT(failure(closeUp(1, 10, {9000, 100})), HasSubstr("from 16 to 8,192"));
    EXPECT_THAT(failure({.from = day(30)}), HasSubstr("before it starts"));
    EXPECT_THAT(errorFrom([&] { exportVideo(m_site.project(), m_folder / "a.gif", closeUp(1, 60)); }),
                HasSubstr("at most 50 frames"));

    qputenv("GANTRY_FFMPEG", (m_tools / "absent").c_str());
    EXPECT_THAT(failure(closeUp(1, 10)), HasSubstr("needs the FFmpeg program"));
    useEncoder("echo \"Unknown encoder 'libx264'\" >&2; exit 1");
    EXPECT_THAT(failure(closeUp(100, 25)), HasSubstr("a.mp4: FFmpeg could not make it: Unknown encoder 'libx264'"));
    useEncoder("cat >/dev/null");
    EXPECT_THAT(failure(closeUp(1, 10)), HasSubstr("FFmpeg ended early"));
    useEncoder("trap '' XFSZ; ulimit -f 1; exec ffmpeg \"$@\"");
    EXPECT_THAT(failure(closeUp(1, 10)), HasSubstr("too large"));

    EXPECT_EQ(contentsOf(file), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(m_folder.path()), {}), 1);
}

} // namespace
} // namespace gantry
