#include "app/cli/command.h"

#include <fmt/ranges.h>

namespace gantry {

std::vector<std::string> Option::spellings() const
{
    const std::size_t comma = names.find(',');
    return comma == std::string::npos ? std::vector{names}
                                      : std::vector{names.substr(0, comma), names.substr(comma + 1)};
}

std::string Option::valueText() const
{
    return choices.empty() ? value : fmt::format("{}", fmt::join(choices, "|"));
}

std::vector<Option> allOptionsOf(const Command& command)
{
    std::vector<Option> options{{"PROJECT", "PROJECT", "A .gantry file or a postgresql:// URL", true}};
    options.insert(options.end(), command.options.begin(), command.options.end());
    options.push_back({"--json", "", "Print one JSON document in place of words"});
    return options;
}

} // namespace gantry
