#pragma once

#include <QString>

#include <functional>
#include <optional>

class QWidget;

namespace gantry {

/// The window's one boundary for errors: runs `action`, and returns the message of whatever it throws. Being
/// cancelled is no failure.
std::optional<QString> failureOf(const std::function<void()>& action);

/// As plain text, in a box that does not block the caller.
void showFailure(QWidget& window, const QString& message);

/// Runs `action`, and shows its failure if there is one.
void attempt(QWidget& window, const std::function<void()>& action);

} // namespace gantry
