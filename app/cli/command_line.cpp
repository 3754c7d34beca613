#include "app/cli/command_line.h"

#include <CLI/CLI.hpp>
#include <fmt/ranges.h>

#include <array>

namespace gantry {
namespace {

constexpr std::size_t helpColumn = 32;

// These two end the help. As the library's footers, its later releases would wrap them like prose.

constexpr std::string_view howToStart = "\nTo start:\n  gantry demo plant.gantry\n  gantry open plant.gantry\n\n"
                                        "'gantry COMMAND --help' shows a command's options, with examples.\n";

std::string examplesOf(const Command& command)
{
    return fmt::format("\nExamples:\n  {}\n", fmt::join(command.examples, "\n  "));
}

/// Shows each option as the manual does, with none of the library's type annotations.
class PlainHelp final : public CLI::Formatter {
public:
    PlainHelp()
    {
        column_width(helpColumn);
        label("SUBCOMMAND", "COMMAND");
        label("Positionals", "Arguments");
        label("POSITIONALS", "ARGUMENTS");
    }

    std::string make_option(const CLI::Option* option, bool isPositional) const override
    {
        const std::string value =
            isPositional || option->get_option_text().empty() ? "" : " " + option->get_option_text();
        const std::string left = "  " + make_option_name(option, isPositional) + value;
        const std::string gap =
            left.size() < helpColumn ? std::string(helpColumn - left.size(), ' ') : '\n' + std::string(helpColumn, ' ');
        return left + gap + option->get_description() + '\n';
    }
};

void declare(CLI::App& parser, const Option& option)
{
    if (option.value.empty()) {
        parser.add_flag(option.names)->description(option.help)->disable_flag_override();
        return;
    }
    CLI::Option* declared =
        parser.add_option(option.names)
            ->description(option.help + (option.required && !option.isPositional() ? " (required)" : ""));
    declared->required(option.required)->option_text(option.valueText());
    if (option.repeats && declared->get_positional()) {
        declared->expected(1, -1)->allow_extra_args();
    }
    if (option.repeats) {
        declared->take_all();
    }
    if (!option.choices.empty()) {
        declared->transform(CLI::IsMember(option.choices, CLI::ignore_case));
    }
}

Arguments argumentsFrom(const CLI::App& parser, const Command& command)
{
    Arguments::Values values;
    for (const Option& option : allOptionsOf(command)) {
        const std::string name = option.spellings().back();
        if (const CLI::Option* given = parser.get_option(name); given->count() > 0) {
            values[name] = given->results();
        }
    }
    return Arguments(std::move(values));
}

/// The library's messages repeat the words that it did not expect, and one of those may be a URL with a password.
std::string withoutUrls(std::string message, const std::vector<std::string>& words)
{
    for (const std::string& word : words) {
        if (const std::size_t at = message.find(word);
            at != std::string::npos && word.find("://") != std::string::npos) {
            message.replace(at, word.size(), "(a URL)");
        }
    }
    return message;
}

} // namespace

std::variant<Invocation, std::string> parseCommandLine(const std::vector<Command>& commands,
                                                       std::vector<std::string> words)
{
    CLI::App parser("Gantry builds a plant on screen before it is built on site.", "gantry");
    parser.formatter(std::make_shared<PlainHelp>());
    parser.set_help_flag("-h,--help", "Show this help");
    parser.set_version_flag("--version", "Gantry " GANTRY_VERSION, "Show the version");
    parser.require_subcommand(1);
    std::vector<Command> byTopic = commands;
    std::ranges::stable_sort(byTopic, {}, &Command::topic);
    for (const Command& command : byTopic) {
        CLI::App* sub = parser.add_subcommand(command.name, command.summary)
                            ->group(topicTitles.at(static_cast<std::size_t>(command.topic)));
        for (const Option& option : allOptionsOf(command)) {
            declare(*sub, option);
        }
    }

    if (!words.empty() && words.front() == "help") {
        words.erase(words.begin());
        words.emplace_back("--help");
    }
    const auto command = std::ranges::find(commands, words.empty() ? "" : words.front(), &Command::name);
    try {
        parser.parse(std::vector(words.rbegin(), words.rend()));
    } catch (const CLI::CallForHelp&) {
        return parser.help() + (command == commands.end() ? std::string(howToStart) : examplesOf(*command));
    } catch (const CLI::CallForVersion& version) {
        return version.what() + std::string("\n");
    } catch (const CLI::ParseError& error) {
        if (command != commands.end()) {
            throw UsageError(command->name, withoutUrls(error.what(), words));
        }
    }
    if (command == commands.end()) {
        throw UsageError("", words.empty() ? "a command is needed"
                                           : withoutUrls(fmt::format("'{}' is not a command", words.front()), words));
    }
    return Invocation{*command, argumentsFrom(*parser.get_subcommand(command->name), *command)};
}

} // namespace gantry
