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

ServerAddress::ServerAddress(const std::string& url)
{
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
    m_database = m_options["dbname"];
    if (m_database.empty() && !m_options.contains("service")) {
        throw Error({.file = m_displayName, .cause = "the URL names no database; end it with /NAME"});
    }
    if (m_database == "template0" || m_database == "template1") {
        throw Error({.file = m_displayName,
                     .cause = "the server copies that database into every new one; end the URL with another name"});
    }
    if (constexpr std::size_t longestName = 63; m_database.size() > longestName) {
        throw Error({.file = m_displayName, .cause = "a database's name can be 63 bytes long at most"});
    }
    if (!qEnvironmentVariableIsSet("PGCONNECT_TIMEOUT")) {
        m_options.try_emplace("connect_timeout", "5");
    }
    m_options["client_encoding"] = "UTF8";
    m_options["fallback_application_name"] = "Gantry";
}

std::string ServerAddress::keywords(const std::string& database) const
{
    std::string text;
    for (const auto& [key, given] : m_options) {
        QByteArray value = QByteArray::fromStdString(key == "dbname" ? database : given);
        if (!value.isEmpty()) {
            text += key + "='" + value.replace('\\', "\\\\").replace('\'', "\\'").toStdString() + "' ";
        }
    }
    return text;
}

} // namespace gantry
