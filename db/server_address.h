#pragma once

#include <map>
#include <string>

namespace gantry {

/// Every server has it, and it is where one asks about the others.
inline constexpr const char* maintenanceDatabase = "postgres";

/// The environment variable in which `gantry open` hands the window a URL with its password.
inline constexpr const char* projectVariable = "GANTRY_PROJECT_URL";

bool isServerUrl(std::string_view location);

/// A postgresql:// URL, as libpq reads it.
class ServerAddress {
public:
    /// By libpq's keywords.
    using Options = std::map<std::string, std::string>;

    /// Throws if it cannot be read. The message never repeats the URL, which may hold a password.
    explicit ServerAddress(const std::string& url);

    /// Throws unless it names a database that could be a project.
    void requireProjectDatabase() const;

    /// With those of these that are not empty in place of its own.
    ServerAddress with(const Options& options) const;
    ServerAddress onDatabase(const std::string& database) const { return with({{"dbname", database}}); }

    const Options& options() const { return m_options; }
    std::string database() const { return m_options.contains("dbname") ? m_options.at("dbname") : ""; }

    /// With any password.
    std::string url() const;

    /// The URL without its password.
    const std::string& displayName() const { return m_displayName; }

    /// libpq's keyword string, with Gantry's own defaults.
    std::string keywords() const;

private:
    Options m_options;
    std::string m_displayName;
};

} // namespace gantry
