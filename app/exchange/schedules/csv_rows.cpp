#include "app/exchange/schedules/csv_rows.h"

#include "app/exchange/schedules/cell_text.h"
#include "app/exchange/schedules/schedule_limits.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/project/name_pattern.h"

#include <csv.h>

#include <algorithm>
#include <utility>

namespace gantry {
namespace {

class CsvParser {
public:
    explicit CsvParser(char separator) : m_separator(separator)
    {
        csv_init(&m_parser, 0);
        csv_set_delim(&m_parser, static_cast<unsigned char>(separator));
        csv_set_blk_size(&m_parser, schedule_limits::valueBytes);
    }

    CsvParser(const CsvParser&) = delete;
    CsvParser& operator=(const CsvParser&) = delete;
    ~CsvParser() { csv_free(&m_parser); }

    /// Stops at the first fault.
    void parse(std::string_view text, const Progress& progress)
    {
        for (std::size_t at = 0, lines = 0; at < text.size() && m_fault.empty(); ++lines) {
            if (lines % 4096 == 0) {
                progress.report("Reading the schedule", static_cast<double>(at) / static_cast<double>(text.size()));
            }
            const std::size_t end = std::min(text.find('\n', at), text.size());
            parseLine(text.substr(at, end - at));
            at = end + 1;
        }
        if (m_isInsideRow) {
            fail(unclosedQuote);
        }
    }

    Sheet takeRows() { return std::move(m_rows); }

    void throwIfFaulty() const
    {
        if (!m_fault.empty()) {
            throw Error({.place = m_faultPlace, .cause = m_fault});
        }
    }

private:
    static constexpr std::string_view unclosedQuote =
        "a quote (\") opens here and is never closed; close it or remove it, or save the file again if it is cut short";

    /// People type 6" for inches, so a line is read leniently. One that continues a quoted cell is read strictly, or a
    /// forgotten quote would swallow rows up to the next quote.
    void parseLine(std::string_view line)
    {
        csv_set_opts(&m_parser, m_isInsideRow ? CSV_REPALL_NL | CSV_STRICT : CSV_REPALL_NL);
        m_isInsideRow = true;
        // libcsv drops the spaces before a cell, so they are counted on the way in.
        for (std::size_t at = 0; at < line.size() && m_fault.empty();) {
            const std::size_t end = std::min(line.find(m_separator, at), line.size());
            if (!m_indent) {
                m_indent = indentOf(line.substr(at, end - at));
            }
            feed(line.substr(at, end + 1 - at));
            at = end + 1;
        }
        feed("\n");
    }

    void feed(std::string_view piece)
    {
        if (csv_parse(&m_parser, piece.data(), piece.size(), onCell, onRowEnd, this) != piece.size()) {
            fail(unclosedQuote);
        }
    }

    static void onCell(void* bytes, std::size_t size, void* parser)
    {
        static_cast<CsvParser*>(parser)->addCell({static_cast<const char*>(bytes), size});
    }

    static void onRowEnd(int, void* parser) { static_cast<CsvParser*>(parser)->endRow(); }

    void addCell(std::string_view text)
    {
        ++m_row.width;
        const std::size_t indent = std::max(std::exchange(m_indent, {}).value_or(0), indentOf(text));
        const std::string_view value = cellValue(text);
        if (value.empty() || !m_fault.empty()) {
            return;
        }
        if (m_row.width > schedule_limits::columns) {
            fail("has more than " + formatCount(schedule_limits::columns) + " columns, which is the limit");
        } else if (value.size() > schedule_limits::valueBytes) {
            fail("has a cell of more than " + formatCount(schedule_limits::valueBytes) + " bytes, which is the limit");
        } else {
            m_row.cells.resize(m_row.width - 1);
            m_row.cells.emplace_back(value);
            if (indent > 0) {
                m_row.setIndent(m_row.width - 1, indent);
            }
        }
    }

    void endRow()
    {
        m_isInsideRow = false;
        m_indent.reset();
        m_cells += m_row.cells.size();
        if (m_rows.size() > schedule_limits::rows || m_cells > schedule_limits::cells) {
            fail("the table has more than " + formatCount(schedule_limits::rows) + " rows or " +
                 formatCount(schedule_limits::cells) + " cells, which is the limit; split it");
        }
        const std::size_t next = m_row.number + 1;
        if (!m_row.cells.empty() && m_fault.empty()) {
            m_rows.push_back(std::move(m_row));
        }
        m_row = {.number = next};
    }

    /// Nothing may be thrown through libcsv.
    void fail(std::string_view cause)
    {
        if (m_fault.empty()) {
            m_fault = cause;
            m_faultPlace = m_row.place();
        }
    }

    char m_separator;
    csv_parser m_parser{};
    std::optional<std::size_t> m_indent; ///< Of the cell that has begun.
    Sheet m_rows;
    SheetRow m_row{.number = 1};
    std::size_t m_cells = 0;
    bool m_isInsideRow = false;
    std::string m_fault;
    std::string m_faultPlace;
};

} // namespace

Sheet readCsvRows(std::string_view text, char separator, const Progress& progress)
{
    CsvParser parser(separator);
    parser.parse(text, progress);
    parser.throwIfFaulty();
    return parser.takeRows();
}

Sheet peekCsvRows(std::string_view text, char separator)
{
    CsvParser parser(separator);
    parser.parse(text.substr(0, schedule_limits::valueBytes), {});
    return parser.takeRows();
}

} // namespace gantry
