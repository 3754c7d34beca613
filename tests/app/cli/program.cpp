#include "tests/app/cli/program.h"

#include "app/exchange/models/model_3ds_writer.h"

#include <QCoreApplication>
#include <QProcess>
#include <QRegularExpression>

#include <gmock/gmock.h>

namespace gantry {

std::string gantryProgram()
{
    return QCoreApplication::applicationDirPath().toStdString() + "/gantry";
}

Ran runProgram(const std::string& program, const Words& words, const std::string& input)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.remove("XDG_RUNTIME_DIR");
    QStringList arguments;
    for (const std::string& word : words) {
        arguments << QString::fromStdString(word);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QString::fromStdString(program), arguments);
    process.write(QByteArray::fromStdString(input));
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    // A busy machine makes any command slow enough to show its progress.
    const QRegularExpression progressLine(R"(^[ \d]{2}\d% .*\n)", QRegularExpression::MultilineOption);
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            QString::fromUtf8(process.readAllStandardError()).remove(progressLine).toStdString()};
}

Ran runGantry(const Words& words, const std::string& input)
{
    return runProgram(gantryProgram(), words, input);
}

Json askGantry(Words words, const std::string& input)
{
    words.emplace_back("--json");
    const Ran ran = runGantry(words, input);
    EXPECT_EQ(ran.status, 0) << words.front() << ": " << ran.errors;
    return Json::parse(ran.output);
}

Words followedBy(Words words, const Words& more)
{
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

void expectRefused(const Words& words, int status, const std::string& cause)
{
    const Ran ran = runGantry(words);
    EXPECT_EQ(ran.status, status) << ran.errors;
    EXPECT_THAT(ran.errors, testing::HasSubstr(cause));
    EXPECT_EQ(ran.output, "");
}

std::string writeBoxes(const ScratchFolder& folder, std::string_view file,
                       const std::vector<std::pair<std::string, Box>>& boxes)
{
    SourceModel model{.materials = {{.name = "Concrete"}}};
    for (const auto& [name, box] : boxes) {
        model.objects.push_back({.name = name, .mesh = model.meshes.size(), .materials = {0}, .pose = {box.centre()}});
        model.meshes.push_back(std::make_shared<const Mesh>(boxMesh(box.size())));
    }
    writeModel3ds(folder / file, model);
    return folder / file;
}

} // namespace gantry
