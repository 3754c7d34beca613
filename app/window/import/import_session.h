#pragma once

#include "app/actions/import_batch.h"
#include "app/exchange/schedules/schedule_preview.h"
#include "app/window/shell/shell.h"

#include <atomic>

namespace gantry {

/// One file of an import that is being prepared.
struct PendingFile {
    ImportFile file;
    bool isReading = false;
    std::shared_ptr<const ReadFile> read; ///< Null while it is being read, or if that failed.
    std::optional<QString> failure;
    SchedulePreview preview;      ///< From the latest reading that has finished.
    bool isScheduleAlone = false; ///< As an IFC file may be.
    Box bounds;                   ///< Of its model.
};

/// An import from choosing the files to committing them. Whenever an option changes, it reads again only the file that
/// must be, and works out what the import would do. All of that happens in the background.
class ImportSession : public QObject {
    Q_OBJECT

public:
    ImportSession(const Shell& shell, QObject& parent);
    ~ImportSession() override;

    std::size_t fileCount() const { return m_entries.size(); }
    const PendingFile& file(std::size_t index) const { return m_entries[index]->pending; }

    /// What the files are compared with. Empty with no project open.
    const Project& project() const { return m_shell.workspace.stored(); }

    /// One that is there already is read again. `name` is that of ImportFile.
    void add(const QStringList& paths, const QString& name);
    void remove(std::size_t index);
    void change(std::size_t index, const std::function<void(ImportFile&)>& change);
    void readAgain(std::size_t index);

    /// Gives up the work under way, and signals nothing more.
    void stop();

    bool isBusy() const;
    double fractionDone() const { return *m_fraction; }

    /// Null until every file has been read and compared.
    const std::shared_ptr<const ImportResult>& result() const { return m_result; }

    /// Why files that could each be read cannot be imported together.
    const std::optional<QString>& failure() const { return m_failure; }

    /// Into the open project or, given a location, a new one, which it opens. Needs a result.
    void commit(const QString& newProject);

signals:
    void updated();
    void committed();

private:
    struct Entry {
        PendingFile pending;
        ReadOptions asked;
        std::stop_source stop;
    };

    void read(const std::shared_ptr<Entry>& entry);
    void compare();
    void giveUpWork();
    std::vector<ImportItem> items() const;

    /// The work, and what it leaves to do, are dropped once a stop is requested.
    void runUnlessStopped(const std::stop_source& stop, Jobs::Work work);

    Shell m_shell;
    std::vector<std::shared_ptr<Entry>> m_entries;
    std::stop_source m_comparing;
    bool m_isComparing = false;
    bool m_isCommitting = false;
    std::shared_ptr<std::atomic<double>> m_fraction = std::make_shared<std::atomic<double>>(0);
    std::shared_ptr<const ImportResult> m_result;
    std::optional<QString> m_failure;
    Project m_comparedWith;
};

} // namespace gantry
