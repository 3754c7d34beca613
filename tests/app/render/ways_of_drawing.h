#pragma once

#include "app/render/renderer.h"

#include <QColor>
#include <QImage>

namespace gantry {

struct WayOfDrawing {
    RenderQuality quality;
    DrawingMethod method;
};

inline constexpr std::array<WayOfDrawing, 4> everyWay{{{RenderQuality::Quick, DrawingMethod::Sifted},
                                                       {RenderQuality::Quick, DrawingMethod::Instanced},
                                                       {RenderQuality::Full, DrawingMethod::Sifted},
                                                       {RenderQuality::Full, DrawingMethod::Instanced}}};
inline constexpr std::array fullWays{everyWay[2], everyWay[3]};

/// Hues as a reader would name them.
inline std::string hueOf(const QColor& colour)
{
    const int hue = colour.hsvHue();
    if (colour.hsvSaturation() < 60) {
        return "grey";
    }
    return hue < 15 || hue > 345 ? "red" : hue < 55 ? "amber" : hue < 175 ? "green" : hue < 245 ? "blue" : "purple";
}

inline int differingPixels(const QImage& a, const QImage& b, int tolerance)
{
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > tolerance ? 1 : 0;
        }
    }
    return count;
}

} // namespace gantry
