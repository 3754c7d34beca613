#pragma once

#include "app/actions/import_files.h"

namespace gantry {

/// Adds the notes and warnings on how an import leaves the links.
void reportOnLinks(ImportResult& result, const Project& before, const Project& after,
                   std::span<const LinkRuleId> idleRules);

} // namespace gantry
