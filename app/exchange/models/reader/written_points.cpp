#include "app/exchange/models/reader/written_points.h"

#include "app/exchange/models/reader/shape.h"

#include <algorithm>
#include <charconv>

namespace gantry {
namespace {

bool isSpace(char character)
{
    return static_cast<unsigned char>(character) <= ' ';
}

} // namespace

std::string_view takeWord(std::string_view& text)
{
    const auto start = std::ranges::find_if_not(text, isSpace);
    const std::string_view word(start, std::find_if(start, text.end(), isSpace));
    text = {word.end(), text.end()};
    return word;
}

std::string_view takeLine(std::string_view& text)
{
    const std::string_view line(text.begin(),
                                std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return trimmed(line);
}

std::optional<double> takeNumber(std::string_view& text)
{
    std::string_view word = takeWord(text);
    // Microsoft's C library writes NaN and infinity as 1.#QNAN and 1.#INF.
    if (word.find(".#") != std::string_view::npos) {
        return std::nan("");
    }
    std::string withPoint;
    if (const std::size_t comma = word.find(','); comma != std::string_view::npos) {
        withPoint = word;
        withPoint[comma] = '.';
        word = withPoint;
    }
    word.remove_prefix(word.starts_with('+') ? 1 : 0);
    double value = 0;
    const char* end = std::to_address(word.end());
    const auto [stop, fault] = std::from_chars(std::to_address(word.begin()), end, value);
    return fault == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

std::optional<Vec3> takePoint(std::string_view& text)
{
    const std::array numbers{takeNumber(text), takeNumber(text), takeNumber(text)};
    if (!numbers[0] || !numbers[1] || !numbers[2]) {
        return std::nullopt;
    }
    return Vec3(*numbers[0], *numbers[1], *numbers[2]);
}

Vec3 originAmong(std::span<const Vec3> points)
{
    Vec3 median(0);
    double spread = 0;
    for (int axis = 0; axis < 3; ++axis) {
        std::vector<double> sample;
        for (std::size_t index = 0; index < points.size(); index += points.size() / 10'000 + 1) {
            if (isFinite(points[index])) {
                sample.push_back(points[index][axis]);
            }
        }
        if (sample.empty()) {
            return Vec3(0);
        }
        std::ranges::sort(sample);
        median[axis] = sample[sample.size() / 2];
        spread = std::max(spread, sample[sample.size() * 3 / 4] - sample[sample.size() / 4]);
    }
    const double grid = std::exp2(std::ceil(std::log2(std::max(1024.0, 4 * spread))));
    const Vec3 origin = glm::round(median / grid) * grid;
    return isFinite(origin) ? origin + 0.0 : Vec3(0);
}

void appendPoint(std::string& text, const Vec3& point)
{
    for (int axis = 0; axis < 3; ++axis) {
        // Assimp reads no more than 19 digits before the point.
        const float value = std::abs(point[axis]) < 1e18 ? static_cast<float>(point[axis]) : std::nanf("");
        std::array<char, 64> digits{};
        text += ' ';
        text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
    }
}

} // namespace gantry
