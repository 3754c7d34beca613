#pragma once

#include "core/project/model_records.h"

namespace gantry::shapes {

/// The materials of what Gantry generates. None is green, amber or red, which mark work in progress, temporary works
/// and demolition.
enum class Finish : std::uint8_t {
    Ground,
    Gravel,
    Asphalt,
    Concrete,
    PaleConcrete,
    DarkConcrete,
    Steel,
    DarkSteel,
    Stainless,
    White,
    Cladding,
    Blue,
    Navy,
    Glass,
    Water,
    Timber,
};

Material materialOf(Finish finish);

} // namespace gantry::shapes
