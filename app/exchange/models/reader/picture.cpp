#include "app/exchange/models/reader/picture.h"

#include "core/base/error.h"

#include <fmt/format.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <cstdint>
#include <memory>

namespace gantry {
namespace {

/// Red, green, blue and alpha for each pixel, from the top row down.
class Pixels {
public:
    explicit Pixels(std::string_view file)
    {
        const auto* bytes = reinterpret_cast<const stbi_uc*>(file.data());
        const auto size = static_cast<int>(file.size());
        if (file.size() > largestTextureMegabytes * std::size_t(1'000'000) ||
            (stbi_info_from_memory(bytes, size, &width, &height, &m_channels) != 0 &&
             std::int64_t(width) * height > largestTextureMegapixels * std::int64_t(1'000'000))) {
            throw Error({.cause = fmt::format("larger than {} MB or {} megapixels", largestTextureMegabytes,
                                              largestTextureMegapixels)});
        }
        m_data.reset(stbi_load_from_memory(bytes, size, &width, &height, &m_channels, 4));
        if (!m_data || width <= 0 || height <= 0) {
            throw Error({.cause = "damaged, or not PNG, JPEG, BMP, TGA, GIF or PSD"});
        }
    }

    int width = 0;
    int height = 0;

    bool hasAlpha() const { return m_channels % 2 == 0; }
    stbi_uc* at(std::int64_t x, std::int64_t y) const { return m_data.get() + 4 * (y * width + x); }

    std::string asPng() const
    {
        std::string file;
        const auto append = [](void* to, void* bytes, int size) {
            static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(size));
        };
        // Trying each of the five filters on each row takes several times as long.
        stbi_write_force_png_filter = 1;
        if (stbi_write_png_to_func(append, &file, width, height, 4, m_data.get(), 0) == 0) {
            throw std::bad_alloc();
        }
        return file;
    }

private:
    int m_channels = 0;
    std::unique_ptr<stbi_uc, void (*)(void*)> m_data{nullptr, stbi_image_free};
};

/// Gives each pixel the alpha that `alphaAt` has for it. False if none changed.
template <typename Function>
bool setAlpha(const Pixels& pixels, const Function& alphaAt)
{
    bool changed = false;
    for (std::int64_t y = 0; y < pixels.height; ++y) {
        for (std::int64_t x = 0; x < pixels.width; ++x) {
            const auto alpha = static_cast<stbi_uc>(alphaAt(x, y));
            changed = changed || pixels.at(x, y)[3] != alpha;
            pixels.at(x, y)[3] = alpha;
        }
    }
    return changed;
}

} // namespace

std::string storedPicture(std::string_view colours, std::string_view opacities, bool ignoreAlpha)
{
    const Pixels pixels(colours.empty() ? opacities : colours);
    bool changed = colours.empty();
    if (colours.empty()) {
        std::fill(pixels.at(0, 0), pixels.at(0, pixels.height), 255);
    }
    if (!opacities.empty()) {
        const Pixels mask(opacities);
        changed |= setAlpha(pixels, [&](std::int64_t x, std::int64_t y) {
            return mask.at(x * mask.width / pixels.width, y * mask.height / pixels.height)[mask.hasAlpha() ? 3 : 1];
        });
    } else if (ignoreAlpha && pixels.hasAlpha()) {
        changed |= setAlpha(pixels, [](std::int64_t, std::int64_t) { return 255; });
    }
    const bool fits = colours.starts_with("\x89PNG") || colours.starts_with("\xFF\xD8");
    return fits && !changed ? std::string(colours) : pixels.asPng();
}

} // namespace gantry
