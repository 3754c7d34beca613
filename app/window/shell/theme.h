#pragma once

#include "core/scene/object_history.h"

#include <QColor>
#include <QIcon>

class QApplication;
class QLabel;

namespace gantry {

/// The same look on every desktop. Widgets take their colours from the palette that this sets.
void applyTheme(QApplication& application);

/// From resources/icons. Null if there is none of that name.
QIcon icon(const QString& name);

/// A small square of one colour.
QIcon swatch(const QColor& colour);

QColor colourOf(Colour colour);

/// As the viewport and its legend show it. Standing and absent are greys.
QColor colourOf(ObjectState state);
QColor colourOf(LinkKind kind);

enum class TextRole { Body, Hint, Heading, Title, Failure };

/// Wraps, and never reads its text as markup.
QLabel* plainLabel(const QString& text, TextRole role = TextRole::Body);

} // namespace gantry
