#pragma once

#include "core/base/error.h"
#include "core/project/source_model.h"

#include <string_view>

namespace gantry {

// How gantry-reader answers Gantry. Both come from one build, so the bytes have no version and are never stored.

std::string packModel(const SourceModel& model);
std::string packError(const ErrorFacts& facts);

/// Throws the packed error, if it is one. Gives nothing if the bytes are not a whole and consistent model.
std::optional<SourceModel> unpackModel(std::string_view bytes);

} // namespace gantry
