#include "app/exchange/schedules/project_choice.h"

#include "app/exchange/text_decoder.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/project/name_pattern.h"

#include <fmt/format.h>

namespace gantry {
namespace {

std::string listed(const std::vector<ProjectChoice>& choices)
{
    constexpr std::size_t mostListed = 30;
    std::string list;
    for (std::size_t index = 0; index < std::min(choices.size(), mostListed); ++index) {
        const ProjectChoice& choice = choices[index];
        const bool hasTitle = !choice.title.empty() && choice.title != choice.name;
        list += fmt::format("{}{} ({}{})", index == 0 ? "" : ", ", quotedValue(choice.name),
                            hasTitle ? quotedValue(choice.title) + ", " : "", counted(choice.tasks, "task"));
    }
    return choices.size() > mostListed ? fmt::format("{} and {} more", list, choices.size() - mostListed) : list;
}

} // namespace

std::optional<std::size_t> findProject(const std::vector<ProjectChoice>& choices, std::string_view wanted)
{
    if (wanted.empty()) {
        return choices.size() == 1 ? std::optional<std::size_t>(0) : std::nullopt;
    }
    const std::string key = comparable(trimmed(wanted));
    for (const bool isExact : {true, false}) {
        for (const auto member : {&ProjectChoice::name, &ProjectChoice::title}) {
            const auto matches = [&](const ProjectChoice& choice) {
                return isExact ? choice.*member == wanted : comparable(trimmed(choice.*member)) == key;
            };
            if (std::ranges::count_if(choices, matches) == 1) {
                return static_cast<std::size_t>(std::ranges::find_if(choices, matches) - choices.begin());
            }
        }
    }
    return std::nullopt;
}

std::size_t chooseProject(const std::vector<ProjectChoice>& choices, std::string_view wanted, std::string_view noun)
{
    if (choices.empty()) {
        throw Error({.cause = "holds no tasks"});
    }
    if (const auto found = findProject(choices, wanted)) {
        return *found;
    }
    if (wanted.empty()) {
        throw Error({.cause = fmt::format("holds {}; choose one with --project: {}", counted(choices.size(), noun),
                                          listed(choices))});
    }
    throw Error({.cause = fmt::format("--project {} is not one {} with tasks in this file, which has {}",
                                      quotedValue(wanted), noun, listed(choices))});
}

} // namespace gantry
