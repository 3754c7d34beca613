#include "app/exchange/text_decoder.h"

#include "core/base/error.h"
#include "core/project/name_pattern.h"

#include <QString>
#include <QStringDecoder>

#include <algorithm>

namespace gantry {

std::string decodeText(std::string_view bytes, const std::string& encoding)
{
    constexpr auto whole = QStringDecoder::Flag::Stateless;
    const QByteArrayView view(bytes.data(), static_cast<qsizetype>(bytes.size()));
    const auto marked = QStringDecoder::encodingForData(view);
    QStringDecoder decoder = marked || encoding.empty() ? QStringDecoder(marked.value_or(QStringDecoder::Utf8), whole)
                                                        : QStringDecoder(encoding.c_str(), whole);
    if (!decoder.isValid()) {
        throw Error(
            {.cause = "--encoding " + quotedValue(encoding) +
                      " is not an encoding that Gantry knows; examples are windows-1252, windows-1251 and GBK"});
    }
    return QString(decoder.decode(view)).toStdString();
}

bool hasBadBytes(std::string_view text)
{
    return text.find("\xEF\xBF\xBD") != std::string_view::npos;
}

std::string badBytesAdvice(const std::string& encoding)
{
    return "is not " + (encoding.empty() ? "UTF-8" : encoding) +
           " text; give the file's encoding with --encoding, such as windows-1252, windows-1251 or GBK";
}

std::string comparable(std::string_view text)
{
    return foldCase(plainCharacters(text));
}

std::string plainCharacters(std::string_view text)
{
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) {
        return std::string(text);
    }
    return QString::fromStdString(std::string(text)).normalized(QString::NormalizationForm_KC).toStdString();
}

std::string quotedValue(std::string_view text)
{
    constexpr qsizetype longest = 60;
    QString shown = QString::fromStdString(std::string(text.substr(0, 4 * longest + 4)));
    if (shown.size() > longest) {
        shown = shown.left(shown[longest].isLowSurrogate() ? longest - 1 : longest) + QChar(0x2026);
    }
    for (QChar& character : shown) {
        if (character.category() == QChar::Other_Control) {
            character = u' ';
        }
    }
    return "'" + shown.toStdString() + "'";
}

} // namespace gantry
