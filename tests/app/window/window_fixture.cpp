#include "tests/app/window/window_fixture.h"

#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/viewport/scene_canvas.h"
#include "app/window/widgets/form_dialog.h"
#include "core/base/path_text.h"
#include "tests/app/window/drag_point.h"

#include <QAbstractSpinBox>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QMouseEvent>
#include <QSettings>
#include <QTest>
#include <QTreeWidget>

namespace gantry {
namespace {

constexpr int patienceMilliseconds = 90'000;

/// Made by the first test rather than in main, so that listing the tests needs no display.
std::unique_ptr<QApplication> application;

void startApplication()
{
    static int argc = 1;
    static std::string name = "window_test";
    static char* argv = name.data();
    QCoreApplication::setOrganizationName("Gantry");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    application = std::make_unique<QApplication>(argc, &argv);
    QApplication::setQuitOnLastWindowClosed(false);
    applyTheme(*application);
}

} // namespace

void sendMouseMove(QWidget& widget, const QPointF& to, Qt::MouseButtons buttons, Qt::KeyboardModifiers keys)
{
    QMouseEvent move(QEvent::MouseMove, to, widget.mapToGlobal(to), Qt::NoButton, buttons, keys);
    QApplication::sendEvent(&widget, &move);
}

void Window::SetUp()
{
    ASSERT_TRUE(qEnvironmentVariableIsSet("DISPLAY")) << "no display: run this through scripts/with-services";
    qputenv("XDG_DATA_HOME", pathText(folder / "data").c_str());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    for (const auto format : {QSettings::IniFormat, QSettings::NativeFormat}) {
        QSettings::setPath(format, QSettings::UserScope, toQt(pathText(folder / "settings")));
    }
    if (!application) {
        startApplication();
    }
    window = std::make_unique<MainWindow>(workspace);
    window->resize(1200, 700);
    window->show();
    ASSERT_TRUE(QTest::qWaitForWindowExposed(window.get(), patienceMilliseconds));
}

void Window::TearDown()
{
    window.reset();
}

Project Window::smallSite()
{
    SiteBuilder site;
    site.addBox("Ground", {{-10, -10, -0.3}, {10, 10, 0}});
    site.addBox("Wall", {{4, -4, 0}, {4.3, 4, 3}}).builtDuring(day(10), day(20));
    site.addBox("Scaffold", {{5, 5, 0}, {6, 7, 4}}).presentDuring(day(8), day(22));
    site.addBox("Shed", {{-8, -8, 0}, {-5, -5, 2}}).demolishedDuring(day(1), day(5));
    site.addBox("Tank", {{-7, 4, 0}, {-4, 7, 3}}).with("activity", "T9");
    site.addTask("T9", "Install tank", day(30), day(40));
    site.project().put(ProjectInfo{.name = "Small & <b>site</b>"});
    return site.project();
}

std::string Window::projectFile() const
{
    return pathText(folder / "site.gantry");
}

void Window::open(const Project& project)
{
    openAsItComes(project);
    workspace.setTime(day(15));
}

void Window::openAsItComes(const Project& project)
{
    Document::create(projectFile(), [&](const Project& empty) { return Change("Start", empty, project); });
    window->open(toQt(projectFile()));
    finishJobs();
}

void Window::waitUntil(const std::function<bool()>& done)
{
    if (!QTest::qWaitFor(done, patienceMilliseconds)) {
        throw std::runtime_error("the window never reached the awaited state");
    }
}

void Window::finishJobs()
{
    waitUntil([this] { return !window->shell().jobs.busy(); });
    QCoreApplication::processEvents();
}

void Window::run(const QString& command)
{
    QAction& action = window->shell().commands[command];
    ASSERT_TRUE(action.isEnabled()) << command.toStdString();
    action.trigger();
    finishJobs();
}

QWidget& Window::shownWidget(const QMetaObject& kind, const QString& name)
{
    QWidget* found = nullptr;
    waitUntil([&] {
        for (QWidget* widget : window->findChildren<QWidget*>(name)) {
            found = widget->isVisible() && kind.cast(widget) != nullptr ? widget : found;
        }
        return found != nullptr;
    });
    return *found;
}

void Window::type(const QString& field, const QString& text)
{
    auto& widget = shown<QWidget>(field);
    QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&widget, text);
    // It does this on losing the focus, which with no window manager it may never have had.
    if (auto* spinBox = qobject_cast<QAbstractSpinBox*>(&widget)) {
        spinBox->interpretText();
    }
}

void Window::choose(const QString& field, int row)
{
    shown<QComboBox>(field).setCurrentIndex(row);
}

void Window::submitForm()
{
    QTest::keyClick(&shown<FormDialog>(), Qt::Key_Return);
    finishJobs();
}

void Window::chooseFile(const std::filesystem::path& file)
{
    shown<QLineEdit>("fileNameEdit").setText(toQt(pathText(file)));
    shown<QDialog>("QFileDialog").accept();
    finishJobs();
}

void Window::drop(const std::vector<std::filesystem::path>& files)
{
    QList<QUrl> urls;
    for (const auto& file : files) {
        urls << QUrl::fromLocalFile(toQt(pathText(file)));
    }
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter(DragPoint(300, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.get(), &enter);
    ASSERT_TRUE(enter.isAccepted());
    QDropEvent release({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.get(), &release);
    finishJobs();
}

QString Window::readMessage(const QString& name)
{
    auto& box = shown<QMessageBox>(name);
    EXPECT_EQ(box.textFormat(), Qt::PlainText);
    QString text = box.text();
    box.close();
    return text;
}

QImage Window::settledPicture()
{
    waitUntil([this] { return viewport().canvas()->isSettled(); });
    return viewport().canvas()->grabFramebuffer();
}

QPoint Window::pixelAt(const Vec3& point)
{
    const Pixel pixel = pixelOf(viewport().camera(), point, {viewport().width(), viewport().height()}).value();
    return {qRound(pixel.x), qRound(pixel.y)};
}

QModelIndex Window::rowNamed(const QTreeView& view, const QString& name)
{
    const QAbstractItemModel& model = *view.model();
    return model.match(model.index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly | Qt::MatchRecursive).value(0);
}

void Window::click(QTreeView& view, const QString& name)
{
    const QModelIndex row = rowNamed(view, name);
    ASSERT_TRUE(row.isValid()) << name.toStdString();
    view.scrollTo(row);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(row).center());
}

std::string Window::propertiesText()
{
    QString text;
    for (QTreeWidgetItemIterator row(&shown<QTreeWidget>("properties")); *row != nullptr; ++row) {
        text += (*row)->text(0) + ": " + (*row)->text(1) + '\n';
    }
    return text.toStdString();
}

const Object& Window::objectNamed(const std::string& name) const
{
    for (const Object& object : workspace.project().objects()) {
        if (object.name == name) {
            return object;
        }
    }
    throw std::runtime_error("no object is named " + name);
}

std::vector<std::string> Window::selectedNames() const
{
    std::vector<std::string> names;
    for (const ObjectId object : workspace.selection()) {
        names.push_back(workspace.project().at(object).name);
    }
    return names;
}

ObjectState Window::stateOf(const std::string& name, SiteTime time)
{
    workspace.setTime(time);
    return workspace.scene().state(workspace.scene().itemOf(objectNamed(name).id).value());
}

} // namespace gantry

int main(int argc, char** argv)
{
    testing::InitGoogleMock(&argc, argv);
    const int status = RUN_ALL_TESTS();
    gantry::application.reset();
    return status;
}
