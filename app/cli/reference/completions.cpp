#include "app/cli/reference/completions.h"

#include <fmt/ranges.h>

#include <functional>

namespace gantry {
namespace {

constexpr std::string_view bashFrame = R"sh(# shellcheck shell=bash
_gantry() {{
    local typed=${{COMP_WORDS[COMP_CWORD]}} before=${{COMP_WORDS[COMP_CWORD - 1]}} words=
    if ((COMP_CWORD == 1)) || [[ ${{COMP_WORDS[1]}} == help ]]; then
        words="help --help --version {commands}"
    elif [[ $typed == -* ]]; then
        case ${{COMP_WORDS[1]}} in
{options}        esac
    else
        case "${{COMP_WORDS[1]}} $before" in
{choices}        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}}
complete -o default -F _gantry gantry
)sh";

constexpr std::string_view zshFrame = R"sh(#compdef gantry
local -a known=(
{commands})
if ((CURRENT == 2)) || [[ $words[2] == help ]]; then
    _describe command known
    return
fi
shift words
((CURRENT--))
case $words[1] in
{options}esac
)sh";

/// For a place between single quotes, in a specification where brackets and colons have a meaning.
std::string zshText(std::string_view text)
{
    std::string escaped;
    for (const char letter : text) {
        if (letter == '\'') {
            escaped += R"('\')";
        } else if (std::string_view("[]:\\").find(letter) != std::string_view::npos) {
            escaped += '\\';
        }
        escaped += letter;
    }
    return escaped;
}

std::string zshValue(const Option& option)
{
    if (!option.choices.empty()) {
        return fmt::format(":{}:({})", zshText(option.value), fmt::join(option.choices, " "));
    }
    const bool isPath = option.value == "FILE" || option.value == "FOLDER";
    return option.value.empty() ? "" : fmt::format(":{}:{}", zshText(option.value), isPath ? "_files" : " ");
}

std::vector<Option> namedOptionsOf(const Command& command)
{
    std::vector<Option> options = allOptionsOf(command);
    std::erase_if(options, std::mem_fn(&Option::isPositional));
    options.push_back({"--help", "", "Show the command's help"});
    return options;
}

} // namespace

std::string bashCompletion(const std::vector<Command>& commands)
{
    std::vector<std::string> names;
    std::string options;
    std::string choices;
    for (const Command& command : commands) {
        names.push_back(command.name);
        std::vector<std::string> spellings;
        for (const Option& option : namedOptionsOf(command)) {
            for (const std::string& spelling : option.spellings()) {
                spellings.push_back(spelling);
                if (!option.choices.empty()) {
                    choices += fmt::format("        \"{} {}\") words=\"{}\" ;;\n", command.name, spelling,
                                           fmt::join(option.choices, " "));
                }
            }
        }
        options += fmt::format("        {}) words=\"{}\" ;;\n", command.name, fmt::join(spellings, " "));
    }
    return fmt::format(bashFrame, fmt::arg("commands", fmt::format("{}", fmt::join(names, " "))),
                       fmt::arg("options", options), fmt::arg("choices", choices));
}

std::string zshCompletion(const std::vector<Command>& commands)
{
    std::string names;
    std::string options;
    for (const Command& command : commands) {
        names += fmt::format("    '{}:{}'\n", command.name, zshText(command.summary));
        options += command.name + ")\n    _arguments \\\n";
        for (const Option& option : namedOptionsOf(command)) {
            for (const std::string& spelling : option.spellings()) {
                options += fmt::format("        '{}{}[{}]{}' \\\n", option.repeats ? "*" : "", spelling,
                                       zshText(option.help), zshValue(option));
            }
        }
        options += "        '*:file:_files'\n    ;;\n";
    }
    return fmt::format(zshFrame, fmt::arg("commands", names), fmt::arg("options", options));
}

} // namespace gantry
