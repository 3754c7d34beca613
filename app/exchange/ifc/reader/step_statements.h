#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gantry {

/// Cuts a STEP file into statements. It works in place: blanks, comments and line ends go, and all that is outside
/// strings becomes upper case.
class StepStatements {
public:
    explicit StepStatements(std::string& text) : m_text(text) {}

    /// Without its semicolon, and with balanced brackets and quotes. None if the text ends first.
    std::optional<std::string_view> next();

    /// Where the last one began.
    std::uint32_t line() const { return m_firstLine; }

    [[noreturn]] void fail(std::string cause) const;

private:
    void copyString();
    void skipComment();

    std::string& m_text;
    std::size_t m_read = 0;
    std::size_t m_written = 0;
    std::uint32_t m_line = 1;
    std::uint32_t m_firstLine = 1;
};

} // namespace gantry
