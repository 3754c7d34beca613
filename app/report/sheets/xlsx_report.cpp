#include "app/report/sheets/xlsx_report.h"

#include "app/exchange/input_file.h"
#include "app/exchange/schedules/zip_file.h"
#include "app/report/report_colours.h"
#include "app/report/report_text.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/base/path_text.h"

#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <fmt/format.h>
#include <pugixml.hpp>
#include <xlsxwriter.h>

namespace gantry {
namespace {

constexpr qsizetype mostCharactersInACell = 32'767;
constexpr std::uint64_t largestWorkbookMegabytes = 4000;
constexpr double widestColumn = 60;
constexpr int picturePixels = 520;
constexpr double pictureScale = 0.5;

/// Excel counts days from the end of 1899, and has no dates before March 1900 right.
std::optional<double> serialOf(SiteTime time)
{
    const double days = std::chrono::duration<double, std::chrono::days::period>(time - siteTime(1899, 12, 30)).count();
    return days >= 61 ? std::optional(days) : std::nullopt;
}

std::string numberFormatOf(const ReportTable::Column& column)
{
    const std::string decimals = column.decimals > 0 ? '.' + std::string(column.decimals, '0') : "";
    switch (column.kind) {
    case CellKind::Number:
        return '0' + decimals;
    case CellKind::Percent:
        return '0' + decimals + '%';
    case CellKind::Date:
        return "yyyy-mm-dd";
    case CellKind::Time:
        return "yyyy-mm-dd hh:mm";
    default:
        // So that text stays text when someone edits the cell.
        return "@";
    }
}

/// In the widths of a digit. The title leaves room for its filter's button.
double widthOf(const ReportTable& table, std::size_t index)
{
    const ReportTable::Column& column = table.columns[index];
    std::size_t widest = column.title.size() + 3;
    for (const ReportTable::Row& row : table.rows) {
        widest = std::max(widest, cellText(row.cells[index], column).size());
    }
    return std::min(static_cast<double>(widest) + 1.5,
                    column.kind == CellKind::Text ? widestColumn * 2 / 3 : widestColumn);
}

ReportSheet aboutSheet(const Report& report)
{
    ReportTable table{.title = "About", .columns = {{"Item"}, {"Value", CellKind::LongText}}};
    table.rows = {{{"Report", joinedFacts({report.kind, report.subtitle}, ", ")}}, {{"Project", report.title}}};
    for (const std::vector<ReportFact>* facts : {&report.titleBlock, &report.figures, &report.facts}) {
        for (const ReportFact& fact : *facts) {
            table.rows.push_back({{fact.label, fact.value}});
        }
    }
    return {std::move(table)};
}

void check(lxw_error error)
{
    if (error != LXW_NO_ERROR) {
        throw Error({.cause = fmt::format("cannot be written: {}", lxw_strerror(error))});
    }
}

/// The library passes over a failed write to one of its scratch files, and packs what it got.
void checkWhole(const std::string& workbook)
{
    ZipFile archive(workbook, largestWorkbookMegabytes);
    for (const std::string& name : archive.names()) {
        const std::string part = *archive.read(name);
        const bool whole =
            name.ends_with(".jpeg")
                ? part.ends_with("\xFF\xD9")
                : static_cast<bool>(pugi::xml_document().load_buffer(part.data(), part.size(), pugi::parse_minimal));
        if (!whole) {
            throw Error({.cause = "cannot be written: the disk that holds temporary files is full"});
        }
    }
}

class XlsxWriter {
public:
    explicit XlsxWriter(ReportPictures& pictures)
        : m_pictures(pictures), m_folderName(QFile::encodeName(m_folder.path()))
    {
        if (!m_folder.isValid()) {
            throw Error({.cause = "cannot be written: no temporary folder: " + m_folder.errorString().toStdString()});
        }
        lxw_workbook_options options{.tmpdir = m_folderName.data()};
        m_book.reset(workbook_new_opt(m_file.toUtf8().constData(), &options));
        check(m_book ? LXW_NO_ERROR : LXW_ERROR_MEMORY_MALLOC_FAILED);
        m_header = workbook_add_format(m_book.get());
        format_set_bold(m_header);
        format_set_font_color(m_header, LXW_COLOR_WHITE);
        format_set_bg_color(m_header, accentColour);
    }

    void add(const ReportSheet& sheet, const Progress& progress)
    {
        const ReportTable& table = sheet.table;
        if (table.rows.size() >= LXW_ROW_MAX) {
            throw Error({.cause = fmt::format("a sheet holds at most {} rows; write a .csv file instead",
                                              formatCount(LXW_ROW_MAX - 1))});
        }
        // A sheet's name may hold a user's key, and Excel forbids some characters there.
        const bool named = workbook_validate_sheet_name(m_book.get(), table.title.c_str()) == LXW_NO_ERROR;
        const std::string name = named ? withoutControls(table.title) : "Groups";
        lxw_worksheet* page = workbook_add_worksheet(m_book.get(), name.c_str());
        check(page != nullptr ? LXW_NO_ERROR : LXW_ERROR_MEMORY_MALLOC_FAILED);

        const auto columns = static_cast<lxw_col_t>(table.columns.size());
        for (lxw_col_t column = 0; column < columns; ++column) {
            addColumn(page, table, column);
        }
        const bool pictured = !sheet.pictures.empty();
        if (pictured) {
            addPictures(page, sheet, columns, progress);
        }
        check(
            worksheet_autofilter(page, 0, 0, static_cast<lxw_row_t>(table.rows.size()), columns - (pictured ? 0 : 1)));
        worksheet_freeze_panes(page, 1, 0);
        worksheet_repeat_rows(page, 0, 0);
        worksheet_set_landscape(page);
        worksheet_fit_to_pages(page, 1, 0);
        if (sheet.charted) {
            addChart(page, name, table);
        }
    }

    std::string finish()
    {
        check(workbook_close(m_book.release()));
        std::string bytes = readFileWhole(pathFrom(m_file.toStdString()), largestWorkbookMegabytes);
        checkWhole(bytes);
        return bytes;
    }

private:
    static void addText(lxw_worksheet* page, lxw_row_t row, lxw_col_t column, std::string_view text, lxw_format* format)
    {
        QString kept = QString::fromStdString(withoutControls(text));
        // A spreadsheet reads the likes of _x1200_ as one character's code, and the library does not escape them.
        static const QRegularExpression codeOpening("_(?=x[0-9A-Fa-f]{4}_)");
        kept.replace(codeOpening, "_x005F_");
        if (kept.size() > mostCharactersInACell) {
            kept.truncate(mostCharactersInACell - (kept[mostCharactersInACell - 2].isHighSurrogate() ? 2 : 1));
            kept += u'…';
        }
        // The library copies text that is wrapped in <r> and </r> into the file as markup.
        if (kept.startsWith("<r>") && kept.endsWith("</r>")) {
            kept += u' ';
        }
        check(worksheet_write_string(page, row, column, kept.toUtf8().constData(), format));
    }

    void addColumn(lxw_worksheet* page, const ReportTable& table, lxw_col_t index)
    {
        const ReportTable::Column& column = table.columns[index];
        lxw_format* format = workbook_add_format(m_book.get());
        format_set_num_format(format, numberFormatOf(column).c_str());
        format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
        if (column.kind <= CellKind::LongText) {
            format_set_text_wrap(format);
        }
        check(worksheet_set_column(page, index, index, widthOf(table, index), nullptr));
        addText(page, 0, index, column.title, m_header);
        lxw_row_t row = 0;
        for (const ReportTable::Row& content : table.rows) {
            const ReportCell& cell = content.cells[index];
            const auto* time = std::get_if<SiteTime>(&cell.value);
            const auto* number = std::get_if<double>(&cell.value);
            const std::optional<double> value = time != nullptr     ? serialOf(*time)
                                                : number != nullptr ? std::optional(*number)
                                                                    : std::nullopt;
            ++row;
            if (value) {
                check(worksheet_write_number(page, row, index, *value, format));
            } else {
                addText(page, row, index, cellText(cell, column), format);
            }
        }
    }

    void addPictures(lxw_worksheet* page, const ReportSheet& sheet, lxw_col_t column, const Progress& progress)
    {
        constexpr int margin = 3;
        constexpr auto width = static_cast<std::uint32_t>(picturePixels * pictureScale);
        constexpr auto height = static_cast<std::uint32_t>(width / ReportPicture::aspect);
        addText(page, 0, column, "Picture", m_header);
        check(worksheet_set_column_pixels(page, column, column, width + 2 * margin, nullptr));
        lxw_row_t row = 0;
        for (const std::optional<ReportPicture>& picture : sheet.pictures) {
            progress.report("Drawing pictures", row++ / static_cast<double>(sheet.pictures.size()));
            if (!picture) {
                continue;
            }
            QImage image = m_pictures.draw(*picture, picturePixels);
            // Excel sizes a picture by its resolution, which Qt takes from the screen. This is 96 dots an inch.
            constexpr int dotsPerMetre = 3780;
            image.setDotsPerMeterX(dotsPerMetre);
            image.setDotsPerMeterY(dotsPerMetre);
            const QByteArray bytes = encodedPicture(image, "jpeg");
            lxw_image_options options{margin, margin, pictureScale, pictureScale, LXW_OBJECT_MOVE_AND_SIZE};
            check(worksheet_set_row_pixels(page, row, height + 2 * margin, nullptr));
            check(worksheet_insert_image_buffer_opt(
                page, row, column, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), &options));
        }
    }

    void addChart(lxw_worksheet* page, const std::string& name, const ReportTable& table)
    {
        lxw_chart* chart = workbook_add_chart(m_book.get(), LXW_CHART_SCATTER_STRAIGHT);
        const auto last = static_cast<lxw_row_t>(table.rows.size());
        const auto columns = static_cast<lxw_col_t>(table.columns.size());
        for (lxw_col_t column = 1; column < columns; ++column) {
            lxw_chart_series* series = chart_add_series(chart, nullptr, nullptr);
            chart_series_set_categories(series, name.c_str(), 1, 0, last, 0);
            chart_series_set_values(series, name.c_str(), 1, column, last, column);
            chart_series_set_name_range(series, name.c_str(), 0, column);
        }
        chart_axis_set_num_format(chart->x_axis, "yyyy-mm-dd");
        chart_axis_set_min(chart->x_axis, serialOf(std::get<SiteTime>(table.rows.front().cells[0].value)).value_or(0));
        chart_axis_set_num_format(chart->y_axis, "0%");
        chart_axis_set_max(chart->y_axis, 1);
        chart_legend_set_position(chart, LXW_CHART_LEGEND_BOTTOM);
        lxw_chart_options options{.x_scale = 1.8, .y_scale = 1.6};
        check(worksheet_insert_chart_opt(page, 1, columns + 1, chart, &options));
    }

    ReportPictures& m_pictures;
    QTemporaryDir m_folder;
    QByteArray m_folderName;
    QString m_file = m_folder.filePath("report.xlsx");
    std::unique_ptr<lxw_workbook, decltype(&lxw_workbook_free)> m_book{nullptr, lxw_workbook_free};
    lxw_format* m_header = nullptr;
};

} // namespace

std::string xlsxOf(const Report& report, ReportPictures& pictures, const Progress& progress)
{
    XlsxWriter writer(pictures);
    for (const ReportSheet& sheet : report.sheets) {
        writer.add(sheet, progress);
    }
    writer.add(aboutSheet(report), progress);
    return writer.finish();
}

} // namespace gantry
