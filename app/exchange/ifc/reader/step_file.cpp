#include "app/exchange/ifc/reader/step_file.h"

#include "app/exchange/ifc/reader/step_statements.h"
#include "app/exchange/ifc/reader/step_text.h"
#include "app/exchange/text_decoder.h"
#include "core/base/error.h"
#include "core/project/name_pattern.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <unordered_map>

namespace gantry {
namespace {

template <typename Number>
std::optional<Number> wholly(std::string_view text)
{
    Number number{};
    const char* end = std::to_address(text.end());
    const auto [stop, failure] = std::from_chars(std::to_address(text.begin()), end, number);
    return failure == std::errc() && stop == end ? std::optional(number) : std::nullopt;
}

std::vector<StepValue> split(const StepFile& file, std::uint32_t owner, std::string_view list)
{
    std::vector<StepValue> items;
    if (list.size() <= 2) {
        return items;
    }
    items.reserve(4);
    std::size_t start = 1;
    int depth = 0;
    for (std::size_t at = 1; at < list.size(); ++at) {
        const char next = list[at];
        if (next == '\'') {
            at = std::min(list.find('\'', at + 1), list.size());
        } else if (depth == 0 && (next == ',' || next == ')')) {
            items.emplace_back(file, owner, list.substr(start, at - start));
            start = at + 1;
        } else {
            depth += static_cast<int>(next == '(') - static_cast<int>(next == ')');
        }
    }
    return items;
}

std::string schemaIn(std::string_view statement)
{
    const std::size_t start = statement.find('\'') + 1;
    std::string schema(trimmed(statement.substr(start, statement.find('\'', start) - start)));
    std::ranges::transform(schema, schema.begin(),
                           [](char sign) { return sign >= 'a' && sign <= 'z' ? static_cast<char>(sign - 32) : sign; });
    return schema;
}

} // namespace

std::string_view StepValue::wrapper() const
{
    return m_written.starts_with("IFC") && m_written.ends_with(')') ? m_written.substr(0, m_written.find('(')) : "";
}

std::string_view StepValue::inner() const
{
    const std::size_t name = wrapper().size();
    return name == 0 || name + 2 > m_written.size() ? m_written
                                                    : m_written.substr(name + 1, m_written.size() - name - 2);
}

void StepValue::failToBe(std::string_view wanted) const
{
    StepEntity(*m_file, m_owner)
        .fail(fmt::format("has {} where {} belongs", *this ? quotedValue(m_written) : "nothing", wanted));
}

double StepValue::number() const
{
    const std::string_view text = inner();
    const std::optional<double> number = wholly<double>(text.substr(text.starts_with('+') ? 1 : 0));
    if (!number || !std::isfinite(*number)) {
        failToBe("a number");
    }
    return *number;
}

std::string StepValue::text() const
{
    const std::string_view quoted = inner();
    if (quoted.size() < 2 || quoted.front() != '\'' || quoted.back() != '\'') {
        return {};
    }
    return std::string(trimmed(unescapedStepText(quoted.substr(1, quoted.size() - 2))));
}

std::string_view StepValue::word() const
{
    const std::string_view dotted = inner();
    return dotted.size() > 2 && dotted.front() == '.' && dotted.back() == '.' ? dotted.substr(1, dotted.size() - 2)
                                                                              : "";
}

std::vector<StepValue> StepValue::items() const
{
    if (*this && !isList()) {
        failToBe("a list");
    }
    return split(*m_file, m_owner, inner());
}

StepEntity StepValue::entity() const
{
    if (!isReference()) {
        failToBe("a reference");
    }
    const std::optional<std::uint32_t> index = m_file->indexOf(m_written);
    if (!index) {
        StepEntity(*m_file, m_owner)
            .fail(fmt::format("refers to {}, which is not in the file", quotedValue(m_written)));
    }
    return {*m_file, *index};
}

std::vector<StepEntity> StepValue::knownEntities() const
{
    std::vector<StepEntity> entities;
    for (const StepValue& item : isList() ? items() : std::vector{*this}) {
        if (const std::optional<std::uint32_t> index = m_file->indexOf(item.written())) {
            entities.emplace_back(*m_file, *index);
        }
    }
    return entities;
}

StepEntity::StepEntity(const StepFile& file, std::uint32_t index)
    : m_file(&file), m_index(index), m_attributes(split(file, index, file.m_records[index].attributes))
{
}

const std::string& StepEntity::type() const
{
    return m_file->m_types[m_file->m_records[m_index].type];
}

StepValue StepEntity::operator[](std::size_t attribute) const
{
    return attribute < m_attributes.size() ? m_attributes[attribute] : StepValue(*m_file, m_index, {});
}

void StepEntity::fail(std::string_view cause) const
{
    const StepFile::Record& record = m_file->m_records[m_index];
    throw Error(
        {.place = fmt::format("line {}", record.line), .cause = fmt::format("#{}={} {}", record.id, type(), cause)});
}

StepFile::StepFile(std::string text) : m_text(std::move(text))
{
    StepStatements statements(m_text);
    std::unordered_map<std::string_view, std::uint32_t> typeIndices;
    bool inData = false;
    for (auto statement = statements.next(); statement != "END-ISO-10303-21"; statement = statements.next()) {
        if (!statement) {
            throw Error({.place = fmt::format("line {}", statements.line()),
                         .cause = "the file stops here, before END-ISO-10303-21, so part of the model is missing; copy "
                                  "or export it again"});
        }
        if (!statement->starts_with('#')) {
            if (inData && !statement->empty() && statement != "ENDSEC") {
                statements.fail(quotedValue(*statement) + " is not an entity");
            }
            inData = statement->empty() ? inData : statement->starts_with("DATA");
            m_schema = statement->starts_with("FILE_SCHEMA") ? schemaIn(*statement) : m_schema;
            continue;
        }
        const std::size_t equals = statement->find('=');
        const std::size_t open = statement->find('(');
        const auto id = wholly<std::uint64_t>(statement->substr(1, equals - 1));
        if (!id || equals > open || !statement->ends_with(')') || open == std::string_view::npos) {
            statements.fail(quotedValue(*statement) + " is not an entity");
        }
        const std::string_view type = statement->substr(equals + 1, open - equals - 1);
        const auto [known, isNew] = typeIndices.try_emplace(type, m_types.size());
        if (isNew) {
            m_types.emplace_back(type);
        }
        m_records.push_back({*id, statement->substr(open), known->second, statements.line()});
    }
    sortRecords();
}

void StepFile::sortRecords()
{
    if (!std::ranges::is_sorted(m_records, {}, &Record::id)) {
        std::ranges::stable_sort(m_records, {}, &Record::id);
    }
    m_recordsOfType.resize(m_types.size());
    for (std::uint32_t index = 0; index < m_records.size(); ++index) {
        if (index > 0 && m_records[index].id == m_records[index - 1].id) {
            StepEntity(*this, index)
                .fail(fmt::format("repeats the id of line {}; the file is damaged, so export it again",
                                  m_records[index - 1].line));
        }
        m_recordsOfType[m_records[index].type].push_back(index);
    }
}

std::vector<StepEntity> StepFile::allOf(std::string_view type) const
{
    std::vector<StepEntity> entities;
    if (const auto found = std::ranges::find(m_types, type); found != m_types.end()) {
        for (const std::uint32_t index : m_recordsOfType[static_cast<std::size_t>(found - m_types.begin())]) {
            entities.emplace_back(*this, index);
        }
    }
    return entities;
}

std::optional<std::uint32_t> StepFile::indexOf(std::string_view reference) const
{
    const auto id = reference.starts_with('#') ? wholly<std::uint64_t>(reference.substr(1)) : std::nullopt;
    const auto found = id ? std::ranges::lower_bound(m_records, *id, {}, &Record::id) : m_records.end();
    if (found == m_records.end() || found->id != *id) {
        return std::nullopt;
    }
    return static_cast<std::uint32_t>(found - m_records.begin());
}

} // namespace gantry
