#pragma once

class QPalette;

namespace gantry {

enum class Theme { Desktop, Light, Dark };

/// As the user last chose it.
Theme chosenTheme();

/// Recolours every window, and remembers the choice.
void chooseTheme(Theme theme);

/// Sets the chosen theme's colours.
void applyPalette();

bool isDark(const QPalette& palette);

} // namespace gantry
