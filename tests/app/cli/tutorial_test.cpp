#include "tests/app/cli/program.h"

#include <QDir>
#include <QRegularExpression>

#include <gmock/gmock.h>

#include <set>

namespace gantry {
namespace {

using testing::Contains;

QString textOf(const QString& file)
{
    return QString::fromStdString(contentsOf(sourcePath(file.toStdString())));
}

/// The first group of each match. ^ and $ match at every line.
QStringList captures(const QString& pattern, const QString& text)
{
    QStringList found;
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : expression.globalMatch(text)) {
        found << match.captured(1);
    }
    return found;
}

Ran runShell(const ScratchFolder& folder, const QString& commands)
{
    const std::string start = R"(cd "$1"; PATH="${2%/*}:$PATH"; )";
    return runProgram("sh", {"-ec", start + commands.toStdString(), "sh", folder.path().string(), gantryProgram()});
}

/// An ellipsis stands for anything that the page leaves out, and one run of spaces is as good as another.
bool shows(const QString& shown, const std::string& output)
{
    QStringList pieces;
    for (const QString& piece : shown.split(QChar(u'…'))) {
        pieces << QRegularExpression::escape(piece.simplified());
    }
    const QRegularExpression whole(QRegularExpression::anchoredPattern(pieces.join(".*")));
    return whole.match(QString::fromStdString(output).simplified()).hasMatch();
}

TEST(Tutorial, ItsCommandsPrintWhatItShowsAndMakeTheFilesThatItNames)
{
    const ScratchFolder folder;
    const QString page = textOf("docs/tutorial.md");
    const QRegularExpression step("```sh\n(.*?)```\\s*(?:```text\n(.*?)```)?",
                                  QRegularExpression::DotMatchesEverythingOption);
    int outputs = 0;
    for (const QRegularExpressionMatch& match : step.globalMatch(page)) {
        SCOPED_TRACE(match.captured(1).toStdString());
        const Ran ran = runShell(folder, match.captured(1));

        ASSERT_EQ(ran.status, 0) << ran.errors;
        if (!match.captured(2).isEmpty()) {
            EXPECT_TRUE(shows(match.captured(2), ran.output)) << ran.output;
            ++outputs;
        }
    }
    EXPECT_GT(outputs, 0);
    EXPECT_EQ(outputs, page.count("```text"));

    const QStringList files = captures(R"(`([\w/]+\.(?:gantry|csv|png|pdf|bcf))`)", page);
    EXPECT_FALSE(files.isEmpty());
    for (const QString& file : files) {
        EXPECT_FALSE(contentsOf(folder / file.toStdString()).empty()) << file.toStdString();
    }
}

QStringList manualPages()
{
    QStringList pages{"README.md", "CONTRIBUTING.md"};
    for (const QString& name : QDir(QString::fromStdString(sourcePath("docs").string())).entryList({"*.md"})) {
        pages << "docs/" + name;
    }
    return pages;
}

QString proseOf(const QString& page)
{
    return textOf(page).remove(QRegularExpression("```.*?```", QRegularExpression::DotMatchesEverythingOption));
}

/// As GitHub makes them from the headings.
Words anchorsOf(const QString& page)
{
    Words anchors;
    for (const QString& heading : captures("^#+ (.*)$", proseOf(page))) {
        anchors.push_back(heading.toLower().remove(QRegularExpression(R"([^\w -])")).replace(' ', '-').toStdString());
    }
    return anchors;
}

TEST(Manual, EveryLinkAndPictureLeadsSomewhere)
{
    for (const QString& page : manualPages()) {
        for (const QString& link : captures(R"(\]\(([^):]+)\))", proseOf(page))) {
            SCOPED_TRACE((page + ": " + link).toStdString());
            const QString file = link.section('#', 0, 0);
            const QString target = file.isEmpty() ? page : QDir::cleanPath(page + "/../" + file);

            EXPECT_TRUE(std::filesystem::exists(sourcePath(target.toStdString())));
            if (link.contains('#')) {
                EXPECT_THAT(anchorsOf(target), Contains(link.section('#', 1).toStdString()));
            }
        }
    }
}

TEST(Manual, EverySourceFileThatItNamesExists)
{
    for (const QString& page : manualPages()) {
        for (const QString& path : captures(R"(`((?:app|core|db|tests|cmake|scripts)/[\w./-]+)`)", proseOf(page))) {
            EXPECT_TRUE(std::filesystem::exists(sourcePath(path.toStdString()))) << (page + ": " + path).toStdString();
        }
    }
}

TEST(Manual, TheIndexListsEveryPage)
{
    const QStringList listed = captures(R"(\]\(([^)#]+))", textOf("docs/README.md")) << "README.md";
    for (const QString& page : manualPages().filter("docs/")) {
        EXPECT_TRUE(listed.contains(page.section('/', 1))) << page.toStdString();
    }
}

std::set<std::string> flagsIn(const QStringList& lines)
{
    std::set<std::string> flags;
    for (const QString& flag : captures(R"((--[a-z][a-z-]*))", lines.join(' '))) {
        flags.insert(flag.toStdString());
    }
    flags.erase("--help");
    flags.erase("--json");
    return flags;
}

TEST(Manual, EachCommandsRowsHaveItsFlagsAndNoOthers)
{
    const QString page = textOf("docs/commands.md");
    const QString overview = QString::fromStdString(runGantry({"--help"}).output).section("To start:", 0, 0);
    const QStringList commands = captures(R"(^  ([a-z][a-z-]*)  )", overview);
    EXPECT_TRUE(commands.contains("import"));
    for (const QString& command : commands) {
        const QString help = QString::fromStdString(runGantry({command.toStdString(), "--help"}).output);

        EXPECT_EQ(flagsIn(captures(R"(^\| `()" + command + " P.*)$", page)), flagsIn(captures(R"(^  (-\S+))", help)))
            << command.toStdString();
    }
}

} // namespace
} // namespace gantry
