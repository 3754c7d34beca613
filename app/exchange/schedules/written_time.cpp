#include "app/exchange/schedules/written_time.h"

#include "app/exchange/schedules/cell_text.h"
#include "app/exchange/text_decoder.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/project/name_pattern.h"

#include <date/date.h>
#include <fmt/format.h>

#include <cmath>
#include <sstream>
#include <vector>

namespace gantry {
namespace {

using std::chrono::local_days;
using std::chrono::seconds;

constexpr int firstYear = 1900;
constexpr int lastYear = 2200;
constexpr std::string_view digits = "0123456789";

bool isDigit(char character)
{
    return character >= '0' && character <= '9';
}

bool isLetter(char character)
{
    return character >= 'a' && character <= 'z';
}

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::ranges::find(words, word) != words.end();
}

/// True if the whole text has that format.
template <typename Value>
bool parseAs(std::string_view text, const char* format, Value& value)
{
    // Making a stream costs more than parsing a date.
    thread_local std::istringstream stream;
    stream.clear();
    stream.str(std::string(text));
    date::from_stream(stream, format, value);
    return !stream.fail() && stream.rdbuf()->in_avail() <= 0;
}

std::optional<local_days> parseDay(std::string_view text, const std::string& format)
{
    date::year_month_day day{};
    if (!parseAs(text, format.c_str(), day) || !day.ok() || day.year() < date::year(firstYear) ||
        day.year() > date::year(lastYear)) {
        return std::nullopt;
    }
    return local_days(date::sys_days(day).time_since_epoch());
}

/// The spelling that programs write, read without a stream, since a schedule holds a million of them.
std::optional<WrittenTime> readIsoTime(std::string_view text)
{
    constexpr std::string_view shape = "0000-00-00T00:00:00";
    if (text.size() != 10 && text.size() != 16 && text.size() != shape.size()) {
        return std::nullopt;
    }
    std::array<int, 6> parts{};
    for (std::size_t at = 0, part = 0; at < text.size(); ++at) {
        if (shape[at] == '0' && isDigit(text[at])) {
            parts[part] = parts[part] * 10 + (text[at] - '0');
        } else if (shape[at] != '0' && (text[at] == shape[at] || (shape[at] == 'T' && text[at] == ' '))) {
            ++part;
        } else {
            return std::nullopt;
        }
    }
    const auto [year, month, day, hour, minute, second] = parts;
    const std::chrono::year_month_day date = std::chrono::year(year) / month / day;
    if (!date.ok() || year < firstYear || year > lastYear || hour > 23 || minute > 59 || second > 59) {
        return std::nullopt;
    }
    const seconds clock((hour * 60 + minute) * 60 + second);
    return WrittenTime{local_days(date), local_days(date), text.size() > 10 ? std::optional(clock) : std::nullopt};
}

/// Chinese puts the half of the day before the time, and may write 8:30 as "8时30分".
void respellChineseClock(std::string& text)
{
    for (const std::string_view hour : {"时", "時", "点", "點"}) {
        if (const std::size_t at = text.find(hour); at != std::string::npos) {
            const std::size_t next = at + hour.size();
            const std::size_t minuteDigits = std::min(text.find_first_not_of(digits, next), text.size()) - next;
            text.replace(at, hour.size(), minuteDigits == 0 ? ":00" : minuteDigits == 1 ? ":0" : ":");
            replaceAll(text, "分", text.ends_with("秒") ? ":" : "");
            replaceAll(text, "秒", "");
        }
    }
    for (const auto& [half, plain] : {std::pair("上午", " am"), std::pair("下午", " pm")}) {
        if (text.find(half) != std::string::npos) {
            replaceAll(text, half, " ");
            text += plain;
        }
    }
}

void respellChineseWeekday(std::string& text)
{
    constexpr std::array<std::pair<std::string_view, std::string_view>, 8> days{{{"一", " mon "},
                                                                                 {"二", " tue "},
                                                                                 {"三", " wed "},
                                                                                 {"四", " thu "},
                                                                                 {"五", " fri "},
                                                                                 {"六", " sat "},
                                                                                 {"日", " sun "},
                                                                                 {"天", " sun "}}};
    for (const std::string_view week : {"星期", "周", "週"}) {
        for (const auto& [day, plain] : days) {
            replaceAll(text, std::string(week).append(day), plain);
        }
    }
}

/// In lower case, with other scripts' spaces, dashes and date signs as their plain equivalents.
std::string plainSpelling(std::string_view text)
{
    std::string plain = comparable(text);
    if (std::ranges::any_of(plain, [](unsigned char byte) { return byte >= 0x80; })) {
        respellChineseWeekday(plain);
        respellChineseClock(plain);
        // In this order a short year, as in 27年3月15日, cannot be a day.
        if (plain.find("年") == 2) {
            plain.insert(0, plain.compare(0, 2, "69") < 0 ? "20" : "19");
        }
        for (const std::string_view mark : {"日", "号", "\u200E", "\u200F"}) {
            replaceAll(plain, mark, " ");
        }
        for (const std::string_view dash : {"\u2010", "\u2013", "\u2212", "年", "月"}) {
            replaceAll(plain, dash, "-");
        }
        replaceAll(plain, "\u2019", "'");
    }
    replaceAll(plain, "a.m.", "am");
    replaceAll(plain, "p.m.", "pm");
    return std::string(trimmed(plain));
}

/// Days since 30 December 1899, as spreadsheets count them. Five digits reach from 1927 to 2173.
std::optional<WrittenTime> readSerial(std::string text)
{
    replaceAll(text, ",", ".");
    const auto serial = std::min(text.find_first_not_of(digits), text.size()) == 5 ? parseNumber(text) : std::nullopt;
    if (!serial || *serial < 10'000 || *serial >= 100'000) {
        return std::nullopt;
    }
    // A fraction is often saved with too few digits for seconds.
    const SiteTime time = siteTime(1899, 12, 30) + std::chrono::minutes(std::llround(*serial * 24 * 60));
    const local_days day = std::chrono::floor<std::chrono::days>(time);
    return WrittenTime{.dayFirst = day,
                       .monthFirst = day,
                       .clock = time == day ? std::nullopt : std::optional(time - day),
                       .isSerial = true};
}

/// Runs of letters, and runs of digits with any colons among them. Nothing if a character has no place in a date.
std::vector<std::string_view> wordsOf(std::string_view text)
{
    std::vector<std::string_view> words;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = at;
        if (isLetter(text[at])) {
            while (at < text.size() && isLetter(text[at])) {
                ++at;
            }
        } else if (isDigit(text[at])) {
            at = std::min(text.find_first_not_of("0123456789:", at), text.size());
        } else if (std::string_view(" \t\n,./-'()*").find(text[at++]) != std::string_view::npos) {
            continue;
        } else {
            return {};
        }
        words.push_back(text.substr(start, at - start));
    }
    return words;
}

/// Drops what follows the seconds of a machine's time stamp: a fraction, and a zone, which site time does not have.
void dropFractionAndZone(std::string& text)
{
    const std::size_t colon = text.find(':');
    const std::size_t clockEnd = text.find_first_not_of("0123456789:", colon);
    if (clockEnd == std::string::npos) {
        return;
    }
    if (text[clockEnd] == '.' && clockEnd - colon == 6) {
        text.erase(clockEnd, text.find_first_not_of(digits, clockEnd + 1) - clockEnd);
    }
    const std::string_view zone = trimmed(std::string_view(text).substr(clockEnd));
    const bool isOffset = (zone.starts_with('+') || zone.starts_with('-')) && zone.size() >= 3 && zone.size() <= 6 &&
                          zone.find_first_not_of("0123456789:", 1) == std::string_view::npos;
    if (isOffset || isOneOf(zone, {"z", "utc", "gmt"})) {
        text.erase(clockEnd);
    }
}

std::optional<seconds> parseClock(std::string_view clock, std::string_view half)
{
    if (half.empty() && isOneOf(clock, {"24:00", "24:00:00"})) {
        return std::chrono::hours(24);
    }
    const auto colons = static_cast<std::size_t>(std::ranges::count(clock, ':'));
    // date would carry "8:60" over into the next hour, and take a cut "8:0" as whole.
    for (std::size_t colon = clock.find(':'); colon != std::string_view::npos; colon = clock.find(':', colon + 1)) {
        const std::string_view field = clock.substr(colon + 1, clock.find(':', colon + 1) - colon - 1);
        if (colons > 2 || field.size() != 2 || field >= "60") {
            return std::nullopt;
        }
    }
    constexpr std::array fullDay{"%H%M%S", "%H:%M", "%H:%M:%S"};
    constexpr std::array halfDay{"%I %p", "%I:%M %p", "%I:%M:%S %p"};
    seconds time{};
    const bool parsed = half.empty() ? parseAs(clock, fullDay[colons], time)
                                     : parseAs(fmt::format("{} {}", clock, half), halfDay[colons], time);
    return parsed && time < std::chrono::hours(24) ? std::optional(time) : std::nullopt;
}

/// Fills in both readings from the day, month and year, in whichever order they were written.
void readDay(const std::vector<std::string_view>& words, WrittenTime& time)
{
    if (words.size() == 1 && words[0].size() == 8) {
        time.dayFirst = time.monthFirst = parseDay(words[0], "%Y%m%d");
    }
    if (words.size() != 3) {
        return;
    }
    const std::string text = fmt::format("{} {} {}", words[0], words[1], words[2]);
    const bool isNamedMonth = isLetter(words[1][0]);
    if (isDigit(words[0][0]) && words[0].size() == 4) {
        time.dayFirst = time.monthFirst = parseDay(text, isNamedMonth ? "%Y %b %d" : "%Y %m %d");
        return;
    }
    if (words[2].size() != 2 && words[2].size() != 4) {
        return;
    }
    const std::string year = words[2].size() == 2 ? "%y" : "%Y";
    if (isNamedMonth || isLetter(words[0][0])) {
        time.dayFirst = time.monthFirst = parseDay(text, (isNamedMonth ? "%d %b " : "%b %d ") + year);
        return;
    }
    time.dayFirst = parseDay(text, "%d %m " + year);
    time.monthFirst = parseDay(text, "%m %d " + year);
}

std::optional<date::weekday> weekdayIn(std::string_view word)
{
    date::weekday weekday{};
    const std::string_view name = isOneOf(word, {"tues", "weds", "thur", "thurs"}) ? word.substr(0, 3) : word;
    return isLetter(word[0]) && parseAs(name, "%a", weekday) ? std::optional(weekday) : std::nullopt;
}

std::optional<WrittenTime> readWords(const std::vector<std::string_view>& words)
{
    WrittenTime time;
    std::vector<std::string_view> dayWords;
    std::optional<date::weekday> weekday;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::string_view word = words[at];
        const std::string_view half =
            at + 1 < words.size() && isOneOf(words[at + 1], {"am", "pm"}) ? words[at + 1] : "";
        if (!half.empty() || word.find(':') != std::string_view::npos ||
            (at > 0 && words[at - 1] == "t" && word.size() == 6)) {
            const bool isFirstClock = !time.clock;
            time.clock = parseClock(word, half);
            if (!time.clock || !isFirstClock) {
                return std::nullopt;
            }
            at += half.empty() ? 0 : 1;
        } else if (word == "a" && at + 1 == words.size()) {
            time.isActual = true;
        } else if (const auto named = weekdayIn(word)) {
            weekday = named;
        } else if (!isOneOf(word, {"t", "at", "of", "st", "nd", "rd", "th"})) {
            dayWords.push_back(word == "sept" ? "sep" : word);
        }
    }
    readDay(dayWords, time);
    if (weekday && time.isAmbiguous()) {
        const auto fits = [&](local_days day) {
            return std::chrono::weekday(day).c_encoding() == weekday->c_encoding();
        };
        if (fits(*time.dayFirst) != fits(*time.monthFirst)) {
            (fits(*time.dayFirst) ? time.monthFirst : time.dayFirst).reset();
        }
    }
    return time.dayFirst || time.monthFirst ? std::optional(time) : std::nullopt;
}

std::string spelledOut(local_days day)
{
    constexpr std::array months{"January", "February", "March",     "April",   "May",      "June",
                                "July",    "August",   "September", "October", "November", "December"};
    const std::chrono::year_month_day date(day);
    return fmt::format("{} {}", static_cast<unsigned>(date.day()), months[static_cast<unsigned>(date.month()) - 1]);
}

} // namespace

std::optional<DateOrder> WrittenTime::provenOrder() const
{
    if (dayFirst.has_value() == monthFirst.has_value()) {
        return std::nullopt;
    }
    return dayFirst ? DateOrder::DayFirst : DateOrder::MonthFirst;
}

SiteTime WrittenTime::day(DateOrder order) const
{
    return provenOrder().value_or(order) == DateOrder::DayFirst ? *dayFirst : *monthFirst;
}

WrittenTime readWrittenTime(std::string_view text)
{
    if (const auto time = readIsoTime(text)) {
        return *time;
    }
    constexpr std::size_t longest = 100;
    std::string plain = text.size() <= longest ? plainSpelling(text) : "";
    // Primavera marks a date that a constraint holds with a star.
    if (plain.ends_with('*')) {
        plain.pop_back();
    }
    dropFractionAndZone(plain);
    std::optional<WrittenTime> time = readSerial(plain);
    if (!time) {
        time = readWords(wordsOf(plain));
    }
    if (!time && text.starts_with('=')) {
        throw Error({.cause = quotedValue(text) +
                              " is a formula without its result; open the file in a spreadsheet and save it again"});
    }
    if (!time && hasBadBytes(text)) {
        throw Error(
            {.cause = fmt::format("{} is not a date, since the file {}", quotedValue(text), badBytesAdvice(""))});
    }
    if (!time) {
        throw Error({.cause = fmt::format("{} is not a date; write it like 2027-03-01 or 2027-03-01 08:00",
                                          quotedValue(text))});
    }
    return *time;
}

std::optional<seconds> readClock(std::string_view text)
{
    constexpr std::size_t longest = 30;
    std::string plain = text.size() <= longest ? plainSpelling(text) : "";
    dropFractionAndZone(plain);
    const std::vector<std::string_view> words = wordsOf(plain);
    if (words.size() == 2 && isOneOf(words[1], {"am", "pm"})) {
        return parseClock(words[0], words[1]);
    }
    return words.size() == 1 && plain.find(':') != std::string::npos ? parseClock(words[0], "") : std::nullopt;
}

std::string ambiguityOf(std::string_view text, const WrittenTime& time)
{
    return fmt::format("{} could be {} or {}; give --date-order dmy or mdy, or write dates like 2027-03-01",
                       quotedValue(text), spelledOut(*time.dayFirst), spelledOut(*time.monthFirst));
}

} // namespace gantry
