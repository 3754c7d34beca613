#include "app/render/sifting_drawer.h"

namespace gantry {
namespace {

using Sifting = VisibilityBuffer::Sifting;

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

template <typename Element>
void fill(const GlBuffer& buffer, const std::vector<Element>& elements)
{
    glBindBuffer(GL_ARRAY_BUFFER, buffer.name());
    GLint64 capacity = 0;
    glGetBufferParameteri64v(GL_ARRAY_BUFFER, GL_BUFFER_SIZE, &capacity);
    const auto bytes = static_cast<GLsizeiptr>(elements.size() * sizeof(Element));
    if (bytes > capacity) {
        glBufferData(GL_ARRAY_BUFFER, bytes + bytes / 2, nullptr, GL_STREAM_DRAW);
    }
    glBufferSubData(GL_ARRAY_BUFFER, 0, bytes, elements.data());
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
        const ShaderProgram& program = programs.use("placed.vert", call.texture.name != 0);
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
    const bool turned = run.piece.pose->rotation != Pose().rotation;
    for (std::uint32_t place = run.first; place < run.end; ++place) {
        if (run.hides && winners[place] == 0) {
            continue;
        }
        const std::uint32_t triangle = m_passed[place];
        if (run.piece.paint.texture.name != 0) {
            m_texturePoints.resize(m_vertices.size(), Vec2f(0));
            m_texturePoints.insert(m_texturePoints.end(), shape.texturePoints[triangle].begin(),
                                   shape.texturePoints[triangle].end());
        }
        for (std::size_t corner = 0; corner < 3; ++corner) {
            CornerLook look = shape.looks[triangle][corner];
            if (turned) {
                const Vec3f normal = rotation * Vec3f(look.normal[0], look.normal[1], look.normal[2]);
                for (int axis = 0; axis < 3; ++axis) {
                    look.normal[axis] =
                        static_cast<std::int8_t>(static_cast<int>(normal[axis] * 0.995F + 128.5F) - 128);
                }
            }
            m_vertices.push_back({run.toClip * glm::vec4(shape.points[shape.triangles[triangle][corner]], 1), look,
                                  run.piece.paint.colour});
        }
    }
}

void SiftingDrawer::upload(std::span<const std::uint8_t> winners)
{
    m_vertices.clear();
    m_texturePoints.clear();
    m_calls.clear();
    for (const Run& run : m_runs) {
        const StoredTexture texture = run.piece.paint.texture;
        if (m_calls.empty() || m_calls.back().texture.name != texture.name) {
            m_calls.push_back({texture, static_cast<GLint>(m_vertices.size())});
        }
        addVertices(run, winners);
        m_calls.back().vertexCount = static_cast<GLsizei>(m_vertices.size()) - m_calls.back().firstVertex;
    }
    m_triangles += m_vertices.size() / 3;
    fill(m_vertexBuffer, m_vertices);
    fill(m_texturePointBuffer, m_texturePoints);
}

} // namespace gantry
