#include "db/server_address.h"

#include "core/base/error.h"

#include <QByteArrayList>

#include <libpq-fe.h>

#include <memory>
#include <utility>

namespace gantry {
namespace {

std::string withoutSecrets(const std::string& url)
{
    const std::size_t start = url.find("://") + 3;
    const std::size_t at = url.find_first_of("@/", start);
    const bool hasUser = at != std::string::npos && url[at] == '@';
    std::string shown = url.substr(0, hasUser ? std::min(url.find(':', start), at) : start);

    const std::string rest = url.substr(hasUser ? at : start);
    const std::size_t query = rest.find('?');
    shown += rest.substr(0, query);
    if (query != std::string::npos) {
        char separator = '?';
        for (const QByteArray& option : QByteArray::fromStdString(rest.substr(query + 1)).split('&')) {
            if (!QByteArray::fromPercentEncoding(option.left(option.indexOf('='))).endsWith("password")) {
                shown += std::exchange(separator, '&') + option.toStdString();
            }
        }
    }
    return shown;
}

} // namespace

bool isServerUrl(std::string_view location)
{
    return location.starts_with("postgresql://") || location.starts_with("postgres://");
}

ServerAddress::ServerAddress(const std::string& url)
{
    if (!isServerUrl(url)) {
        throw Error({.cause = "a server's URL starts with postgresql://"});
    }
    const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(PQconninfoParse(url.c_str(), nullptr),
                                                                               PQconninfoFree);
    for (const PQconninfoOption* option = options.get(); option != nullptr && option->keyword != nullptr; ++option) {
        if (option->val != nullptr) {
            m_options[option->keyword] = option->val;
        }
    }
    // An @ in any of these is the tail of a password that should have been percent-encoded.
    const auto holdsAt = [&](const char* key) {
        return m_options.contains(key) && m_options[key].find('@', 1) != std::string::npos;
    };
    if (!options || holdsAt("host") || holdsAt("port") || holdsAt("dbname")) {
        throw Error({.cause = "the server URL cannot be read; write postgresql://USER@HOST:PORT/DATABASE, with %40 for "
                              "an @ and %2F for a / inside any part"});
    }
    m_displayName = withoutSecrets(url);
}

void ServerAddress::requireProjectDatabase() const
{
    if (database().empty() && !m_options.contains("service")) {
        throw Error({.file = m_displayName, .cause = "the URL names no database; end it with /NAME"});
    }
    if (database() == "template0" || database() == "template1") {
        throw Error({.file = m_displayName,
                     .cause = "the server copies that database into every new one; end the URL with another name"});
    }
    if (constexpr std::size_t longestName = 63; database().size() > longestName) {
        throw Error({.file = m_displayName, .cause = "a database's name can be 63 bytes long at most"});
    }
}

ServerAddress ServerAddress::with(const Options& options) const
{
    ServerAddress other = *this;
    for (const auto& [key, value] : options) {
        if (!value.empty()) {
            other.m_options[key] = value;
        }
    }
    other.m_displayName = withoutSecrets(other.url());
    return other;
}

std::string ServerAddress::url() const
{
    Options rest = m_options;
    const auto encoded = [](const std::string& text) {
        return QByteArray::fromStdString(text).toPercentEncoding().toStdString();
    };
    const auto take = [&](const char* key, const char* before, const char* after) {
        const auto part = rest.extract(key);
        return part ? before + encoded(part.mapped()) + after : std::string();
    };
    std::string text = "postgresql://" + take("user", "", "@");
    // A list of hosts, or an IPv6 address, goes among the options.
    if (rest.contains("host") && rest["host"].find_first_of(",:") == std::string::npos) {
        text += take("host", "", "");
        text += take("port", ":", "");
    }
    text += take("dbname", "/", "");
    char separator = '?';
    for (const auto& [key, value] : rest) {
        text += std::exchange(separator, '&') + key + '=' + encoded(value);
    }
    return text;
}

std::string ServerAddress::keywords() const
{
    Options options = m_options;
    if (!qEnvironmentVariableIsSet("PGCONNECT_TIMEOUT")) {
        options.try_emplace("connect_timeout", "5");
    }
    // So that a cable that is pulled is noticed in about twenty seconds, and not in two hours.
    options.insert({{"keepalives_idle", "10"},
                    {"keepalives_interval", "3"},
                    {"keepalives_count", "3"},
                    {"tcp_user_timeout", "20000"}});
    options["client_encoding"] = "UTF8";
    options["fallback_application_name"] = "Gantry";
    std::string text;
    for (const auto& [key, given] : options) {
        QByteArray value = QByteArray::fromStdString(given);
        if (!value.isEmpty()) {
            text += key + "='" + value.replace('\\', "\\\\").replace('\'', "\\'").toStdString() + "' ";
        }
    }
    return text;
}

} // namespace gantry
