#pragma once

#include "app/report/bcf/bcf_topic.h"
#include "core/analysis/finding_edits.h"

#include <unordered_map>

namespace gantry {

/// Keeps topics that belong to no finding: each as a note with all that it says, and a saved view for each camera.
class BcfKeeper {
public:
    /// `importer` signs what the file does not.
    BcfKeeper(Project& draft, Signature importer);

    enum class Outcome { Added, Changed, Same };

    /// Replaces what an earlier import of the topic left. `thumbnails` has one for each viewpoint.
    Outcome keep(const BcfTopic& topic, std::span<const StoredPicture> thumbnails);

private:
    std::vector<ObjectId> objectsOf(std::span<const BcfComponent> components) const;
    SavedView viewOf(const BcfViewpoint& viewpoint) const;
    Note noteOf(const BcfTopic& topic) const;

    Project& m_draft;
    Signature m_importer;
    std::unordered_multimap<std::string, ObjectId> m_byGuid; ///< A group's gives all that is under it.
    std::unordered_map<std::string, NoteId> m_notes;         ///< By their last lines.
};

} // namespace gantry
