#include "app/cli/reference/man_page.h"

#include <fmt/ranges.h>

namespace gantry {
namespace {

constexpr std::string_view opening = R"(.TH GANTRY 1 "" "Gantry {}" "User Commands"
.nh
.ad l
.SH NAME
gantry \- build a plant on screen before it is built on site
.SH SYNOPSIS
.B gantry
.I COMMAND PROJECT
.RI [ OPTION ]...
.RB [ \-\-json ]
.SH DESCRIPTION
Gantry loads 3D models, ties them to a schedule, finds what will collide, and writes pictures, video and reports.
.I PROJECT
is a .gantry file or a postgresql:// URL. With
.BR \-\-json ,
a command prints one JSON document in place of words. Lengths are in metres, and Z is up. To start:
.PP
.RS
.EX
gantry demo plant.gantry
gantry open plant.gantry
.EE
.RE
)";

constexpr std::string_view closing = R"(.SH EXIT STATUS
.TP
.B 0
Done.
.TP
.B 1
Failed. The message names the file, the place and the cause.
.TP
.B 2
The command line is wrong.
.TP
.B 3
.B \-\-check
was given, and there are findings.
.SH SEE ALSO
.BR gantry\-gui (1).
The manual is in the folder share/doc/gantry, and under Help in the window.
)";

/// As text that roff prints as it stands, wherever it is on a line.
std::string roff(std::string_view text)
{
    std::string escaped = "\\&";
    for (const char letter : text) {
        switch (letter) {
        case '\\':
            escaped += "\\e";
            break;
        case '-':
            escaped += "\\-";
            break;
        case '\'':
            escaped += "\\(aq";
            break;
        default:
            escaped += letter;
        }
    }
    return escaped;
}

std::string entryOf(const Option& option)
{
    const std::string names = roff(fmt::format("{}", fmt::join(option.spellings(), ", ")));
    if (option.isPositional()) {
        return fmt::format(".TP\n\\fI{}\\fP{}\n{}\n", names, option.repeats ? "..." : "", roff(option.help));
    }
    return fmt::format(".TP\n\\fB{}\\fP \\fI{}\\fP\n{}{}\n", names, roff(option.valueText()), roff(option.help),
                       option.required ? " (required)" : "");
}

std::string sectionOf(const Command& command)
{
    std::string text = fmt::format(".SS gantry {}\n{}.\n", roff(command.name), roff(command.summary));
    for (const Option& option : command.options) {
        text += entryOf(option);
    }
    text += ".PP\n.RS\n";
    for (const std::string& example : command.examples) {
        text += roff(example) + "\n.br\n";
    }
    return text + ".RE\n";
}

} // namespace

std::string manPage(const std::vector<Command>& commands, std::string_view version)
{
    std::string page = fmt::format(opening, version);
    for (std::size_t topic = 0; topic < topicTitles.size(); ++topic) {
        page += fmt::format(".SH {}\n", topicTitles.at(topic));
        for (const Command& command : commands) {
            if (command.topic == static_cast<Topic>(topic)) {
                page += sectionOf(command);
            }
        }
    }
    return page.append(closing);
}

} // namespace gantry
