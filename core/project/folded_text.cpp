#include "core/project/folded_text.h"

#include "core/project/utf8.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace gantry {

std::string foldCase(std::string_view text)
{
    std::string folded;
    if (isAscii(text)) {
        folded = text;
        std::ranges::transform(folded, folded.begin(), lowerAscii);
        return folded;
    }
    folded.reserve(text.size());
    while (!text.empty()) {
        const Utf8Character character = firstCharacter(text);
        if (character.bytes.size() == 1) {
            folded += lowerAscii(text.front());
        } else {
            // Through upper case, so that both forms of a letter such as sigma meet.
            std::array<utf8proc_uint8_t, 4> lower{};
            const auto size = utf8proc_encode_char(utf8proc_tolower(utf8proc_toupper(character.code)), lower.data());
            folded.append(lower.begin(), lower.begin() + size);
        }
        text.remove_prefix(character.bytes.size());
    }
    return folded;
}

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view blank = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blank), text.size()));
    return text.substr(0, text.find_last_not_of(blank) + 1);
}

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
