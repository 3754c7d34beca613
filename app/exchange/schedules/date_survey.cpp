#include "app/exchange/schedules/date_survey.h"

#include "app/exchange/schedules/cell_text.h"
#include "app/exchange/text_decoder.h"

#include <fmt/core.h>

namespace gantry {
namespace {

std::string_view firstPart(DateOrder order)
{
    return order == DateOrder::DayFirst ? "day" : "month";
}

} // namespace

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
    m_byText.emplace(text, time);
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
