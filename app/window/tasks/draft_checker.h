#pragma once

#include "app/actions/what_if.h"

#include <QObject>

#include <thread>

namespace gantry {

/// Compares the findings of drafts with those of their project, on a thread of its own, so that it holds up neither the
/// window nor its commits. The project's own findings are worked out once.
class DraftChecker : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Gives up the draft before it. `solids` saves building the meshes' trees.
    void check(const Project& project, const Project& draft, const Solids& solids);
    void cancel();

signals:
    void checked(const gantry::FindingChanges& changes);
    void failed(const QString& message);

private:
    void startNext();
    void finish(const std::stop_token& stop, std::vector<Finding> found, const std::optional<QString>& failure);

    Project m_project;
    Solids m_solids;
    std::optional<std::vector<Finding>> m_projectFindings;
    std::optional<Project> m_draft; ///< Until it is reported.
    std::jthread m_thread;
};

} // namespace gantry
