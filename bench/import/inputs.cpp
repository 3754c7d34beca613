#include "bench/import/inputs.h"

#include "app/exchange/models/model_3ds_writer.h"
#include "app/exchange/output_file.h"
#include "core/base/site_time.h"

#include <fmt/format.h>

#include <numbers>

namespace gantry {
namespace {

constexpr std::size_t groupSize = 100;

Mesh pipe(std::size_t triangles, double radius)
{
    constexpr std::uint32_t sides = 10;
    const auto lengths = static_cast<std::uint32_t>(triangles / 2 / sides);
    Mesh mesh{.partEnds = {static_cast<std::uint32_t>(triangles)}};
    for (std::uint32_t vertex = 0; vertex < (lengths + 1) * sides; ++vertex) {
        const std::uint32_t ring = vertex / sides;
        const double radians = 2 * std::numbers::pi * (vertex % sides) / sides;
        mesh.vertices.emplace_back(radius * std::cos(radians), radius * std::sin(radians), 4.0 * ring / lengths - 2);
        if (const std::uint32_t next = ring * sides + (vertex + 1) % sides; ring < lengths) {
            mesh.triangles.insert(mesh.triangles.end(),
                                  {{vertex, next, next + sides}, {vertex, next + sides, vertex + sides}});
        }
    }
    mesh.smoothingGroups.assign(triangles, 1);
    return mesh;
}

} // namespace

void writePipes(const std::filesystem::path& file, std::size_t objects, std::size_t triangles)
{
    SourceModel model;
    for (std::uint8_t shade = 50; model.materials.size() < 5; shade += 40) {
        model.materials.push_back({.name = fmt::format("Paint {}", shade), .colour = {shade, 100, 100}});
    }
    std::size_t group = 0;
    for (std::size_t index = 0; index < objects; ++index) {
        const std::size_t rack = index / groupSize;
        if (index % groupSize == 0) {
            group = model.objects.size();
            model.objects.push_back({.name = fmt::format("Rack {}", rack)});
        }
        model.meshes.push_back(std::make_shared<const Mesh>(pipe(triangles, 0.1 + 1e-6 * static_cast<double>(index))));
        model.objects.push_back({.name = fmt::format("Pipe {}", index),
                                 .parent = group,
                                 .mesh = index,
                                 .materials = {index % model.materials.size()},
                                 .pose = {Vec3(index % groupSize, rack, 2)}});
    }
    writeModel3ds(file, model);
}

void writeProgramme(const std::filesystem::path& file, std::size_t activities)
{
    std::string nodes = "%T\tPROJWBS\n%F\twbs_id\tproj_id\tparent_wbs_id\tproj_node_flag\twbs_short_name\twbs_name\n"
                        "%R\t1\t1\t\tY\tPLANT\tPlant\n";
    std::string tasks = "%T\tTASK\n%F\ttask_id\tproj_id\twbs_id\ttask_type\tstatus_code\ttask_code\ttask_name\t"
                        "target_start_date\ttarget_end_date\tearly_start_date\tearly_end_date\n";
    std::string links =
        "%T\tTASKPRED\n%F\ttask_pred_id\ttask_id\tpred_task_id\tproj_id\tpred_proj_id\tpred_type\tlag_hr_cnt\n";
    std::string codes = "%T\tACTVTYPE\n%F\tactv_code_type_id\tactv_code_type\n%R\t1\tTrade\n"
                        "%T\tACTVCODE\n%F\tactv_code_id\tactv_code_type_id\tshort_name\tactv_code_name\n"
                        "%R\t1\t1\tCIV\tCivil\n%R\t2\t1\tMEC\tMechanical\n"
                        "%T\tTASKACTV\n%F\ttask_id\tactv_code_type_id\tactv_code_id\tproj_id\n";
    const SiteTime first = SiteTime() + std::chrono::days(20'878);
    for (std::size_t index = 0; index < activities; ++index) {
        const std::size_t node = 2 + index / groupSize;
        if (index % groupSize == 0) {
            nodes += fmt::format("%R\t{0}\t1\t1\tN\tW{0}\tArea {0}\n", node);
        } else {
            links += fmt::format("%R\t{0}\t{1}\t{0}\t1\t1\tPR_FS\t0\n", index, index + 1);
        }
        const SiteTime start = first + std::chrono::weeks(index % groupSize);
        const std::string dates = formatDate(start) + " 08:00\t" + formatDate(start + std::chrono::days(4)) + " 17:00";
        tasks += fmt::format("%R\t{0}\t1\t{1}\tTT_Task\tTK_NotStart\tA{0}\tInstall pipe {0}\t{2}\t{2}\n", index + 1,
                             node, dates);
        codes += fmt::format("%R\t{}\t1\t{}\t1\n", index + 1, 1 + index % 2);
    }
    writeFileWhole(file,
                   "ERMHDR\t19.12\t2027-03-01\tProject\tadmin\tadmin\tdb\tProject Management\tUSD\n"
                   "%T\tPROJECT\n%F\tproj_id\tproj_short_name\tlast_recalc_date\n%R\t1\tPLANT\t2027-03-01 08:00\n" +
                       nodes + tasks + links + codes + "%E\n");
}

} // namespace gantry
