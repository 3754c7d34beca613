#pragma once

#include "core/geometry/vectors.h"
#include "core/project/name_pattern.h"

#include <optional>
#include <span>
#include <string>

namespace gantry {

// Text formats can hold survey coordinates in full, but Assimp reads them as float. So they are written again for it,
// measured from a point among them.

/// Takes the next word off the front of `text`. Empty at its end.
std::string_view takeWord(std::string_view& text);

/// Takes the next line off the front, without its ending or the spaces round it.
std::string_view takeLine(std::string_view& text);

/// NaN and infinity count as numbers, and a comma as a decimal point.
std::optional<double> takeNumber(std::string_view& text);
std::optional<Vec3> takePoint(std::string_view& text);

/// A round point near most of them, which is zero unless they are far from it. A few changes leave it where it was.
Vec3 originAmong(std::span<const Vec3> points);

/// Appends " x y z", narrowed to float.
void appendPoint(std::string& text, const Vec3& point);

} // namespace gantry
