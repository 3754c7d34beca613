#pragma once

#include "app/actions/film/shot.h"
#include "app/cli/command.h"
#include "core/project/project.h"

namespace gantry {

// What `picture`, `video` and `path` share.

/// The command's own options, then those that say what is shown and what is written on it.
std::vector<Option> withShotOptions(std::vector<Option> own, const std::string& usualOverlays);

/// Changes `usual` by all of those but --view, so that a mistake is found before the project is opened.
Shot shotFrom(const Arguments& arguments, Shot usual, int largestSide);

/// Gives the shot the camera and appearance of the view that --view names, and returns that view's date.
std::optional<SiteTime> takeView(const Arguments& arguments, const Project& project, Shot& shot);

std::vector<std::string> warningsAbout(const Shot& shot, const Arguments& arguments, const Project& project);

} // namespace gantry
