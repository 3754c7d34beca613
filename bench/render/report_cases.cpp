#include "bench/render/report_cases.h"

#include "app/actions/export_report.h"
#include "app/exchange/input_file.h"
#include "app/report/compose_report.h"
#include "bench/scenes.h"
#include "core/analysis/clash_run.h"

namespace gantry {
namespace {

/// The demo, with copies of some of its objects sunk into them until it has about that many clashes.
Project withClashes(Project project, std::size_t clashes)
{
    const Table<Object> objects = project.objects();
    const auto clashCount = [&] {
        const Scene scene(project);
        return runClashTest(scene, Solids(scene), {}).findings.size();
    };
    Dice dice(1);
    for (std::size_t found = clashCount(); found < clashes; found = clashCount()) {
        // A copy meets its neighbours too.
        for (std::size_t added = 0; added <= (clashes - found) / 5;) {
            const Object* original =
                objects.find(ObjectId{1 + static_cast<std::int64_t>(dice.below(objects.lastId()))});
            if (original != nullptr && !original->isGroup() &&
                glm::length(boundsOf(project.meshOf(*original)).size()) < 15) {
                Object copy = *original;
                copy.id = {};
                copy.name += " (revised)";
                copy.pose.position += Vec3(0.12, 0.07, 0.05);
                project.put(std::move(copy));
                ++added;
            }
        }
    }
    return project;
}

std::size_t occurrences(std::string_view text, std::string_view part)
{
    std::size_t count = 0;
    for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

} // namespace

void runReportCases(const SuiteRun& run)
{
    const std::string name = "report/clashes";
    if (name.find(run.only) == std::string::npos) {
        return;
    }
    const Project project = withClashes(demoProject(), run.quick ? 24 : 1000);
    const ReportOptions options{.kind = ReportKind::Clashes};
    std::vector<std::pair<ReportPicture, int>> pictures;
    {
        ReportPictures chooser{Scene(project)};
        const Report report = composeReport(chooser, options);
        pictures.emplace_back(*report.coverPicture, pagePicturePixels);
        for (const std::optional<ReportPicture>& picture : report.sheets.front().pictures) {
            pictures.emplace_back(*picture, cardPicturePixels);
        }
        // The driver compiles its shaders once in a process.
        chooser.drawBare(pictures.back().first, 64);
    }

    const double drawing = secondsFor([&] {
        ReportPictures drawer{Scene(project)};
        for (const auto& [picture, widthPixels] : pictures) {
            drawer.drawBare(picture, widthPixels);
        }
    });
    const std::filesystem::path file = run.folder / "clashes.pdf";
    ReportResult result;
    const double whole = secondsFor([&] { result = exportReport(project, file, options); });

    const std::string pdf = readFileWhole(file, 4000);
    run.report({name,
                {.unit = "s",
                 .gantry = whole,
                 .peer = drawing,
                 .peerName = "drawing its pictures alone",
                 .agree = result.items + 1 == pictures.size() && occurrences(pdf, "/DCTDecode") == pictures.size(),
                 .details = {{"clashes", static_cast<double>(result.items)},
                             {"pages", static_cast<double>(result.pages)},
                             {"times_drawing", whole / drawing},
                             {"file_megabytes", static_cast<double>(pdf.size()) / 1e6}}}});
}

} // namespace gantry
