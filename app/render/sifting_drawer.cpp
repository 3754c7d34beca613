#include "app/render/sifting_drawer.h"

#include <glm/ext/vector_int3_sized.hpp>

namespace gantry {
namespace {

/// Of the framebuffer that is bound, as VisibilityBuffer::clear takes them.
std::vector<float> sampleOffsets()
{
    GLint samples = 0;
    glGetIntegerv(GL_SAMPLES, &samples);
    if (samples < 4) {
        return {0.5F};
    }
    std::vector<float> offsets(4, 0.5F);
    for (GLuint sample = 0; sample < 4; ++sample) {
        glm::vec2 place(0.5F);
        glGetMultisamplefv(GL_SAMPLE_POSITION, sample, &place.x);
        offsets[std::min(static_cast<int>(4 * place.y), 3)] = place.x;
    }
    return offsets;
}

/// With one list after the other.
template <typename Element>
void fill(const GlBuffer& buffer, const std::vector<Element>& first, const std::vector<Element>& second = {})
{
    glBindBuffer(GL_ARRAY_BUFFER, buffer.name());
    GLint64 capacity = 0;
    glGetBufferParameteri64v(GL_ARRAY_BUFFER, GL_BUFFER_SIZE, &capacity);
    const auto split = static_cast<GLsizeiptr>(first.size() * sizeof(Element));
    const auto bytes = split + static_cast<GLsizeiptr>(second.size() * sizeof(Element));
    if (bytes > capacity) {
        glBufferData(GL_ARRAY_BUFFER, bytes + bytes / 2, nullptr, GL_STREAM_DRAW);
    }
    glBufferSubData(GL_ARRAY_BUFFER, 0, split, first.data());
    glBufferSubData(GL_ARRAY_BUFFER, split, bytes - split, second.data());
}

std::array<std::int8_t, 3> turned(const glm::mat3& rotation, const std::array<std::int8_t, 3>& normal)
{
    const glm::i8vec3 result(glm::ivec3(rotation * Vec3f(normal[0], normal[1], normal[2]) * 0.995F + 128.5F) - 128);
    return {result.x, result.y, result.z};
}

bool facesAway(const glm::vec4& a, const glm::vec4& b, const glm::vec4& c)
{
    return glm::dot(glm::cross(Vec3(a.x, a.y, a.w), Vec3(b.x, b.y, b.w)), Vec3(c.x, c.y, c.w)) < 0;
}

} // namespace

SiftingDrawer::SiftingDrawer()
{
    glBindVertexArray(m_layout.name());
    glBindBuffer(GL_ARRAY_BUFFER, m_vertexBuffer.name());
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, sizeof(Vertex), bufferOffset(offsetof(Vertex, clip)));
    glVertexAttribPointer(1, 4, GL_BYTE, GL_FALSE, sizeof(Vertex), bufferOffset(offsetof(Vertex, look)));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Vertex), bufferOffset(offsetof(Vertex, colour)));
    glBindBuffer(GL_ARRAY_BUFFER, m_texturePointBuffer.name());
    glVertexAttribPointer(3, 2, GL_FLOAT, GL_FALSE, 0, nullptr);
    for (GLuint attribute = 0; attribute < 4; ++attribute) {
        glEnableVertexAttribArray(attribute);
    }
}

void SiftingDrawer::begin(const Frustum& frustum)
{
    m_frustum = &frustum;
    m_toClip = frustum.toClip();
    m_triangles = 0;
    m_visibility.clear(frustum.size(), sampleOffsets());
    restart();
}

void SiftingDrawer::restart()
{
    m_placed = nullptr;
    m_runs.clear();
    m_passed.clear();
}

void SiftingDrawer::addOpaque(const Piece& piece)
{
    sift(piece, piece.clipped || piece.paint.hasHoles() ? Sifting::Showing : Sifting::Hiding);
}

void SiftingDrawer::drawOpaque(SurfacePrograms& programs)
{
    const auto textureOf = [](const Run& run) { return run.piece.paint.texture.name; };
    if (!std::ranges::is_sorted(m_runs, {}, textureOf)) {
        std::ranges::stable_sort(m_runs, {}, textureOf);
    }
    upload(m_visibility.winners(m_passed.size()));
    drawLoaded(programs);
}

void SiftingDrawer::load(std::span<const Piece> pieces, Blending blending)
{
    restart();
    for (const Piece& piece : pieces) {
        sift(piece, blending == Blending::WhereHidden ? Sifting::Anywhere : Sifting::Showing);
    }
    upload({});
}

void SiftingDrawer::drawLoaded(SurfacePrograms& programs)
{
    glBindVertexArray(m_layout.name());
    for (const Call& call : m_calls) {
        const ShaderProgram& program = programs.use("placed.vert", call.kind);
        if (call.texture.name != 0) {
            call.texture.bindFor(program);
        }
        glDrawArrays(GL_TRIANGLES, call.firstVertex, call.vertexCount);
    }
}

void SiftingDrawer::sift(const Piece& piece, Sifting sifting)
{
    const DrawnShape& shape = *piece.shape;
    if (m_placed != piece.pose) {
        m_placed = piece.pose;
        const glm::mat3 rotation = glm::mat3_cast(glm::quat(piece.pose->rotation));
        for (int axis = 0; axis < 3; ++axis) {
            m_placedToClip[axis] =
                m_toClip[0] * rotation[axis].x + m_toClip[1] * rotation[axis].y + m_toClip[2] * rotation[axis].z;
        }
        m_placedToClip[3] = m_frustum->toClip() * glm::dvec4(piece.pose->position - m_frustum->eye(), 1);
        for (int column = 0; column < 4; ++column) {
            m_placedToClip[column].z *= piece.depthScale;
        }
        m_visibility.place(shape.points, m_placedToClip);
    }
    const auto first = static_cast<std::uint32_t>(m_passed.size());
    m_visibility.sift(shape.triangles, shape.partStart(piece.part), shape.partEnds[piece.part], sifting, piece.solid,
                      m_passed);
    if (const auto end = static_cast<std::uint32_t>(m_passed.size()); end > first) {
        m_runs.push_back({piece, m_placedToClip, first, end, sifting == Sifting::Hiding});
    }
}

void SiftingDrawer::addVertices(const Run& run, std::span<const std::uint8_t> winners)
{
    const DrawnShape& shape = *run.piece.shape;
    const glm::mat3 rotation = glm::mat3_cast(glm::quat(run.piece.pose->rotation));
    const bool textured = run.piece.paint.texture.name != 0;
    for (std::uint32_t place = run.first; place < run.end; ++place) {
        if (run.hides && winners[place] == 0) {
            continue;
        }
        const std::uint32_t triangle = m_passed[place];
        const std::array<CornerLook, 3>& looks = shape.looks[triangle];
        Corners corners{};
        for (std::size_t corner = 0; corner < 3; ++corner) {
            corners[corner] = {run.toClip * glm::vec4(shape.points[shape.triangles[triangle][corner]], 1),
                               looks[corner], run.piece.paint.colour};
        }
        if (run.hides && !textured && looks[0].normal == looks[1].normal && looks[0].normal == looks[2].normal) {
            // OpenGL takes what is flat from the last corner.
            const bool back = !run.piece.solid && facesAway(corners[0].clip, corners[1].clip, corners[2].clip);
            corners[2].look.normal = turned(back ? -rotation : rotation, looks[2].normal);
            m_flat.push_back(corners);
            continue;
        }
        for (Vertex& corner : corners) {
            corner.look.normal = turned(rotation, corner.look.normal);
        }
        if (textured) {
            m_texturePoints.resize(3 * m_inOrder.size(), Vec2f(0));
            m_texturePoints.insert(m_texturePoints.end(), shape.texturePoints[triangle].begin(),
                                   shape.texturePoints[triangle].end());
        }
        m_inOrder.push_back(corners);
    }
}

void SiftingDrawer::upload(std::span<const std::uint8_t> winners)
{
    m_inOrder.clear();
    m_flat.clear();
    m_texturePoints.clear();
    m_calls.clear();
    const auto verticesIn = [](const std::vector<Corners>& list) { return static_cast<GLsizei>(3 * list.size()); };
    for (const Run& run : m_runs) {
        const StoredTexture texture = run.piece.paint.texture;
        if (m_calls.empty() || m_calls.back().texture.name != texture.name) {
            m_calls.push_back(
                {texture.name != 0 ? SurfaceKind::Textured : SurfaceKind::Plain, texture, verticesIn(m_inOrder)});
        }
        addVertices(run, winners);
        m_calls.back().vertexCount = verticesIn(m_inOrder) - m_calls.back().firstVertex;
    }
    m_calls.push_back({SurfaceKind::Flat, {}, verticesIn(m_inOrder), verticesIn(m_flat)});
    std::erase_if(m_calls, [](const Call& call) { return call.vertexCount == 0; });
    m_triangles += m_inOrder.size() + m_flat.size();
    fill(m_vertexBuffer, m_inOrder, m_flat);
    fill(m_texturePointBuffer, m_texturePoints);
}

} // namespace gantry
