#include "app/exchange/models/reader/chunks_3ds.h"

#include "app/exchange/models/reader/model_draft.h"
#include "core/base/error.h"
#include "core/base/number_text.h"

#include <fmt/format.h>

namespace gantry {
namespace {

constexpr std::size_t headerBytes = 6;

} // namespace

Chunk::Chunk(std::string_view file, std::size_t offset, std::size_t limit)
    : m_file(file), m_offset(offset), m_at(offset), m_end(limit)
{
    m_id = static_cast<ChunkId>(read<std::uint16_t>());
    const std::size_t length = read<std::uint32_t>();
    if (length < headerBytes || length > limit - offset) {
        fail("a section has an impossible length");
    }
    m_end = offset + length;
}

Chunk Chunk::outermost(std::string_view file)
{
    // A TIFF picture starts with the same two bytes.
    if (!file.starts_with("MM") || (file.starts_with(std::string_view("MM\0*\0\0\0", 7)))) {
        throw Error({.cause = "is not a 3DS model, whatever its name says; export the model as 3DS"});
    }
    if (file.size() < headerBytes) {
        throw Error({.cause = "is cut short after " + counted(file.size(), "byte") + "; copy or export it again"});
    }
    const std::size_t length = qFromLittleEndian<std::uint32_t>(file.data() + 2);
    if (length > file.size()) {
        throw Error({.cause = fmt::format("is cut short: it ends at byte {} of {}; copy or export it again",
                                          formatCount(file.size()), formatCount(length))});
    }
    return {file, 0, file.size()};
}

std::optional<Chunk> Chunk::nextChild()
{
    // Some exporters pad a chunk by a few bytes.
    if (bytesLeft() < headerBytes) {
        return std::nullopt;
    }
    const Chunk child(m_file, m_at, m_end);
    m_at = child.m_end;
    return child;
}

Vec3 Chunk::readPoint()
{
    return Vec3{read<float>(), read<float>(), read<float>()};
}

std::string_view Chunk::readName()
{
    constexpr std::size_t longest = 1000;
    const std::size_t length = m_file.substr(m_at, std::min(bytesLeft(), longest + 1)).find('\0');
    if (length == std::string_view::npos) {
        fail("a name does not end");
    }
    return {take(length + 1), length};
}

void Chunk::fail(std::string_view fault) const
{
    refuseAsDamaged(fault, "byte " + formatCount(m_offset));
}

} // namespace gantry
