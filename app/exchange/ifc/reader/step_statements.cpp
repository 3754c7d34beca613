#include "app/exchange/ifc/reader/step_statements.h"

#include "core/base/error.h"

#include <algorithm>

namespace gantry {
namespace {

constexpr int deepestNesting = 32;

} // namespace

std::optional<std::string_view> StepStatements::next()
{
    const std::size_t start = m_written;
    int depth = 0;
    while (m_read < m_text.size()) {
        const char next = m_text[m_read++];
        if (static_cast<unsigned char>(next) <= ' ') {
            m_line += next == '\n' ? 1 : 0;
            continue;
        }
        if (next == '/' && m_text[m_read] == '*') {
            skipComment();
            continue;
        }
        m_firstLine = m_written == start ? m_line : m_firstLine;
        depth += static_cast<int>(next == '(') - static_cast<int>(next == ')');
        if (depth > deepestNesting) {
            fail("lists nest more than " + std::to_string(deepestNesting) + " deep");
        }
        if (depth < 0 || (next == ';' && depth > 0)) {
            fail("its brackets or quotes do not pair");
        }
        if (next == ';') {
            return std::string_view(m_text).substr(start, m_written - start);
        }
        m_text[m_written++] = next >= 'a' && next <= 'z' ? static_cast<char>(next - 'a' + 'A') : next;
        if (next == '\'') {
            copyString();
        }
    }
    return std::nullopt;
}

void StepStatements::fail(std::string cause) const
{
    throw Error({.place = "line " + std::to_string(m_firstLine),
                 .cause = std::move(cause) + "; the file is damaged, so export it again"});
}

/// A doubled quote reads as the end of one string and the start of the next, which comes to the same.
void StepStatements::copyString()
{
    for (char next = 0; next != '\'' && m_read < m_text.size();) {
        next = m_text[m_read++];
        m_line += next == '\n' ? 1 : 0;
        if (next != '\n' && next != '\r') {
            m_text[m_written++] = next;
        }
    }
}

void StepStatements::skipComment()
{
    const std::size_t close = m_text.find("*/", m_read + 1);
    const std::size_t end = close == std::string::npos ? m_text.size() : close + 2;
    m_line +=
        static_cast<std::uint32_t>(std::ranges::count(std::string_view(m_text).substr(m_read, end - m_read), '\n'));
    m_read = end;
}

} // namespace gantry
