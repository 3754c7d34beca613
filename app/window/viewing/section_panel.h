#pragma once

#include "app/window/shell/shell.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QStackedWidget;

namespace gantry {

class EmptyHint;
class SectionTool;

/// The section's commands, and the numbers of its box or its chosen plane.
class SectionPanel : public QWidget {
    Q_OBJECT

public:
    SectionPanel(const Shell& shell, SectionTool& tool);

private:
    QWidget* makePlanePage();
    QWidget* makeBoxPage();
    QDoubleSpinBox* makeNumber(const QString& name, const QString& label, bool isAngle, void (SectionPanel::*apply)());
    void applyPosition();
    void applyAngles();
    void applyBox();
    void showNumbers();
    void showPlane();

    Shell m_shell;
    SectionTool& m_tool;
    QStackedWidget* m_pages;
    EmptyHint* m_hint = nullptr;
    QComboBox* m_plane = nullptr;
    QComboBox* m_side = nullptr;
    QDoubleSpinBox* m_position = nullptr;
    QDoubleSpinBox* m_heading = nullptr;
    QDoubleSpinBox* m_tilt = nullptr;
    std::array<QDoubleSpinBox*, 3> m_centre{};
    std::array<QDoubleSpinBox*, 3> m_size{};
    QDoubleSpinBox* m_turn = nullptr;
    bool m_showing = false;
};

} // namespace gantry
