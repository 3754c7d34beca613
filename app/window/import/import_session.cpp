#include "app/window/import/import_session.h"

#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"

#include <QPointer>

namespace gantry {
namespace {

Box boundsOf(const SourceModel& model)
{
    std::vector<Box> boxes;
    boxes.reserve(model.meshes.size());
    for (const SharedMesh& mesh : model.meshes) {
        boxes.push_back(gantry::boundsOf(*mesh));
    }
    Box bounds;
    for (const SourceObject& object : model.objects) {
        for (int corner = 0; corner < 8 && object.mesh; ++corner) {
            bounds.add(object.pose.toWorld(boxes[*object.mesh].corner(corner)));
        }
    }
    return bounds;
}

PendingFile readAndPreview(const ImportFile& file, const Project& known, const Progress& progress)
{
    PendingFile pending;
    pending.failure = failureOf(
        [&] { pending.read = std::make_shared<const ReadFile>(readForImport(file, known, progress.part(0, 0.7))); });
    if (pending.read && pending.read->content.model) {
        pending.bounds = boundsOf(*pending.read->content.model);
        return pending;
    }
    pending.isScheduleAlone = pending.read != nullptr;
    // A file that cannot be previewed cannot be read either, and that failure is the one to show.
    const auto preview = [&](const ReadOptions& reading) {
        return failureOf([&] { pending.preview = previewSchedule(file.path, reading, progress.part(0.7, 1)); });
    };
    if (preview(pending.read ? pending.read->reading : rememberedReading(file, known))) {
        preview(file.reading);
    }
    return pending;
}

} // namespace

ImportSession::ImportSession(const Shell& shell, QObject& parent) : QObject(&parent), m_shell(shell)
{
    connect(&shell.workspace, &Workspace::projectChanged, this, [this] {
        if (!m_isCommitting && project() != m_comparedWith) {
            compare();
        }
    });
}

ImportSession::~ImportSession()
{
    giveUpWork();
}

void ImportSession::stop()
{
    giveUpWork();
    blockSignals(true);
    disconnect(&m_shell.workspace, nullptr, this, nullptr);
}

void ImportSession::giveUpWork()
{
    m_comparing.request_stop();
    for (const std::shared_ptr<Entry>& entry : m_entries) {
        entry->stop.request_stop();
    }
}

void ImportSession::add(const QStringList& paths, const QString& name)
{
    for (const QString& text : paths) {
        const std::filesystem::path path = toPath(text);
        const auto same =
            std::ranges::find(m_entries, path, [](const auto& entry) { return entry->pending.file.path; });
        read(same != m_entries.end()
                 ? *same
                 : m_entries.emplace_back(std::make_shared<Entry>(Entry{{.file = {path, name.toStdString()}}})));
    }
    compare();
}

void ImportSession::remove(std::size_t index)
{
    m_entries[index]->stop.request_stop();
    m_entries.erase(m_entries.begin() + static_cast<std::ptrdiff_t>(index));
    compare();
}

void ImportSession::change(std::size_t index, const std::function<void(ImportFile&)>& change)
{
    const std::shared_ptr<Entry>& entry = m_entries[index];
    change(entry->pending.file);
    if (!isSameReading(rememberedReading(entry->pending.file, project()), entry->asked)) {
        read(entry);
    }
    compare();
}

void ImportSession::readAgain(std::size_t index)
{
    read(m_entries[index]);
    compare();
}

bool ImportSession::isBusy() const
{
    return m_isComparing || m_isCommitting ||
           std::ranges::any_of(m_entries, [](const auto& entry) { return entry->pending.isReading; });
}

void ImportSession::runUnlessStopped(const std::stop_source& stop, Jobs::Work work)
{
    m_shell.jobs.runQuietly([token = stop.get_token(), fraction = m_fraction,
                             work = std::move(work)](const Progress& closing) -> Jobs::Finish {
        const auto listener = [&](std::string_view, double done) {
            closing.throwIfCancelled();
            *fraction = done;
        };
        *fraction = 0;
        const Jobs::Finish finish = token.stop_requested() ? Jobs::Finish() : work(Progress(listener, token));
        return [token, finish] {
            if (!token.stop_requested()) {
                finish();
            }
        };
    });
}

void ImportSession::read(const std::shared_ptr<Entry>& entry)
{
    std::exchange(entry->stop, {}).request_stop();
    entry->asked = rememberedReading(entry->pending.file, project());
    entry->pending.isReading = true;
    entry->pending.read = nullptr;
    entry->pending.failure.reset();
    runUnlessStopped(entry->stop,
                     [this, entry, file = entry->pending.file, known = project()](const Progress& progress) {
                         return [this, entry, outcome = readAndPreview(file, known, progress)]() mutable {
                             outcome.file = entry->pending.file;
                             entry->pending = std::move(outcome);
                             compare();
                         };
                     });
}

std::vector<ImportItem> ImportSession::items() const
{
    std::vector<ImportItem> all;
    all.reserve(m_entries.size());
    for (const std::shared_ptr<Entry>& entry : m_entries) {
        all.push_back({entry->pending.file, entry->pending.read});
    }
    return all;
}

void ImportSession::compare()
{
    std::exchange(m_comparing, {}).request_stop();
    m_result = nullptr;
    m_failure.reset();
    m_comparedWith = project();
    m_isComparing = !m_entries.empty() &&
                    std::ranges::all_of(m_entries, [](const auto& entry) { return entry->pending.read != nullptr; });
    if (m_isComparing) {
        runUnlessStopped(m_comparing, [this, all = items(), known = project()](const Progress& progress) {
            std::shared_ptr<const ImportResult> outcome;
            const std::optional<QString> failed = failureOf([&] {
                Project draft = known;
                outcome = std::make_shared<const ImportResult>(ImportBatch(all).mergeInto(draft, progress));
            });
            return [this, outcome, failed] {
                m_result = outcome;
                m_failure = failed;
                m_isComparing = false;
                emit updated();
            };
        });
    }
    emit updated();
}

void ImportSession::commit(const QString& newProject)
{
    const auto work = [self = QPointer(this), shell = m_shell, batch = ImportBatch(items()),
                       location = newProject.toStdString(),
                       document = m_shell.workspace.document()](const Progress& progress) -> Jobs::Finish {
        std::optional<ImportResult> outcome;
        std::shared_ptr<OpenedProject> opened;
        const std::optional<QString> failed = failureOf([&] {
            outcome =
                location.empty() ? commitImport(*document, batch, progress) : commitImport(location, batch, progress);
            opened = location.empty() ? nullptr : std::make_shared<OpenedProject>(Document::open(location));
        });
        return [=] {
            if (self) {
                self->m_isCommitting = false;
                outcome ? emit self->committed() : emit self->updated();
            }
            if (failed) {
                showFailure(shell.window, *failed);
            } else if (outcome) {
                if (opened) {
                    shell.workspace.open(std::move(*opened));
                }
                emit shell.jobs.notice(tr("Imported: %1 added, %2 changed, %3 removed")
                                           .arg(Wording::count(outcome->added), Wording::count(outcome->changed),
                                                Wording::count(outcome->removed)));
            }
        };
    };
    m_isCommitting = true;
    emit updated();
    m_shell.jobs.run(tr("Importing"), work);
}

} // namespace gantry
