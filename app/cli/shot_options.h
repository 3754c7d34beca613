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

/// A date alone means the start of work after --from, and its end after --until.
std::optional<SiteTime> fromTime(const Arguments& arguments);
std::optional<SiteTime> untilTime(const Arguments& arguments);

/// Throws a UsageError unless it is more than `above` and at most `most`.
std::optional<double> numberWithin(const Arguments& arguments, const std::string& option, double above, double most);

/// Throws a UsageError if `option` is given with any of the others.
void refuseTogether(const Arguments& arguments, const std::string& option, const std::vector<std::string>& others);

} // namespace gantry
