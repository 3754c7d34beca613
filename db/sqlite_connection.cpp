#include "db/sqlite_connection.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>
#include <QVariant>

#include <fmt/ranges.h>

#include <thread>
#include <utility>

namespace gantry {
namespace {

constexpr int secondsToWaitForLock = 60;

QVariant variantOf(const Cell& cell)
{
    return std::visit(
        []<typename Value>(const Value& value) -> QVariant {
            if constexpr (std::is_same_v<Value, std::monostate>) {
                return {};
            } else if constexpr (std::is_same_v<Value, std::string>) {
                return QString::fromStdString(value);
            } else if constexpr (std::is_same_v<Value, Bytes>) {
                // With a null pointer it would be stored as NULL.
                return QByteArray::fromRawData(value.empty() ? "" : reinterpret_cast<const char*>(value.data()),
                                               std::ssize(value));
            } else if constexpr (std::is_same_v<Value, double>) {
                return value;
            } else {
                return static_cast<qlonglong>(value);
            }
        },
        cell);
}

class SqliteRow final : public Row {
public:
    explicit SqliteRow(const QSqlQuery& query) : m_query(query) {}

    bool isNull(int column) const override { return m_query.isNull(column); }
    bool boolean(int column) const override { return integer(column) != 0; }
    std::int64_t integer(int column) const override { return number(column, &QVariant::toLongLong); }
    double real(int column) const override { return number(column, &QVariant::toDouble); }
    std::string text(int column) const override { return m_query.value(column).toString().toStdString(); }
    std::string bytes(int column) const override { return m_query.value(column).toByteArray().toStdString(); }

private:
    template <typename Number>
    Number number(int column, Number (QVariant::*convert)(bool*) const) const
    {
        bool converted = false;
        const Number value = (m_query.value(column).*convert)(&converted);
        if (!converted) {
            throw Error({.cause = fmt::format("'{}' is not a number", text(column))});
        }
        return value;
    }

    const QSqlQuery& m_query;
};

/// The file is open only during a transaction. So any thread can run one, and between them the project is one whole
/// file that can be copied or mailed.
class SqliteConnection final : public Connection {
public:
    explicit SqliteConnection(const std::string& path)
        : m_displayName(path), m_path(QFileInfo(QString::fromStdString(path)).absoluteFilePath())
    {
    }

    std::string displayName() const override { return m_displayName; }
    std::string shortName() const override { return QFileInfo(m_path).completeBaseName().toStdString(); }
    bool isServer() const override { return false; }
    bool exists() override { return QFileInfo::exists(m_path); }

    bool isOccupied() override { return exists(); }

    void create(const std::function<void()>& fill) override
    {
        if (!m_path.endsWith(".gantry", Qt::CaseInsensitive)) {
            fail("a project file's name must end in .gantry");
        }
        if (exists()) {
            fail("there is a file with this name already");
        }
        // Filled under another name, so that not even a crash leaves half a project.
        const QString target = m_path;
        QFile draft(target + '.' + QUuid::createUuid().toString(QUuid::Id128).left(8) + ".part");
        if (!draft.open(QIODevice::NewOnly)) {
            fail("cannot be made: " + draft.errorString().toStdString());
        }
        draft.close();
        m_path = draft.fileName();
        const auto tidy = qScopeGuard([&] {
            QFile::remove(m_path);
            QFile::remove(m_path + "-journal");
            m_path = target;
        });
        fill();
        if (!draft.rename(target)) {
            fail("cannot be made: " + draft.errorString().toStdString());
        }
    }

    bool awaitChange(std::chrono::milliseconds longest) override
    {
        std::this_thread::sleep_for(longest);
        checkFile();
        // A file system's clock can be too coarse to tell two writes apart, so a fresh write is looked at again.
        const QDateTime written = QFileInfo(m_path).lastModified();
        if (written != std::exchange(m_written, written)) {
            m_lookAgainAt = std::chrono::steady_clock::now() + std::chrono::seconds(2);
            return true;
        }
        return m_lookAgainAt && std::chrono::steady_clock::now() > *m_lookAgainAt &&
               std::exchange(m_lookAgainAt, std::nullopt);
    }

    void backUp(const std::string& label) override
    {
        const QFileInfo file(m_path);
        const QString stem = file.dir().filePath(file.completeBaseName()) + '.' + QString::fromStdString(label);
        QString target = stem + ".gantry";
        for (int number = 2; QFileInfo::exists(target); ++number) {
            target = stem + QString("-%1.gantry").arg(number);
        }
        const QString draft = target + ".part";
        const auto tidy = qScopeGuard([&] { QFile::remove(draft); });
        QFile::remove(draft);
        whileOpen([&] { execute("VACUUM INTO " + quoted(draft.toStdString())); });
        if (!QFile::rename(draft, target)) {
            fail("its backup cannot be made: " + target.toStdString());
        }
    }

    void shrink() override
    {
        whileOpen([&] { execute("VACUUM"); });
    }

    void transaction(Access access, const std::function<void()>& work) override
    {
        whileOpen([&] {
            execute("PRAGMA foreign_keys = ON");
            execute("PRAGMA cache_size = -65536");
            execute(access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
            checkLength();
            work();
            execute("COMMIT");
        });
    }

    void execute(const std::string& sql) override
    {
        query(sql, [](const Row&) {});
    }

    void query(const std::string& sql, const std::function<void(const Row&)>& visit) override
    {
        QSqlQuery query(m_database);
        query.setForwardOnly(true);
        if (query.exec(QString::fromStdString(sql))) {
            for (const SqliteRow row(query); query.next();) {
                visit(row);
            }
        }
        if (query.lastError().isValid()) {
            fail(query.lastError());
        }
    }

    void insert(const std::string& table, const std::vector<std::string>& columns, std::span<const Cell> cells) override
    {
        QSqlQuery query(m_database);
        bool done = query.prepare(
            QString::fromStdString(fmt::format("INSERT INTO {} ({}) VALUES ({})", table, fmt::join(columns, ","),
                                               fmt::join(std::vector(columns.size(), '?'), ","))));
        for (std::size_t cell = 0; done && cell < cells.size(); ++cell) {
            const std::size_t column = cell % columns.size();
            query.addBindValue(variantOf(cells[cell])); // Binding by number makes and hashes a name for each cell.
            done = column + 1 < columns.size() || query.exec();
        }
        if (!done) {
            fail(query.lastError());
        }
    }

    std::string quoted(const std::string& text) override
    {
        return '\'' + QString::fromStdString(text).replace('\'', "''").toStdString() + '\'';
    }

    std::vector<std::string> tableNames() override
    {
        std::vector<std::string> names;
        query("SELECT name FROM sqlite_master WHERE type = 'table'",
              [&](const Row& row) { names.push_back(row.text(0)); });
        return names;
    }

    std::string userName() override
    {
        return qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME", QDir::home().dirName())).toStdString();
    }

private:
    void whileOpen(const std::function<void()>& work)
    {
        checkFile();
        const QString name = QUuid::createUuid().toString();
        m_database = QSqlDatabase::addDatabase("QSQLITE", name);
        const auto close = qScopeGuard([&] {
            m_database = {}; // Closing rolls back whatever is not committed.
            QSqlDatabase::removeDatabase(name);
        });
        m_database.setDatabaseName(m_path);
        m_database.setConnectOptions(QString("QSQLITE_BUSY_TIMEOUT=%1").arg(secondsToWaitForLock * 1000));
        if (!m_database.open()) {
            fail(m_database.lastError());
        }
        work();
    }

    [[noreturn]] void failAsDamaged() const
    {
        throw Damaged({.file = m_displayName, .cause = "the project file is damaged or cut short"});
    }

    [[noreturn]] void fail(const std::string& cause) const { throw Error({.file = m_displayName, .cause = cause}); }

    [[noreturn]] void fail(const QSqlError& error) const
    {
        // SQLite's primary result codes: https://sqlite.org/rescode.html
        switch (error.nativeErrorCode().toInt() & 0xFF) {
        case 5:
            fail(fmt::format("another program has kept the project locked for {} seconds", secondsToWaitForLock));
        case 8:
            fail("the project, or its folder, is read-only");
        case 10:
            fail("the disk refused a read or a write; it may be full");
        case 11:
            failAsDamaged();
        case 13:
            fail("the disk is full");
        case 26:
            fail("this is not a Gantry project");
        default:
            fail(error.text().toStdString());
        }
    }

    /// SQLite would make a missing file. Only SQLite opens it: closing it here would drop this process's locks on it.
    void checkFile() const
    {
        const QFileInfo file(m_path);
        if (!file.exists()) {
            fail("there is no such project");
        }
        if (!file.isFile() || !file.isReadable()) {
            fail(file.isFile() ? "there is no permission to read it" : "this is a folder, not a project file");
        }
    }

    /// SQLite would read the missing end of its last page as zeros.
    void checkLength()
    {
        query("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size", [&](const Row& row) {
            if (const qint64 size = QFileInfo(m_path).size(); size > 0 && size < row.integer(0)) {
                failAsDamaged();
            }
        });
    }

    std::string m_displayName;
    QString m_path;
    QSqlDatabase m_database;
    QDateTime m_written;
    std::optional<std::chrono::steady_clock::time_point> m_lookAgainAt;
};

} // namespace

std::unique_ptr<Connection> sqliteConnection(const std::string& path)
{
    return std::make_unique<SqliteConnection>(path);
}

} // namespace gantry
