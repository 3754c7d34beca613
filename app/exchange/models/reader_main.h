#pragma once

#include "core/base/error.h"

#include <functional>
#include <vector>

namespace gantry {

/// What one of the reader programs does. Its arguments are counted from 1.
struct ReaderProgram {
    std::string_view reads; ///< For someone who starts it by hand: "models".
    std::size_t arguments = 0;
    std::size_t memoryArgument = 0;
    std::string (*answer)(const std::vector<std::string>& arguments) = nullptr;
    std::function<std::string(const ErrorFacts&)> packError;
};

/// Confines this process, writes the answer or the error to standard output, and returns the exit status.
int runReader(int argc, char** argv, const ReaderProgram& program);

} // namespace gantry
