#pragma once

#include "app/cli/arguments.h"
#include "core/base/progress.h"

namespace gantry {

struct Option {
    std::string names; ///< "--on", "-o,--output", or "FILE" for a positional one. Arguments knows it by the last.
    std::string value; ///< What its value is called in the help. Empty for a flag.
    std::string help;
    bool required = false;
    bool repeats = false;
    std::vector<std::string> choices;

    bool isPositional() const { return !names.starts_with('-'); }
    std::vector<std::string> spellings() const;

    /// Its value as the help shows it: the choices, if it has any.
    std::string valueText() const;
};

template <typename Enum>
Option choiceOption(const std::string& names, const std::string& help)
{
    constexpr auto words = wordsFor(Enum{});
    return {.names = names, .value = "WORD", .help = help, .choices = {words.begin(), words.end()}};
}

struct Output {
    std::string text; ///< For standard output: JSON, or words for a person.
    std::vector<std::string> warnings;
    bool failsCheck = false; ///< --check was given and there are findings.
};

/// The help lists commands under these, in this order.
enum class Topic { Project, Import, Schedule, Check, Rehearse, Roam, Output, Team };
inline constexpr std::array topicTitles{"Projects",
                                        "Importing and linking",
                                        "The schedule",
                                        "Clashes and findings",
                                        "Routes, cranes and rehearsal",
                                        "Walking",
                                        "Outputs",
                                        "History, teams and upkeep"};

/// Flags in, text out. Every command also takes PROJECT and --json.
struct Command {
    std::string name;
    Topic topic = Topic::Project;
    std::string summary;
    std::vector<Option> options;
    std::vector<std::string> examples;
    Output (*run)(const Arguments&, const Progress&) = nullptr;
    bool draws = false; ///< Needs fonts, and so a QGuiApplication.
};

/// Its own, and those that every command takes.
std::vector<Option> allOptionsOf(const Command& command);

} // namespace gantry
