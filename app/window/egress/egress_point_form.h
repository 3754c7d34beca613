#pragma once

#include "app/window/shell/shell.h"

#include <QCoreApplication>

namespace gantry {

/// Adds a muster point or a work place, or changes one that has an id.
class EgressPointForm {
    Q_DECLARE_TR_FUNCTIONS(EgressPointForm)

public:
    static void ask(const Shell& shell, const EgressPoint& point);
};

} // namespace gantry
