#include "app/exchange/schedules/text_file.h"

#include "app/exchange/input_file.h"
#include "app/exchange/text_decoder.h"

#include <QByteArrayView>

namespace gantry {

std::string decodeFile(std::string bytes, const std::string& encoding)
{
    constexpr std::string_view mark = "\uFEFF";
    if ((encoding.empty() || encoding == "UTF-8") && QByteArrayView(bytes).isValidUtf8()) {
        bytes.erase(0, bytes.starts_with(mark) ? mark.size() : 0);
        return bytes;
    }
    return decodeText(bytes, encoding);
}

std::string readTextFile(const std::filesystem::path& file, const std::string& encoding, std::uint64_t limitMegabytes)
{
    std::string text = decodeFile(readFileWhole(file, limitMegabytes), encoding);
    // DOS programs end a file with Ctrl+Z.
    if (text.ends_with('\x1A')) {
        text.pop_back();
    }
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        const bool isCrLf = byte == '\r' && text[at + 1] == '\n';
        const bool isNoBreakSpace = byte == '\xC2' && text[at + 1] == '\xA0';
        text[kept++] = byte == '\r' ? '\n' : isNoBreakSpace ? ' ' : byte;
        at += isCrLf || isNoBreakSpace ? 1 : 0;
    }
    text.resize(kept);
    return text;
}

} // namespace gantry
