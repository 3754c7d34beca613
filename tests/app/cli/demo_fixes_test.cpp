#include "tests/app/cli/program.h"

#include "core/base/path_text.h"

#include <QProcess>
#include <QRegularExpression>

#include <gmock/gmock.h>

#include <set>

namespace gantry {
namespace {

/// The kind of each finding in a rehearsal's JSON, whichever list it is in.
std::multiset<std::string> kindsFoundIn(const std::string& project)
{
    std::multiset<std::string> kinds;
    for (const Json& list : askGantry({"rehearse", project})) {
        for (const Json& entry : list) {
            if (entry.is_object() && entry.contains("kind")) {
                kinds.insert(entry["kind"].get<std::string>());
            }
        }
    }
    return kinds;
}

TEST(DemoManual, EachFixClearsItsFindingAndNoOtherComes)
{
    const ScratchFolder folder;
    const std::string project = pathText(folder / "plant.gantry");
    askGantry({"demo", project});
    std::multiset<std::string> left{"static", "moving", "zone", "over-capacity", "outside-access", "unsupported"};
    ASSERT_EQ(kindsFoundIn(project), left);

    const QRegularExpression fix(R"(^gantry (\S+) plant\.gantry (.*\S) +# clears (.+)$)",
                                 QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& line :
         fix.globalMatch(QString::fromStdString(contentsOf(sourcePath("docs/demo.md"))))) {
        Words words{line.captured(1).toStdString(), project};
        for (const QString& word : QProcess::splitCommand(line.captured(2))) {
            words.push_back(word.toStdString());
        }
        askGantry(words);

        for (const QString& kind : line.captured(3).split(" and ")) {
            EXPECT_EQ(left.erase(kind.toStdString()), 1U);
        }
        EXPECT_EQ(kindsFoundIn(project), left) << line.captured().toStdString();
    }
    EXPECT_EQ(runGantry({"rehearse", project, "--check"}).status, 0);
}

} // namespace
} // namespace gantry
