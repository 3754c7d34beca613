#pragma once

#include "app/actions/film/shot.h"
#include "app/render/captions.h"
#include "app/report/work_done.h"
#include "core/project/project.h"

#include <QCoreApplication>

namespace gantry {

/// What the captions say of the schedule on a date.
class ScheduleCaptions {
    Q_DECLARE_TR_FUNCTIONS(ScheduleCaptions)

public:
    /// `onBaseline` says that the project has been given its baseline dates, so that recorded progress does not count.
    explicit ScheduleCaptions(Project project = {}, bool onBaseline = false);

    /// `shown` is the time that a frame stands for, and is empty for a picture.
    void fillIn(Captions& captions, const std::set<Overlay>& overlays, const Period& shown) const;

private:
    struct Job {
        const Task* task = nullptr;
        std::optional<LinkKind> kind; ///< None if it has no objects.
        std::vector<Period> moves;
    };

    QString weekOf(SiteTime time) const;
    void listTasks(Captions& captions, const Period& shown) const;
    static bool isMoving(const Job& job, SiteTime time);

    Project m_project;
    std::optional<Period> m_period;
    WorkDone m_work;
    bool m_onBaseline;
    std::vector<const Task*> m_tasks;
    std::vector<Job> m_jobs; ///< All but summaries, the last to start first.
};

} // namespace gantry
