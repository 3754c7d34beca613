#include "app/render/instanced_drawer.h"

#include "core/base/error.h"

#include <cmath>
#include <numeric>

namespace gantry {
namespace {

constexpr std::size_t spareVertices = 4'000'000;
constexpr std::size_t verticesPerUpload = 500'000;

std::uint32_t storedPart(const Piece& piece)
{
    return piece.shape->firstStoredPart + piece.part;
}

} // namespace

void InstancedDrawer::GrowingBuffer::write(std::size_t offset, std::span<const std::byte> bytes)
{
    if (offset + bytes.size() > capacity) {
        const std::size_t wanted = offset + offset / 2 + bytes.size();
        GlBuffer larger;
        glBindBuffer(GL_COPY_WRITE_BUFFER, larger.name());
        glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(wanted), nullptr, GL_STATIC_DRAW);
        if (glGetError() == GL_OUT_OF_MEMORY) {
            throw Error({.cause = "the graphics driver has too little memory for this model"});
        }
        if (const std::size_t kept = std::min(offset, capacity); kept > 0) {
            glBindBuffer(GL_COPY_READ_BUFFER, buffer.name());
            glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0, static_cast<GLsizeiptr>(kept));
        }
        buffer.swap(larger);
        capacity = wanted;
    }
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer.name());
    glBufferSubData(GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(bytes.size()),
                    bytes.data());
}

void InstancedDrawer::Table::fill(std::span<const std::byte> bytes, GLenum format, const ShaderProgram& program,
                                  const char* name, int unit) const
{
    glBindBuffer(GL_TEXTURE_BUFFER, buffer.name());
    glBufferData(GL_TEXTURE_BUFFER, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), GL_STREAM_DRAW);
    program.setTexture(name, unit, GL_TEXTURE_BUFFER, texture);
    glTexBuffer(GL_TEXTURE_BUFFER, format, buffer.name());
}

void InstancedDrawer::begin(const Frustum& frustum)
{
    m_eye = frustum.eye();
    m_triangles = 0;
    for (std::size_t list = 0; list < m_plain.size(); ++list) {
        m_plain[list].clear();
        m_textured[list].clear();
    }
    if (m_vertexLimit == 0 && m_vertexCount > 0) {
        m_vertexLimit = 3 * m_vertexCount + spareVertices;
    } else if (m_vertexCount > m_vertexLimit) {
        ++m_generation;
        m_parts.clear();
        m_vertexCount = m_vertexLimit = 0;
    }
}

void InstancedDrawer::addOpaque(const Piece& piece)
{
    (piece.paint.texture.name != 0 ? m_textured : m_plain)[piece.solid ? 0 : 1].push_back(piece);
}

void InstancedDrawer::drawOpaque(SurfacePrograms& programs)
{
    glEnable(GL_CULL_FACE);
    for (std::size_t list = 0; list < m_plain.size(); ++list) {
        store(m_plain[list]);
        drawBatched(m_plain[list], programs);
        store(m_textured[list]);
        std::ranges::stable_sort(m_textured[list], {}, [](const Piece& piece) {
            return std::pair(piece.paint.texture.name, storedPart(piece));
        });
        drawInOrder(m_textured[list], programs);
        glDisable(GL_CULL_FACE);
    }
}

void InstancedDrawer::load(std::span<const Piece> pieces, Blending blending)
{
    store(pieces);
    m_loaded = pieces;
    m_blending = blending;
}

void InstancedDrawer::drawLoaded(SurfacePrograms& programs)
{
    m_blending == Blending::InOrder ? drawInOrder(m_loaded, programs) : drawBatched(m_loaded, programs);
}

void InstancedDrawer::store(std::span<const Piece> pieces)
{
    for (const Piece& piece : pieces) {
        const DrawnShape& shape = *piece.shape;
        m_triangles += shape.partEnds[piece.part] - shape.partStart(piece.part);
        if (shape.storedGeneration == m_generation) {
            continue;
        }
        shape.storedGeneration = m_generation;
        shape.firstStoredPart = static_cast<std::uint32_t>(m_parts.size());
        if (!shape.texturePoints.empty()) {
            m_newTexturePoints.resize(m_newVertices.size(), Vec2f(0));
            for (const std::array<Vec2f, 3>& points : shape.texturePoints) {
                m_newTexturePoints.insert(m_newTexturePoints.end(), points.begin(), points.end());
            }
        }
        for (std::uint32_t part = 0; part < shape.partEnds.size(); ++part) {
            const auto number = static_cast<std::int32_t>(m_parts.size());
            m_parts.push_back({static_cast<GLint>(m_vertexCount + m_newVertices.size()),
                               static_cast<GLsizei>(3 * (shape.partEnds[part] - shape.partStart(part)))});
            for (std::uint32_t triangle = shape.partStart(part); triangle < shape.partEnds[part]; ++triangle) {
                for (std::size_t corner = 0; corner < 3; ++corner) {
                    m_newVertices.push_back(
                        {shape.points[shape.triangles[triangle][corner]], shape.looks[triangle][corner], number});
                }
            }
        }
        if (m_newVertices.size() > verticesPerUpload) {
            upload();
        }
    }
    upload();
}

void InstancedDrawer::upload()
{
    if (m_newVertices.empty()) {
        return;
    }
    m_vertices.write(m_vertexCount * sizeof(Vertex), std::as_bytes(std::span(m_newVertices)));
    glBindVertexArray(m_layout.name());
    glBindBuffer(GL_ARRAY_BUFFER, m_vertices.buffer.name());
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex), bufferOffset(offsetof(Vertex, position)));
    glVertexAttribPointer(1, 4, GL_BYTE, GL_FALSE, sizeof(Vertex), bufferOffset(offsetof(Vertex, look)));
    glVertexAttribIPointer(2, 1, GL_INT, sizeof(Vertex), bufferOffset(offsetof(Vertex, part)));
    for (GLuint attribute = 0; attribute < 3; ++attribute) {
        glEnableVertexAttribArray(attribute);
    }
    if (!m_newTexturePoints.empty() || m_texturePoints.capacity > 0) {
        m_newTexturePoints.resize(m_newVertices.size(), Vec2f(0));
        m_texturePoints.write(m_vertexCount * sizeof(Vec2f), std::as_bytes(std::span(m_newTexturePoints)));
        glBindBuffer(GL_ARRAY_BUFFER, m_texturePoints.buffer.name());
        glVertexAttribPointer(3, 2, GL_FLOAT, GL_FALSE, 0, nullptr);
        glEnableVertexAttribArray(3);
    }
    m_vertexCount += m_newVertices.size();
    m_newVertices.clear();
    m_newTexturePoints.clear();
}

InstancedDrawer::Placement InstancedDrawer::placementOf(const Piece& piece) const
{
    const glm::quat rotation(piece.pose->rotation * std::sqrt(static_cast<double>(piece.depthScale)));
    return {Vec3f(piece.pose->position - m_eye), piece.paint.colour, {rotation.x, rotation.y, rotation.z, rotation.w}};
}

void InstancedDrawer::bind(const ShaderProgram& program) const
{
    static_assert(sizeof(Placement) == 32, "place.vert reads a placement as two texels");
    glBindVertexArray(m_layout.name());
    m_firstPlacementTable.fill(std::as_bytes(std::span(m_firstPlacements)), GL_R32I, program, "firstPlacements", 0);
    m_placementTable.fill(std::as_bytes(std::span(m_placements)), GL_RGBA32UI, program, "placements", 1);
}

void InstancedDrawer::drawBatched(std::span<const Piece> pieces, SurfacePrograms& programs)
{
    if (pieces.empty()) {
        return;
    }
    m_firstPlacements.assign(m_parts.size() + 1, 0);
    for (const Piece& piece : pieces) {
        ++m_firstPlacements[storedPart(piece)];
    }
    std::partial_sum(m_firstPlacements.begin(), m_firstPlacements.end(), m_firstPlacements.begin());
    m_placements.resize(pieces.size());
    for (const Piece& piece : pieces) {
        m_placements[--m_firstPlacements[storedPart(piece)]] = placementOf(piece);
    }
    const ShaderProgram& program = programs.use("place.vert", SurfaceKind::Plain);
    bind(program);
    program.set("firstPlacement", -1);

    std::vector<GLint> starts;
    std::vector<GLsizei> counts;
    for (std::size_t index = 0; index < m_parts.size(); ++index) {
        const Part& part = m_parts[index];
        const GLsizei copies = m_firstPlacements[index + 1] - m_firstPlacements[index];
        if (copies > 1) {
            glDrawArraysInstanced(GL_TRIANGLES, part.firstVertex, part.vertexCount, copies);
        } else if (copies == 1) {
            if (counts.empty() || part.firstVertex != starts.back() + counts.back()) {
                starts.push_back(part.firstVertex);
                counts.push_back(0);
            }
            counts.back() += part.vertexCount;
        }
    }
    glMultiDrawArrays(GL_TRIANGLES, starts.data(), counts.data(), static_cast<GLsizei>(counts.size()));
}

void InstancedDrawer::drawInOrder(std::span<const Piece> pieces, SurfacePrograms& programs)
{
    if (pieces.empty()) {
        return;
    }
    m_firstPlacements.assign(1, 0);
    m_placements.clear();
    for (const Piece& piece : pieces) {
        m_placements.push_back(placementOf(piece));
    }
    const bool textured = std::ranges::any_of(pieces, [](const Piece& piece) { return piece.paint.texture.name != 0; });
    const ShaderProgram& program = programs.use("place.vert", textured ? SurfaceKind::Textured : SurfaceKind::Plain);
    bind(program);
    for (auto first = pieces.begin(); first != pieces.end();) {
        const StoredTexture texture = first->paint.texture;
        if (textured && (first == pieces.begin() || first[-1].paint.texture.name != texture.name)) {
            texture.bindFor(program);
        }
        const auto last = std::find_if(first, pieces.end(), [&](const Piece& piece) {
            return storedPart(piece) != storedPart(*first) || piece.paint.texture.name != texture.name;
        });
        const Part& part = m_parts[storedPart(*first)];
        program.set("firstPlacement", static_cast<int>(first - pieces.begin()));
        glDrawArraysInstanced(GL_TRIANGLES, part.firstVertex, part.vertexCount, static_cast<GLsizei>(last - first));
        first = last;
    }
}

} // namespace gantry
