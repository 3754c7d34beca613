#pragma once

#include <QObject>

#include <vector>

class QDockWidget;
class QMainWindow;

namespace gantry {

struct DockFacts {
    QString name;
    QString title;
    Qt::DockWidgetArea area = Qt::BottomDockWidgetArea; ///< Those of one area are tabs.
    bool shownAtFirst = true;
};

/// The window's panels, and where each usually lies.
class Docks : public QObject {
public:
    explicit Docks(QMainWindow& window);

    /// Takes the panel.
    QDockWidget& add(const DockFacts& facts, QWidget* panel);

    /// Shows the panel of that name, in front of its neighbours.
    void bringUp(const QString& name) const;

    /// In the order that they were added.
    std::vector<QDockWidget*> all() const;

    void reset();

private:
    void showTitles();

    QMainWindow& m_window;
    std::vector<std::pair<QDockWidget*, DockFacts>> m_docks;
};

} // namespace gantry
