#pragma once

#include "app/exchange/schedules/written_time.h"
#include "core/base/error.h"

#include <functional>
#include <unordered_map>

namespace gantry {

/// The dates of one file, read together, because only the whole file shows how they are meant.
class DateSurvey {
public:
    /// Throws, naming the place, if the text is no date or has day and month in another order than an earlier one.
    /// Refers to the text from then on.
    void add(std::string_view text, const std::function<std::string()>& place);

    /// The first date that reads two ways, unless another settles the order.
    std::optional<std::string_view> ambiguous() const;

    /// Call after the last add(). Throws if the order stays open. Warns if the file contradicts the order given.
    void settle(std::optional<DateOrder> given, std::vector<std::string>& warnings);

    /// Null for text that means no date.
    const WrittenTime* find(std::string_view text) const;

    DateOrder order() const { return m_order; }

    /// False if every time is midnight, which programs write when they mean no time at all.
    bool hasClocks() const { return m_hasClocks; }

private:
    bool seemsYearFirst() const;

    std::unordered_map<std::string_view, WrittenTime> m_byText;
    std::optional<DateOrder> m_proven;
    std::string m_proof;
    std::string_view m_ambiguous;
    std::string m_ambiguousPlace;
    std::string_view m_short; ///< The first date in numbers with a year of two digits.
    std::string m_shortPlace;
    DateOrder m_order = DateOrder::DayFirst;
    bool m_hasClocks = false;
};

} // namespace gantry
