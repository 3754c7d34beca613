#pragma once

#include <map>
#include <string>

namespace gantry {

/// A postgresql:// URL, as libpq reads it.
class ServerAddress {
public:
    /// Throws if it cannot be read or names no database. The message never repeats the URL, which may hold a password.
    explicit ServerAddress(const std::string& url);

    const std::string& database() const { return m_database; }

    /// The URL without its password.
    const std::string& displayName() const { return m_displayName; }

    /// libpq's keyword string for a database on the same server.
    std::string keywords(const std::string& database) const;

private:
    std::map<std::string, std::string> m_options;
    std::string m_database;
    std::string m_displayName;
};

} // namespace gantry
