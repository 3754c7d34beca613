#pragma once

#include <string>
#include <string_view>

namespace gantry {

/// To UTF-8: by the byte order mark, else from `encoding`, else from UTF-8. Bytes that the encoding does not allow
/// become U+FFFD. Throws, with a cause alone, if the encoding is unknown.
std::string decodeText(std::string_view bytes, const std::string& encoding);

/// True for decoded text in which bytes had to be replaced.
bool hasBadBytes(std::string_view text);

/// "is not UTF-8 text; give … --encoding …", to follow the name of what hasBadBytes().
std::string badBytesAdvice(const std::string& encoding);

/// For comparing what people type: in lower case, with full-width characters and unusual spaces as plain ones.
std::string comparable(std::string_view text);

/// The same, but with the letter case kept.
std::string plainCharacters(std::string_view text);

/// A value from a file, fit for a message: in quotes, on one line, and cut short if it is long.
std::string quotedValue(std::string_view text);

} // namespace gantry
