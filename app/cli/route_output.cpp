#include "app/cli/route_output.h"

#include "app/cli/text_output.h"
#include "core/analysis/planning/route_moves.h"

namespace gantry {

Json keysJson(const Route& route)
{
    Json keys = Json::array();
    for (const RouteKey& key : route.keys) {
        keys.push_back({{"at", key.at},
                        {"x", key.offset.x},
                        {"y", key.offset.y},
                        {"z", key.offset.z},
                        {"yaw", key.yawDegrees},
                        {"pitch", key.pitchDegrees},
                        {"roll", key.rollDegrees}});
    }
    return keys;
}

std::string keysText(const Route& route)
{
    const std::vector<MoveKind> moves = movesOf(route);
    std::vector<TextRow> rows{{"At", "X", "Y", "Z", "Yaw", "Pitch", "Roll", "Move"}};
    for (std::size_t index = 0; index < route.keys.size(); ++index) {
        const RouteKey& key = route.keys[index];
        TextRow& row = rows.emplace_back();
        for (const double value :
             {key.at, key.offset.x, key.offset.y, key.offset.z, key.yawDegrees, key.pitchDegrees, key.rollDegrees}) {
            row.push_back(metresText(value));
        }
        row.emplace_back(index == 0 ? "start" : wordFor(moves[index - 1]));
    }
    // A table sets a column with a minus sign in it to the left.
    for (std::size_t column = 0; column + 1 < rows.front().size(); ++column) {
        const auto widthIn = [&](const TextRow& row) { return row[column].size(); };
        const std::size_t width = widthIn(*std::ranges::max_element(rows, {}, widthIn));
        for (TextRow& row : rows) {
            row[column].insert(0, width - widthIn(row), ' ');
        }
    }
    return tableText(rows);
}

} // namespace gantry
