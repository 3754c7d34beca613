#include "app/exchange/ifc/reader/step_text.h"

#include "app/exchange/text_decoder.h"

#include <QByteArray>

#include <algorithm>

namespace gantry {
namespace {

constexpr std::string_view hexDigits = "0123456789ABCDEFabcdef";

std::string fromHex(std::string_view digits, const std::string& encoding)
{
    const QByteArray bytes = QByteArray::fromHex(QByteArray(digits.data(), static_cast<qsizetype>(digits.size())));
    return decodeText(bytes.toStdString(), encoding);
}

} // namespace

std::string unescapedStepText(std::string_view text)
{
    std::string plain;
    std::string page = "ISO-8859-1";
    while (!text.empty()) {
        std::size_t used = 1;
        if (text.front() != '\\' && text.front() != '\'') {
            used = std::min(text.find_first_of("\\'"), text.size());
            plain += text.substr(0, used);
        } else if (text.starts_with("''") || text.starts_with("\\\\")) {
            plain += text.front();
            used = 2;
        } else if (text.starts_with("\\X2\\") || text.starts_with("\\X4\\")) {
            used = std::min(text.find_first_not_of(hexDigits, 4), text.size());
            plain += fromHex(text.substr(4, used - 4), text[2] == '2' ? "UTF-16BE" : "UTF-32BE");
            used += text.substr(used).starts_with("\\X0\\") ? 4 : 0;
        } else if (text.starts_with("\\X\\") && std::min(text.find_first_not_of(hexDigits, 3), text.size()) >= 5) {
            plain += fromHex(text.substr(3, 2), "ISO-8859-1");
            used = 5;
        } else if (text.starts_with("\\S\\") && text.size() > 3 && text[3] >= ' ' && text[3] <= '~') {
            plain += decodeText(std::string(1, static_cast<char>(text[3] + 128)), page);
            used = text.substr(3).starts_with("''") ? 5 : 4;
        } else if (text.starts_with("\\P") && text.size() > 3 && text[2] >= 'A' && text[2] <= 'I' && text[3] == '\\') {
            page.back() = static_cast<char>(text[2] - 'A' + '1');
            used = 4;
        } else {
            plain += text.front();
        }
        text.remove_prefix(used);
    }
    std::erase(plain, '\0');
    return plain;
}

} // namespace gantry
