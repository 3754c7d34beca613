#pragma once

#include "core/base/enum_words.h"
#include "core/base/error.h"
#include "core/base/site_time.h"
#include "core/geometry/vectors.h"

#include <map>
#include <vector>

namespace gantry {

/// The command line itself is wrong, so the exit status is 2.
class UsageError : public Error {
public:
    UsageError(std::string option, std::string cause) : Error({.place = std::move(option), .cause = std::move(cause)})
    {
    }
};

/// What a command was given, by option name: "--on", "PROJECT". A value that cannot be read throws a UsageError.
class Arguments {
public:
    using Values = std::map<std::string, std::vector<std::string>>;

    explicit Arguments(Values values) : m_values(std::move(values)) {}

    std::string project() const { return text("PROJECT"); }
    bool wantsJson() const { return has("--json"); }

    bool has(const std::string& option) const { return m_values.contains(option); }
    std::vector<std::string> texts(const std::string& option) const;

    /// Empty if the option is absent.
    std::string text(const std::string& option) const;

    std::optional<double> number(const std::string& option) const;
    std::optional<std::int64_t> wholeNumber(const std::string& option, std::int64_t least, std::int64_t most) const;

    /// More than `above`, and at most `most`.
    std::optional<double> numberWithin(const std::string& option, double above, double most) const;

    std::optional<Vec3> point(const std::string& option) const;
    std::vector<Vec3> points(const std::string& option) const;

    /// A date alone means that time of day.
    std::optional<SiteTime> time(const std::string& option, std::chrono::seconds timeOfDay = noon) const;

    /// Splits KEY=VALUE at its first equals sign.
    std::vector<std::pair<std::string, std::string>> assignments(const std::string& option) const;

    /// For an option declared with choiceOption.
    template <typename Enum>
    std::optional<Enum> choice(const std::string& option) const
    {
        return fromWord<Enum>(text(option));
    }

    /// Throws a UsageError if `option` is given with any of the others.
    void refuseTogether(const std::string& option, const std::vector<std::string>& others) const;

private:
    Values m_values;
};

/// The numbers in a text, with any of `separators` between them. None if something else is there.
std::optional<std::vector<double>> numbersIn(std::string_view text, std::string_view separators);

} // namespace gantry
