#pragma once

#include "app/window/shell/shell.h"

#include <QCoreApplication>

namespace gantry {

class TransformSession;

/// The forms that copy, name, colour and resize the selection, which must not be empty.
class ObjectForms {
    Q_DECLARE_TR_FUNCTIONS(ObjectForms)

public:
    static void askArray(const Shell& shell, TransformSession& session);
    static void askName(const Shell& shell, TransformSession& session);
    static void askColour(const Shell& shell, TransformSession& session);

    /// The first selected object must be equipment. All that is selected of its kind is changed.
    static void askMeasures(const Shell& shell, TransformSession& session);

private:
    static void askNames(const Shell& shell, TransformSession& session);
};

} // namespace gantry
