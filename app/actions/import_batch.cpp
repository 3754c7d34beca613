#include "app/actions/import_batch.h"

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/base/path_text.h"
#include "core/project/model_import.h"
#include "core/project/name_pattern.h"
#include "core/schedule/link_rules.h"
#include "core/schedule/schedule_import.h"

#include <fmt/core.h>

#include <map>
#include <unordered_set>

namespace gantry {
namespace {

constexpr std::size_t mostIdleRulesNamed = 5;

bool isModel(const SourceContent& content)
{
    return content.model.has_value();
}

bool isModelFile(const std::filesystem::path& file)
{
    const std::string extension = foldCase(pathText(file.extension()));
    return std::ranges::any_of(modelExtensions(), [&](const std::string& known) { return extension == '.' + known; });
}

ReadOptions asLastTime(ReadOptions given, const Model& model)
{
    given.unit = given.unit ? given.unit : fromWord<LengthUnit>(model.unit);
    given.up = given.up ? given.up : fromWord<UpAxis>(model.upAxis);
    given.encoding = given.encoding.empty() ? model.encoding : given.encoding;
    return given;
}

void addWarnings(ImportResult& result, const std::filesystem::path& file, const std::vector<std::string>& warnings)
{
    for (const std::string& warning : warnings) {
        result.warnings.push_back(pathText(file) + ": " + warning);
    }
}

std::string describe(const SourceModel& model)
{
    std::size_t objects = 0;
    std::size_t triangles = 0;
    for (const SourceObject& object : model.objects) {
        objects += object.mesh ? 1 : 0;
        triangles += object.mesh ? model.meshes[*object.mesh]->triangles.size() : 0;
    }
    return counted(objects, "object") + ", " + counted(triangles, "triangle");
}

std::string describe(const SourceSchedule& schedule)
{
    const auto tasks = std::ranges::count_if(schedule.tasks, [](const SourceTask& one) { return !one.task.summary; });
    return counted(static_cast<std::size_t>(tasks), "task") + ", " +
           counted(schedule.dependencies.size(), "dependency", "dependencies");
}

template <typename Record, typename Predicate>
void countDifferences(ImportResult& result, const Project& before, const Project& after, const Predicate& counts)
{
    before.table<Record>().forEachDifference(after.table<Record>(), [&](const auto& was, const auto& is) {
        if (counts(is ? *is : *was)) {
            ++(!was ? result.added : (is ? result.changed : result.removed));
        }
    });
}

void reportOnLinks(ImportResult& result, const Project& project, const std::vector<LinkRuleId>& idleRules)
{
    if (project.objects().empty() || project.tasks().empty()) {
        return;
    }
    for (const LinkRuleId rule : std::span(idleRules).first(std::min(idleRules.size(), mostIdleRulesNamed))) {
        result.warnings.push_back(
            fmt::format("the link rule {} matches no object", describeRule(project, project.at(rule))));
    }
    if (idleRules.size() > mostIdleRulesNamed) {
        result.warnings.push_back("no object matches " + counted(idleRules.size() - mostIdleRulesNamed, "more rule"));
    }
    std::unordered_set<ObjectId> linked;
    for (const Link& link : project.links()) {
        linked.insert(link.object);
    }
    const auto objects =
        static_cast<std::size_t>(std::ranges::count_if(project.objects(), std::not_fn(&Object::isGroup)));
    result.notes.push_back(fmt::format("Linked to tasks: {} of {}{}", formatCount(linked.size()),
                                       counted(objects, "object"),
                                       linked.size() < objects ? "; the rest stand from the first day" : ""));
}

} // namespace

ImportBatch::ImportBatch(ImportRequest request, const Project& known, const Progress& progress)
    : m_request(std::move(request))
{
    const std::vector<std::filesystem::path>& files = m_request.files;
    if (files.empty()) {
        throw Error({.cause = "there is no file to import"});
    }
    const double share = 1.0 / static_cast<double>(files.size());
    for (const std::filesystem::path& file : files) {
        const double from = share * static_cast<double>(m_contents.size());
        const Model* last = isModelFile(file) ? findModel(known, modelNameFor(file)) : nullptr;
        m_readings.push_back(last != nullptr ? asLastTime(m_request.reading, *last) : m_request.reading);
        m_contents.push_back(readSourceFile(file, m_readings.back(), progress.part(from, from + share)));
    }

    std::map<std::pair<bool, std::string>, std::size_t> targets;
    for (std::size_t index = 0; index < files.size(); ++index) {
        const bool model = isModel(m_contents[index]);
        const auto [first, isNew] = targets.try_emplace({model, foldCase(nameFor(index))}, index);
        if (!isNew) {
            throw Error({.file = pathText(files[index]),
                         .cause = fmt::format("it would replace {}, which is the same {}; import them one at a time, "
                                              "and give one a name of its own (--name)",
                                              pathText(files[first->second]), model ? "model" : "schedule")});
        }
    }
    if (m_request.asBaseline && std::ranges::all_of(m_contents, isModel)) {
        throw Error({.file = pathText(files.front()), .cause = "only a schedule can be imported as the baseline"});
    }
}

std::string ImportBatch::modelNameFor(const std::filesystem::path& file) const
{
    return trimmed(m_request.name).empty() ? pathText(file.stem()) : std::string(trimmed(m_request.name));
}

std::string ImportBatch::nameFor(std::size_t file) const
{
    if (isModel(m_contents[file])) {
        return modelNameFor(m_request.files[file]);
    }
    // Beside a model, the name is the model's, and the schedule is the master one.
    return std::string(std::ranges::any_of(m_contents, isModel) ? "" : trimmed(m_request.name));
}

ImportResult ImportBatch::mergeInto(Project& draft) const
{
    const Project before = draft;
    ImportResult result;
    for (std::size_t index = 0; index < m_contents.size(); ++index) {
        const std::filesystem::path& file = m_request.files[index];
        const std::string fileName = pathText(file.filename());
        const auto note = [&](const auto& content) {
            result.notes.push_back(fileName + ": " + describe(content));
            result.warnings.insert(result.warnings.end(), content.warnings.begin(), content.warnings.end());
        };
        if (const std::optional<SourceModel>& model = m_contents[index].model) {
            note(*model);
            const ReadOptions& reading = m_readings[index];
            const Model record{.name = nameFor(index),
                               .sourceFile = fileName,
                               .unit = std::string(reading.unit ? wordFor(*reading.unit) : ""),
                               .upAxis = std::string(reading.up ? wordFor(*reading.up) : ""),
                               .encoding = reading.encoding};
            addWarnings(result, file, importModel(draft, record, *model));
        }
        if (const std::optional<SourceSchedule>& schedule = m_contents[index].schedule) {
            note(*schedule);
            const auto merge = m_request.asBaseline ? importBaseline : importSchedule;
            addWarnings(result, file, merge(draft, nameFor(index), *schedule));
        }
    }
    reportOnLinks(result, draft, applyLinkRules(draft));
    countDifferences<Object>(result, before, draft, std::not_fn(&Object::isGroup));
    countDifferences<Task>(result, before, draft, [](const Task&) { return true; });
    return result;
}

std::string ImportBatch::summary() const
{
    const std::size_t more = m_request.files.size() - 1;
    return "Import " + pathText(m_request.files.front().filename()) +
           (more > 0 ? fmt::format(" and {} more", more) : "");
}

} // namespace gantry
