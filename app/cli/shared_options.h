#pragma once

#include "app/cli/command.h"
#include "core/scene/scene.h"

#include <variant>

namespace gantry {

Option whereOption(bool required);

/// What --where picks; with no --where, every object.
std::vector<ObjectId> pickedObjects(const Project& project, const Arguments& arguments);

/// The same for a command that changes objects: a blank filter is refused, and one that picks nothing is warned of.
std::vector<ObjectId> objectsToChange(const Project& project, const Arguments& arguments, Output& output);

Option onOption(std::string help);
Option datesOption();

/// The project with the dates that --dates asks for.
Project withChosenDates(const Project& project, const Arguments& arguments);

/// Opens PROJECT at --on and --dates. With no --on, it is the finished plant.
Scene openScene(const Arguments& arguments, const Progress& progress);

/// The outcome of a command whose JSON is a few counts or names: that JSON, or else the sentence.
struct Fact {
    std::string key;
    std::variant<std::size_t, std::string> value;
};
std::string outcomeText(const Arguments& arguments, const std::vector<Fact>& facts, const std::string& sentence);

} // namespace gantry
