#pragma once

#include "app/exchange/zip_file.h"
#include "app/report/bcf/bcf_topic.h"
#include "core/base/progress.h"

#include <deque>
#include <map>
#include <set>

namespace gantry {

/// The only fields of view that version 2.1 allows run from this to 60.
inline constexpr double narrowestBcfFovDegrees = 45;

/// Packs topics as a BCF 2.1 file.
class BcfWriter {
public:
    BcfWriter(std::string projectGuid, std::string projectName);

    /// It must have a time of creation, and at most one viewpoint. `snapshot` is a PNG file, or empty.
    void add(const BcfTopic& topic, std::string snapshot);

    /// The file's content. Errors have a cause alone.
    std::string finish(const Progress& progress);

private:
    std::string m_projectGuid;
    std::string m_projectName;
    std::deque<ZipEntry> m_entries;
    std::map<std::string, std::set<std::string>> m_usedWords; ///< By the schema's name for their type.
    int m_topics = 0;
};

} // namespace gantry
