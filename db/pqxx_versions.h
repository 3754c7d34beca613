#pragma once

#include "db/connection.h"

#include <pqxx/pqxx>

#if PQXX_VERSION_MAJOR < 7
/// Its stream_to takes only tuples, whose width is fixed when compiling, and its tablewriter spoils all but ASCII.
/// This lets a whole row pass as the one member of a tuple.
template <>
inline std::string pqxx::internal::TypedCopyEscaper::operator()(const std::vector<const char*>* const* t) const
{
    return separated_list("\t", (*t)->begin(), (*t)->end(), [this](auto value) { return (*this)(&*value); });
}
#endif

namespace gantry {

// The calls that differ between libpqxx 6.4, which Debian 12 has, and 7.10 or later.

#if PQXX_VERSION_MAJOR < 7

/// Left alone, it would connect again in silence, halfway through a transaction.
inline void forbidReconnecting(pqxx::connection& connection)
{
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
    connection.inhibit_reactivation(true);
#pragma GCC diagnostic pop
}

inline std::string bytesOf(const pqxx::field& field)
{
    return pqxx::binarystring(field).str();
}

inline void executeWithBytes(pqxx::work& work, const std::string& sql, const std::vector<Bytes>& values)
{
    std::vector<pqxx::binarystring> parameters;
    parameters.reserve(values.size());
    for (const Bytes& value : values) {
        parameters.emplace_back(value.data(), value.size());
    }
    work.exec_params(sql, pqxx::prepare::make_dynamic_params(parameters));
}

inline pqxx::stream_to copyInto(pqxx::work& work, const std::string& table, const std::string& columns)
{
    return {work, table, std::vector{columns}};
}

inline void copyRow(pqxx::stream_to& stream, const std::vector<const char*>& row)
{
    stream << std::tuple(&row);
}

#else

inline void forbidReconnecting(pqxx::connection&) {}

template <typename Field>
std::string bytesOf(const Field& field)
{
    const auto bytes = field.template as<pqxx::bytes>();
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline void executeWithBytes(pqxx::work& work, const std::string& sql, const std::vector<Bytes>& values)
{
    pqxx::params parameters;
    for (const Bytes& value : values) {
        static constexpr std::byte none{}; // With a null pointer it would be stored as NULL.
        parameters.append(pqxx::bytes_view(value.empty() ? &none : value.data(), value.size()));
    }
    work.exec(sql, parameters);
}

inline pqxx::stream_to copyInto(pqxx::work& work, const std::string& table, const std::string& columns)
{
    return pqxx::stream_to::raw_table(work, table, columns);
}

inline void copyRow(pqxx::stream_to& stream, const std::vector<const char*>& row)
{
    stream.write_row(row);
}

#endif

} // namespace gantry
