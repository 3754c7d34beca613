#include "app/cli/command_line.h"
#include "app/cli/commands.h"
#include "app/cli/progress_line.h"
#include "app/cli/text_output.h"
#include "app/platform/process.h"
#include "app/platform/terminal.h"

#include <QGuiApplication>
#include <QLoggingCategory>
#include <QRegularExpression>

#include <iostream>
#include <span>

namespace gantry {
namespace {

enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2, HasFindings = 3 };

/// A message may repeat any argument, and a URL may have been given in the place of any.
std::string messageOf(const std::exception& error)
{
    return printable(QString::fromUtf8(error.what())
                         .replace(QRegularExpression(R"((://[^/:@\s]*):[^/\s]*@)"), R"(\1@)")
                         .replace(QRegularExpression(R"(([?&]\w*password=)[^&\s]*)"), R"(\1...)")
                         .toStdString());
}

Output run(const Invocation& invocation, char** argv)
{
    // Qt sees none of the arguments: it would take --title, --platform and others as its own.
    int argc = 1;
    // Its remarks on the desktop, such as a missing runtime folder, mean nothing to a command.
    QLoggingCategory::setFilterRules("*.warning=false");
    std::unique_ptr<QCoreApplication> application;
    if (invocation.command.draws) {
        qputenv("QT_QPA_PLATFORM", qtPlatformForCommands());
        application = std::make_unique<QGuiApplication>(argc, argv);
    } else {
        application = std::make_unique<QCoreApplication>(argc, argv);
    }
    ProgressLine line;
    return invocation.command.run(invocation.arguments, line.progress());
}

ExitStatus runCommandLine(std::span<char*> argv)
{
    std::vector<std::string> words;
    for (const char* word : argv.subspan(1)) {
        words.push_back(QString::fromLocal8Bit(word).toStdString());
    }
    const std::variant<Invocation, std::string> parsed = parseCommandLine(allCommands(), words);
    const auto* invocation = std::get_if<Invocation>(&parsed);
    const Output output = invocation != nullptr ? run(*invocation, argv.data()) : Output{std::get<std::string>(parsed)};
    for (const std::string& warning : output.warnings) {
        std::cerr << "warning: " << printable(warning) << '\n';
    }
    if (!(std::cout << output.text << std::flush)) {
        throw Error({.file = "standard output",
                     .cause = "the command was carried out, but its result cannot be written; the disk may be full"});
    }
    return output.failsCheck ? HasFindings : Done;
}

} // namespace
} // namespace gantry

int main(int argc, char** argv)
{
    using namespace gantry;
    prepareStandardStreams();
    surviveFileSizeLimit();
    try {
        return runCommandLine({argv, static_cast<std::size_t>(argc)});
    } catch (const UsageError& error) {
        std::cerr << "gantry: " << messageOf(error) << "\nSee 'gantry --help' or 'gantry COMMAND --help'.\n";
        return WrongUsage;
    } catch (const std::bad_alloc&) {
        std::cerr << "gantry: there is not enough memory\n";
    } catch (const std::exception& error) {
        std::cerr << "gantry: " << messageOf(error) << '\n';
    }
    return Failed;
}
