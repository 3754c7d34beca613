#include "app/platform/process.h"
#include "app/window/shell/failure.h"
#include "app/window/shell/theme.h"
#include "app/window/viewport/scene_canvas.h"
#include "app/window/viewport/viewport.h"
#include "app/window/workbench.h"
#include "db/server_address.h"

#include <QAction>
#include <QApplication>
#include <QCommandLineParser>

#include <cstdio>
#include <cstdlib>

namespace gantry {
namespace {

constexpr int exitFailed = 1;
constexpr int exitWrongUsage = 2;

struct Program {
    Q_DECLARE_TR_FUNCTIONS(Program)
};

void complain(const QString& message)
{
    std::fprintf(stderr, "gantry-gui: %s\n", qUtf8Printable(message));
}

void describeOptions(QCommandLineParser& parser)
{
    parser.setApplicationDescription(
        Program::tr("Opens Gantry's window, to play a plant's build and walk through it."));
    parser.addPositionalArgument(
        "PROJECT", Program::tr("A .gantry file or a postgresql:// URL. Without one, the start page."), "[PROJECT]");
    parser.addOptions({{"demo", Program::tr("Open the demo plant, generating it on first use.")},
                       {"first-frame", Program::tr("Exit once the project is on screen, for timing.")},
                       {{"h", "help"}, Program::tr("Show this help.")},
                       {"version", Program::tr("Show the version.")}});
}

/// Qt aborts, with a page about plugins, when it cannot reach a display.
void explainNoDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message)
{
    static const QString firstCause = message.section('\n', 0, 0).trimmed();
    if (type == QtFatalMsg) {
        complain(Program::tr("there is no display to open a window on (%1). Without one, use 'gantry picture' and "
                             "'gantry report'.")
                     .arg(firstCause));
        std::_Exit(exitFailed);
    }
}

void exitWithFailure(const QString& message)
{
    complain(message);
    QCoreApplication::exit(exitFailed);
}

/// Or as soon as it is plain that none will come.
void exitAfterFirstFrame(const MainWindow& window)
{
    const SceneCanvas* canvas = window.viewport().canvas();
    if (canvas == nullptr) {
        complain(Program::tr("the 3D view needs OpenGL 3.3"));
        std::_Exit(exitFailed);
    }
    QObject::connect(canvas, &SceneCanvas::drew, canvas, [canvas] {
        QObject::connect(canvas, &SceneCanvas::frameSwapped, qApp, [] { QCoreApplication::exit(); });
    });
    QObject::connect(canvas, &SceneCanvas::failed, qApp, exitWithFailure);

    const Shell& shell = window.shell();
    QObject::connect(&shell.jobs, &Jobs::failed, qApp, complain);
    // Jobs run in order, so this one finishes after the opening.
    shell.jobs.runQuietly([&workspace = shell.workspace](const Progress&) -> Jobs::Finish {
        return [&workspace] {
            if (!workspace.document()) {
                exitWithFailure(Program::tr("there is no project to show"));
            }
        };
    });
}

int run(int argc, char** argv)
{
    surviveFileSizeLimit();
    QCoreApplication::setOrganizationName("Gantry");
    QCoreApplication::setApplicationName("Gantry");
    QCoreApplication::setApplicationVersion(GANTRY_VERSION);
    QGuiApplication::setDesktopFileName("gantry");

    // Help and wrong usage must not need a display.
    QCommandLineParser parser;
    {
        const QCoreApplication withoutDisplay(argc, argv);
        describeOptions(parser);
        const bool parsed = parser.parse(QCoreApplication::arguments());
        if (!parsed || parser.positionalArguments().size() > (parser.isSet("demo") ? 0 : 1)) {
            complain(parsed ? Program::tr("give one project at most") : parser.errorText());
            return exitWrongUsage;
        }
        if (parser.isSet("help")) {
            parser.showHelp();
        }
        if (parser.isSet("version")) {
            parser.showVersion();
        }
    }

    const QtMessageHandler usual = qInstallMessageHandler(explainNoDisplay);
    QApplication application(argc, argv);
    qInstallMessageHandler(usual);
    applyTheme(application);

    Workbench workbench;
    MainWindow& window = workbench.window();
    if (parser.isSet("demo")) {
        window.shell().commands["demo"].trigger();
    } else if (!parser.positionalArguments().isEmpty()) {
        window.open(qEnvironmentVariable(projectVariable, parser.positionalArguments().first()));
        qunsetenv(projectVariable);
    }
    if (parser.isSet("first-frame")) {
        exitAfterFirstFrame(window);
    }
    window.show();
    return QApplication::exec();
}

} // namespace
} // namespace gantry

int main(int argc, char** argv)
{
    int status = gantry::exitFailed;
    if (const auto failure = gantry::failureOf([&] { status = gantry::run(argc, argv); })) {
        gantry::complain(*failure);
    }
    return status;
}
