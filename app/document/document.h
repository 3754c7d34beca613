#pragma once

#include "core/base/progress.h"
#include "core/project/change.h"

#include <QObject>

#include <mutex>

namespace gantry {

class Store;

/// An open project. Every change is saved as it is made. Any thread may call it; a call that throws changes nothing.
class Document : public QObject {
    Q_OBJECT

public:
    /// `location` is the path of a .gantry file or a postgresql:// URL.
    static std::unique_ptr<Document> open(const std::string& location, const Progress& progress = {});

    /// Makes a project whose first revision is `first`. Refuses if there is one already, and leaves none if it fails.
    static std::unique_ptr<Document> create(const std::string& location, const Edit& first,
                                            const Progress& progress = {});

    static bool exists(const std::string& location);

    ~Document() override;

    /// The location with no password in it, safe to show or remember.
    std::string displayLocation() const;

    /// The login on a server, or else this computer's user.
    const std::string& userName() const { return m_userName; }

    Project snapshot() const;
    std::int64_t revision() const;

    /// Takes the project's write lock, catches up with other writers, runs the edit and stores its change as one
    /// revision and one undo step. An empty change stores nothing.
    Change commit(const Edit& edit, const Progress& progress = {});

    /// Takes in what others have committed.
    void refresh();

    /// Both commit a revision. They throw if someone else has since changed the records concerned.
    void undo();
    void redo();

    /// The summary of the change that would be taken back or made again, if there is one.
    std::optional<std::string> undoSummary() const;
    std::optional<std::string> redoSummary() const;

signals:
    /// After a commit, an undo and a colleague's edit alike, on the thread that made the call.
    void changed(const gantry::Change& change);

private:
    explicit Document(std::unique_ptr<Store> store);

    template <typename Work>
    void withStore(const Work& work);
    void replay(std::vector<Change>& from, std::vector<Change>& to, bool backward);

    std::mutex m_storeMutex; ///< Held for a whole write.
    std::unique_ptr<Store> m_store;
    const std::string m_userName;

    mutable std::mutex m_stateMutex; ///< Held briefly, so that reading never waits for a write.
    Project m_project;
    std::int64_t m_revision = 0;
    std::vector<Change> m_done;
    std::vector<Change> m_undone;
};

} // namespace gantry
