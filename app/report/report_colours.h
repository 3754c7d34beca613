#pragma once

#include <QRgb>

namespace gantry {

// The same in every format.
inline constexpr QRgb inkColour = 0x202834;
inline constexpr QRgb quietColour = 0x5c6878;
inline constexpr QRgb accentColour = 0x1f4e8c;
inline constexpr QRgb ruleColour = 0xd3d9e1;
inline constexpr QRgb tintColour = 0xeef2f7;
inline constexpr QRgb dateLineColour = 0xc8241e;

} // namespace gantry
