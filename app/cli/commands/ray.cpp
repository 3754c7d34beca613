#include "app/cli/commands.h"

#include "app/cli/json_output.h"
#include "app/cli/shared_options.h"
#include "app/cli/text_output.h"
#include "core/scene/solids.h"

#include <fmt/format.h>
#include <iostream>

namespace gantry {
namespace {

using Segment = std::pair<Vec3, Vec3>;

std::vector<Segment> readSegments(std::istream& input)
{
    std::vector<Segment> segments;
    std::string line;
    for (std::size_t number = 1; std::getline(input, line); ++number) {
        const auto fail = [&](const char* cause) {
            return Error({.file = "standard input", .place = fmt::format("line {}", number), .cause = cause});
        };
        const std::optional<std::vector<double>> values = numbersIn(line, " \t\r,;");
        if (values && values->empty()) {
            continue;
        }
        if (!values || values->size() != 6) {
            throw fail("a segment is six numbers: x1 y1 z1 x2 y2 z2");
        }
        const std::vector<double>& at = *values;
        const auto& [from, to] = segments.emplace_back(Vec3(at[0], at[1], at[2]), Vec3(at[3], at[4], at[5]));
        if (!isPlausible(from) || !isPlausible(to)) {
            throw fail("a point is more than 100,000 km from the origin");
        }
    }
    return segments;
}

Output run(const Arguments& arguments, const Progress& progress)
{
    const Scene scene = openScene(arguments, {});
    const std::vector<Segment> segments = readSegments(std::cin);
    const Solids solids(scene);

    Json hits = Json::array();
    std::vector<TextRow> rows{{"Segment", "Object", "Distance (m)", "Point"}};
    for (std::size_t index = 0; index < segments.size(); ++index) {
        if (constexpr std::size_t stride = 65536; index % stride == 0) {
            progress.report("Testing segments", static_cast<double>(index) / static_cast<double>(segments.size()));
        }
        const std::optional<SurfaceHit> hit = solids.nearestHit(segments[index].first, segments[index].second);
        const std::string name = hit ? scene.project().at(hit->object).name : "(nothing)";
        if (!arguments.wantsJson()) {
            rows.push_back({std::to_string(index + 1), name, hit ? metresText(hit->distanceMetres) : "",
                            hit ? pointText(hit->point) : ""});
        } else if (hit) {
            hits.push_back({{"object", name},
                            {"object_id", hit->object.value},
                            {"distance", hit->distanceMetres},
                            {"point", toJson(hit->point)}});
        } else {
            hits.push_back(nullptr);
        }
    }
    return {arguments.wantsJson() ? jsonText({{"hits", std::move(hits)}}) : tableText(rows)};
}

} // namespace

Command rayCommand()
{
    return {.name = "ray",
            .topic = Topic::Check,
            .summary = "Find the first surface along each segment on standard input",
            .options = {onOption("Meet what is present on that date (default: the finished plant)"), datesOption()},
            .examples = {"echo \"0 0 100  0 0 -10\" | gantry ray plant.gantry --on 2028-06-01",
                         "gantry ray plant.gantry --json < segments.txt    # x1 y1 z1 x2 y2 z2 on each line"},
            .run = run};
}

} // namespace gantry
