#include "db/postgres_connection.h"

#include "db/pqxx_versions.h"

#include <QScopeGuard>
#include <QString>

#include <fmt/ranges.h>

#include <charconv>

namespace gantry {
namespace {

/// The text that PostgreSQL reads a cell from. Nulls and bytes have none.
std::optional<std::string> textOf(const Cell& cell)
{
    return std::visit(
        []<typename Value>(const Value& value) -> std::optional<std::string> {
            if constexpr (std::is_same_v<Value, std::monostate> || std::is_same_v<Value, Bytes>) {
                return std::nullopt;
            } else {
                return fmt::to_string(value);
            }
        },
        cell);
}

class PostgresRow final : public Row {
public:
    PostgresRow(const pqxx::result& result, int index) : m_row(result[static_cast<pqxx::result::size_type>(index)]) {}

    bool isNull(int column) const override { return m_row[column].is_null(); }
    bool boolean(int column) const override { return view(column) == "t"; }
    std::int64_t integer(int column) const override { return number<std::int64_t>(column); }
    double real(int column) const override { return number<double>(column); }
    std::string text(int column) const override { return std::string(view(column)); }
    std::string bytes(int column) const override { return bytesOf(m_row[column]); }

private:
    std::string_view view(int column) const { return m_row[column].c_str(); }

    template <typename Number>
    Number number(int column) const
    {
        const std::string_view digits = view(column);
        Number value = 0;
        if (std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), value).ec != std::errc()) {
            throw Error({.cause = fmt::format("'{}' is not a number", digits)});
        }
        return value;
    }

    decltype(std::declval<pqxx::result>()[0]) m_row;
};

template <typename Kind>
bool isA(const pqxx::failure& failure)
{
    return dynamic_cast<const Kind*>(&failure) != nullptr;
}

/// Without the place in our own SQL that it came from.
std::string wordsOf(const pqxx::failure& failure)
{
    return QString(failure.what()).section("\nCONTEXT:", 0, 0).remove("ERROR:  ").simplified().toStdString();
}

std::string leadFor(const pqxx::failure& failure)
{
    if (isA<pqxx::insufficient_privilege>(failure)) {
        return "this login lacks a right that it needs; ask the project's admin for a role: ";
    }
    // https://www.postgresql.org/docs/current/errcodes-appendix.html
    if (const auto* refusal = dynamic_cast<const pqxx::sql_error*>(&failure);
        refusal != nullptr && refusal->sqlstate() == "55P03") {
        return "someone else has kept the project locked for two minutes: ";
    }
    return isA<pqxx::disk_full>(failure) ? "the server's disk is full: " : "the server refused: ";
}

class PostgresConnection final : public Connection {
public:
    explicit PostgresConnection(ServerAddress address) : m_address(std::move(address)) {}

    std::string displayName() const override { return m_address.displayName(); }
    std::string shortName() const override { return m_address.database(); }
    bool isServer() const override { return true; }

    bool exists() override
    {
        bool there = true;
        translating([&] {
            try {
                connect();
            } catch (const pqxx::broken_connection&) {
                // The refusal has no code and its words are translated, so ask the server what it holds.
                const std::optional<bool> listed = isListed();
                if (!listed) {
                    throw;
                }
                there = *listed;
                if (there) {
                    connect(); // Someone may have made it this moment.
                }
            }
        });
        return there;
    }

    bool isOccupied() override
    {
        bool occupied = exists();
        if (occupied) {
            transaction(Access::Read, [&] { occupied = !tableNames().empty(); });
        }
        return occupied;
    }

    void create(const std::function<void()>& fill) override
    {
        const bool made = !exists() && makeDatabase();
        try {
            fill();
        } catch (const Error&) {
            if (made) {
                dropDatabaseIfEmpty();
            }
            throw;
        }
    }

    bool awaitChange(std::chrono::milliseconds longest) override
    {
        bool changed = !m_connection; // Whatever was said before it listened is lost.
        translating([&] {
            if (changed) {
                connect();
                pqxx::nontransaction(*m_connection).exec("LISTEN gantry");
            } else {
                changed = m_connection->await_notification(longest.count() / 1000, longest.count() % 1000 * 1000) > 0;
            }
        });
        return changed;
    }

    void backUp(const std::string& /*label*/) override {}

    void shrink() override
    {
        translating([&] {
            connect();
            pqxx::nontransaction work(*m_connection);
            const pqxx::result tables = work.exec("SELECT string_agg(format('public.%I', tablename), ', ') FROM "
                                                  "pg_tables WHERE schemaname = 'public'");
            // Only FULL gives the room back. To wait for a table would hold up everyone who came after.
            work.exec("VACUUM (FULL, ANALYZE, SKIP_LOCKED) " + PostgresRow(tables, 0).text(0));
        });
    }

    void transaction(Access access, const std::function<void()>& work) override
    {
        const auto end = qScopeGuard([&] { m_work.reset(); });
        translating([&] {
            const bool wasIdle = m_connection != nullptr;
            try {
                begin(access);
            } catch (const pqxx::failure&) {
                if (!wasIdle) {
                    throw;
                }
                // The server went away while we were idle. Nothing was under way, so starting again is safe.
                disconnect();
                begin(access);
            }
            work();
            m_work->commit();
        });
    }

    void execute(const std::string& sql) override { m_work->exec(sql); }

    void query(const std::string& sql, const std::function<void(const Row&)>& visit) override
    {
        const pqxx::result result = m_work->exec(sql);
        for (int index = 0; index < static_cast<int>(result.size()); ++index) {
            visit(PostgresRow(result, index));
        }
    }

    void insert(const std::string& table, const std::vector<std::string>& columns, std::span<const Cell> cells) override
    {
        const bool hasBytes =
            std::ranges::any_of(cells, [](const Cell& cell) { return std::holds_alternative<Bytes>(cell); });
        const std::string columnList = fmt::to_string(fmt::join(columns, ","));
        if (hasBytes) {
            insertAsParameters(fmt::format("INSERT INTO {} ({}) VALUES ", table, columnList), columns.size(), cells);
            return;
        }
        auto stream = copyInto(*m_work, table, columnList);
        std::vector<std::optional<std::string>> texts(columns.size());
        std::vector<const char*> row(columns.size());
        for (; !cells.empty(); cells = cells.subspan(columns.size())) {
            for (std::size_t column = 0; column < columns.size(); ++column) {
                texts[column] = textOf(cells[column]);
                row[column] = texts[column] ? texts[column]->c_str() : nullptr;
            }
            copyRow(stream, row);
        }
        stream.complete();
    }

    std::string quoted(const std::string& text) override { return m_work->quote(text); }

    std::vector<std::string> tableNames() override
    {
        std::vector<std::string> names;
        query("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()",
              [&](const Row& row) { names.push_back(row.text(0)); });
        return names;
    }

    std::string userName() override { return m_connection->username(); }

private:
    template <typename Work>
    void translating(const Work& work)
    {
        try {
            work();
        } catch (const pqxx::failure& failure) {
            const bool wasConnected = m_connection != nullptr;
            if (!wasConnected || !m_connection->is_open() || isA<pqxx::broken_connection>(failure) ||
                isA<pqxx::in_doubt_error>(failure)) {
                disconnect();
                throw ConnectionLost(
                    {.file = displayName(),
                     .cause = (wasConnected ? "the connection to the server was lost: " : "cannot connect: ") +
                              wordsOf(failure)});
            }
            throw Error({.file = displayName(), .cause = leadFor(failure) + wordsOf(failure)});
        }
    }

    void connect()
    {
        if (!m_connection) {
            m_connection = std::make_unique<pqxx::connection>(m_address.keywords());
            forbidReconnecting(*m_connection);
        }
    }

    void disconnect()
    {
        m_work.reset();
        m_connection.reset();
    }

    void begin(Access access)
    {
        connect();
        m_work = std::make_unique<pqxx::work>(*m_connection);
        // A writer must see what was committed while it waited for the lock, so it cannot take a snapshot first.
        const std::string isolation = access == Access::Read
                                          ? "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"
                                          : fmt::format("SET TRANSACTION ISOLATION LEVEL READ COMMITTED; SET LOCAL "
                                                        "lock_timeout = '2min'; SELECT pg_advisory_xact_lock({})",
                                                        serverWriteLock);
        // Left alone, the server would keep the locks of a client whose cable is pulled for two hours.
        execute(isolation + "; SET LOCAL tcp_keepalives_idle = 10; SET LOCAL tcp_keepalives_interval = 3; SET LOCAL "
                            "tcp_keepalives_count = 5; SET LOCAL tcp_user_timeout = 60000; SET LOCAL datestyle = ISO; "
                            "SET LOCAL extra_float_digits = 3; SET LOCAL jit = off; SET "
                            "LOCAL search_path = public; SET LOCAL client_min_messages = error");
    }

    /// COPY would need bytes spelled in hexadecimal, which is ten times slower.
    void insertAsParameters(const std::string& head, std::size_t width, std::span<const Cell> cells)
    {
        constexpr std::size_t mostParameters = 6000;
        constexpr std::size_t mostBytes = std::size_t{64} << 20U;
        while (!cells.empty()) {
            std::vector<std::string> rows;
            std::vector<Bytes> parameters;
            for (std::size_t bytes = 0; !cells.empty() && parameters.size() < mostParameters && bytes < mostBytes;
                 cells = cells.subspan(width)) {
                std::vector<std::string> values;
                for (const Cell& cell : cells.first(width)) {
                    if (const Bytes* value = std::get_if<Bytes>(&cell)) {
                        parameters.push_back(*value);
                        bytes += value->size();
                        values.push_back(fmt::format("${}", parameters.size()));
                    } else {
                        const std::optional<std::string> text = textOf(cell);
                        values.push_back(text ? m_work->quote(*text) : "NULL");
                    }
                }
                rows.push_back(fmt::format("({})", fmt::join(values, ",")));
            }
            executeWithBytes(*m_work, head + fmt::to_string(fmt::join(rows, ",")), parameters);
        }
    }

    /// None if the server will not say.
    std::optional<bool> isListed() const
    {
        try {
            pqxx::connection server(m_address.onDatabase(maintenanceDatabase).keywords());
            pqxx::nontransaction work(server);
            return shortName().empty() ||
                   !work.exec("SELECT 1 FROM pg_database WHERE datname = " + work.quote(shortName())).empty();
        } catch (const pqxx::failure&) {
            return std::nullopt;
        }
    }

    void administer(std::string_view verb, std::string_view options) const
    {
        pqxx::connection server(m_address.onDatabase(maintenanceDatabase).keywords());
        pqxx::nontransaction(server).exec(fmt::format("{} {} {}", verb, server.quote_name(shortName()), options));
    }

    /// False if someone else made it first.
    bool makeDatabase()
    {
        try {
            administer("CREATE DATABASE", "TEMPLATE template0 ENCODING 'UTF8'");
            return true;
        } catch (const pqxx::failure& failure) {
            if (exists()) {
                return false;
            }
            throw Error({.file = displayName(), .cause = "the database cannot be made: " + wordsOf(failure)});
        }
    }

    /// Returns false if it stays. An empty database does no harm: the next attempt fills it.
    bool dropDatabaseIfEmpty()
    {
        try {
            const bool empty = !isOccupied();
            disconnect();
            if (empty) {
                translating([&] { administer("DROP DATABASE", ""); });
            }
            return empty;
        } catch (const Error&) {
            return false;
        }
    }

    ServerAddress m_address;
    std::unique_ptr<pqxx::connection> m_connection;
    std::unique_ptr<pqxx::work> m_work;
};

} // namespace

std::unique_ptr<Connection> postgresConnection(const ServerAddress& address)
{
    return std::make_unique<PostgresConnection>(address);
}

} // namespace gantry
