#include "app/exchange/schedules/date_survey.h"

#include "app/exchange/schedules/cell_text.h"
#include "app/exchange/text_decoder.h"

#include <fmt/format.h>

#include <array>
#include <set>

namespace gantry {
namespace {

std::string_view firstPart(DateOrder order)
{
    return order == DateOrder::DayFirst ? "day" : "month";
}

/// The three numbers at the start of "27-03-01" or "1/3/27 8:00". None if any has over two digits.
std::optional<std::array<int, 3>> shortNumbersIn(std::string_view text)
{
    std::array<int, 3> numbers{};
    for (int& number : numbers) {
        const std::size_t length = std::min(text.find_first_not_of("0123456789"), text.size());
        if (length == 0 || length > 2) {
            return std::nullopt;
        }
        number = length == 1 ? text[0] - '0' : (text[0] - '0') * 10 + (text[1] - '0');
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    return numbers;
}

} // namespace

/// Days vary more than years do, so where the last number varies more than the first, it is likely the day.
bool DateSurvey::seemsYearFirst() const
{
    std::set<int> firsts;
    std::set<int> lasts;
    for (const auto& entry : m_byText) {
        if (const auto numbers = shortNumbersIn(entry.first)) {
            const auto [first, middle, last] = *numbers;
            if (middle > 12 || last > 31) {
                return false;
            }
            firsts.insert(first);
            lasts.insert(last);
        }
    }
    return !firsts.empty() && *lasts.rbegin() - *lasts.begin() > *firsts.rbegin() - *firsts.begin() + 1;
}

void DateSurvey::add(std::string_view text, const std::function<std::string()>& place)
{
    if (text.empty() || m_byText.contains(text) || meansNone(text)) {
        return;
    }
    WrittenTime time;
    try {
        time = readWrittenTime(text);
    } catch (const Error& error) {
        throw Error({.place = place(), .cause = error.facts().cause});
    }
    // What databases and spreadsheets write for no date.
    if (time.dayFirst == time.monthFirst && time.dayFirst && *time.dayFirst <= siteTime(1900, 1, 1)) {
        return;
    }
    m_byText.emplace(text, time);
    if (m_short.empty() && shortNumbersIn(text)) {
        m_short = text;
        m_shortPlace = place();
    }
    m_hasClocks = m_hasClocks || time.clock.value_or(std::chrono::seconds(0)).count() != 0;
    if (time.isAmbiguous() && m_ambiguous.empty()) {
        m_ambiguous = text;
        m_ambiguousPlace = place();
    }
    const auto order = time.provenOrder();
    if (order && !m_proven) {
        m_proven = order;
        const std::string where = place();
        m_proof = fmt::format("{} in {} has the {} first", quotedValue(text), where.substr(0, where.find(',')),
                              firstPart(*order));
    } else if (order && order != m_proven) {
        throw Error({.place = place(),
                     .cause = fmt::format("{} has the {} first, but {}; write all dates one way", quotedValue(text),
                                          firstPart(*order), m_proof)});
    }
}

std::optional<std::string_view> DateSurvey::ambiguous() const
{
    return m_ambiguous.empty() || m_proven ? std::nullopt : std::optional(m_ambiguous);
}

void DateSurvey::settle(std::optional<DateOrder> given, std::vector<std::string>& warnings)
{
    if (!given && !m_short.empty() && seemsYearFirst()) {
        throw Error({.place = m_shortPlace,
                     .cause = quotedValue(m_short) +
                              " and the other dates seem to have the year first; write it in full, like "
                              "2027-03-01, or if it comes last give --date-order dmy or mdy"});
    }
    if (ambiguous() && !given) {
        throw Error({.place = m_ambiguousPlace, .cause = ambiguityOf(m_ambiguous, m_byText.at(m_ambiguous))});
    }
    if (m_proven && given && m_proven != given) {
        warnings.push_back(fmt::format("--date-order {} was not used, because {}", wordFor(*given), m_proof));
    }
    m_order = m_proven.value_or(given.value_or(m_order));
}

const WrittenTime* DateSurvey::find(std::string_view text) const
{
    const auto found = text.empty() ? m_byText.end() : m_byText.find(text);
    return found == m_byText.end() ? nullptr : &found->second;
}

} // namespace gantry
