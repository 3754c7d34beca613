#pragma once

#include "app/render/camera.h"
#include "app/window/shell/shell.h"

#include <QVariantAnimation>
#include <QWidget>

class QLabel;

namespace gantry {

class Viewport;

/// Shows one finding in the 3D view. As a widget it lies over the view, and marks the spot.
class ClashSpotlight : public QWidget {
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
    bool isFlying() const { return m_flight.state() == QAbstractAnimation::Running; }

signals:
    void left();

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrangeCard();
    void fitToView();
    void flyTo(const Camera& camera);
    void dismiss();

    Shell m_shell;
    Viewport& m_viewport;
    std::optional<Finding> m_finding;
    Camera m_homeCamera;
    SiteTime m_homeTime;

    QVariantAnimation m_flight;
    Camera m_from;
    Camera m_to;
    Camera m_reached; ///< If the camera is anywhere else, the user has taken over.

    QWidget* m_card;
    QLabel* m_title;
    QLabel* m_detail;
    std::array<QLabel*, 2> m_swatches{};
    std::array<QLabel*, 2> m_names{};
};

} // namespace gantry
