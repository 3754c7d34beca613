#include "app/platform/process.h"
#include "app/platform/terminal.h"
#include "core/base/error.h"
#include "core/base/path_text.h"
#include "tests/app/platform/awkward_words.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace gantry {
namespace {

#ifdef _WIN32
/// cmd drops the first and last quote of a line.
constexpr const char* shellQuote = "\"";
#else
constexpr const char* shellQuote = "";
#endif

/// What the probe writes to standard output, when a shell runs it with both its streams sent to files.
std::string outputOfProbe(const std::string& job)
{
    const ScratchFolder folder;
    const auto word = [](const std::filesystem::path& file) { return '"' + pathText(file) + '"'; };
    const std::string command = shellQuote + word(siblingProgram("platform_probe")) + ' ' + job + " >" +
                                word(folder / "out") + " 2>" + word(folder / "errors") + shellQuote;
    // NOLINTNEXTLINE(bugprone-command-processor): without Qt, only a shell can redirect a child on every system.
    EXPECT_NE(std::system(command.c_str()), -1);
    return contentsOf(folder / "out");
}

/// Writes as a C library would, by a name in UTF-8, and reads back as Gantry does.
void expectOneFileByBothNames(const std::filesystem::path& file)
{
    std::filesystem::create_directories(file.parent_path());
    std::FILE* stream = std::fopen(pathText(file).c_str(), "wb");
    ASSERT_NE(stream, nullptr);
    std::fputs("slab", stream);
    std::fclose(stream);

    EXPECT_EQ(contentsOf(file), "slab");
}

TEST(Paths, InChineseAndRussianNameTheSameFileToACLibrary)
{
    const ScratchFolder folder;
    expectOneFileByBothNames(folder.path() / pathFrom("厂房") / pathFrom("Плита.ifc"));
}

TEST(Paths, MayBeLongerThan300Characters)
{
    const ScratchFolder folder;
    const std::string name(100, 'a');
    expectOneFileByBothNames(folder / name / name / name / pathFrom("厂房.ifc"));
}

TEST(Process, FindsAProgramBesideItself)
{
    EXPECT_TRUE(std::filesystem::is_regular_file(siblingProgram("platform_probe")));
}

TEST(Process, HandsOverArgumentsThatComeBackUnchangedWithLineFeeds)
{
    std::string lines;
    for (const std::string& word : awkwardWords()) {
        lines += word + '\n';
    }
    EXPECT_EQ(outputOfProbe("hand-over"), lines);
}

TEST(Process, EndsWithTheStatusOfTheProgramThatReplacesIt)
{
    EXPECT_EXIT(replaceProcess(siblingProgram("platform_probe"), {"echo", "a", "b", "c"}), testing::ExitedWithCode(3),
                "");
}

TEST(Process, NamesAProgramThatCannotBeStarted)
{
    EXPECT_THAT([] { replaceProcess(siblingProgram("absent"), {}); },
                testing::ThrowsMessage<Error>(
                    testing::AllOf(testing::HasSubstr("absent"), testing::HasSubstr("cannot be started: "))));
}

TEST(ConfinedProcess, WritesEveryByteUnchanged)
{
    std::string bytes;
    for (int byte = 0; byte < 256; ++byte) {
        bytes += static_cast<char>(byte);
    }
    EXPECT_EQ(outputOfProbe("bytes"), bytes);
}

TEST(ConfinedProcess, IsRefusedMemoryPastItsLimit)
{
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    GTEST_SKIP() << "under a sanitizer there is no limit";
#elif defined(_WIN32)
    if (std::getenv("WINEPREFIX") != nullptr) {
        GTEST_SKIP() << "Wine accepts a job's memory limit, and does not enforce it";
    }
#endif
    EXPECT_EQ(outputOfProbe("allocate"), "given\nrefused\n");
}

TEST(Terminal, IsNotAFile)
{
    EXPECT_EQ(outputOfProbe("terminal"), "0");
}

TEST(Terminal, NotesAnInterruptAndGoesOn)
{
    EXPECT_FALSE(wasInterrupted());
    std::raise(SIGINT);
    EXPECT_TRUE(wasInterrupted());
}

} // namespace
} // namespace gantry
