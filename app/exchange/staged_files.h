#pragma once

#include <QTemporaryDir>

#include <filesystem>
#include <map>
#include <string_view>
#include <vector>

namespace gantry {

/// Outputs that belong together, or that another program writes. They are made in a hidden folder beside their targets
/// and renamed together, so a failure leaves the old files whole and nothing else behind.
class StagedFiles {
public:
    /// Throws at once, naming the target, if one cannot be written.
    explicit StagedFiles(std::vector<std::filesystem::path> targets);

    /// That of the first target, for other scratch files too.
    QString folder() const { return m_folderOf.at(0); }

    /// What to write in place of that target. Its name is a number, whatever the target's is.
    QString pathOf(std::size_t target) const;

    /// Throws, naming the target.
    void write(std::size_t target, std::string_view bytes) const;

    void commit();

private:
    std::vector<std::filesystem::path> m_targets;
    std::map<QString, QTemporaryDir> m_folders; ///< By where each lies, since a link may lead to another disk.
    std::vector<QString> m_folderOf;            ///< For each target.
};

} // namespace gantry
