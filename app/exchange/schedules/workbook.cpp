#include "app/exchange/schedules/workbook.h"

#include "app/exchange/schedules/cell_format.h"
#include "app/exchange/schedules/cell_text.h"
#include "app/exchange/schedules/repeated_warning.h"
#include "app/exchange/schedules/schedule_limits.h"
#include "app/exchange/schedules/task_list.h"
#include "app/exchange/schedules/xml_file.h"
#include "app/exchange/schedules/zip_file.h"
#include "app/exchange/text_decoder.h"
#include "core/base/error.h"
#include "core/base/path_text.h"
#include "core/project/name_pattern.h"

#include <QString>
#include <fmt/format.h>

#include <charconv>
#include <map>

// liborcus 0.17 passes over inline strings, ISO dates and sheets with an absolute address without a word, and does not
// tell a workbook's date system or a cell's indent. So the few parts that hold values are read here.

namespace gantry {
namespace {

pugi::xml_node childCalled(pugi::xml_node parent, std::string_view name)
{
    return parent.find_child([&](pugi::xml_node child) { return localName(child.name()) == name; });
}

template <typename Visit>
void forEachChild(pugi::xml_node parent, std::string_view name, const Visit& visit)
{
    for (pugi::xml_node child = parent.first_child(); child; child = child.next_sibling()) {
        if (localName(child.name()) == name) {
            visit(child);
        }
    }
}

/// Characters that XML cannot hold are written like _x000D_.
std::string unescaped(std::string_view text)
{
    constexpr std::size_t length = 7;
    std::string plain;
    std::size_t copied = 0;
    for (std::size_t at = text.find("_x"); at != std::string_view::npos && at + length <= text.size();
         at = text.find("_x", std::max(at + 1, copied))) {
        std::uint16_t code = 0;
        const char* end = &text[at + length - 1];
        if (*end == '_' && std::from_chars(&text[at + 2], end, code, 16).ptr == end) {
            plain.append(text, copied, at - copied).append(QString(QChar(code)).toStdString());
            copied = at + length;
        }
    }
    return plain.append(text, copied);
}

/// Plain, or in runs of different fonts. The phonetic guides of Japanese text are left out.
std::string stringIn(pugi::xml_node item)
{
    std::string text = textIn(childCalled(item, "t"));
    forEachChild(item, "r", [&](pugi::xml_node run) { text += textIn(childCalled(run, "t")); });
    return unescaped(text);
}

struct CellAddress {
    std::size_t column = 0; ///< From 0.
    std::size_t row = 0;    ///< From 1.
};

/// Such as "AB12".
std::optional<CellAddress> addressIn(std::string_view text)
{
    const std::size_t letters = std::min(text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ"), text.size());
    CellAddress address;
    const char* end = std::to_address(text.end());
    if (letters == 0 || letters > 3 || letters == text.size() ||
        std::from_chars(&text[letters], end, address.row).ptr != end) {
        return std::nullopt;
    }
    for (const char letter : text.substr(0, letters)) {
        address.column = address.column * 26 + static_cast<std::size_t>(letter - 'A' + 1);
    }
    --address.column;
    return address;
}

struct Relationship {
    std::string type;
    std::string part;
};

class WorkbookReader {
public:
    explicit WorkbookReader(std::string bytes) : m_zip(std::move(bytes), schedule_limits::unpackedMegabytes) {}

    std::vector<NamedSheet> read(const Progress& progress)
    {
        progress.report("Reading the workbook", 0);
        std::string name;
        for (const auto& [id, target] : relationshipsOf("")) {
            name = target.type == "officeDocument" ? target.part : name;
        }
        constexpr std::size_t longestName = 200;
        const auto workbook = name.ends_with(".bin") || name.size() > longestName ? nullptr : open(name);
        if (!workbook || localName(workbook->root().name()) != "workbook") {
            throw Error(
                {.cause = "is an archive, but not an XLSX workbook; unpack it, or save the sheet as XLSX or CSV"});
        }
        m_countsFrom1904 = childCalled(workbook->root(), "workbookPr").attribute("date1904").as_bool();
        const auto parts = relationshipsOf(name);
        for (const auto& [id, target] : parts) {
            if (target.type == "sharedStrings" && m_strings.empty()) {
                forEachChild(require(target.part)->root(), "si",
                             [&](pugi::xml_node item) { m_strings.push_back(stringIn(item)); });
            } else if (target.type == "styles" && m_formats.empty()) {
                readFormats(require(target.part)->root());
            }
        }
        std::vector<NamedSheet> sheets;
        std::size_t count = 0;
        forEachChild(childCalled(workbook->root(), "sheets"), "sheet", [&](pugi::xml_node entry) {
            if (++count > schedule_limits::sheets) {
                throw Error(
                    {.cause = "has more than " + counted(schedule_limits::sheets, "sheet") + ", which is the limit"});
            }
            const auto id = entry.find_attribute([](pugi::xml_attribute any) { return localName(any.name()) == "id"; });
            NamedSheet sheet{.name = tidiedText(decodeText(entry.attribute("name").value(), "")),
                             .isHidden = std::string_view(entry.attribute("state").as_string("visible")) != "visible",
                             .countsFrom1904 = m_countsFrom1904};
            const auto target = parts.find(id.value());
            if (target == parts.end()) {
                throw Error({.cause = "its sheet " + quotedValue(sheet.name) + " is missing; save the workbook again"});
            }
            if (target->second.type == "worksheet") {
                readSheet(require(target->second.part)->root(), sheet, progress);
            }
            if (!sheet.rows.empty()) {
                sheets.push_back(std::move(sheet));
            }
        });
        return sheets;
    }

private:
    /// Null if there is no such part.
    std::unique_ptr<XmlFile> open(const std::string& part)
    {
        std::optional<std::string> bytes = m_zip.read(part);
        try {
            return bytes ? std::make_unique<XmlFile>(std::move(*bytes), "") : nullptr;
        } catch (const Error& error) {
            const std::string& place = error.facts().place;
            throw Error({.place = "part " + quotedValue(part) + (place.empty() ? "" : ", " + place),
                         .cause = error.facts().cause});
        }
    }

    std::unique_ptr<XmlFile> require(const std::string& part)
    {
        auto file = open(part);
        if (!file) {
            throw Error({.cause = "its part " + quotedValue(part) + " is missing; save the workbook again"});
        }
        return file;
    }

    /// By id. Parts are only ever looked up in the archive.
    std::map<std::string, Relationship> relationshipsOf(const std::string& part)
    {
        const std::string folder = part.substr(0, part.rfind('/') + 1);
        std::map<std::string, Relationship> all;
        const auto file = open(fmt::format("{}_rels/{}.rels", folder, part.substr(folder.size())));
        forEachChild(file ? file->root() : pugi::xml_node(), "Relationship", [&](pugi::xml_node entry) {
            const std::string_view type = entry.attribute("Type").value();
            const std::string target = decodeText(entry.attribute("Target").value(), "");
            std::string path =
                pathText(pathFrom(target.starts_with('/') ? target.substr(1) : folder + target).lexically_normal());
            std::ranges::replace(path, '\\', '/');
            all[entry.attribute("Id").value()] = {std::string(type.substr(type.rfind('/') + 1)), path};
        });
        return all;
    }

    void readFormats(pugi::xml_node styles)
    {
        std::map<unsigned, std::string_view> codes;
        forEachChild(childCalled(styles, "numFmts"), "numFmt", [&](pugi::xml_node format) {
            codes[format.attribute("numFmtId").as_uint()] = format.attribute("formatCode").value();
        });
        forEachChild(childCalled(styles, "cellXfs"), "xf", [&](pugi::xml_node style) {
            const unsigned id = style.attribute("numFmtId").as_uint();
            CellFormat& format = m_formats.emplace_back(CellFormat::of(id, codes[id]));
            format.indent =
                3 * std::min<std::size_t>(childCalled(style, "alignment").attribute("indent").as_uint(), 250);
        });
    }

    [[noreturn]] static void fail(const NamedSheet& sheet, const SheetRow& row, std::string cause)
    {
        throw Error(
            {.place = fmt::format("sheet {}, {}", quotedValue(sheet.name), row.place()), .cause = std::move(cause)});
    }

    void readSheet(pugi::xml_node root, NamedSheet& sheet, const Progress& progress)
    {
        std::size_t number = 0;
        std::size_t width = 0;
        m_uncalculated = {};
        forEachChild(childCalled(root, "sheetData"), "row", [&](pugi::xml_node element) {
            progress.throwIfCancelled();
            SheetRow row{.number = element.attribute("r").as_uint(static_cast<unsigned>(number + 1))};
            if (row.number <= number) {
                fail(sheet, row, "comes after a later row; save the workbook again");
            }
            number = row.number;
            std::size_t column = 0;
            forEachChild(element, "c", [&](pugi::xml_node cell) {
                if (const pugi::xml_attribute name = cell.attribute("r")) {
                    const auto address = addressIn(name.value());
                    if (!address) {
                        fail(sheet, row, quotedValue(name.value()) + " is not a cell; save the workbook again");
                    }
                    column = address->column;
                }
                readCell(cell, sheet, row, column++);
            });
            width = std::max(width, row.cells.size());
            if (!row.cells.empty()) {
                if (sheet.rows.size() > schedule_limits::rows) {
                    fail(sheet, row, "has more than " + counted(schedule_limits::rows, "row") + ", which is the limit");
                }
                sheet.rows.push_back(std::move(row));
            }
        });
        for (SheetRow& row : sheet.rows) {
            row.width = width;
        }
        forEachChild(childCalled(root, "mergeCells"), "mergeCell",
                     [&](pugi::xml_node merged) { fillDown(merged.attribute("ref").value(), sheet); });
        m_uncalculated.appendTo(sheet.warnings);
    }

    void readCell(pugi::xml_node cell, const NamedSheet& sheet, SheetRow& row, std::size_t column)
    {
        const std::size_t style = cell.attribute("s").as_uint();
        const CellFormat format = style < m_formats.size() ? m_formats[style] : CellFormat();
        std::string text = valueOf(cell, format, sheet, row);
        checkKeptText(m_textBytes += text.size());
        replaceAll(text, "\u00A0", " ");
        const std::string value = tidiedText(cellValue(text));
        if (value.empty()) {
            return;
        }
        put(sheet, row, column, value);
        if (const std::size_t indent = format.indent + indentOf(text); indent > 0) {
            row.setIndent(column, indent);
        }
    }

    std::string valueOf(pugi::xml_node cell, const CellFormat& format, const NamedSheet& sheet, const SheetRow& row)
    {
        const std::string_view type = cell.attribute("t").as_string("n");
        if (type == "inlineStr") {
            return stringIn(childCalled(cell, "is"));
        }
        const pugi::xml_node saved = childCalled(cell, "v");
        const std::string_view written = trimmed(saved.child_value());
        if (written.empty()) {
            const pugi::xml_node formula = childCalled(cell, "f");
            if (!formula || (saved && type == "str")) {
                return {};
            }
            m_uncalculated.add([&] {
                return row.place() + ": a formula was saved without its result; open the workbook in a spreadsheet "
                                     "and save it again";
            });
            return "=" + textIn(formula);
        }
        if (type == "b") {
            return written == "0" || written == "false" ? "FALSE" : "TRUE";
        }
        if (type != "s" && type != "n") {
            return unescaped(textIn(saved));
        }
        const auto number = parseNumber(written);
        if (!number || (type == "s" && (*number < 0 || *number >= static_cast<double>(m_strings.size())))) {
            fail(sheet, row, "a cell holds the damaged value " + quotedValue(written) + "; save the workbook again");
        }
        return type == "s" ? m_strings[static_cast<std::size_t>(*number)] : format.textOf(*number, m_countsFrom1904);
    }

    void put(const NamedSheet& sheet, SheetRow& row, std::size_t column, const std::string& value)
    {
        if (column >= schedule_limits::columns) {
            fail(sheet, row, "has more than " + counted(schedule_limits::columns, "column") + ", which is the limit");
        }
        if (value.size() > schedule_limits::valueBytes) {
            fail(sheet, row,
                 "has a cell of more than " + counted(schedule_limits::valueBytes, "byte") + ", which is the limit");
        }
        m_cells += column < row.cells.size() ? 1 : column + 1 - row.cells.size();
        if (m_cells > schedule_limits::cells) {
            fail(sheet, row,
                 "the workbook has more than " + counted(schedule_limits::cells, "cell") + ", which is the limit");
        }

        row.cells.resize(std::max(row.cells.size(), column + 1));
        row.cells[column] = value;
    }

    /// A cell that is merged down a column holds for every row beside it. One merged across, as a title is, stays one.
    void fillDown(std::string_view range, NamedSheet& sheet)
    {
        const std::size_t colon = range.find(':');
        const auto first = addressIn(range.substr(0, colon));
        const auto last = addressIn(range.substr(colon + 1));
        if (!first || !last) {
            return;
        }
        const auto top = std::ranges::lower_bound(sheet.rows, first->row, {}, &SheetRow::number);
        if (top == sheet.rows.end() || top->number != first->row || top->cell(first->column).empty()) {
            return;
        }
        for (auto row = top + 1; row != sheet.rows.end() && row->number <= last->row; ++row) {
            checkKeptText(m_textBytes += top->cells[first->column].size());
            put(sheet, *row, first->column, top->cells[first->column]);
        }
    }

    ZipFile m_zip;
    bool m_countsFrom1904 = false;
    std::vector<std::string> m_strings;
    std::vector<CellFormat> m_formats;
    std::size_t m_cells = 0;
    std::size_t m_textBytes = 0;
    RepeatedWarning m_uncalculated;
};

} // namespace

std::vector<NamedSheet> readWorkbook(std::string bytes, const Progress& progress)
{
    return WorkbookReader(std::move(bytes)).read(progress);
}

} // namespace gantry
