#pragma once

#include "app/window/tasks/access_bar.h"
#include "core/analysis/access/access_windows.h"

#include <QCoreApplication>

namespace gantry {

/// How the window words a route's access.
class AccessText {
    Q_DECLARE_TR_FUNCTIONS(AccessText)

public:
    /// "12 days", "3 days late".
    static QString floatLeft(const RouteAccess& access);

    /// "Before 2029-06-01 08:00". Empty if there is none.
    static QString limit(const RouteAccess& access);

    /// "Roof (A120)"
    static QString obstruction(const Project& project, const std::optional<Obstruction>& by);

    static QString window(const AccessWindow& window);
    static QString sentence(const Project& project, const RouteAccess& access);

    /// One for each task, from its routes together.
    static std::vector<AccessBar> bars(const Project& project, std::span<const RouteAccess> all);

private:
    static QString span(std::chrono::seconds span);
};

} // namespace gantry
