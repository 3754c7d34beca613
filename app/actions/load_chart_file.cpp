#include "app/actions/load_chart_file.h"

#include "app/exchange/named_error.h"
#include "app/exchange/schedules/sheet.h"
#include "app/exchange/schedules/sheet_file.h"
#include "app/exchange/sheet_numbers.h"
#include "app/exchange/text_decoder.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/scene/cranes/load_chart.h"

#include <QRegularExpression>

#include <fmt/format.h>

#include <cmath>

namespace gantry {
namespace {

enum class Quantity { Radius, Capacity };

struct Unit {
    const char* words; ///< A regular expression.
    Quantity quantity;
    double size;          ///< In metres or tonnes.
    bool isSmall = false; ///< Nobody gives three decimals of it, so a mark before three digits groups thousands.
};

// The first of each quantity is its default.
constexpr auto units = std::to_array<Unit>({
    {"m|metres?|meters?", Quantity::Radius, 1},
    {"mm", Quantity::Radius, 0.001, true},
    {"ft|feet", Quantity::Radius, 0.3048},
    {"(?<!us |short )t|te|mt|tonnes?|metric tons?", Quantity::Capacity, 1},
    {"kgs?", Quantity::Capacity, 0.001, true},
    {"kips?|1,?000 ?lbs?", Quantity::Capacity, 0.45359237},
    {"lbs?|pounds", Quantity::Capacity, 0.00045359237, true},
    {"ust|(us|short) (t|tons?)", Quantity::Capacity, 0.90718474},
    {"kn", Quantity::Capacity, 1 / 9.80665},
});

QString plain(std::string_view cell)
{
    return QString::fromStdString(comparable(cell)).trimmed();
}

bool holdsWord(const QString& text, const char* words)
{
    return text.contains(QRegularExpression(QStringLiteral("(?<![a-z])(%1)(?![a-z])").arg(QString::fromUtf8(words))));
}

const Unit* unitIn(const QString& text, Quantity quantity)
{
    for (const Unit& unit : units) {
        if (unit.quantity == quantity && holdsWord(text, unit.words)) {
            return &unit;
        }
    }
    return nullptr;
}

bool startsAsNumber(std::string_view cell)
{
    static const QRegularExpression number(QStringLiteral("^[-+]?[.,]?[0-9]"));
    return plain(cell).contains(number);
}

std::optional<Quantity> headingIn(std::string_view cell)
{
    const QString text = plain(cell);
    const bool radius = holdsWord(text, "radius|radii|outreach|reach|r");
    const bool capacity = holdsWord(text, "capacity|capacities|load|swl|wll|weight|tonnes|tons|t|kg|lbs?|kips");
    if (startsAsNumber(cell) || !(radius || capacity)) {
        return std::nullopt;
    }
    // "Load radius" is a radius, and "Capacity at radius" a capacity.
    return radius && !holdsWord(text, "at") ? Quantity::Radius : Quantity::Capacity;
}

struct Cell {
    std::string_view text;
    std::size_t row = 0;
};

/// One column of the chart or, where it runs across the page, one row.
struct Series {
    Quantity quantity;
    Cell heading;
    std::vector<Cell> cells;
    QString remarks; ///< Between the heading and the first number.
};

[[noreturn]] void refuse(const Cell& cell, std::string cause)
{
    throw Error({.place = fmt::format("row {}", cell.row), .cause = std::move(cause)});
}

/// The number at the start of a cell, and what follows it.
std::pair<QString, QString> numberAndUnit(std::string_view cell)
{
    static const QRegularExpression parts(QStringLiteral("^(.*[0-9])(.*)$"));
    const QRegularExpressionMatch match = parts.match(plain(cell));
    return {match.captured(1), match.captured(2).trimmed()};
}

SheetNumbers numbersOf(const Series& radii, const Series& capacities)
{
    Sheet numbers;
    for (const Series* series : {&radii, &capacities}) {
        for (const Cell& cell : series->cells) {
            if (startsAsNumber(cell.text)) {
                numbers.push_back({.cells = {numberAndUnit(cell.text).first.toStdString()}});
            }
        }
    }
    return {numbers, std::array<std::size_t, 1>{0}};
}

double valueIn(const Cell& cell, const Series& series, const SheetNumbers& numbers)
{
    const std::string_view what = series.quantity == Quantity::Radius ? "radius" : "capacity";
    auto [number, ownUnit] = numberAndUnit(cell.text);
    const QString unitText = ownUnit.isEmpty() ? plain(series.heading.text) + series.remarks : ownUnit;
    const Unit* unit = unitIn(unitText, series.quantity);
    if (unit == nullptr && holdsWord(unitText, "tons?")) {
        refuse(cell, "tons may be metric or US; write 't' or 'US tons'");
    }
    if (unit == nullptr && ownUnit.isEmpty()) {
        unit = &*std::ranges::find(units, series.quantity, &Unit::quantity);
    }
    if (unit == nullptr || number.isEmpty()) {
        refuse(cell, cell.text.empty()
                         ? fmt::format("the {} is missing", what)
                         : fmt::format("the {} {} is not a number in a known unit", what, quotedValue(cell.text)));
    }
    static const QRegularExpression thousands(QStringLiteral("[.,](?=[0-9]{3}(?![0-9]))"));
    try {
        return std::round(numbers.read((unit->isSmall ? number.remove(thousands) : number).toStdString()) * unit->size *
                          1e6) /
               1e6;
    } catch (const Error& error) {
        refuse(cell, error.facts().cause);
    }
}

/// Those that have headings: the columns under one row, or else rows that each start with theirs.
std::vector<Series> headedSeries(const Sheet& sheet)
{
    std::vector<Series> across;
    for (auto row = sheet.begin(); row != sheet.end(); ++row) {
        std::vector<Series> down;
        for (std::size_t column = 0; column < row->cells.size(); ++column) {
            if (const std::optional<Quantity> quantity = headingIn(row->cell(column))) {
                Series& series = down.emplace_back(Series{*quantity, {row->cell(column), row->number}});
                for (auto below = std::next(row); below != sheet.end(); ++below) {
                    series.cells.push_back({below->cell(column), below->number});
                }
            }
        }
        const bool hasNumbers = std::ranges::any_of(row->cells, startsAsNumber);
        if (!hasNumbers && down.size() > 1 && std::ranges::count(down, Quantity::Radius, &Series::quantity) > 0) {
            return down;
        }
        if (hasNumbers && !down.empty()) {
            Series& series = across.emplace_back(Series{down.front().quantity, down.front().heading});
            for (const std::string& cell : row->cells) {
                series.cells.push_back(
                    {cell.data() == series.heading.text.data() ? "" : std::string_view(cell), row->number});
            }
        }
    }
    return std::ranges::count(across, Quantity::Radius, &Series::quantity) > 0 ? across : std::vector<Series>();
}

/// With headings in words that are not known, or none, there must be just two columns.
std::vector<Series> plainSeries(const Sheet& sheet)
{
    const auto first = std::ranges::find_if(
        sheet, [](const SheetRow& row) { return std::ranges::count_if(row.cells, startsAsNumber) > 1; });
    if (first == sheet.end()) {
        return {};
    }
    const auto left =
        static_cast<std::size_t>(std::ranges::find_if(first->cells, startsAsNumber) - first->cells.begin());
    std::vector<Series> both{{Quantity::Radius}, {Quantity::Capacity}};
    for (std::size_t index = 0; index < both.size(); ++index) {
        if (first != sheet.begin()) {
            both[index].heading = {std::prev(first)->cell(left + index), std::prev(first)->number};
        }
        for (auto row = first; row != sheet.end(); ++row) {
            if (row->cells.size() > left + 2) {
                refuse({.row = row->number}, "there are more than two columns; keep the radius and one capacity, or "
                                             "head them 'radius' and 'capacity'");
            }
            both[index].cells.push_back({row->cell(left + index), row->number});
        }
    }
    return both;
}

const Series& onlySeries(const std::vector<Series>& all, Quantity quantity)
{
    const auto first = std::ranges::find(all, quantity, &Series::quantity);
    if (first == all.end()) {
        throw Error(
            {.cause = "a load chart needs a column of radii and one of capacities, headed 'radius' and 'capacity'"});
    }
    if (const auto second = std::ranges::find(std::next(first), all.end(), quantity, &Series::quantity);
        second != all.end()) {
        refuse(second->heading, fmt::format("both {} and {} could be meant; keep only the one for this crane as rigged",
                                            quotedValue(first->heading.text), quotedValue(second->heading.text)));
    }
    return *first;
}

std::vector<Capacity> loadChartFrom(const Sheet& sheet)
{
    constexpr std::size_t mostOtherLines = 100;
    constexpr std::size_t mostCells = 20'000;
    std::size_t cells = 0;
    for (const SheetRow& row : sheet) {
        cells += row.cells.size();
    }
    if (sheet.size() > mostChartRows + mostOtherLines || cells > mostCells) {
        throw Error({.cause = fmt::format("it is too large for a load chart, which has at most {} rows",
                                          formatCount(mostChartRows))});
    }
    std::vector<Series> all = headedSeries(sheet);
    all = all.empty() ? plainSeries(sheet) : all;
    Series radii = onlySeries(all, Quantity::Radius);
    Series capacities = onlySeries(all, Quantity::Capacity);
    const SheetNumbers numbers = numbersOf(radii, capacities);

    std::vector<Capacity> chart;
    for (std::size_t index = 0; index < std::max(radii.cells.size(), capacities.cells.size()); ++index) {
        const auto cellOf = [&](const Series& series) {
            return index < series.cells.size() ? series.cells[index] : Cell{.row = series.heading.row};
        };
        const Cell radius = cellOf(radii);
        const Cell capacity = cellOf(capacities);
        if (!startsAsNumber(radius.text) && !startsAsNumber(capacity.text)) {
            // Units in a row of their own, or a note.
            if (chart.empty()) {
                radii.remarks += ' ' + plain(radius.text);
                capacities.remarks += ' ' + plain(capacity.text);
            }
            continue;
        }
        // Makers print a dash where the crane may lift nothing.
        static const QRegularExpression dash(QStringLiteral("^\\p{Pd}+$"));
        const Capacity row{valueIn(radius, radii, numbers),
                           plain(capacity.text).contains(dash) ? 0 : valueIn(capacity, capacities, numbers)};
        if (const std::string fault = faultInChartRow(row, chart); !fault.empty()) {
            refuse(capacity, fault);
        }
        chart.push_back(row);
    }
    if (chart.empty()) {
        throw Error({.cause = "the load chart has no rows of numbers"});
    }
    std::ranges::sort(chart, {}, &Capacity::radiusMetres);
    return chart;
}

} // namespace

std::vector<Capacity> readLoadChart(const std::filesystem::path& file, const std::string& encoding)
{
    const Sheet sheet = readSheetFile(file, encoding);
    try {
        return loadChartFrom(sheet);
    } catch (const Error&) {
        rethrowNaming(file);
    }
}

} // namespace gantry
