#include "tests/db/own_server.h"

#include <QDir>
#include <QProcess>
#include <QUrl>

#include <csignal>
#include <thread>
#include <unistd.h>

namespace gantry {
namespace {

constexpr uid_t nobody = 65534;

QString programPath(const std::string& name)
{
    return QDir(qEnvironmentVariable("GANTRY_TEST_POSTGRES")).filePath(QString::fromStdString(name));
}

} // namespace

void runPostgresProgram(const std::string& name, const QStringList& arguments)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(programPath(name), arguments);
    if (!process.waitForFinished(-1) || process.exitCode() != 0) {
        throw std::runtime_error(name + " failed: " + process.readAll().toStdString());
    }
}

OwnServer::OwnServer()
{
    // PostgreSQL refuses to run as root.
    if ((geteuid() == 0 && chown(m_folder.path().c_str(), nobody, nobody) != 0) ||
        control("initdb",
                {"--username", "tester", "--auth", "trust", "--encoding", "UTF8", "--locale", "C", "--no-sync"}) != 0) {
        throw std::runtime_error("a server cannot be made: " + contentsOf(m_folder / "log"));
    }
    start();
}

OwnServer::~OwnServer()
{
    control("pg_ctl", {"-m", "immediate", "stop"});
}

int OwnServer::control(const std::string& program, const QStringList& arguments) const
{
    QStringList words = QStringList{programPath(program), "-D", QString::fromStdString(m_folder / "data")} + arguments;
    if (geteuid() == 0) {
        words = QStringList{"setpriv",       "--reuid", QString::number(nobody), "--regid", QString::number(nobody),
                            "--clear-groups"} +
                words;
    }
    QProcess process;
    process.setWorkingDirectory(QString::fromStdString(m_folder.path()));
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardOutputFile(QString::fromStdString(m_folder / "log"), QIODevice::Append);
    process.start(words.first(), words.mid(1));
    return process.waitForFinished(-1) ? process.exitCode() : -1;
}

std::string OwnServer::url(const std::string& database) const
{
    return "postgresql://tester@" + QUrl::toPercentEncoding(QString::fromStdString(m_folder.path())).toStdString() +
           "/" + database;
}

void OwnServer::start()
{
    // Until the killed processes have gone, their shared memory is taken.
    for (int tries = 0;
         control("pg_ctl",
                 {"--wait", "-o", "-c listen_addresses= -c fsync=off -k " + QString::fromStdString(m_folder.path()),
                  "start"}) != 0;) {
        if (++tries == 50) {
            throw std::runtime_error("the server does not start: " + contentsOf(m_folder / "log"));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
    }
}

void OwnServer::kill()
{
    const pid_t postmaster = std::stoi(contentsOf(m_folder / "data/postmaster.pid"));
    ::kill(postmaster, SIGSTOP);
    for (const QString& entry : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        // The parent's id is the second field after the program's name, which is in brackets.
        if (QFile stat("/proc/" + entry + "/stat");
            stat.open(QIODevice::ReadOnly) &&
            QString(stat.readAll()).section(')', -1).section(' ', 2, 2).toInt() == postmaster) {
            ::kill(entry.toInt(), SIGKILL);
        }
    }
    ::kill(postmaster, SIGKILL);
    // Where nothing reaps it, its id would go on looking alive.
    std::filesystem::remove(m_folder / "data/postmaster.pid");
    std::filesystem::remove(m_folder / ".s.PGSQL.5432.lock");
}

} // namespace gantry
