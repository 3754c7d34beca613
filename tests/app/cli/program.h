#pragma once

#include "core/geometry/box.h"
#include "tests/support/files.h"

#include <nlohmann/json.hpp>

namespace gantry {

using Json = nlohmann::json;
using Words = std::vector<std::string>;

struct Ran {
    int status = 0;
    std::string output;
    std::string errors;
};

std::string gantryProgram();

/// Runs a program with no display.
Ran runProgram(const std::string& program, const Words& words, const std::string& input = {});
Ran runGantry(const Words& words, const std::string& input = {});

/// Adds --json, and fails the test unless the command succeeds.
Json askGantry(Words words, const std::string& input = {});

Words followedBy(Words words, const Words& more);

/// Fails the test unless Gantry ends with that status, gives that cause, and prints no result.
void expectRefused(const Words& words, int status, const std::string& cause);

/// Writes a 3DS file of named boxes, and returns its path.
std::string writeBoxes(const ScratchFolder& folder, std::string_view file,
                       const std::vector<std::pair<std::string, Box>>& boxes);

} // namespace gantry
