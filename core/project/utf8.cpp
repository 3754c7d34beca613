#include "core/project/utf8.h"

#include <utf8proc.h>

#include <iterator>

namespace gantry {

Utf8Character firstCharacter(std::string_view text)
{
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&text.front()), std::ssize(text), &code);
    if (length <= 0) {
        return {-1, text.substr(0, 1)};
    }
    return {code, text.substr(0, static_cast<std::size_t>(length))};
}

} // namespace gantry
