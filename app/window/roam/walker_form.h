#pragma once

#include "core/roam/walker_settings.h"

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace gantry {

/// The walker's settings as the user keeps them. Gravity and collision are not among them: they always start on.
class WalkerForm {
    Q_DECLARE_TR_FUNCTIONS(WalkerForm)

public:
    /// The defaults, if what is stored is out of range.
    static WalkerSettings remembered();
    static void remember(const WalkerSettings& settings);

    /// `apply` gets only settings that are in range.
    static void ask(QWidget& window, const WalkerSettings& settings, std::function<void(const WalkerSettings&)> apply);
};

} // namespace gantry
