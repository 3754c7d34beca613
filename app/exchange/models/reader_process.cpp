#include "app/exchange/models/reader_process.h"

#include "app/exchange/models/model_transfer.h"
#include "app/platform/process.h"
#include "core/base/path_text.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QScopeGuard>

#include <fmt/format.h>

#include <cmath>

namespace gantry {
namespace {

QString qtText(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

[[noreturn]] void throwCrashed()
{
    throw Error({.cause = "the model reader crashed on this file, which is probably damaged; export it again"});
}

} // namespace

ReaderProcess ReaderProcess::forFileOfSize(std::uint64_t bytes)
{
    // Assimp takes up to 40 bytes of memory for each byte of a 3DS file.
    constexpr std::uint64_t gigabyte = 1'000'000'000;
    return {.program = siblingProgram("gantry-reader"),
            .memoryBytes = std::min(2 * gigabyte + 50 * bytes, 32 * gigabyte),
            .timeLimit = std::chrono::seconds(60 + 2 * (bytes / 1'000'000))};
}

std::string ReaderProcess::run(const std::vector<std::string>& arguments, const std::filesystem::path& file,
                               const Progress& progress) const
{
    QProcess process;
    const auto endProcess = qScopeGuard([&] {
        if (process.state() != QProcess::NotRunning) {
            process.kill();
            process.waitForFinished();
        }
    });
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QProcess::nullDevice());
    QStringList words;
    for (const std::string& argument : arguments) {
        words << qtText(argument);
    }
    process.start(qtText(pathText(program)), words);
    if (!process.waitForStarted()) {
        throw Error({.cause = fmt::format("cannot be read, because {} does not start ({}); install Gantry again",
                                          pathText(program), process.errorString().toStdString())});
    }

    // The parsers do not say how far they are, so progress is a guess from the time allowed, and never arrives.
    const double usualMilliseconds = static_cast<double>(timeLimit.count()) / 60;
    const std::string step = "Reading " + pathText(file.filename());
    QElapsedTimer clock;
    clock.start();
    while (process.state() != QProcess::NotRunning) {
        progress.report(step, 1 - std::exp(-static_cast<double>(clock.elapsed()) / usualMilliseconds));
        if (clock.hasExpired(timeLimit.count())) {
            throw Error({.cause = fmt::format("reading was stopped after {} seconds; the file is probably damaged, so "
                                              "export it again",
                                              timeLimit.count() / 1000)});
        }
        process.waitForFinished(50);
    }

    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        throwCrashed();
    }
    return process.readAllStandardOutput().toStdString();
}

SourceModel ReaderProcess::read(std::string_view format, const std::filesystem::path& file, const ReadOptions& options,
                                const Progress& progress) const
{
    std::optional<SourceModel> model =
        unpackModel(run({std::string(format), pathText(file), std::to_string(memoryBytes),
                         std::string(options.unit ? wordFor(*options.unit) : ""),
                         std::string(options.up ? wordFor(*options.up) : ""), options.encoding},
                        file, progress));
    if (!model) {
        throwCrashed();
    }
    return std::move(*model);
}

} // namespace gantry
