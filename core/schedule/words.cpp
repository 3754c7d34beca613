#include "core/schedule/words.h"

#include "core/project/folded_text.h"
#include "core/project/utf8.h"

#include <utf8proc.h>

#include <algorithm>

namespace gantry {
namespace {

enum class Sort { Gap, Alphanumeric, Numeral, Ideograph };

bool isDigit(char byte)
{
    return byte >= '0' && byte <= '9';
}

Sort sortOf(utf8proc_int32_t character)
{
    constexpr utf8proc_int32_t firstEastAsian = 0x2E80;
    if (std::u32string_view(U"〇零一二三四五六七八九十百千负負").find(static_cast<char32_t>(character)) !=
        std::u32string_view::npos) {
        return Sort::Numeral;
    }
    const utf8proc_category_t category = utf8proc_category(character);
    if (category == UTF8PROC_CATEGORY_LO && character >= firstEastAsian) {
        return Sort::Ideograph;
    }
    const bool isLetterMarkOrNumber = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
    return isLetterMarkOrNumber ? Sort::Alphanumeric : Sort::Gap;
}

/// Whether the byte at that place is a number's decimal point or minus sign, and not a hyphen or a full stop.
bool belongsToNumber(std::string_view text, std::size_t at)
{
    if (at + 1 == text.size() || !isDigit(text[at + 1])) {
        return false;
    }
    const char before = at > 0 ? text[at - 1] : ' ';
    return (text[at] == '.' && isDigit(before)) || (text[at] == '-' && (before == ' ' || before == '('));
}

void dropLeadingZeros(std::string& word)
{
    const std::size_t start = word.starts_with('-') ? 1 : 0;
    std::size_t end = start;
    while (end + 1 < word.size() && word[end] == '0' && isDigit(word[end + 1])) {
        ++end;
    }
    word.erase(start, end - start);
}

} // namespace

std::vector<std::string> wordsOf(std::string_view text)
{
    const std::string folded = foldCase(text);
    std::vector<std::string> words;
    Sort last = Sort::Gap;
    for (std::size_t at = 0; at < folded.size();) {
        const Utf8Character character = firstCharacter(std::string_view(folded).substr(at));
        const Sort sort = belongsToNumber(folded, at) ? Sort::Alphanumeric : sortOf(character.code);
        if (sort != Sort::Gap) {
            if (sort != last || sort == Sort::Ideograph) {
                words.emplace_back();
            }
            words.back().append(character.bytes);
        }
        last = sort;
        at += character.bytes.size();
    }
    std::ranges::for_each(words, dropLeadingZeros);
    return words;
}

} // namespace gantry
