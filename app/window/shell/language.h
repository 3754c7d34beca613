#pragma once

namespace gantry {

enum class Language { English, Chinese };

/// As the user last chose it or, until then, the desktop's if Gantry speaks it.
Language chosenLanguage();
void chooseLanguage(Language language);

/// Makes the chosen language that of the windows that are made from now on, with its dates and Qt's own buttons.
void applyLanguage();

} // namespace gantry
