#pragma once

#include "app/render/camera.h"
#include "core/project/view_records.h"

namespace gantry {

// The parts of a BIM Collaboration Format file that Gantry writes or uses. GUIDs are in lower case, with no braces.

struct BcfComponent {
    std::string ifcGuid;
    std::string toolId; ///< What the tool that wrote it calls the object.
};

struct BcfViewpoint {
    std::optional<Camera> camera; ///< A file does not hold its focus.
    std::vector<BcfComponent> selected;
    std::vector<Colour> colours; ///< For each of the selected, or none.
    bool showsAll = true;        ///< But for the exceptions. Otherwise it shows only them.
    std::vector<BcfComponent> exceptions;
    std::vector<CutPlane> sections;
    std::string snapshotEntry; ///< As read: its name in the archive, if it has one.
};

struct BcfComment {
    std::string guid;
    std::string author;
    std::optional<SiteTime> time;
    std::string text;
};

struct BcfTopic {
    std::string guid;
    std::string type;
    std::string status;
    std::string title;
    std::string description;
    std::string assignee;
    std::string author;
    std::optional<SiteTime> created;
    std::string modifiedBy;
    std::optional<SiteTime> modified;
    std::vector<std::string> modelFiles;
    std::vector<BcfComment> comments;
    std::vector<BcfViewpoint> viewpoints;
};

} // namespace gantry
