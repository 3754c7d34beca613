#pragma once

#include "app/exchange/models/chunk_id_3ds.h"
#include "core/geometry/vectors.h"

#include <QtEndian>

#include <cstdint>
#include <optional>
#include <string_view>

namespace gantry {

/// Reads one chunk of a 3DS file from front to back, and throws, naming the byte, rather than pass its end. A chunk is
/// a two-byte id, a four-byte length that includes those six, its own data, and then chunks within it.
class Chunk {
public:
    /// The chunk that holds all others. Throws if the file is not 3DS, or is cut short.
    static Chunk outermost(std::string_view file);

    ChunkId id() const { return m_id; }
    std::size_t offset() const { return m_offset; }
    std::size_t bytesLeft() const { return m_end - m_at; }

    std::optional<Chunk> nextChild();

    template <typename Number>
    Number read()
    {
        return qFromLittleEndian<Number>(take(sizeof(Number)));
    }

    Vec3 readPoint();

    /// As bytes, in whatever encoding the file has.
    std::string_view readName();

    /// That many bytes, for a list that is read later.
    std::string_view readBytes(std::size_t bytes) { return {take(bytes), bytes}; }

    void skip(std::size_t bytes) { take(bytes); }

    [[noreturn]] void fail(std::string_view fault) const;

private:
    Chunk(std::string_view file, std::size_t offset, std::size_t limit);

    const char* take(std::size_t bytes)
    {
        if (bytes > bytesLeft()) {
            fail("a section is too short for what it lists");
        }
        m_at += bytes;
        return m_file.data() + m_at - bytes;
    }

    std::string_view m_file;
    ChunkId m_id = ChunkId::Main;
    std::size_t m_offset = 0;
    std::size_t m_at = 0;
    std::size_t m_end = 0;
};

} // namespace gantry
