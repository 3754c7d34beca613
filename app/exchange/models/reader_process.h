#pragma once

#include "app/exchange/read_options.h"
#include "core/base/progress.h"
#include "core/project/source_model.h"

#include <chrono>
#include <filesystem>

namespace gantry {

/// The program that parses a model, and what it may spend.
struct ReaderProcess {
    std::filesystem::path program;
    std::uint64_t memoryBytes = 0;
    std::chrono::milliseconds timeLimit{};

    /// gantry-reader, with far more than a sound file of this size needs.
    static ReaderProcess forFileOfSize(std::uint64_t bytes);

    /// Runs the program with these arguments, and returns what it wrote to standard output. Fails as read() does.
    std::string run(const std::vector<std::string>& arguments, const std::filesystem::path& file,
                    const Progress& progress) const;

    /// A crash, a hang and a lack of memory all become an Error, with no file named. Cancelling ends the process.
    SourceModel read(std::string_view format, const std::filesystem::path& file, const ReadOptions& options,
                     const Progress& progress) const;
};

} // namespace gantry
