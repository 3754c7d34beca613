#include "core/project/name_pattern.h"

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

} // namespace

std::string foldCase(std::string_view text)
{
    std::string folded;
    folded.reserve(text.size());
    for (std::size_t at = 0; at < text.size();) {
        const char byte = text[at];
        const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(&text[at]);
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t length =
            *bytes < 0x80 ? 1 : utf8proc_iterate(bytes, static_cast<utf8proc_ssize_t>(text.size() - at), &character);
        if (length <= 1) {
            folded += byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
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
    return matchesFolded(foldCase(text));
}

bool NamePattern::matchesFolded(std::string_view folded) const
{
    // Only the latest star ever needs to take more, so no pattern costs more than the product of the two lengths.
    std::size_t inPattern = 0;
    std::size_t inText = 0;
    std::size_t afterStar = std::string::npos;
    std::size_t starTakesUpTo = 0;
    while (inText < folded.size()) {
        const bool more = inPattern < m_folded.size();
        if (more && m_folded[inPattern] == '*') {
            afterStar = ++inPattern;
            starTakesUpTo = inText;
        } else if (more && m_folded[inPattern] == '?') {
            ++inPattern;
            inText = afterCharacter(folded, inText);
        } else if (more && m_folded[inPattern] == folded[inText]) {
            ++inPattern;
            ++inText;
        } else if (afterStar != std::string::npos) {
            inPattern = afterStar;
            inText = starTakesUpTo = afterCharacter(folded, starTakesUpTo);
        } else {
            return false;
        }
    }
    return m_folded.find_first_not_of('*', inPattern) == std::string::npos;
}

std::string_view NamePattern::prefix() const
{
    return std::string_view(m_folded).substr(0, m_folded.find_first_of("*?"));
}

} // namespace gantry
