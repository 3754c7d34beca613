#pragma once

#include "core/base/progress.h"
#include "core/project/change.h"
#include "db/role.h"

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
    Role role() const;
    bool isOnServer() const;

    /// Takes the project's write lock, catches up with other writers, runs the edit and stores its change as one
    /// revision and one undo step. An empty change stores nothing. `basis` is the revision that a form was filled in
    /// from: see Store::commit.
    Change commit(const Edit& edit, const Progress& progress = {}, std::optional<std::int64_t> basis = {});

    /// Lends the store, for history, users and maintenance, and announces what it has changed or heard of meanwhile.
    void use(const std::function<void(Store&)>& work);

    /// Takes in what others have committed.
    void refresh();

    /// Both commit a revision. They throw, saying who and what, if someone else has since changed the records
    /// concerned.
    void undo(const Progress& progress = {});
    void redo(const Progress& progress = {});

    /// The summary of the change that would be taken back or made again, if there is one.
    std::optional<std::string> undoSummary() const;
    std::optional<std::string> redoSummary() const;

signals:
    /// After a commit, an undo and a colleague's edit alike, in order, on the thread that made the call. What
    /// it calls directly must not use the store.
    void changed(const gantry::Change& change);

private:
    explicit Document(std::unique_ptr<Store> store);

    struct Step {
        Change change;
        std::int64_t revision = 0; ///< That last made it or took it back.
    };

    void withStore(const std::function<std::string()>& work);
    void announce(std::string summary);
    void replay(std::vector<Step>& from, std::vector<Step>& to, bool backward, const Progress& progress);

    std::mutex m_storeMutex; ///< Held for a whole write.
    std::unique_ptr<Store> m_store;
    const std::string m_userName;

    mutable std::mutex m_stateMutex; ///< Held briefly, so that reading never waits for a write.
    Project m_project;
    std::int64_t m_revision = 0;
    Role m_role = Role::Viewer;
    std::vector<Step> m_done;
    std::vector<Step> m_undone;
};

} // namespace gantry
