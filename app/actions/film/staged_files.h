#pragma once

#include <QTemporaryDir>

#include <filesystem>
#include <vector>

namespace gantry {

/// Outputs that are too large or too many to hold in memory. They are made in a hidden folder beside their targets and
/// renamed together, so a failure leaves the old files whole and nothing else behind.
class StagedFiles {
public:
    /// The targets share a folder, and there is at least one. Throws at once, naming the target, if one cannot be
    /// written.
    explicit StagedFiles(std::vector<std::filesystem::path> targets);

    /// For other scratch files too.
    QString folder() const { return m_folder.path(); }

    /// What to write in place of that target. Its name is a number, whatever the target's is.
    QString pathOf(std::size_t target) const;

    void commit();

private:
    std::vector<std::filesystem::path> m_targets;
    QTemporaryDir m_folder;
};

} // namespace gantry
