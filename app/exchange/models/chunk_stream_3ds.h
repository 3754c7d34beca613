#pragma once

#include "app/exchange/models/chunk_id_3ds.h"
#include "core/geometry/vectors.h"

#include <bit>
#include <string>

namespace gantry {

/// Writes nested, little-endian chunks.
class ChunkStream {
public:
    void byte(std::size_t value) { m_bytes.push_back(static_cast<char>(value & 0xFFU)); }

    void word(std::size_t value)
    {
        byte(value);
        byte(value >> 8U);
    }

    void doubleWord(std::size_t value)
    {
        word(value);
        word(value >> 16U);
    }

    void number(double value) { doubleWord(std::bit_cast<std::uint32_t>(static_cast<float>(value))); }

    void vector(const Vec3& value)
    {
        number(value.x);
        number(value.y);
        number(value.z);
    }

    void text(std::string_view value) { m_bytes.append(value).push_back('\0'); }

    template <typename Body>
    void chunk(ChunkId kind, const Body& body)
    {
        const std::size_t start = m_bytes.size();
        word(static_cast<std::size_t>(kind));
        doubleWord(0);
        body();
        ChunkStream length;
        length.doubleWord(m_bytes.size() - start);
        m_bytes.replace(start + 2, 4, length.bytes());
    }

    const std::string& bytes() const { return m_bytes; }

private:
    std::string m_bytes;
};

} // namespace gantry
