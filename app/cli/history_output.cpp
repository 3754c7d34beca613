#include "app/cli/history_output.h"

#include "app/cli/text_output.h"

#include <fmt/format.h>

namespace gantry {

Json toJson(std::span<const RecordDifference> differences)
{
    Json list = Json::array();
    for (const RecordDifference& difference : differences) {
        Json fields = Json::array();
        for (const FieldDifference& one : difference.fields) {
            fields.push_back({{"field", one.field}, {"before", one.before}, {"after", one.after}});
        }
        list.push_back({{"table", difference.table},
                        {"id", difference.id},
                        {"name", difference.name},
                        {"action", wordFor(difference.action)},
                        {"fields", std::move(fields)}});
    }
    return list;
}

std::string differencesText(std::span<const RecordDifference> differences, std::string_view indent)
{
    constexpr std::size_t mostOfAKind = 10;
    std::string text;
    for (const std::string& line : describeBriefly(differences, mostOfAKind)) {
        text += fmt::format("{}{}\n", indent, printable(line));
    }
    return text;
}

} // namespace gantry
