#include "core/project/folded_text.h"

#include "core/project/name_pattern.h"

namespace gantry {

bool isAscii(std::string_view text)
{
    unsigned bits = 0;
    for (const char byte : text) {
        bits |= static_cast<unsigned char>(byte);
    }
    return bits < 0x80U;
}

int compareFolded(std::string_view text, std::string_view folded)
{
    std::size_t at = 0;
    for (; at < text.size() && at < folded.size(); ++at) {
        const auto byte = static_cast<unsigned char>(lowerAscii(text[at]));
        if (byte >= 0x80U) {
            return foldCase(text.substr(at)).compare(folded.substr(at));
        }
        if (const int order = byte - static_cast<unsigned char>(folded[at]); order != 0) {
            return order;
        }
    }
    return static_cast<int>(at < text.size()) - static_cast<int>(at < folded.size());
}

} // namespace gantry
