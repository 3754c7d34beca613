#pragma once

#include "app/exchange/source_file.h"
#include "core/base/error.h"

namespace gantry {

// How gantry-ifc-reader answers Gantry: a schedule or none, and then a model as gantry-reader sends one.

std::string packIfcContent(const SourceContent& content);
std::string packIfcError(const ErrorFacts& facts);

/// Throws the packed error, if it is one. Gives nothing if the bytes are not whole and consistent.
std::optional<SourceContent> unpackIfcContent(std::string_view bytes);

} // namespace gantry
