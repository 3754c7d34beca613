#pragma once

#include <string>
#include <string_view>

namespace gantry {

/// What stands between the quotes of a STEP string, with the escapes of ISO 10303-21 undone. A backslash that starts
/// none stays, as exporters write Windows paths that way. Takes and gives UTF-8.
std::string unescapedStepText(std::string_view text);

} // namespace gantry
