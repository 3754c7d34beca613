#include "core/project/name_pattern.h"

#include "core/project/utf8.h"

namespace gantry {
namespace {

/// ASCII, which most names are, needs no decoding.
std::size_t afterCharacter(std::string_view text, std::size_t at)
{
    return at + (static_cast<unsigned char>(text[at]) < 0x80U ? 1 : firstCharacter(text.substr(at)).bytes.size());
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
