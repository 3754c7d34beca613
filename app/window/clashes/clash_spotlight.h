#pragma once

#include "app/window/shell/shell.h"
#include "app/window/viewport/view_layer.h"

class QLabel;

namespace gantry {

/// Shows one finding in the 3D view. As a layer, it marks the spot.
class ClashSpotlight : public ViewLayer {
    Q_OBJECT

public:
    ClashSpotlight(const Shell& shell, Viewport& viewport);

    /// Sets the date, flies there, colours the pair and ghosts the rest.
    void goTo(const Finding& finding);

    /// For a finding that has changed. The camera and the date stay.
    void present(const Finding& finding);

    /// Puts back the colours, and the camera and date from before the first clash.
    void leave();

    /// The same, but the date stays.
    void leaveAtThisDate();

    const std::optional<Finding>& finding() const { return m_finding; }

signals:
    void left();

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrangeCard();
    void fitToView();
    void dismiss();

    Shell m_shell;
    std::optional<Finding> m_finding;
    Camera m_homeCamera;
    SiteTime m_homeTime;

    QWidget* m_card;
    QLabel* m_title;
    QLabel* m_detail;
    std::array<QLabel*, 2> m_swatches{};
    std::array<QLabel*, 2> m_names{};
};

} // namespace gantry
