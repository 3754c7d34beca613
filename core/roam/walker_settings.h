#pragma once

#include <array>
#include <numbers>
#include <string_view>

namespace gantry {

enum class RoamMode {
    Walk, ///< An upright capsule under gravity. Its position is its feet.
    Fly,  ///< A sphere of the minimum distance round the camera. Its position is the camera.
};

/// What the walker does on meeting a wall.
enum class Response {
    Slide,   ///< Goes on along it.
    Stop,    ///< Halts at the minimum distance.
    Deflect, ///< At the minimum distance, turns clockwise step by step until the way is clear, and goes on.
};

constexpr std::array<std::string_view, 3> wordsFor(Response)
{
    return {"slide", "stop", "deflect"};
}

struct WalkerSettings {
    double widthMetres = 0.6;
    double heightMetres = 1.8;
    double stepMetres = 0.3; ///< The highest ledge that it walks up.

    double walkMetresPerSecond = 1.4;
    double flyMetresPerSecond = 4;
    double runFactor = 3; ///< Multiplies either speed.

    Response response = Response::Slide;

    /// How near a flying camera comes to any face. On foot, how near Stop and Deflect let the body's axis come to a
    /// wall, where that is more than half the body's width.
    double minDistanceMetres = 0.3;
    double deflectStepRadians = std::numbers::pi / 12;

    bool gravity = true;  ///< Without it, a walker keeps its height over a drop, and can rise and sink.
    bool collides = true; ///< Without it, only floors are met.

    bool operator==(const WalkerSettings&) const = default;
};

/// Throws an Error that names the first setting that is NaN or out of range, and gives its range.
void checkSettings(const WalkerSettings& settings);

} // namespace gantry
