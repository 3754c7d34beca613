#pragma once

#include "app/window/shell/shell.h"

namespace gantry {

/// Offers the test for editing. `accepted` gets one that the project would take.
void askForClashTest(const Shell& shell, const ClashTest& test, const std::function<void(const ClashTest&)>& accepted);
void askForRehearsal(const Shell& shell, const ClashTest& test, const std::function<void(const ClashTest&)>& accepted);

/// `accepted` gets a name that no test has.
void askForClashTestName(const Shell& shell, const QString& intro,
                         const std::function<void(const std::string&)>& accepted);

} // namespace gantry
