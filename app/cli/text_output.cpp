#include "app/cli/text_output.h"

#include "core/project/utf8.h"

#include <fmt/ranges.h>
#include <utf8proc.h>

#include <algorithm>

namespace gantry {
namespace {

/// Calls `visit(character, its bytes)`.
template <typename Visit>
void forEachCharacter(std::string_view text, const Visit& visit)
{
    while (!text.empty()) {
        const Utf8Character character = firstCharacter(text);
        visit(std::max(character.code, 0), character.bytes);
        text.remove_prefix(character.bytes.size());
    }
}

std::size_t widthOf(std::string_view text)
{
    std::size_t width = 0;
    forEachCharacter(text, [&](utf8proc_int32_t character, std::string_view) {
        width += static_cast<std::size_t>(utf8proc_charwidth(character));
    });
    return width;
}

} // namespace

std::string printable(std::string_view text)
{
    std::string safe;
    forEachCharacter(text, [&](utf8proc_int32_t character, std::string_view bytes) {
        safe += utf8proc_category(character) == UTF8PROC_CATEGORY_CC ? " " : bytes;
    });
    return safe;
}

std::string metresText(double metres)
{
    return fmt::format("{}", std::round(metres * 1000) / 1000 + 0.0);
}

std::string pointText(const Vec3& point)
{
    return fmt::format("{},{},{}", metresText(point.x), metresText(point.y), metresText(point.z));
}

std::string sizeText(const Box& box)
{
    const Vec3 size = box.size();
    return fmt::format("{} x {} x {}", metresText(size.x), metresText(size.y), metresText(size.z));
}

std::string timeText(SiteTime time)
{
    const std::string text = formatTime(time);
    return formatDate(time) + ' ' + text.substr(text.find('T') + 1, 5);
}

std::string tableText(const std::vector<TextRow>& rows)
{
    return fmt::to_string(fmt::join(tableLines(rows), ""));
}

std::vector<std::string> tableLines(const std::vector<TextRow>& rows)
{
    struct Column {
        std::size_t width = 0;
        bool numeric = true;
    };
    std::vector<Column> columns(rows.empty() ? 0 : rows.front().size());
    for (const TextRow& row : rows) {
        for (std::size_t index = 0; index < columns.size(); ++index) {
            Column& column = columns[index];
            column.width = std::max(column.width, widthOf(printable(row[index])));
            column.numeric = column.numeric && (&row == &rows.front() ||
                                                row[index].find_first_not_of("0123456789,.") == std::string::npos);
        }
    }
    std::vector<std::string> lines;
    for (const TextRow& row : rows) {
        std::string line;
        for (std::size_t index = 0; index < columns.size(); ++index) {
            const std::string cell = printable(row[index]);
            const std::string padding(columns[index].width - widthOf(cell), ' ');
            line.append(columns[index].numeric ? padding + cell : cell + padding).append("  ");
        }
        lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1) + '\n');
    }
    return lines;
}

} // namespace gantry
