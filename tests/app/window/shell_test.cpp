#include "tests/app/window/window_fixture.h"

#include "app/window/shell/language.h"
#include "app/window/shell/palettes.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/workbench.h"
#include "core/base/path_text.h"

#include <QApplication>
#include <QDockWidget>
#include <QLineEdit>
#include <QMenuBar>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>
#include <QTranslator>
#include <QTreeWidget>
#include <QXmlStreamReader>

namespace gantry {
namespace {

using testing::IsEmpty;

class Workplace : public Window {
protected:
    void TearDown() override
    {
        Window::TearDown();
        chooseTheme(Theme::Desktop);
        qDeleteAll(qApp->findChildren<QTranslator*>());
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    }

    QDockWidget& dock(const QString& name) { return *window->findChild<QDockWidget*>(name + "-dock"); }
    QList<QAction*> commands() { return window->shell().commands.findChildren<QAction*>(Qt::FindDirectChildrenOnly); }
};

void gatherActions(const QWidget& menu, QSet<const QAction*>& found)
{
    for (const QAction* action : menu.actions()) {
        found << action;
        if (action->menu() != nullptr) {
            gatherActions(*action->menu(), found);
        }
    }
}

/// Of the pixels that it covers.
int lightnessOf(const QIcon& picture)
{
    const QImage image = picture.pixmap(48).toImage();
    int sum = 0;
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (const QColor colour = image.pixelColor(x, y); colour.alpha() > 200) {
                sum += colour.lightness();
                ++count;
            }
        }
    }
    return sum / std::max(count, 1);
}

TEST_F(Workplace, EveryCommandIsInAMenuAndNoTwoShareAShortcut)
{
    QSet<const QAction*> offered;
    gatherActions(*window->menuBar(), offered);
    std::vector<std::string> faults;
    std::map<QString, QString> owners;
    for (const QAction* action : commands()) {
        if (!offered.contains(action)) {
            faults.push_back(action->objectName().toStdString() + " is in no menu");
        }
        for (const QKeySequence& keys : action->shortcuts()) {
            const auto [owner, isFirst] = owners.try_emplace(keys.toString(), action->objectName());
            if (!isFirst && action->shortcutContext() == Qt::WindowShortcut) {
                faults.push_back((action->objectName() + " has the keys of " + owner->second).toStdString());
            }
        }
    }
    EXPECT_GT(owners.size(), 30);
    EXPECT_THAT(faults, IsEmpty());
}

TEST_F(Workplace, ACommandIsFoundByItsWordsAndRun)
{
    open();
    run("find-command");
    type("command-words", "all select");
    EXPECT_EQ(shown<QTreeWidget>("command-list").currentItem()->text(2), "Ctrl+A");
    QTest::keyClick(&shown<QLineEdit>("command-words"), Qt::Key_Return);

    EXPECT_GE(workspace.selection().size(), 4);
}

TEST_F(Workplace, OneKeyTakesTheFocusThroughEveryPanelAndBackToTheView)
{
    open();
    viewport().setFocus();
    QSet<const QDockWidget*> unvisited;
    for (const QDockWidget* panel : window->findChildren<QDockWidget*>()) {
        if (!panel->isHidden()) {
            unvisited << panel;
        }
    }
    for (qsizetype left = unvisited.size(); left > 0; --left) {
        run("next-panel");
        unvisited.removeIf([&](const QDockWidget* panel) { return panel->isAncestorOf(window->focusWidget()); });
    }
    EXPECT_TRUE(unvisited.isEmpty());
    run("next-panel");
    EXPECT_TRUE(viewport().isAncestorOf(window->focusWidget()));
}

TEST_F(Workplace, PanelsRememberTheirPlacesUntilTheyAreReset)
{
    open();
    window->addDockWidget(Qt::LeftDockWidgetArea, &dock("properties"));
    dock("links").close();
    window->close();
    workspace.close();
    window = std::make_unique<MainWindow>(workspace);
    window->show();
    window->open(toQt(projectFile()));
    finishJobs();

    EXPECT_EQ(window->dockWidgetArea(&dock("properties")), Qt::LeftDockWidgetArea);
    EXPECT_TRUE(dock("links").isHidden());
    run("reset-layout");
    EXPECT_EQ(window->dockWidgetArea(&dock("properties")), Qt::RightDockWidgetArea);
    EXPECT_FALSE(dock("links").isHidden());
}

TEST_F(Workplace, WithEveryPanelOpenTheWindowFitsASmallScreen)
{
    open();
    for (QDockWidget* panel : window->findChildren<QDockWidget*>()) {
        panel->show();
    }
    QCoreApplication::processEvents();

    EXPECT_LE(window->minimumSizeHint().width(), 1366);
    EXPECT_LE(window->minimumSizeHint().height(), 700);
}

TEST_F(Workplace, TheDarkThemeRecoloursPanelsIconsAndTheSkyAndIsRemembered)
{
    open();
    viewport().setCamera(lookingAt({0, -30, 2}, {0, 0, 12}));
    const auto sky = [this] { return settledPicture().pixelColor(viewport().width() / 2, 5).lightness(); };
    const auto tree = [this] {
        const QImage picture = shown<QTreeView>("objects").grab().toImage();
        return picture.pixelColor(picture.width() / 2, picture.height() - 5).lightness();
    };
    EXPECT_GT(std::min(sky(), tree()), 150);
    EXPECT_LT(lightnessOf(icon("undo")), 128);

    run("theme-dark");
    EXPECT_LT(std::max(sky(), tree()), 90);
    EXPECT_GT(lightnessOf(icon("undo")), 160);
    EXPECT_EQ(chosenTheme(), Theme::Dark);
}

TEST_F(Workplace, APanelChosenFromTheWindowMenuComesToTheFront)
{
    open();

    dock("notes").toggleViewAction()->trigger();

    waitUntil([&] { return !dock("notes").visibleRegion().isEmpty(); });
}

TEST_F(Workplace, AnotherLanguageKeepsTheProjectTheDateAndWhatCanBeUndone)
{
    open();
    window.reset();
    workspace.close();
    const Workbench workbench;
    const auto shell = [&]() -> const Shell& { return workbench.window().shell(); };
    const auto isOpen = [&] { return shell().workspace.document() && !shell().jobs.busy(); };
    workbench.window().show();
    workbench.window().open(toQt(projectFile()));
    waitUntil(isOpen);
    shell().workspace.setTime(day(12));
    shell().workspace.select({shell().workspace.project().objects().begin()->id});
    shell().commands["delete"].trigger();
    waitUntil([&] { return shell().commands["undo"].isEnabled(); });

    shell().commands["language-chinese"].trigger();
    waitUntil([&] { return workbench.window().menuBar()->actions().first()->text() == "文件(&F)" && isOpen(); });

    EXPECT_EQ(shell().workspace.time(), day(12));
    EXPECT_EQ(Wording::date(day(12)), "2027年3月12日");
    EXPECT_TRUE(shell().commands["undo"].isEnabled());
    EXPECT_EQ(chosenLanguage(), Language::Chinese);
    EXPECT_EQ(shell().commands["orbit"].iconText(), "环绕");
}

QStringList placeholdersIn(const QString& text)
{
    static const QRegularExpression placeholder(R"(%L?\d|\*\.\w+)");
    QStringList found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        found << match.captured();
    }
    found.sort();
    return found;
}

TEST(Translation, EveryPhraseOfTheWindowIsInChineseWithItsPlaceholders)
{
    const ScratchFolder folder;
    const std::filesystem::path updated = folder / "updated.ts";
    std::filesystem::copy_file(sourcePath("resources/translations/gantry_zh_CN.ts"), updated);
    const auto text = [](const std::filesystem::path& path) { return toQt(pathText(path)); };
    ASSERT_EQ(QProcess::execute(GANTRY_LUPDATE, {"-silent", "-no-obsolete", "-I", text(sourcePath(".")),
                                                 text(sourcePath("app")), "-ts", text(updated)}),
              0);

    std::size_t phrases = 0;
    std::vector<std::string> faults;
    QString source;
    for (QXmlStreamReader xml(QByteArray::fromStdString(contentsOf(updated))); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"source") {
            source = xml.readElementText();
            ++phrases;
        } else if (xml.name() == u"translation") {
            const bool unfinished = xml.attributes().hasAttribute("type");
            const QString chinese = xml.readElementText(QXmlStreamReader::IncludeChildElements);
            if (unfinished || placeholdersIn(chinese) != placeholdersIn(source)) {
                faults.push_back(source.toStdString());
            }
        }
    }
    EXPECT_GT(phrases, 1000);
    EXPECT_THAT(faults, IsEmpty()) << "run scripts/translate, and translate these";
}

} // namespace
} // namespace gantry
