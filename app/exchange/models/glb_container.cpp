#include "app/exchange/models/glb_container.h"

#include "core/base/error.h"
#include "core/base/number_text.h"

#include <QtEndian>

#include <fmt/format.h>

namespace gantry {
namespace {

constexpr std::size_t chunkHeaderBytes = 8;
constexpr std::string_view jsonChunk = "JSON";
constexpr std::string_view binaryChunk("BIN\0", 4);

std::size_t numberAt(std::string_view bytes, std::size_t offset)
{
    return qFromLittleEndian<std::uint32_t>(bytes.data() + offset);
}

void appendNumber(std::string& bytes, std::size_t value)
{
    bytes.resize(bytes.size() + 4);
    qToLittleEndian(static_cast<std::uint32_t>(value), &bytes[bytes.size() - 4]);
}

std::size_t padded(std::size_t bytes)
{
    return (bytes + 3) / 4 * 4;
}

} // namespace

GlbParts glbParts(std::string_view file)
{
    if (file.size() < glbJsonOffset) {
        throw Error({.cause = "is cut short after " + counted(file.size(), "byte") + "; copy or export it again"});
    }
    if (numberAt(file, 4) != 2) {
        throw Error({.cause = "is not a glTF 2 model; export the model as glTF 2"});
    }
    if (numberAt(file, 8) > file.size()) {
        throw Error({.cause = fmt::format("is cut short: it ends at byte {} of {}; copy or export it again",
                                          formatCount(file.size()), formatCount(numberAt(file, 8)))});
    }
    GlbParts parts;
    const std::size_t end = numberAt(file, 8);
    for (std::size_t at = glbJsonOffset - chunkHeaderBytes; at + chunkHeaderBytes <= end;) {
        const std::size_t length = numberAt(file, at);
        if (length > end - at - chunkHeaderBytes) {
            throw Error({.place = "byte " + formatCount(at),
                         .cause = "the file is damaged (a section has an impossible length); copy or export it again"});
        }
        if (const std::string_view kind = file.substr(at + 4, 4); kind == jsonChunk || kind == binaryChunk) {
            (kind == jsonChunk ? parts.json : parts.binary) = file.substr(at + chunkHeaderBytes, length);
        }
        at += chunkHeaderBytes + padded(length);
    }
    return parts;
}

std::string glbFile(const GlbParts& parts)
{
    const std::size_t length = glbJsonOffset + padded(parts.json.size()) +
                               (parts.binary.empty() ? 0 : chunkHeaderBytes + padded(parts.binary.size()));
    if (length > std::numeric_limits<std::uint32_t>::max()) {
        throw Error({.cause = "a GLB file holds at most 4 GB, and this model needs more"});
    }
    std::string file = "glTF";
    file.reserve(length);
    appendNumber(file, 2);
    appendNumber(file, length);
    const auto appendChunk = [&](std::string_view kind, std::string_view content, char padding) {
        appendNumber(file, padded(content.size()));
        file.append(kind).append(content).append(padded(content.size()) - content.size(), padding);
    };
    appendChunk(jsonChunk, parts.json, ' ');
    if (!parts.binary.empty()) {
        appendChunk(binaryChunk, parts.binary, '\0');
    }
    return file;
}

} // namespace gantry
