#pragma once

#include "app/window/shell/workspace.h"
#include "core/analysis/egress/way_finder.h"

#include <thread>

namespace gantry {

struct WayEnds {
    Vec3 from{0};
    std::optional<Vec3> to = {}; ///< None while it is being picked.
    std::optional<double> openGround = {};

    // Of a way out that a task has spoilt.
    std::vector<Vec3> lostPath = {};
    std::optional<Vec3> blockedAt = {};
};

/// The way that the view shows. It is found again, on a thread of its own, whenever the date or an edit changes what
/// is solid.
class WaySession : public QObject {
    Q_OBJECT

public:
    WaySession(Workspace& workspace, std::function<WalkerSettings()> body, QObject* parent);

    /// None stops the search.
    void setEnds(std::optional<WayEnds> ends);
    const std::optional<WayEnds>& ends() const { return m_ends; }

    /// The latest between these ends. While a search goes on, it is that of an earlier date.
    const std::optional<WalkingWay>& way() const { return m_way; }
    bool isSearching() const { return m_thread.joinable(); }

    /// Found, and for what is solid at present.
    bool canBeWalked() const { return !isSearching() && m_way && m_way->outcome == WayOutcome::Found; }

    /// Its length, or why there is none. Empty with no ends.
    QString sentence() const;

signals:
    void changed();

private:
    void refresh();
    void finish(const std::stop_token& stop, const std::optional<WalkingWay>& way, const QString& failure);
    QString footingSentence() const;

    Workspace& m_workspace;
    std::function<WalkerSettings()> m_body;
    std::optional<WayEnds> m_ends;
    std::optional<WalkingWay> m_way;
    QString m_failure;
    std::optional<std::uint64_t> m_version; ///< Of the scene that was last searched.
    int m_percent = 0;
    std::jthread m_thread;
};

} // namespace gantry
