#pragma once

#include "app/actions/film/shot.h"
#include "app/render/captions.h"
#include "core/project/project.h"

#include <QCoreApplication>

namespace gantry {

/// What the captions say of the schedule on a date.
class ScheduleCaptions {
    Q_DECLARE_TR_FUNCTIONS(ScheduleCaptions)

public:
    explicit ScheduleCaptions(Project project = {});

    /// `shown` is the time that a frame stands for, and is empty for a picture.
    void fillIn(Captions& captions, const std::set<Overlay>& overlays, const Period& shown) const;

private:
    struct Job {
        const Task* task = nullptr;
        std::optional<LinkKind> kind; ///< None if it has no objects.
        std::vector<Period> moves;
    };

    QString weekOf(SiteTime time) const;
    double progressAt(SiteTime time) const;
    void listTasks(Captions& captions, const Period& shown) const;
    static bool isMoving(const Job& job, SiteTime time);

    Project m_project;
    std::optional<Period> m_period;
    std::vector<Job> m_jobs; ///< All but summaries, the last to start first.
};

} // namespace gantry
