#pragma once

#include "app/window/main_window.h"
#include "app/window/viewport/viewport.h"
#include "tests/support/files.h"
#include "tests/support/site_builder.h"

#include <QImage>

#include <gmock/gmock.h>

class QTreeView;

namespace gantry {

/// Unlike QTest::mouseMove, it says which buttons are held and needs no pointer.
void sendMouseMove(QWidget& widget, const QPointF& to, Qt::MouseButtons buttons = {}, Qt::KeyboardModifiers keys = {});

/// The real window, with settings of its own, on the display that scripts/with-services provides.
class Window : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    /// Ground at Z = 0. Wall: X from 4 to 4.3, built on days 10 to 20 (T1). Scaffold: days 8 to 22 (T2). Shed:
    /// demolished on days 1 to 5 (T3). Tank: not linked, and tagged with T9, a task on days 30 to 40.
    static Project smallSite();
    void openAsItComes(const Project& project);

    /// And goes to day 15.
    void open(const Project& project = smallSite());

    /// Runs the event loop until `done`, and fails the test if that never comes.
    static void waitUntil(const std::function<bool()>& done);
    void finishJobs();
    void run(const QString& command);

    /// Waits for it to be visible.
    template <typename Widget>
    Widget& shown(const QString& name = {})
    {
        return static_cast<Widget&>(shownWidget(Widget::staticMetaObject, name));
    }

    void type(const QString& field, const QString& text);
    void choose(const QString& field, int row);
    void submitForm();
    void chooseFile(const std::filesystem::path& file);
    void drop(const std::vector<std::filesystem::path>& files);

    /// Returns its text, and closes it.
    QString readMessage(const QString& name);

    QImage settledPicture();
    QPoint pixelAt(const Vec3& point);
    static QModelIndex rowNamed(const QTreeView& view, const QString& name);
    static void click(QTreeView& view, const QString& name);
    std::string propertiesText();

    const Object& objectNamed(const std::string& name) const;
    std::vector<std::string> selectedNames() const;
    ObjectState stateOf(const std::string& name, SiteTime time);
    Viewport& viewport() { return window->viewport(); }
    std::string projectFile() const;

    ScratchFolder folder;
    Workspace workspace;
    std::unique_ptr<MainWindow> window;

private:
    QWidget& shownWidget(const QMetaObject& kind, const QString& name);
};

} // namespace gantry
