#include "app/exchange/schedules/xer_calendar.h"

#include "app/exchange/schedules/cell_text.h"
#include "app/exchange/text_decoder.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/project/name_pattern.h"

#include <cmath>

namespace gantry {
namespace {

/// Written as (0||name(key|value|key|value)(children)).
struct Node {
    std::string_view name;
    std::string_view attributes;
    std::vector<Node> children;

    std::string_view attribute(std::string_view key) const
    {
        const std::vector<std::string_view> parts = listEntries(attributes, "|");
        for (std::size_t at = 0; at + 1 < parts.size(); at += 2) {
            if (parts[at] == key) {
                return parts[at + 1];
            }
        }
        return {};
    }
};

class NodeReader {
public:
    explicit NodeReader(std::string_view text) : m_rest(text) {}

    Node read(std::size_t depth = 0)
    {
        constexpr std::size_t deepest = 10;
        if (depth > deepest || !accept('(')) {
            fail();
        }
        Node node;
        const std::string_view head = takeUpTo('(');
        node.name = trimmed(head.substr(head.rfind('|') + 1));
        node.attributes = takeUpTo(')');
        if (!accept('(')) {
            fail();
        }
        while (!accept(')')) {
            node.children.push_back(read(depth + 1));
        }
        if (!accept(')')) {
            fail();
        }
        return node;
    }

private:
    bool accept(char bracket)
    {
        m_rest.remove_prefix(std::min(m_rest.find_first_not_of(" \n\x7F"), m_rest.size()));
        const bool isThere = m_rest.starts_with(bracket);
        m_rest.remove_prefix(isThere ? 1 : 0);
        return isThere;
    }

    std::string_view takeUpTo(char bracket)
    {
        const std::size_t end = m_rest.find_first_of("()");
        if (end == std::string_view::npos || m_rest[end] != bracket) {
            fail();
        }
        const std::string_view taken = m_rest.substr(0, end);
        m_rest.remove_prefix(end + 1);
        return taken;
    }

    [[noreturn]] void fail() const
    {
        throw Error({.cause = m_rest.empty() ? "the working times are cut short"
                                             : "the working times cannot be read from " + quotedValue(m_rest)});
    }

    std::string_view m_rest;
};

WorkingDay shiftsIn(const Node& day)
{
    WorkingDay shifts;
    for (const Node& shift : day.children) {
        if (!shift.attribute("s").empty() || !shift.attribute("f").empty()) {
            shifts.push_back({minuteOfDay(shift.attribute("s")), minuteOfDay(shift.attribute("f"))});
        }
    }
    return shifts;
}

/// Counted from 30 December 1899.
SiteTime dayIn(const Node& exception)
{
    constexpr double lastDay = 110'000;
    const auto serial = parseNumber(exception.attribute("d"));
    if (!serial || *serial < 0 || *serial > lastDay) {
        throw Error({.cause = quotedValue(exception.attributes) + " is not the day of an exception"});
    }
    return siteTime(1899, 12, 30) + std::chrono::days(std::llround(std::floor(*serial)));
}

} // namespace

CalendarDraft readXerCalendar(std::string_view data)
{
    constexpr std::size_t longestBytes = 5'000'000;
    CalendarDraft draft;
    if (data.size() > longestBytes) {
        throw Error({.cause = "holds more than " + counted(longestBytes, "byte") + ", which is the limit"});
    }
    const Node root = data.empty() ? Node() : NodeReader(data).read();
    for (const Node& section : root.children) {
        for (const Node& day : section.children) {
            if (section.name == "Exceptions") {
                draft.exceptions.push_back({dayIn(day), dayIn(day), shiftsIn(day)});
            } else if (section.name == "DaysOfWeek") {
                if (day.name.size() != 1 || day.name[0] < '1' || day.name[0] > '7') {
                    throw Error({.cause = quotedValue(day.name) + " is not a day of the week"});
                }
                draft.week[dayFromSunday(static_cast<std::size_t>(day.name[0] - '0'))] = shiftsIn(day);
            }
        }
    }
    return draft;
}

} // namespace gantry
