#include "core/project/name_pattern.h"

#include "core/project/folded_text.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace gantry {
namespace {

/// Steps over one UTF-8 character.
std::size_t afterCharacter(std::string_view text, std::size_t at)
{
    ++at;
    while (at < text.size() && (static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80U) {
        ++at;
    }
    return at;
}

/// Both are folded, except perhaps for the ASCII letters of `text`.
bool fits(std::string_view pattern, std::string_view text)
{
    // Only the latest star ever needs to take more, so no pattern costs more than the product of the two lengths.
    std::size_t inPattern = 0;
    std::size_t inText = 0;
    std::size_t afterStar = std::string::npos;
    std::size_t starTakesUpTo = 0;
    while (inText < text.size()) {
        const bool more = inPattern < pattern.size();
        if (more && pattern[inPattern] == '*') {
            afterStar = ++inPattern;
            if (afterStar == pattern.size()) {
                return true;
            }
            starTakesUpTo = inText;
        } else if (more && pattern[inPattern] == '?') {
            ++inPattern;
            inText = afterCharacter(text, inText);
        } else if (more && pattern[inPattern] == lowerAscii(text[inText])) {
            ++inPattern;
            ++inText;
        } else if (afterStar != std::string::npos) {
            inPattern = afterStar;
            inText = starTakesUpTo = afterCharacter(text, starTakesUpTo);
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', inPattern) == std::string::npos;
}

} // namespace

std::string foldCase(std::string_view text)
{
    std::string folded;
    if (isAscii(text)) {
        folded = text;
        std::ranges::transform(folded, folded.begin(), lowerAscii);
        return folded;
    }
    folded.reserve(text.size());
    for (std::size_t at = 0; at < text.size();) {
        const char byte = text[at];
        const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(&text[at]);
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t length =
            *bytes < 0x80 ? 1 : utf8proc_iterate(bytes, static_cast<utf8proc_ssize_t>(text.size() - at), &character);
        if (length <= 1) {
            folded += lowerAscii(byte);
            ++at;
            continue;
        }
        // Through upper case, so that both forms of a letter such as sigma meet.
        std::array<utf8proc_uint8_t, 4> lower{};
        const auto size = utf8proc_encode_char(utf8proc_tolower(utf8proc_toupper(character)), lower.data());
        folded.append(lower.begin(), lower.begin() + size);
        at += static_cast<std::size_t>(length);
    }
    return folded;
}

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view blank = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blank), text.size()));
    return text.substr(0, text.find_last_not_of(blank) + 1);
}

NamePattern::NamePattern(std::string_view pattern) : m_folded(foldCase(pattern)) {}

bool NamePattern::matches(std::string_view text) const
{
    return isAscii(text) ? fits(m_folded, text) : fits(m_folded, foldCase(text));
}

bool NamePattern::matchesFolded(std::string_view folded) const
{
    return fits(m_folded, folded);
}

std::string_view NamePattern::prefix() const
{
    return std::string_view(m_folded).substr(0, m_folded.find_first_of("*?"));
}

} // namespace gantry
