#include "app/actions/import_batch.h"

#include "app/actions/import_link_report.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/base/path_text.h"
#include "core/project/model_twins.h"
#include "core/project/name_pattern.h"
#include "core/schedule/link_rules.h"
#include "core/schedule/schedule_import.h"

#include <fmt/format.h>

#include <map>

namespace gantry {
namespace {

std::vector<ImportItem> readAll(const ImportRequest& request, const Project& known, const Progress& progress)
{
    const bool hasModel = std::ranges::any_of(request.files, isModelFile);
    if (!request.files.empty() && !hasModel && (request.placing != Placing() || !request.restore.empty())) {
        throw Error(
            {.file = pathText(request.files.front()), .cause = "only a model can be placed, or have objects restored"});
    }
    std::vector<ImportItem> items;
    const double share = 1.0 / static_cast<double>(request.files.size());
    for (const std::filesystem::path& path : request.files) {
        const double from = share * static_cast<double>(items.size());
        const ImportFile file{.path = path,
                              .name = hasModel && !isModelFile(path) ? std::string() : request.name,
                              .reading = request.reading,
                              .placing = request.placing,
                              .restore = request.restore,
                              .asBaseline = request.asBaseline,
                              .modelOnly = request.modelOnly};
        items.push_back(
            {file, std::make_shared<const ReadFile>(readForImport(file, known, progress.part(from, from + share)))});
    }
    const auto hasSchedule = [](const ImportItem& item) { return item.read->content.schedule.has_value(); };
    if (request.asBaseline && !items.empty() && std::ranges::none_of(items, hasSchedule)) {
        throw Error(
            {.file = pathText(request.files.front()), .cause = "only a schedule can be imported as the baseline"});
    }
    return items;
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
           counted(schedule.dependencies.size(), "dependency", "dependencies") +
           (schedule.dataDate ? ", data date " + formatDate(*schedule.dataDate) : "");
}

template <typename Enum>
std::string wordOrNone(std::optional<Enum> value)
{
    return std::string(value ? wordFor(*value) : "");
}

/// Merges one file.
class FileMerge {
public:
    FileMerge(Project& draft, ImportResult& result, std::size_t index, const ImportItem& item)
        : m_draft(draft), m_result(result), m_index(index), m_file(item.file), m_reading(item.read->reading),
          m_fileName(pathText(item.file.path.filename()))
    {
    }

    std::vector<Guess> mergeModel(const SourceModel& source, const Progress& progress)
    {
        note(source);
        const Model* known = findModel(m_draft, m_file.modelName());
        const Model record{.name = m_file.modelName(),
                           .sourceFile = m_fileName,
                           .unit = wordOrNone(m_reading.unit),
                           .upAxis = wordOrNone(m_reading.up),
                           .encoding = m_reading.encoding,
                           .mapConversion = m_reading.mapConversion.value_or(false),
                           .placement = m_file.placing.appliedTo(known != nullptr ? known->placement : Pose())};
        const ModelId id = known != nullptr ? known->id : ModelId();
        if (id) {
            placeModel(m_draft, id, record.placement);
        } else {
            doubtNewModel(source, record);
        }
        restoreDeleted(id);

        ModelImport imported = importModel(m_draft, record, source, progress);
        warn(imported.warnings);
        if (imported.stayDeleted > 0) {
            m_result.notes.push_back(fmt::format("{}: left out {} deleted in Gantry (--restore brings them back)",
                                                 m_fileName, counted(imported.stayDeleted, "object")));
        }
        return std::move(imported.guesses);
    }

    void mergeSchedule(const SourceSchedule& source, const std::string& name)
    {
        note(source);
        const ScheduleOverlap overlap = overlapOf(m_draft, name, source);
        if (!m_file.asBaseline && overlap.isUnrelated()) {
            doubtSchedule(name, overlap);
        }
        warn(m_file.asBaseline ? importBaseline(m_draft, name, source) : importSchedule(m_draft, name, source));
        if (const Schedule* stored = findSchedule(m_draft, name);
            stored != nullptr && (!m_file.asBaseline || overlap.had == 0)) {
            Schedule record = *stored;
            record.sourceFile = m_fileName;
            record.sourceProject = m_reading.project;
            record.encoding = m_reading.encoding;
            record.dateOrder = wordOrNone(m_reading.dateOrder);
            record.columns = m_reading.columns;
            std::ranges::sort(record.columns);
            m_draft.put(std::move(record));
        }
    }

    /// A schedule that comes inside a model is the master one, unless that would push out another plan.
    void mergeInnerSchedule(const SourceSchedule& source)
    {
        const Schedule* master = findSchedule(m_draft, "");
        const bool isOwn = master != nullptr && master->sourceFile == m_fileName;
        const bool isFurther = findSchedule(m_draft, m_file.modelName()) != nullptr ||
                               (!isOwn && !m_file.asBaseline && overlapOf(m_draft, "", source).isUnrelated());
        mergeSchedule(source, isFurther ? m_file.modelName() : "");
        if (isFurther) {
            m_result.notes.back() += fmt::format(", as the further schedule '{}'", m_file.modelName());
        }
    }

private:
    template <typename Source>
    void note(const Source& source)
    {
        m_result.notes.push_back(m_fileName + ": " + describe(source));
        m_result.warnings.insert(m_result.warnings.end(), source.warnings.begin(), source.warnings.end());
    }

    void warn(const std::vector<std::string>& warnings)
    {
        for (const std::string& warning : warnings) {
            m_result.warnings.push_back(pathText(m_file.path) + ": " + warning);
        }
    }

    void doubt(const std::string& betterName, const std::string& problem, const std::string& advice)
    {
        warn({problem + "; " + advice});
        m_result.doubts.push_back({m_index, betterName, m_fileName + ": " + problem, m_result.warnings.back()});
    }

    void doubtNewModel(const SourceModel& source, const Model& record)
    {
        const auto placement = record.placement != Pose() ? std::optional(record.placement) : std::nullopt;
        if (const std::optional<ModelTwin> twin = findTwin(m_draft, source, placement)) {
            const std::string& name = m_draft.at(twin->model).name;
            doubt(name,
                  fmt::format("this seems to be the model '{}', which is already in the project, so importing it as "
                              "'{}' doubles it",
                              name, record.name),
                  fmt::format("to refresh that one instead, give --name \"{}\"", name));
        }
    }

    void doubtSchedule(const std::string& name, const ScheduleOverlap& overlap)
    {
        const Schedule* last = findSchedule(m_draft, name);
        doubt(pathText(m_file.path.stem()),
              fmt::format("this replaces {}{}, but has {} of its {}",
                          name.empty() ? "the master schedule" : fmt::format("the schedule '{}'", name),
                          last != nullptr && !last->sourceFile.empty() ? " from " + last->sourceFile : "",
                          overlap.shared == 0 ? "none" : "only " + formatCount(overlap.shared),
                          counted(overlap.had, "task")),
              "to keep both, import it as a further schedule, with --name");
    }

    void restoreDeleted(ModelId model)
    {
        if (m_file.restore.empty()) {
            return;
        }
        Table<DeletedObject>& deleted = m_draft.table<DeletedObject>();
        const std::size_t count = deleted.size();
        const NamePattern pattern(m_file.restore);
        deleted.removeIf(
            [&](const DeletedObject& gone) { return gone.model == model && pattern.matches(gone.sourceName); });
        if (deleted.size() == count) {
            warn({fmt::format("no deleted object matches '{}'", m_file.restore)});
        }
    }

    Project& m_draft;
    ImportResult& m_result;
    std::size_t m_index;
    const ImportFile& m_file;
    const ReadOptions& m_reading;
    std::string m_fileName;
};

void count(ImportResult& result)
{
    for (const Difference& difference : result.differences.all()) {
        ++*std::array{&result.added, &result.changed, &result.removed}[static_cast<std::size_t>(difference.kind)];
        result.guessed += difference.guess ? 1 : 0;
    }
}

} // namespace

ImportBatch::ImportBatch(const ImportRequest& request, const Project& known, const Progress& progress)
    : ImportBatch(readAll(request, known, progress))
{
}

ImportBatch::ImportBatch(std::vector<ImportItem> items) : m_items(std::move(items))
{
    if (m_items.empty()) {
        throw Error({.cause = "there is no file to import"});
    }
    std::map<std::tuple<bool, bool, std::string>, std::filesystem::path> targets;
    for (const auto& [file, read] : m_items) {
        const bool isModel = read->content.model.has_value();
        const std::string name = foldCase(isModel ? file.modelName() : std::string(trimmed(file.name)));
        const auto [first, isNew] = targets.try_emplace({isModel, !isModel && file.asBaseline, name}, file.path);
        if (!isNew) {
            throw Error({.file = pathText(file.path),
                         .cause = fmt::format("it would replace {}, which is the same {}; import them one at a time, "
                                              "and give one a name of its own (--name)",
                                              pathText(first->second), isModel ? "model" : "schedule")});
        }
    }
}

ImportResult ImportBatch::mergeInto(Project& draft, const Progress& progress) const
{
    const Project before = draft;
    ImportResult result;
    std::vector<Guess> guesses;
    const auto eachFile = [&](const auto& merge) {
        for (std::size_t index = 0; index < m_items.size(); ++index) {
            progress.throwIfCancelled();
            merge(FileMerge(draft, result, index, m_items[index]), m_items[index].file, m_items[index].read->content);
        }
    };
    progress.report("Comparing with the project", 0);
    eachFile([&](FileMerge merge, const ImportFile&, const SourceContent& content) {
        if (content.model) {
            std::ranges::copy(merge.mergeModel(*content.model, progress), std::back_inserter(guesses));
        }
    });
    // A baseline needs the current tasks to be there, and a schedule inside a model gives way to one of its own.
    for (const bool baselines : {false, true}) {
        eachFile([&](FileMerge merge, const ImportFile& file, const SourceContent& content) {
            if (!content.model && file.asBaseline == baselines) {
                merge.mergeSchedule(*content.schedule, std::string(trimmed(file.name)));
            }
        });
    }
    eachFile([&](FileMerge merge, const ImportFile& file, const SourceContent& content) {
        if (content.model && content.schedule && !file.modelOnly) {
            merge.mergeInnerSchedule(*content.schedule);
        }
    });

    progress.report("Applying the link rules", 0.6);
    std::vector<LinkRuleId> idleRules = applyLinkRules(draft);
    removeIdleDroppedTasks(draft);
    std::erase_if(idleRules, [&](LinkRuleId rule) { return draft.find(rule) == nullptr; });
    reportOnLinks(result, before, draft, idleRules);
    result.differences = ImportDifferences(before, draft, guesses);
    count(result);
    return result;
}

std::string ImportBatch::summary() const
{
    const std::size_t more = m_items.size() - 1;
    return "Import " + pathText(m_items.front().file.path.filename()) +
           (more > 0 ? fmt::format(" and {} more", more) : "");
}

} // namespace gantry
