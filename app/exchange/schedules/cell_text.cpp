#include "app/exchange/schedules/cell_text.h"

#include "app/exchange/text_decoder.h"
#include "core/base/number_text.h"
#include "core/project/name_pattern.h"

#include <algorithm>
#include <array>

namespace gantry {
namespace {

constexpr std::string_view digits = "0123456789";

/// True for what a spreadsheet may take for a number, a date, a time or a truth value: "007", "1.10", "1E3", "MAR-1".
bool looksLikeAValue(std::string_view text)
{
    constexpr std::size_t longest = 40;
    if (text.size() > longest) {
        return false;
    }
    const std::string folded = foldCase(text);
    if (folded.find_first_of(digits) == std::string::npos) {
        return isOneOf(folded, {"true", "false"});
    }
    return std::ranges::all_of(listEntries(folded, "0123456789 .,:/-+%$()"),
                               [](std::string_view word) {
                                   constexpr std::array<std::string_view, 12> months{
                                       "january", "february", "march",     "april",   "may",      "june",
                                       "july",    "august",   "september", "october", "november", "december"};
                                   const auto begins = [&](std::string_view month) {
                                       return word.size() >= 3 && month.starts_with(word);
                                   };
                                   return isOneOf(word, {"am", "pm"}) || std::ranges::any_of(months, begins);
                               }) ||
           (folded.front() != 'e' && parseNumber(folded));
}

/// Whatever apostrophes it already starts with.
bool needsTextMark(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of('\''), text.size()));
    return !text.empty() && (std::string_view("=+-@").find(text[0]) != std::string_view::npos || looksLikeAValue(text));
}

std::string markedAsText(std::string_view value)
{
    constexpr std::size_t mostExactDigits = 11; // Spreadsheets show and save more as 1.23457E+11.
    value = trimmed(value);
    const bool isWholeNumber = value.size() <= mostExactDigits &&
                               value.find_first_not_of(digits) == std::string_view::npos &&
                               (value == "0" || !value.starts_with('0'));
    return std::string(!isWholeNumber && needsTextMark(value) ? "'" : "").append(value);
}

} // namespace

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::ranges::find(words, word) != words.end();
}

std::string_view cellValue(std::string_view text)
{
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        text = trimmed(text);
        for (const std::string_view space : {"\u3000", "\u200B", "\uFEFF"}) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    if (text.size() >= 3 && text.starts_with("=\"") && text.find('"', 2) == text.size() - 1) {
        return text.substr(2, text.size() - 3);
    }
    return text.starts_with('\'') && needsTextMark(text) ? text.substr(1) : text;
}

std::string csvTextCell(std::string_view text)
{
    std::string cell = markedAsText(text);
    if (cell.find_first_of(",;\t|\"\r\n") == std::string::npos) {
        return cell;
    }
    replaceAll(cell, "\"", "\"\"");
    return '"' + cell + '"';
}

std::size_t indentOf(std::string_view text)
{
    constexpr std::string_view wideSpace = "\u3000";
    std::size_t indent = 0;
    while (text.starts_with(' ') || text.starts_with('\t') || text.starts_with(wideSpace)) {
        indent += text[0] == ' ' ? 1 : text[0] == '\t' ? 4 : 2;
        text.remove_prefix(text.starts_with(wideSpace) ? wideSpace.size() : 1);
    }
    return indent;
}

std::string tidiedText(std::string_view text)
{
    const auto isControl = [](unsigned char byte) {
        return (byte < ' ' && byte != '\t' && byte != '\n') || byte == 0x7F;
    };
    std::string tidy(trimmed(text));
    if (std::ranges::any_of(tidy, [&](unsigned char byte) { return isControl(byte) || byte == 0xC2; })) {
        replaceAll(tidy, "\r\n", "\n");
        replaceAll(tidy, "\u00A0", " ");
        std::ranges::replace(tidy, '\r', '\n');
        std::erase_if(tidy, isControl);
        return std::string(trimmed(tidy));
    }
    return tidy;
}

bool meansNone(std::string_view text)
{
    return text.size() <= 4 && isOneOf(foldCase(text), {"", "-", "--", "/", "\u2013", "\u2014", "na", "nan", "nat",
                                                        "n/a", "#n/a", "none", "null", "无"});
}

std::optional<double> decimalIn(std::string_view text)
{
    std::string number(trimmed(text));
    std::ranges::replace(number, ',', '.');
    return parseNumber(number);
}

std::optional<double> percentIn(std::string_view text)
{
    const std::string plain = plainCharacters(text);
    const auto number = decimalIn(std::string_view(plain).substr(0, plain.size() - (plain.ends_with('%') ? 1 : 0)));
    return number && *number >= 0 && *number <= 100 ? number : std::nullopt;
}

std::optional<bool> yesOrNoIn(std::string_view text)
{
    const std::string word = comparable(text);
    if (isOneOf(word, {"yes", "y", "true", "1", "x", "是"})) {
        return true;
    }
    return isOneOf(word, {"no", "n", "false", "0", "否"}) ? std::optional(false) : std::nullopt;
}

std::vector<std::string_view> listEntries(std::string_view list, std::string_view separators)
{
    std::vector<std::string_view> entries;
    for (std::size_t at = 0; at < list.size();) {
        const std::size_t end = std::min(list.find_first_of(separators, at), list.size());
        if (const std::string_view entry = trimmed(list.substr(at, end - at)); !entry.empty()) {
            entries.push_back(entry);
        }
        at = end + 1;
    }
    return entries;
}

void replaceAll(std::string& text, std::string_view from, std::string_view to)
{
    std::string replaced;
    std::size_t copied = 0;
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, copied)) {
        replaced.append(text, copied, at - copied).append(to);
        copied = at + from.size();
    }
    if (copied > 0) {
        text = std::move(replaced.append(text, copied));
    }
}

} // namespace gantry
