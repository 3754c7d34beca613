#pragma once

#include "core/base/error.h"

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace gantry {

using Bytes = std::span<const std::byte>;

/// A value on its way into a table. Bytes are borrowed from the record.
using Cell = std::variant<std::monostate, bool, std::int64_t, double, std::string, Bytes>;

/// One row of a query's result. A value of another type throws an Error with a cause alone.
class Row {
public:
    virtual ~Row() = default;

    virtual bool isNull(int column) const = 0;
    virtual bool boolean(int column) const = 0;
    virtual std::int64_t integer(int column) const = 0;
    virtual double real(int column) const = 0;
    virtual std::string text(int column) const = 0;
    virtual std::string bytes(int column) const = 0;
};

enum class Access { Read, Write };

/// The server cannot be reached. It may be back later.
class ConnectionLost : public Error {
public:
    using Error::Error;
};

/// What is stored makes no sense.
class Damaged : public Error {
public:
    using Error::Error;
};

/// The key of the advisory lock that writers take on a server: "Gantry" in ASCII.
inline constexpr std::int64_t serverWriteLock = 0x47616E747279;

/// What the store needs of a database. An adapter knows rows, and nothing of records. Failures are Errors that name
/// the location. Any thread may use a connection, but only one at a time.
class Connection {
public:
    virtual ~Connection() = default;

    /// Holds no password.
    virtual std::string displayName() const = 0;

    /// The file's stem or the database's name.
    virtual std::string shortName() const = 0;

    /// A server has users, and keeps the history itself.
    virtual bool isServer() const = 0;

    /// Whether the file or database is there, whatever it holds.
    virtual bool exists() = 0;

    /// Whether something is there that a new project must not replace. An admin may hand out an empty database.
    virtual bool isOccupied() = 0;

    /// Makes the file or database if it is missing, and calls `fill`. If that throws, what was made is removed.
    virtual void create(const std::function<void()>& fill) = 0;

    /// Waits that long at most, and says whether anything may have been committed since the last call. A connection
    /// that is used for this is used for nothing else.
    virtual bool awaitChange(std::chrono::milliseconds longest) = 0;

    /// Copies a file to one beside it, with the label in its name. A server's backups are its administrator's.
    virtual void backUp(const std::string& label) = 0;

    /// Frees the room that deleted rows took.
    virtual void shrink() = 0;

    /// Commits if `work` returns, and rolls back if it throws. A reader sees one consistent state; a writer holds the
    /// project's write lock. The functions below may be called only from `work`.
    virtual void transaction(Access access, const std::function<void()>& work) = 0;

    virtual void execute(const std::string& sql) = 0;
    virtual void query(const std::string& sql, const std::function<void(const Row&)>& visit) = 0;

    /// The answer to a query that gives one number, such as a count.
    std::int64_t queryInteger(const std::string& sql);

    /// `cells` holds whole rows, one after another.
    virtual void insert(const std::string& table, const std::vector<std::string>& columns,
                        std::span<const Cell> cells) = 0;

    /// As an SQL literal.
    virtual std::string quoted(const std::string& text) = 0;

    virtual std::vector<std::string> tableNames() = 0;
    virtual std::string userName() = 0;
};

/// The adapter for a file's path or a postgresql:// URL. Nothing is opened until it is needed.
std::unique_ptr<Connection> connectionTo(const std::string& location);

} // namespace gantry
