#pragma once

#include "core/roam/elevators.h"

#include <QFrame>

class QButtonGroup;
class QGridLayout;
class QLabel;
class QPushButton;

namespace gantry {

/// The buttons of the elevator at hand: a call button at a landing, and one for each floor in the car.
class ElevatorPanel : public QFrame {
    Q_OBJECT

public:
    explicit ElevatorPanel(QWidget& viewport);

    /// Hides itself if there is none.
    void follow(const Elevators* elevators, const std::optional<CarAtHand>& hand);

    /// E calls the car. In it, E and Q go a floor up and down, and a digit goes to that floor. False for other keys.
    bool press(int key);

signals:
    void chosen(std::size_t car, std::size_t stop);

private:
    QString status(const ElevatorCar& car, const CarAtHand& hand) const;
    void makeFloorButtons();

    std::optional<CarAtHand> m_hand;
    std::vector<double> m_stops;
    std::size_t m_goal = 0;
    QLabel* m_name;
    QLabel* m_status;
    QPushButton* m_call;
    QWidget* m_floors;
    QButtonGroup* m_floorButtons;
};

} // namespace gantry
