#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gantry {

/// Without the spaces round it, and without what a spreadsheet needs in order to take it as text.
std::string_view cellValue(std::string_view text);

/// With an apostrophe in front if a spreadsheet would change it, or run it as a formula. cellValue() undoes this.
/// It is quoted wherever any spreadsheet might split it.
std::string csvTextCell(std::string_view text);

/// How far the text is set in, in spaces.
std::size_t indentOf(std::string_view text);

/// Trimmed, with one kind of line end, plain spaces for no-break ones, and no other control characters than tabs.
std::string tidiedText(std::string_view text);

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words);

/// Empty, or what people and programs write for "none", such as NA or a dash.
bool meansNone(std::string_view text);

/// With a decimal point or a decimal comma.
std::optional<double> decimalIn(std::string_view text);

/// "50%" or "50" gives 50.
std::optional<double> percentIn(std::string_view text);

std::optional<bool> yesOrNoIn(std::string_view text);

/// The pieces between any of the separators, trimmed, and without the empty ones.
std::vector<std::string_view> listEntries(std::string_view list, std::string_view separators);

void replaceAll(std::string& text, std::string_view from, std::string_view to);

} // namespace gantry
