#pragma once

#include "app/window/shell/shell.h"

#include <QCoreApplication>

namespace gantry {

/// The dialogs for what a project keeps for walkers: doors and elevators.
class RoamForms {
    Q_DECLARE_TR_FUNCTIONS(RoamForms)

public:
    static void markDoors(const Shell& shell);

    /// Changes the elevator instead, if the selection is part of one.
    static void makeElevator(const Shell& shell);
    static void listElevators(const Shell& shell);

    /// "1:05"
    static QString clock(double seconds);

private:
    static void editElevator(const Shell& shell, QWidget& parent, const Elevator& elevator);
};

} // namespace gantry
