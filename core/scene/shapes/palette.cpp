#include "core/scene/shapes/palette.h"

namespace gantry::shapes {

Material materialOf(Finish finish)
{
    struct Entry {
        const char* name;
        Colour colour;
    };
    static constexpr auto entries = std::to_array<Entry>({
        {"Ground", {186, 184, 174}},
        {"Gravel", {170, 170, 166}},
        {"Asphalt", {104, 107, 112}},
        {"Concrete", {200, 199, 194}},
        {"Pale concrete", {228, 226, 220}},
        {"Dark concrete", {158, 158, 156}},
        {"Steel", {112, 126, 143}},
        {"Dark steel", {70, 76, 86}},
        {"Stainless steel", {184, 199, 216}},
        {"White paint", {240, 241, 242}},
        {"Cladding", {205, 214, 223}},
        {"Blue paint", {66, 122, 178}},
        {"Navy paint", {48, 78, 120}},
        {"Glass", {104, 142, 172}},
        {"Water", {108, 150, 180}},
        {"Timber", {142, 128, 112}},
    });
    static_assert(entries.size() == static_cast<std::size_t>(Finish::Timber) + 1);
    const Entry& entry = entries[static_cast<std::size_t>(finish)];
    return {.name = entry.name, .colour = entry.colour};
}

} // namespace gantry::shapes
