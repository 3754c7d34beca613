#include "app/exchange/sheet_numbers.h"

#include "core/base/error.h"
#include "core/base/number_text.h"

#include <QRegularExpression>

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

QString tidied(std::string_view cell)
{
    static const QRegularExpression spaces(R"(\s|^\+)");
    return QString::fromStdString(std::string(cell))
        .normalized(QString::NormalizationForm_KC)
        .replace(QChar(0x2212), '-')
        .remove(spaces);
}

/// As in 1,500 or 12,345.6, where the mark may part thousands.
bool isGroupedBy(char mark, const QString& number)
{
    static const QRegularExpression byComma(R"(^-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$)");
    static const QRegularExpression byPoint(R"(^-?[1-9]\d{0,2}(\.\d{3})+(,\d*)?$)");
    return (mark == ',' ? byComma : byPoint).match(number).hasMatch();
}

} // namespace

SheetNumbers::SheetNumbers(std::span<const SheetRow> rows, std::span<const std::size_t> columns)
{
    for (const SheetRow& row : rows) {
        for (const std::size_t column : columns) {
            const QString number = tidied(row.cell(column));
            for (const char mark : {'.', ','}) {
                if (!m_decimalMark && number.contains(mark) && !isGroupedBy(mark, number)) {
                    m_decimalMark = mark;
                }
            }
        }
    }
}

double SheetNumbers::read(std::string_view cell) const
{
    QString number = tidied(cell);
    const bool perCent = number.endsWith('%');
    number.chop(perCent ? 1 : 0);
    if (!m_decimalMark && isGroupedBy(',', number)) {
        throw Error(
            {.cause = fmt::format("the comma in '{}' could be a decimal mark or part thousands; write it with a "
                                  "decimal point",
                                  cell)});
    }
    if (const char other = m_decimalMark == ',' ? '.' : ','; isGroupedBy(other, number)) {
        number.remove(other);
    }
    const std::optional<double> value = parseNumber(number.replace(',', '.').toStdString());
    if (!value) {
        throw Error({.cause = fmt::format("'{}' is not a number", cell.substr(0, cell.find('\n')))});
    }
    return perCent ? *value / 100 : *value;
}

} // namespace gantry
