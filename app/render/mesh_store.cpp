#include "app/render/mesh_store.h"

#include "app/render/ground.h"
#include "app/render/shaded_mesh.h"
#include "app/render/shader_program.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gantry {
namespace {

/// The two tables take the units below it.
constexpr int pictureUnit = 2;

const void* bufferOffset(std::size_t bytes)
{
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr): OpenGL takes offsets as pointers
}

/// Where two faces lie in one plane, as a road's and the ground's may, the smaller object's is seen. Each halving of
/// size brings an object nearer by a few times the error in a depth: under a millimetre at 200 m.
double pullOf(const Box& bounds)
{
    const Vec3 size = bounds.size();
    const double spread = std::sqrt(size.x * size.y + size.y * size.z + size.z * size.x);
    return 1 + 4e-6 * std::log2(std::max(spread, 0.01));
}

} // namespace

void MeshStore::GrowingBuffer::append(std::span<const std::byte> bytes)
{
    if (used + bytes.size() > capacity) {
        capacity = used + used / 2 + bytes.size();
        GlBuffer larger;
        glBindBuffer(GL_COPY_WRITE_BUFFER, larger.name());
        glBufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(capacity), nullptr, GL_STATIC_DRAW);
        if (used > 0) {
            glBindBuffer(GL_COPY_READ_BUFFER, buffer.name());
            glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0, static_cast<GLsizeiptr>(used));
        }
        buffer.swap(larger);
    }
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer.name());
    glBufferSubData(GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(used), static_cast<GLsizeiptr>(bytes.size()),
                    bytes.data());
    used += bytes.size();
}

void MeshStore::Table::fill(std::span<const std::byte> bytes, GLenum format, const ShaderProgram& program,
                            const char* name, int unit) const
{
    glBindBuffer(GL_TEXTURE_BUFFER, buffer.name());
    glBufferData(GL_TEXTURE_BUFFER, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), GL_STREAM_DRAW);
    program.setTexture(name, unit, GL_TEXTURE_BUFFER, texture);
    glTexBuffer(GL_TEXTURE_BUFFER, format, buffer.name());
}

std::size_t MeshStore::follow(const Scene& scene)
{
    std::size_t uploaded = 0;
    if (scene.itemsVersion() != m_version) {
        restoreGrowing();
        forgetIfMostlyUnused(scene);
        uploaded = uploadNewMeshes(scene);
        describeItems(scene);
        m_version = scene.itemsVersion();
    }
    if (std::vector<Growing> growing = m_growth.at(scene); growing != m_growing) {
        restoreGrowing();
        uploaded += cutGrowing(scene, std::move(growing));
    }
    return uploaded;
}

std::size_t MeshStore::cutGrowing(const Scene& scene, std::vector<Growing> growing)
{
    m_growing = std::move(growing);
    m_uncut = {m_parts.size(), m_vertices.used, m_texturePoints.used, m_indices.used};
    Batch batch;
    for (const auto& [index, plane] : m_growing) {
        Item& item = m_items[index];
        m_wholeItems.push_back(item);
        const Item shape = plane ? addMesh(cutMesh(*scene.items()[index].mesh, *plane), batch) : Item();
        item.firstPart = shape.firstPart;
        item.partCount = shape.partCount;
        item.triangles = shape.triangles;
        item.closed = shape.closed;
    }
    return upload(batch);
}

void MeshStore::restoreGrowing()
{
    if (m_growing.empty()) {
        return;
    }
    for (std::size_t index = 0; index < m_wholeItems.size(); ++index) {
        m_items[m_growing[index].item] = m_wholeItems[index];
    }
    m_parts.resize(m_uncut.parts);
    m_vertices.used = m_uncut.vertexBytes;
    m_texturePoints.used = m_uncut.texturePointBytes;
    m_indices.used = m_uncut.indexBytes;
    m_growing.clear();
    m_wholeItems.clear();
}

void MeshStore::forgetIfMostlyUnused(const Scene& scene)
{
    std::size_t trianglesInUse = 0;
    for (const SceneItem& item : scene.items()) {
        const auto found = m_meshes.find(item.mesh.get());
        if (found != m_meshes.end() &&
            std::exchange(found->second.lastSeen, scene.itemsVersion()) != scene.itemsVersion()) {
            trianglesInUse += found->second.shape.triangles;
        }
    }
    if (2 * trianglesInUse < m_indices.used / sizeof(Triangle)) {
        m_meshes.clear();
        m_parts.clear();
        for (GrowingBuffer* buffer : {&m_vertices, &m_texturePoints, &m_indices}) {
            buffer->used = buffer->capacity = 0;
        }
    }
}

std::size_t MeshStore::uploadNewMeshes(const Scene& scene)
{
    Batch batch;
    for (const SceneItem& item : scene.items()) {
        if (!m_meshes.contains(item.mesh.get())) {
            m_meshes[item.mesh.get()] = {item.mesh, addMesh(*item.mesh, batch)};
        }
    }
    return upload(batch);
}

MeshStore::Item MeshStore::addMesh(const Mesh& mesh, Batch& batch)
{
    const ShadedMesh shaded = shadedMesh(mesh);
    const Item shape{.firstPart = static_cast<std::uint32_t>(m_parts.size()),
                     .partCount = static_cast<std::uint32_t>(shaded.partEnds.size()),
                     .triangles = static_cast<std::uint32_t>(shaded.indices.size() / 3),
                     .closed = shaded.closed};
    const std::size_t firstIndex = m_indices.used / sizeof(std::uint32_t) + batch.indices.size();
    std::uint32_t start = 0;
    for (const std::uint32_t end : shaded.partEnds) {
        m_parts.push_back({firstIndex + start, static_cast<GLsizei>(end - start)});
        start = end;
    }
    const auto firstVertex = static_cast<std::uint32_t>(m_vertices.used / sizeof(ShadedVertex) + batch.vertices.size());
    for (const std::uint32_t index : shaded.indices) {
        batch.indices.push_back(firstVertex + index);
    }
    if (!shaded.texturePoints.empty()) {
        batch.texturePoints.resize(batch.vertices.size(), Vec2f(0));
        batch.texturePoints.insert(batch.texturePoints.end(), shaded.texturePoints.begin(), shaded.texturePoints.end());
    }
    for (const ShadedVertex& vertex : shaded.vertices) {
        batch.vertices.emplace_back(vertex).part += static_cast<std::int32_t>(shape.firstPart);
    }
    return shape;
}

std::size_t MeshStore::upload(Batch& batch)
{
    if (batch.vertices.empty()) {
        return 0;
    }
    if (!batch.texturePoints.empty() || m_texturePoints.used > 0) {
        const std::size_t lacking = m_vertices.used / sizeof(ShadedVertex) - m_texturePoints.used / sizeof(Vec2f);
        batch.texturePoints.resize(batch.vertices.size(), Vec2f(0));
        batch.texturePoints.insert(batch.texturePoints.begin(), lacking, Vec2f(0));
        m_texturePoints.append(std::as_bytes(std::span(batch.texturePoints)));
    }
    m_vertices.append(std::as_bytes(std::span(batch.vertices)));
    m_indices.append(std::as_bytes(std::span(batch.indices)));

    glBindVertexArray(m_layout.name());
    glBindBuffer(GL_ARRAY_BUFFER, m_vertices.buffer.name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, m_indices.buffer.name());
    constexpr GLsizei stride = sizeof(ShadedVertex);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, stride, bufferOffset(offsetof(ShadedVertex, position)));
    glVertexAttribPointer(1, 4, GL_BYTE, GL_FALSE, stride, bufferOffset(offsetof(ShadedVertex, normal)));
    glVertexAttribIPointer(2, 1, GL_INT, stride, bufferOffset(offsetof(ShadedVertex, part)));
    for (GLuint attribute = 0; attribute < 3; ++attribute) {
        glEnableVertexAttribArray(attribute);
    }
    if (m_texturePoints.used > 0) {
        glBindBuffer(GL_ARRAY_BUFFER, m_texturePoints.buffer.name());
        glVertexAttribPointer(3, 2, GL_FLOAT, GL_FALSE, 0, nullptr);
        glEnableVertexAttribArray(3);
    } else {
        glDisableVertexAttribArray(3);
    }
    return batch.vertices.size();
}

void MeshStore::describeItems(const Scene& scene)
{
    m_items.clear();
    m_colours.clear();
    m_ownTextures.clear();
    for (const SceneItem& item : scene.items()) {
        Item described = m_meshes.at(item.mesh.get()).shape;
        described.firstColour = static_cast<std::uint32_t>(m_colours.size());
        described.pull = pullOf(item.bounds);
        described.ground = isGround(scene, m_items.size());
        m_items.push_back(described);

        const std::vector<MaterialId>& materials = item.object->materials;
        for (std::size_t part = 0; part < described.partCount; ++part) {
            const Material* material = part < materials.size() ? scene.project().find(materials[part]) : nullptr;
            m_colours.push_back(item.object->colour.value_or(material != nullptr ? material->colour : Colour()));
            if (material != nullptr && material->texture && !item.object->colour) {
                describeTexture(scene.project().find(material->texture), *item.mesh);
            }
        }
    }
    if (hasTextures()) {
        m_ownTextures.resize(m_colours.size());
    }
    m_textures.forgetUnused();
}

void MeshStore::describeTexture(const Texture* texture, const Mesh& mesh)
{
    const auto [stored, mean] = texture != nullptr ? m_textures.use(*texture) : TextureStore::Picture();
    Colour& colour = m_colours.back();
    if (stored.name != 0 && !mesh.texturePoints.empty()) {
        m_ownTextures.resize(m_colours.size());
        m_ownTextures.back() = stored;
        return;
    }
    // With no way to lay the picture on it, it takes the picture's mean colour.
    const auto tinted = [](std::uint8_t a, std::uint8_t b) { return static_cast<std::uint8_t>(a * b / 255); };
    colour = {tinted(colour.red, mean.red), tinted(colour.green, mean.green), tinted(colour.blue, mean.blue),
              colour.opacity};
}

MeshStore::Placement MeshStore::placementOf(const Piece& piece, const Scene& scene, const Vec3& eye) const
{
    const Pose& pose = scene.items()[piece.item].pose;
    const double pull = m_items[piece.item].pull;
    const glm::quat rotation(pose.rotation * std::sqrt(pull));
    return {Vec3f((pose.position - eye) * pull), piece.colour, {rotation.x, rotation.y, rotation.z, rotation.w}};
}

void MeshStore::bind(const ShaderProgram& program) const
{
    static_assert(sizeof(Placement) == 32, "place.vert reads a placement as two texels");
    glBindVertexArray(m_layout.name());
    m_firstPlacementTable.fill(std::as_bytes(std::span(m_firstPlacements)), GL_R32I, program, "firstPlacements", 0);
    m_placementTable.fill(std::as_bytes(std::span(m_placements)), GL_RGBA32UI, program, "placements", 1);
}

void MeshStore::draw(std::span<const Piece> pieces, const Scene& scene, const Vec3& eye,
                     const SurfacePrograms& programs)
{
    if (pieces.empty()) {
        return;
    }
    m_firstPlacements.assign(m_parts.size() + 1, 0);
    for (const Piece& piece : pieces) {
        ++m_firstPlacements[piece.part];
    }
    std::partial_sum(m_firstPlacements.begin(), m_firstPlacements.end(), m_firstPlacements.begin());
    m_placements.resize(pieces.size());
    for (const Piece& piece : pieces) {
        m_placements[--m_firstPlacements[piece.part]] = placementOf(piece, scene, eye);
    }
    const ShaderProgram& program = programs.use(false);
    bind(program);
    program.set("firstPlacement", -1);

    std::vector<GLsizei> counts;
    std::vector<const void*> starts;
    std::size_t runEnd = 0;
    for (std::size_t index = 0; index < m_parts.size(); ++index) {
        const Part& part = m_parts[index];
        const GLsizei copies = m_firstPlacements[index + 1] - m_firstPlacements[index];
        const void* start = bufferOffset(part.firstIndex * sizeof(std::uint32_t));
        if (copies > 1) {
            glDrawElementsInstanced(GL_TRIANGLES, part.indexCount, GL_UNSIGNED_INT, start, copies);
        } else if (copies == 1) {
            if (counts.empty() || part.firstIndex != runEnd) {
                counts.push_back(0);
                starts.push_back(start);
            }
            counts.back() += part.indexCount;
            runEnd = part.firstIndex + part.indexCount;
        }
    }
    glMultiDrawElements(GL_TRIANGLES, counts.data(), GL_UNSIGNED_INT, starts.data(),
                        static_cast<GLsizei>(counts.size()));
}

void MeshStore::drawInOrder(std::span<const Piece> pieces, const Scene& scene, const Vec3& eye,
                            const SurfacePrograms& programs)
{
    if (pieces.empty()) {
        return;
    }
    m_firstPlacements.assign(1, 0);
    m_placements.clear();
    for (const Piece& piece : pieces) {
        m_placements.push_back(placementOf(piece, scene, eye));
    }
    const bool textured = std::ranges::any_of(pieces, [](const Piece& piece) { return piece.texture.name != 0; });
    const ShaderProgram& program = programs.use(textured);
    bind(program);
    if (textured) {
        program.set("picture", pictureUnit);
        glActiveTexture(GL_TEXTURE0 + pictureUnit);
    }
    for (auto first = pieces.begin(); first != pieces.end();) {
        const StoredTexture texture = first->texture;
        if (textured && (first == pieces.begin() || first[-1].texture.name != texture.name)) {
            glBindTexture(GL_TEXTURE_2D, texture.name);
            program.set("pictureAlpha", texture.name != 0 ? static_cast<int>(texture.alpha) : -1);
        }
        const auto last = std::find_if(first, pieces.end(), [&](const Piece& piece) {
            return piece.part != first->part || piece.texture.name != texture.name;
        });
        const Part& part = m_parts[first->part];
        program.set("firstPlacement", static_cast<int>(first - pieces.begin()));
        glDrawElementsInstanced(GL_TRIANGLES, part.indexCount, GL_UNSIGNED_INT,
                                bufferOffset(part.firstIndex * sizeof(std::uint32_t)),
                                static_cast<GLsizei>(last - first));
        first = last;
    }
}

} // namespace gantry
