#include "app/window/roam/elevator_panel.h"

#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace gantry {

ElevatorPanel::ElevatorPanel(QWidget& viewport)
    : QFrame(&viewport), m_name(plainLabel({}, TextRole::Heading)), m_status(plainLabel({})),
      m_call(new QPushButton(tr("Call (E)"))), m_floors(new QWidget), m_floorButtons(new QButtonGroup(this))
{
    setObjectName("elevator-panel");
    setAttribute(Qt::WA_NoMousePropagation);
    setStyleSheet("#elevator-panel { background: palette(window); border: 1px solid palette(mid); border-radius: 6px; }"
                  "QPushButton:checked { background: palette(highlight); color: palette(highlighted-text);"
                  "                      border: none; border-radius: 3px; }");
    m_name->setWordWrap(false);
    m_status->setWordWrap(false);
    m_status->setObjectName("elevator-status");
    m_call->setObjectName("elevator-call");
    m_call->setFocusPolicy(Qt::NoFocus);
    auto* grid = new QGridLayout(m_floors);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 12, 10);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(m_name);
    layout->addWidget(m_status);
    layout->addWidget(m_call);
    layout->addWidget(m_floors);
    connect(m_call, &QPushButton::clicked, this, [this] { press(Qt::Key_E); });
    connect(m_floorButtons, &QButtonGroup::idClicked, this, [this](int stop) {
        if (m_hand) {
            emit chosen(m_hand->car, static_cast<std::size_t>(stop));
        }
    });
    hide();
}

void ElevatorPanel::follow(const Elevators* elevators, const std::optional<CarAtHand>& hand)
{
    m_hand = hand;
    if (!hand) {
        hide();
        return;
    }
    const ElevatorCar& car = elevators->car(hand->car);
    m_goal = car.goal();
    if (car.stops() != m_stops) {
        m_stops = car.stops();
        makeFloorButtons();
    }
    m_name->setText(
        m_name->fontMetrics().elidedText(toQt(car.record().name), Qt::ElideRight, parentWidget()->width() / 3));
    m_status->setText(status(car, *hand));
    m_call->setVisible(!hand->aboard && m_goal != hand->stop);
    m_floors->setVisible(hand->aboard);
    m_floorButtons->button(static_cast<int>(m_goal))->setChecked(true);
    layout()->activate();
    constexpr int pad = 12;
    move(pad, (parentWidget()->height() - height()) / 2);
    show();
}

QString ElevatorPanel::status(const ElevatorCar& car, const CarAtHand& hand) const
{
    const std::size_t floor = car.nearestStop(car.floorHeight()) + 1;
    if (hand.hitch == Hitch::InShaft) {
        return tr("Waiting for you to leave the shaft");
    }
    if (hand.hitch == Hitch::Blocked && hand.aboard) {
        return tr("Turned back: something blocks the shaft");
    }
    if (car.isResting()) {
        if (hand.aboard) {
            return tr("Choose a floor by its number, or E and Q");
        }
        return car.goal() == hand.stop ? tr("The car is here: step in") : tr("The car is at floor %1").arg(floor);
    }
    if (!hand.aboard && car.goal() == hand.stop) {
        return tr("The car is coming, now at floor %1").arg(floor);
    }
    return tr("Going to floor %1, now at %2").arg(car.goal() + 1).arg(floor);
}

void ElevatorPanel::makeFloorButtons()
{
    qDeleteAll(m_floorButtons->buttons());
    const int count = static_cast<int>(m_stops.size());
    const bool few = count <= 15;
    const int columns = few ? 5 : 5 * (1 + count / 50);
    for (int stop = 0; stop < count; ++stop) {
        const QString height = tr("%1 m").arg(QLocale().toString(m_stops[static_cast<std::size_t>(stop)], 'f', 1));
        auto* button = new QPushButton(few ? QString("%1\n%2").arg(stop + 1).arg(height) : QString::number(stop + 1));
        button->setObjectName(QString("floor-%1").arg(stop + 1));
        button->setToolTip(height);
        button->setCheckable(true);
        button->setFocusPolicy(Qt::NoFocus);
        button->setFixedSize(fontMetrics().horizontalAdvance(few ? height + "000" : QString("00000")),
                             fontMetrics().height() * (few ? 2 : 1) + 8);
        m_floorButtons->addButton(button, stop);
        static_cast<QGridLayout*>(m_floors->layout())->addWidget(button, stop / columns, stop % columns);
    }
}

bool ElevatorPanel::press(int key)
{
    if (!m_hand) {
        return false;
    }
    std::size_t stop = m_stops.size();
    if (key == Qt::Key_E) {
        stop = m_hand->aboard ? m_goal + 1 : m_hand->stop;
    } else if (m_hand->aboard && key == Qt::Key_Q && m_goal > 0) {
        stop = m_goal - 1;
    } else if (m_hand->aboard && key >= Qt::Key_1 && key <= Qt::Key_9) {
        stop = static_cast<std::size_t>(key - Qt::Key_1);
    }
    if (stop >= m_stops.size()) {
        return false;
    }
    emit chosen(m_hand->car, stop);
    return true;
}

} // namespace gantry
